#include "homework/example_search.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "homework/answers/gist.hpp"
#include "impartial/nim_sequence.hpp"
#include "language/placements.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"
#include "own/own_game.hpp"
#include "solvers/board_values.hpp"

namespace grundy {
namespace {

constexpr Heap searched_heaps = 1'000;
constexpr std::size_t sampled_boards = 600;
// The third board of a sum is one of the first so many.
constexpr std::size_t third_boards = 8;

// Stands in for typed text, and gives a ruleset whatever it asks for, at random and small. So a new game
// needs nothing of its own here.
class RandomArguments final : public Arguments {
 public:
  RandomArguments(const Ruleset& ruleset, std::size_t sample)
      : random_(sample), scale_(2 + sample * 10 / sampled_boards) {
    const OwnGame* own = as_own(ruleset);
    if (own == nullptr) return;
    squares_ = own->book().characters();
    // Only a single row may change its length.
    one_row_ = !language::rewrites_in_place(own->book());
  }

  std::vector<Heap> numbers(const Message& /*what*/, std::size_t fewest, std::size_t most,
                            Heap largest) override {
    std::vector<Heap> found(fewest + random_.below(std::min<std::size_t>(most - fewest, 2) + 1));
    for (Heap& number : found) number = random_.below(std::min<Heap>(largest, 2 * scale_ / found.size()) + 1);
    std::sort(found.rbegin(), found.rend());
    return found;
  }

  std::optional<Size> size(Heap /*largest*/) override {
    if (one_row_ || random_.below(4) != 0) return std::nullopt;
    const Size shape = any_shape(3);
    return random_.below(2) == 0 ? shape : Size{shape.columns, shape.rows};
  }

  std::string picture(std::string_view alphabet, const Message& /*legend*/) override {
    std::string cells(alphabet);
    std::erase_if(cells, [](char cell) { return !is_letter(cell) && cell != '.' && cell != '#'; });
    if (!squares_.empty()) cells = squares_;
    // A blocked square is drawn less often, or few boards would hold together.
    if (contains(cells, "#")) cells += "..";
    const Size shape = any_shape(contains(alphabet, "|") && !one_row_ ? 3 : 1);
    std::string text;
    for (Heap cell = 0; cell < shape.rows * shape.columns; ++cell) {
      if (cell > 0 && cell % shape.columns == 0) text += '|';
      text += cells[random_.below(cells.size())];
    }
    return text;
  }

  [[noreturn]] void fail(ErrorCode code, const Fault& problem) override { throw Error(code, problem, {}); }
  [[noreturn]] void fail_at(std::size_t /*from*/, std::size_t /*to*/, const Fault& problem) override {
    fail(ErrorCode::syntax, problem);
  }

 private:
  Size any_shape(Heap most_rows) {
    const Heap rows = 1 + random_.below(most_rows);
    return {rows, 1 + random_.below(std::max<Heap>(scale_ / rows, 2))};
  }

  Random random_;
  Heap scale_;           // About the most cells, which grows from sample to sample.
  std::string squares_;  // Those that the lines of a game name. It would read any other too.
  bool one_row_ = false;
};

// The first board found with each value.
struct Catalogue {
  Rules ruleset;
  std::size_t sampled = 0;
  Games values;
  std::vector<Board> boards;

