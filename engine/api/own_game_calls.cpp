// A game of one's own as it is typed: what its lines mean, and what they do in one position.
#include <algorithm>
#include <array>

#include "api/calls.hpp"
#include "api/named_games.hpp"
#include "api/own_data.hpp"
#include "api/session.hpp"
#include "core/text.hpp"
#include "games/starting_points.hpp"
#include "notation/own_notation.hpp"
#include "notation/typed_arguments.hpp"
#include "own/samples.hpp"

namespace grundy {
namespace {

using language::Line;
using language::Rulebook;
using SharedGame = std::shared_ptr<const OwnGame>;

constexpr std::size_t most_previewed_moves = 24;
constexpr Heap previewed_heaps = 21;
constexpr std::uint64_t most_moves_in_preview = 2'000'000;

std::string_view shape_of(const Rulebook& book) {
  static constexpr std::array names = {"number", "tuple", "list", "strip", "grid"};
  return names[static_cast<std::size_t>(book.shape)];
}

// The characters that this player puts on a square that did not hold them, and the other never does.
std::string pieces_of(const Rulebook& book, Player player) {
  const auto squares_in = [](const language::Items& items) {
    std::string text;
    for (const language::Item& item : items) text += item.squares;
    return text;
  };
  const auto is_placed = [&](char square, Player by) {
    for (const Line& line : book.lines) {
      if (line.kind != Line::Kind::move || !line.binds(by)) continue;
      const std::string before = squares_in(line.pattern);
      for (const language::Result& result : line.results) {
        const std::string after = squares_in(result.parts[0].items);
        for (std::size_t i = 0; i < after.size(); ++i) {
          if (after[i] == square && (i >= before.size() || before[i] != square)) return true;
        }
      }
    }
    return false;
  };
  std::string pieces = book.characters();
  std::erase_if(
      pieces, [&](char square) { return !is_placed(square, player) || is_placed(square, opponent(player)); });
  return pieces;
}

Data describe_game_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  const SharedGame game = args.read("lines", parse_own_game);
  const Rulebook& book = game->book();
  const Line* start = book.start();
  Data data =
      Data()
          .set("rule", game->name())
          .set("shape", shape_of(book))
          .set("impartial", book.impartial)
          .set("anyOrder", book.any_order)
          .set("letters", Data::list_of(book.letters()))
          .set("characters", book.characters())
          .set("pieces",
               Data().set("left", pieces_of(book, Player::left)).set("right", pieces_of(book, Player::right)))
          .set("hasScale", game->has_scale())
          .set("hasTable", book.arity == 2 || (start != nullptr && start->pattern.size() == 2))
          .set("sample", game->format(sample_of(*game)));
  if (!book.name.empty()) data.set("title", book.name).set("word", name_as_word(book.name));
  if (!book.about.empty()) data.set("about", book.about);
  if (start != nullptr) data.set("startLetters", Data::list_of(start->names));
  if (game->recognised()) data.set("recognised", to_string(*game->recognised()));
  return std::move(data).set("lines", Data::list_of(book.lines, [&](const Line& line) {
                               return Data()
                                   .set("text", line.text)
                                   .set("span", describe_span(line.span))
                                   .tell("words", line_in_words(book, line));
                             }));
}

Board parse_board(const SharedGame& game, std::string_view text) {
  // One may type the brackets too. Errors must point into the text as it is, so only the closing one is
  // added.
  Scanner typed(text);
  const bool bracketed = typed.peek() == '(';
  const std::string closed = cat({text, bracketed ? "" : ")"});
  Scanner in(closed);
  in.accept("(");
  try {
    TypedArguments arguments(in);
    const Term term = parse_term(game, arguments);
    arguments.close();
    in.expect_end();
    if (term.parts.size() > 1) in.fail_from(0, fault("one-heap-expected", "Give one heap here."));
    return term.parts[0];
  } catch (Error& error) {
    const std::size_t end = utf16_length(text);
    if (error.span)
      error.span = Span{error.span->start < end ? error.span->start : 0, std::min(error.span->end, end)};
    throw;
  }
}

class Preview {
 public:
  Preview(SharedGame game, Board board, const Evaluator& evaluator)
      : game_(std::move(game)), board_(std::move(board)), evaluator_(evaluator) {
    evaluator_.most_searched_moves = most_moves_in_preview;
  }

