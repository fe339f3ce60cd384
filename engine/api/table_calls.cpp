// Tables of values, the reason for one cell, and guesses at their pattern.
#include <algorithm>
#include <array>

#include "api/calls.hpp"
#include "api/number_data.hpp"
#include "api/own_data.hpp"
#include "api/session.hpp"
#include "core/text.hpp"
#include "notation/value_writer.hpp"
#include "tables/guess.hpp"

namespace grundy {
namespace {

using language::State;
using language::Words;

constexpr std::size_t most_cell_options = 2'000;
constexpr std::size_t most_listed_p_positions = 100;
constexpr std::size_t longest_name = 60;

TabledGame game_of(const Data& args) {
  return args.read("rule", [](std::string_view text) { return TabledGame(text); });
}

Convention convention_of(const Data& args) {
  return args.flag("misere") ? Convention::misere : Convention::normal;
}

std::vector<Heap> numbers_of(const Data& args, std::string_view name, const TabledGame& game) {
  std::vector<Heap> numbers;
  for (const Data& number : args.list(name))
    numbers.push_back(within_limit(number.as_whole(name), largest_heap, say("A number in a position")));
  game.check_letters(numbers.size());
  return numbers;
}

Region region_of(const Data& args, const TabledGame& game) {
  Region region{{}, numbers_of(args, "size", game)};
  if (args.has("from")) region.from = numbers_of(args, "from", game);
  region.from.resize(region.size.size());
  return region;
}

Data describe_table_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  const TabledGame game = game_of(args);
  const About about = game.shown->about();
  Data data = Data()
                  .set("letters", Data::list_of(game.all_letters))
                  .set("impartial", game.rules->is_always_impartial())
                  .tell("words", about.rules);
  if (!game.start_letters.empty()) data.set("startLetters", Data::list_of(game.start_letters));
  if (game.shown->name().rfind("game{", 0) != 0 || !game.own->book().name.empty())
    data.tell("title", about.title);
  return data;
}

// Each value is named once, in the order in which the table first has it.
void set_named_values(Data& data, const RegionValues& found, Evaluator& evaluator) {
  struct Naming {
    KeyTable ids;
    std::vector<std::uint32_t> indices;
    Data names = Data::List{};
  };
  auto& [ids, indices, names] = evaluator.work.kept<Naming>();
  while (indices.size() < found.values.size()) {
    const std::uint32_t& value = found.values[indices.size()];
    const std::string_view key(reinterpret_cast<const char*>(&value), sizeof value);
    if (!ids.find(key))
      names.push(format_within(longest_name, Game{value}, evaluator.games, evaluator.work).value_or(""));
    indices.push_back(ids.id_of(key));
  }
  data.set("values", describe_values(indices)).set("names", names);
}

std::size_t count_p(const RegionValues& found) {
  return static_cast<std::size_t>(
      std::count(found.outcomes.begin(), found.outcomes.end(), static_cast<std::uint8_t>(Outcome::previous)));
}

Data table_call(const Data& args, Session& session, Work& work) {
  const TabledGame game = game_of(args);
  const Region region = region_of(args, game);
  Evaluator evaluator = session.evaluator(work);
  const RegionValues& found = solve_region(game, region, convention_of(args), evaluator);
  const bool impartial = game.rules->is_always_impartial();
  Data data =
      Data().set("letters", Data::list_of(game.letters(region.size.size()))).set("impartial", impartial);
  if (found.has_values() && !impartial) set_named_values(data, found, evaluator);
  if (found.has_values() && impartial) data.set("values", describe_values(found.values));
  if (!found.cycle.empty()) data.set("cycle", Data::list_of(found.cycle));
  if (found.problem) data.set("problem", describe_problem(*found.problem));
  return std::move(data).set("outcomes", found.outcomes).set("pCount", count_p(found));
}

Message in_short(const std::vector<Board>& boards) {
  if (boards.empty()) return say("nothing");
  const Messages parts = each(boards, [](const Board& board) {
    std::vector<std::string> numbers;
    for (const Heap number : board.numbers) numbers.push_back(cat({number}));
    return verbatim(numbers.size() == 1 ? numbers[0] : cat({"(", join(numbers, ", "), ")"}));
  });
  return all_of(parts);
}

class Cell {
 public:
  Cell(const TabledGame& game, State at, Convention convention, Evaluator& evaluator)
      : game_(game), at_(at), convention_(convention), evaluator_(evaluator), position_(game.position(at)) {}

  Data describe() && {
    const Assessment own = assess(position_, convention_, evaluator_);
    for (const Player player : {Player::left, Player::right}) {
      if (player == Player::left || !is_impartial(position_)) add_options(player);
    }
    Data data = describe_assessment(own, evaluator_)
                    .set("position", game_.spelling(at_))
                    .set("options", options_)
                    .set("more", more_);
    const std::optional<Nimber> mex = nimber_in(own);
    if (mex) data.set("mex", Data::decimal(index_of(*mex)));
    return std::move(data).tell(
        "reason",
        paragraph({why(own.outcome),
                   mex && count_ > 0 ? say("The least value that no option has is {mex}.", {index_of(*mex)})
                                     : Message()}));
  }

 private:
  [[nodiscard]] std::optional<Nimber> nimber_in(const Assessment& found) const {
    return found.value && is_impartial(position_) ? evaluator_.games.as_nimber(*found.value) : std::nullopt;
  }