  [[nodiscard]] std::size_t find(Game value) const {
    return std::find(values.begin(), values.end(), value) - values.begin();
  }
  [[nodiscard]] Term term(std::size_t index) const { return board_term(ruleset, boards[index]); }
};

void sample(Catalogue& catalogue, Evaluator& evaluator) {
  try {
    RandomArguments arguments(*catalogue.ruleset, catalogue.sampled);
    const Board board = catalogue.ruleset->parse(arguments);
    const Game value = value_of(*catalogue.ruleset, board, evaluator);
    if (catalogue.find(value) == catalogue.values.size()) {
      catalogue.values.push_back(value);
      catalogue.boards.push_back(board);
    }
  } catch (const Error& error) {
    // Many random arguments make no board.
    if (error.code == ErrorCode::unsupported) throw;
  }
  ++catalogue.sampled;
  evaluator.work.tick({catalogue.sampled, sampled_boards, "positions"});
}

}  // namespace

std::optional<Position> heaps_with_value(const HeapRule& rule, Nimber value, Evaluator& evaluator) {
  if (rule.family == HeapRule::Family::nim) return Position{{heaps_term(rule, {index_of(value)})}};
  NimSequence& sequence = evaluator.sequences.of(rule);
  // Gaussian elimination over the nim-sum: each row is some heaps and their total, with a top bit of its own.
  std::vector<std::uint64_t> totals;
  std::vector<std::uint64_t> members;  // Bit i stands for heaps[i].
  std::vector<Heap> heaps;
  const auto reduce = [&](std::uint64_t& total, std::uint64_t& used) {
    for (std::size_t i = 0; i < totals.size(); ++i) {
      if ((total ^ totals[i]) > total) continue;
      total ^= totals[i];
      used ^= members[i];
    }
  };
  for (Heap heap = 1; heap <= searched_heaps; ++heap) {
    std::uint64_t total = index_of(sequence.value(heap, evaluator.work));
    if (total == index_of(value)) return Position{{heaps_term(rule, {heap})}};
    std::uint64_t used = std::uint64_t{1} << heaps.size();
    reduce(total, used);
    if (total == 0) continue;
    totals.push_back(total);
    members.push_back(used);
    heaps.push_back(heap);
  }
  if (value == Nimber{}) return Position{{heaps_term(rule, {1, 1})}};
  std::uint64_t rest = index_of(value);
  std::uint64_t used = 0;
  reduce(rest, used);
  if (rest != 0) return std::nullopt;
  std::vector<Heap> chosen;
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if ((used >> i & 1U) != 0) chosen.push_back(heaps[i]);
  }
  return Position{{heaps_term(rule, chosen)}};
}

std::vector<Position> small_boards(const Rules& ruleset) {
  constexpr std::size_t most = 80;
  std::vector<Position> found;
  std::vector<std::string> keys;
  for (std::size_t index = 0; index < sampled_boards && found.size() < most; ++index) {
    RandomArguments arguments(*ruleset, index);
    const std::optional<Term> term = if_readable([&] { return parse_term(ruleset, arguments); });
    if (!term || std::count(keys.begin(), keys.end(), key_of({{*term}})) > 0) continue;
    found.push_back({{*term}});
    keys.push_back(key_of(found.back()));
  }
  return found;
}

std::optional<Position> boards_with_value(const Rules& ruleset, Game value, Evaluator& evaluator) {
  GameStore& store = evaluator.games;
  if (const std::optional<Compact> compact = store.as_compact(value)) {
    if (std::optional<Board> built = ruleset->example_of(*compact))
      return Position{{board_term(ruleset, *built)}};
  }
  auto& catalogue = evaluator.work.kept<Catalogue>(ruleset->key());
  catalogue.ruleset = ruleset;
  const Games& values = catalogue.values;
  while (catalogue.find(value) == values.size() && catalogue.sampled < sampled_boards)
    sample(catalogue, evaluator);
  if (catalogue.find(value) < values.size()) return Position{{catalogue.term(catalogue.find(value))}};

  for (std::size_t third = 0; third <= std::min(third_boards, values.size()); ++third) {
    const Game rest = third == 0 ? value : store.difference(value, values[third - 1], evaluator.work);
    for (std::size_t first = 0; first < values.size(); ++first) {
      const std::size_t second = catalogue.find(store.difference(rest, values[first], evaluator.work));
      if (second == values.size()) continue;
      Position sum{{catalogue.term(first), catalogue.term(second)}};
      if (third > 0) sum.terms.push_back(catalogue.term(third - 1));
      return sum;
    }
  }
  return std::nullopt;
}

}  // namespace grundy