  Data describe() && {
    const Position position{{board_term(game_, board_)}};
    try {
      for (const Player player : {Player::left, Player::right}) {
        if (player == Player::left || !game_->is_always_impartial()) add_moves(player);
      }
      data_ = describe_assessment(assessed(position), evaluator_);
      add_values(position);
    } catch (const Error& error) {
      Data problem = describe_problem(error);
      for (const Line& line : game_->book().lines) {
        if (line.text == line_at_fault(error)) problem.set("span", describe_span(line.span));
      }
      data_.set("problem", std::move(problem));
    }
    if (!cycle_.empty()) data_.set("cycle", Data::list_of(cycle_));
    return std::move(data_)
        .set("position", to_string(position))
        .set("from", game_->in_short({board_}).english())
        .set("moves", moves_)
        .set("values", values_);
  }

 private:
  void add_moves(Player player) {
    Messages targets;
    bool more = false;
    game_->moves(board_, player, evaluator_.work, [&](const Option& option) {
      more = targets.size() == most_previewed_moves;
      if (more) return false;
      targets.push_back(game_->in_short(option.results));
      options_.push_back(option);
      return true;
    });
    Data data = Data()
                    .set("to", Data::list_of(targets, [](const Message& target) { return target.english(); }))
                    .set("more", more);
    if (!game_->is_always_impartial()) data.set("player", name_of(player));
    moves_.push(std::move(data).tell("words", moves_in_words(player, targets, more)));
  }

  [[nodiscard]] Message moves_in_words(Player player, Messages targets, bool more) const {
    const Message from = game_->in_short({board_});
    const bool impartial = game_->is_always_impartial();
    if (targets.empty())
      return impartial ? say("From {from} there is no move.", {from})
                       : say("From {from}, {player} has no move.", {from, player});
    if (more) targets.push_back(say("others"));
    return impartial ? say("From {from} you can move to {targets}.", {from, any_of(targets)})
                     : say("From {from}, {player} can move to {targets}.", {from, player, any_of(targets)});
  }

  Assessment assessed(const Position& position) {
    Assessment found = assess(position, Convention::normal, evaluator_);
    if (cycle_.empty()) cycle_ = found.cycle;
    return found;
  }

  void add_value(const std::string& of, const Position& position) {
    values_.push(describe_assessment(assessed(position), evaluator_).set("of", of));
  }

  void add_values(const Position& position) {
    const Line* start = game_->book().start();
    if (game_->book().arity == 1 || (start != nullptr && start->pattern.size() == 1)) {
      for (Heap heap = 0; heap < previewed_heaps; ++heap)
        add_value(
            cat({heap}),
            {{board_term(game_, game_->board_for(language::Words{static_cast<language::Whole>(heap)}))}});
      return;
    }
    for (const Option& option : options_)
      add_value(game_->in_short(option.results).english(), after(position, {{}, option}));
  }

  SharedGame game_;
  Board board_;
  Evaluator evaluator_;
  Data data_;
  Data moves_ = Data::List{};
  Data values_ = Data::List{};
  std::vector<Option> options_;
  std::vector<std::string> cycle_;
};

Data preview_call(const Data& args, Session& session, Work& work) {
  const SharedGame game = args.read("lines", parse_own_game);
  const Board board = args.has("at")
                          ? args.read("at", [&](std::string_view text) { return parse_board(game, text); })
                          : sample_of(*game);
  return Preview(game, board, session.evaluator(work)).describe();
}

Data starting_points_call(const Data& /*args*/, Session& /*session*/, Work& /*work*/) {
  return Data::list_of(starting_points(), [](const StartingPoint& point) {
    return Data()
        .set("id", point.id)
        .tell("title", point.title)
        .tell("about", point.about)
        .set("lines", point.lines)
        .set("sample", point.sample)
        .set("shape", shape_of(written_game(point.lines)->book()));
  });
}

}  // namespace

std::span<const Call> own_game_calls() {
  static constexpr auto calls = std::to_array<Call>({{"describeGame", describe_game_call},
                                                     {"previewGame", preview_call},
                                                     {"startingPoints", starting_points_call}});
  return calls;
}

}  // namespace grundy