  // Past the options that are listed, it goes on only to find a winning one.
  void add_options(Player player) {
    const std::size_t most = count_ + most_cell_options / (is_impartial(position_) ? 1 : 2);
    const std::size_t last = count_ + most_moves;
    for_each_move(position_, {}, player, evaluator_.work, [&](const Move& move) {
      const Assessment found = assess(after(position_, move), convention_, evaluator_);
      const Message text =
          game_.own ? game_.own->in_short(move.option.results) : in_short(move.option.results);
      if (found.outcome == Outcome::previous && winning_.empty()) winning_ = text;
      if (++count_ > most) {
        more_ = true;
        return winning_.empty() && is_impartial(position_) && count_ < last;
      }
      Data option = describe_assessment(found, evaluator_).set("text", text.english());
      option.set("parts", Data::list_of(move.option.results, [](const Board& board) {
                   return Data::list_of(board.numbers,
                                        [](Heap number) { return static_cast<double>(number); });
                 }));
      if (!is_impartial(position_)) option.set("player", name_of(player));
      if (const std::optional<Nimber> nimber = nimber_in(found))
        option.set("nimber", Data::decimal(index_of(*nimber)));
      options_.push(std::move(option));
      return true;
    });
  }

  [[nodiscard]] Message why(Outcome outcome) const {
    if (count_ == 0) {
      return convention_ == Convention::misere
                 ? say("There is no move, so under misère play the player to move has won.")
                 : say("There is no move, so the player to move has lost.");
    }
    if (outcome == Outcome::draw)
      return say("No move leads to a P-position, and some move keeps the game going for ever.");
    if (outcome == Outcome::left || outcome == Outcome::right) {
      return say("{player} has a winning move, and the other player has none.",
                 {outcome == Outcome::left ? Player::left : Player::right});
    }
    if (!is_impartial(position_))
      return outcome == Outcome::next ? say("Each player has a winning move.")
                                      : say("Neither player has a winning move.");
    if (outcome == Outcome::previous) return say("Every move leads to an N-position.");
    return winning_.empty() ? say("Some move leads to a P-position.")
                            : say("The move to {option} wins, as it leaves a P-position.", {winning_});
  }

  const TabledGame& game_;
  State at_;
  Convention convention_;
  Evaluator& evaluator_;
  Position position_;
  Data options_ = Data::List{};
  std::size_t count_ = 0;
  bool more_ = false;
  Message winning_;
};

Data cell_call(const Data& args, Session& session, Work& work) {
  const TabledGame game = game_of(args);
  const std::vector<Heap> numbers = numbers_of(args, "at", game);
  const Words at(numbers.begin(), numbers.end());
  if (!game.has(at))
    fail_unsupported(fault("cell-is-no-position", "These numbers are not a position of the game."));
  Evaluator evaluator = session.evaluator(work);
  return Cell(game, at, convention_of(args), evaluator).describe();
}

const Comparison& compare_guess(const Data& args, const TabledGame& game, const Region& region,
                                Evaluator& evaluator) {
  const std::vector<std::string>& letters = game.letters(region.size.size());
  if (!args.has("formula")) {
    const auto condition =
        args.read("condition", [&](std::string_view text) { return language::Condition(text, letters); });
    return test_condition(condition, {}, game, region, convention_of(args), evaluator);
  }
  const auto formula =
      args.read("formula", [&](std::string_view text) { return language::Formula(text, letters); });
  if (args.flag("misere")) {
    fail_unsupported(
        fault("formula-in-misere", "Misère play has no Grundy values. Try a condition for the P-positions."));
  }
  return test_formula(formula, {}, game, region, evaluator);
}

Data describe_numbers(State at) {
  return Data::list_of(at, [](language::Whole number) { return static_cast<double>(number); });
}

Data guess_call(const Data& args, Session& session, Work& work) {
  const TabledGame game = game_of(args);
  const Region region = region_of(args, game);
  Evaluator evaluator = session.evaluator(work);
  const Comparison& found = compare_guess(args, game, region, evaluator);
  Data data =
      Data().set("letters", Data::list_of(game.letters(region.size.size()))).tell("verdict", found.verdict);
  if (const std::optional<Words>& at = found.counterexample) {
    data.set("counterexample", Data()
                                   .set("at", describe_numbers(*at))
                                   .set("cell", Cell(game, *at, convention_of(args), evaluator).describe()));
  }
  return std::move(data)
      .set("wrong", found.wrong)
      .set("wrongCount", found.wrong_count)
      .set("checked", found.checked);
}

Data count_call(const Data& args, Session& session, Work& work) {
  const TabledGame game = game_of(args);
  const Region region = region_of(args, game);
  Evaluator evaluator = session.evaluator(work);
  const RegionValues& found = solve_region(game, region, convention_of(args), evaluator);
  // A count with cells left out would be wrong.
  if (found.problem) throw Error(*found.problem);
  Data::List first;
  std::size_t positions = 0;
  Words at;
  for (std::size_t cell = 0; cell < found.outcomes.size(); ++cell) {
    positions += found.outcomes[cell] != RegionValues::none ? 1 : 0;
    if (Outcome{found.outcomes[cell]} != Outcome::previous || first.size() == most_listed_p_positions)
      continue;
    region.locate(cell, at);
    first.push_back(describe_numbers(at));
  }
  return Data().set("count", count_p(found)).set("of", positions).set("first", std::move(first));
}

}  // namespace

std::span<const Call> table_calls() {
  static constexpr auto calls = std::to_array<Call>({{"describeTable", describe_table_call},
                                                     {"valueTable", table_call},
                                                     {"tableCell", cell_call},
                                                     {"testGuess", guess_call},
                                                     {"countP", count_call}});
  return calls;
}

}  // namespace grundy
