#include "homework/answers/move_answer.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/move_reader.hpp"
#include "homework/answers/own_move_answer.hpp"
#include "homework/answers/phrase.hpp"
#include "notation/plain_text.hpp"
#include "own/own_game.hpp"

namespace grundy {
namespace {

// The most commas inside one move of a list, as in "take 2 from the heap of 9, leaving 3, 4".
constexpr std::size_t longest_join = 6;

constexpr auto none_words = std::to_array<Sense>({
    {'0',
     "none/no/nope/nothing/impossible/not possible/isnt 1/isnt any/arent any/not any/cannot/cant/can not/"
     "does not exist/doesnt exist/dne/{ }/p/p position/second player wins/first player loses/all moves lose/"
     "every move loses/any move loses/resign/losing position"},
    {Sense::filler,
     "there/theres/a/such/winning/good/move/moves/exist/exists/win/wins/can/possible/has/have/i/you/for/left/"
     "right/"
     "first player/as/,/;/(/)/-/:"},
});

bool says_none(std::string_view gist) {
  const std::string shape = if_readable([&] { return Phrase(gist, none_words).shape; }).value_or("");
  return !shape.empty() && shape.find_first_not_of('0') == std::string::npos;
}

bool is_number(std::string_view text) { return text.find_first_not_of("0123456789") == std::string::npos; }

// In "take 1 or 6", the 6 stands where the 1 did.
std::string after_the_model(std::string_view text, std::string_view model) {
  const std::size_t end = model.find_last_not_of("0123456789");
  const bool ends_in_number = end != std::string::npos && end + 1 < model.size();
  if (!is_number(text) || !ends_in_number ||
      model.find_first_of(">abcdefghijklmnopqrstuvwxyz") == std::string::npos) {
    return std::string(text);
  }
  return cat({model.substr(0, end + 1), text});
}

// Without the braces round a set of tuples, and the bullet or the number before each line.
std::string without_list_marks(std::string_view gist) {
  if (gist.starts_with("{(") && gist.ends_with(")}")) gist = gist.substr(1, gist.size() - 2);
  const std::vector<std::string_view> lines = split(gist, ";");
  std::string plain;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string_view line = trimmed(lines[i]);
    for (const std::string& mark : {std::string("- "), cat({i + 1, ") "}), cat({i + 1, ". "}),
                                    cat({static_cast<char>('a' + i % 26), ") "})}) {
      if (lines.size() > 1 && line.starts_with(mark)) line.remove_prefix(mark.size());
    }
    plain += cat({line, ";"});
  }
  return plain;
}

// The gist, with every move that has a line and a reason of its own, and with a board's lines as its rows.
std::string gist_of_moves(std::string_view answer, const Position& position) {
  const std::string text = rewritten(answer, "\r\n=;/\n=;/ & = and ");
  const std::vector<std::string_view> lines = split(trimmed(text, " ;"), ";");
  const Board& board = position.terms[0].parts[0];
  const auto is_row = [&](std::string_view line) {
    return line.size() == board.columns && !contains_any(line, "|/,/ /-");
  };
  if (board.columns > 0 && lines.size() > 1 && lines.size() == board.rows() &&
      std::all_of(lines.begin(), lines.end(), is_row)) {
    return replaced(trimmed(text, " ;"), ";", "|");
  }
  std::string gist = gist_of(text);
  bool past_reason = false;
  for (const std::string_view line : lines) {
    const bool has_reason = contains_any(line, " because/ since");
    if (past_reason && (has_reason || contains_any(line, "->/→"))) gist += cat({";", gist_of(line)});
    past_reason = past_reason || has_reason;
  }
  return gist;
}

// Where heaps are so large, "4,500" may be one heap or two. In brackets it is two, unless it is like "4,000".
void check_thousands(std::string_view gist, const Heaps& sizes) {
  if (std::none_of(sizes.begin(), sizes.end(), [](Heap size) { return size >= 1000; })) return;
  std::string shape = " ";
  for (const char letter : gist) shape += letter >= '1' && letter <= '9' ? '9' : letter;
  const bool padded = contains_any(shape, ",00/,09");
  std::replace(shape.begin(), shape.end(), '0', '9');
  if (padded || (!contains_any(shape, "(/[/{/9999,/,9999") && contains(shape, "9,999"))) {
    fail_reading(fault(
        "thousands-comma",
        "A comma could mark thousands, or part two heaps. Write 1000 without one, and a list in brackets."));
  }
}

// In Wythoff's game, "take 2 from the first and 2 from the second" may be one move.
void check_joined_moves(std::string_view gist, const Position& position,
                        const std::vector<TypedMove>& moves) {
  if (moves.size() != 2 || places_of(position).size() > 1) return;
  const std::optional<Move>& first = moves[0].move;
  const std::optional<Move>& second = moves[1].move;
  if (!first || !second) return;
  const Heaps sizes = heap_sizes(position);
  if (as_own(*position.terms[0].ruleset) != nullptr) return;
  if (sizes.size() != 2 || !contains(gist, " and ") || contains(gist, "(")) return;
  const Heaps one = heap_sizes(after(position, *first));
  const Heaps other = heap_sizes(after(position, *second));
  if (one != other && one[0] + one[1] == other[0] + other[1]) {
    fail_reading(
        fault("one-move-or-two",
              "This could be one move or two. Write “from both” for one, and a semicolon between two."));
  }
}

}  // namespace

std::vector<TypedMove> read_moves_answer(std::string_view answer, const Position& position, Player player,
                                         Evaluator& evaluator) {
  if (says_none(gist_of(answer))) return {};
  const std::string gist = without_list_marks(gist_of_moves(with_games_as_words(answer, position), position));
  check_thousands(gist, heap_sizes(position));
  MoveReader reader(position, player, evaluator);
  std::vector<TypedMove> moves;
  std::string last;
  for (const std::string_view line : pieces_of(gist, ";/ or ")) {
    // A comma may stand inside a move or between two, so each move is the longest run of pieces that reads.
    const std::vector<std::string_view> pieces = pieces_of(line, ",/ and ");
    for (std::size_t start = 0, end = 0; start < pieces.size(); start = end) {
      if (moves.size() == most_typed_moves)
        fail_limit(fault("too-many-moves", "An answer can have {most} moves.", {most_typed_moves}));
      std::optional<Error> failure;
      const std::size_t furthest = start == 0 ? pieces.size() : std::min(pieces.size(), start + longest_join);
      for (end = furthest; end > start; end = std::min(end - 1, start + longest_join)) {
        const std::string_view run(pieces[start].data(), pieces[end - 1].end() - pieces[start].begin());
        const std::string text = has_heaps(position) ? after_the_model(run, last) : std::string(run);
        try {
          moves.push_back(reader.read(text));
          last = text;
          break;
        } catch (const Error& error) {
          if (!failure || !is_number(run)) failure = error;
        }
      }
      if (end == start) throw Error(*failure);
    }
  }
  if (moves.empty()) fail_move();
  check_joined_moves(gist, position, moves);
  return moves;
}

}  // namespace grundy
