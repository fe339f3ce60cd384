// Maundy Cake. The numbers are the rows and the columns.
#include <algorithm>
#include <cstdint>
#include <numeric>

#include "core/text.hpp"
#include "games/written/classes.hpp"

namespace grundy {
namespace {

// A move may leave as many pieces as this.
constexpr Heap longest_maundy_side = 1'000;

// The side, divided again and again by its smallest prime factor, down to 1.
std::vector<Heap> ladder_of(Heap side) {
  std::vector<Heap> ladder{side};
  for (Heap factor = 2; side > 1; ++factor) {
    while (side % factor == 0) ladder.push_back(side /= factor);
  }
  return ladder;
}

// Winning Ways, chapter 2: the value is the sum of the rungs by which one side's ladder outlasts the other's.
struct Ladders {
  explicit Ladders(const Board& cake)
      : rows(ladder_of(cake.numbers[0])), columns(ladder_of(cake.numbers[1])) {
    const std::vector<Heap>& longer = rows.size() > columns.size() ? rows : columns;
    spare.assign(longer.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), columns.size())),
                 longer.end());
    value = static_cast<std::int64_t>(std::accumulate(spare.begin(), spare.end(), Heap{0})) *
            (&longer == &rows ? -1 : 1);
  }

  std::vector<Heap> rows;
  std::vector<Heap> columns;
  std::vector<Heap> spare;
  std::int64_t value = 0;
};

Message rungs_in_words(const std::vector<Heap>& rungs, std::string_view between) {
  return verbatim(numbers_text(rungs, between));
}

}  // namespace

Board MaundyCake::parse(Arguments& arguments) const {
  const std::optional<Arguments::Size> size = arguments.size(longest_maundy_side);
  if (!size || size->rows == 0 || size->columns == 0) {
    arguments.fail(
        ErrorCode::syntax,
        fault("size-expected", "Give the cake’s rows and columns, at least 1 of each, as in maundy(4x6)."));
  }
  return Board::of_numbers({size->rows, size->columns});
}

std::string MaundyCake::format(const Board& board) const {
  return cat({board.numbers[0], "x", board.numbers[1]});
}

Message MaundyCake::words(const Board& board, const Option& option) const {
  const auto size = [](const Board& cake) { return verbatim(cat({cake.numbers[0], "×", cake.numbers[1]})); };
  return say("cut the {size} cake into {count} pieces of {piece}",
             {size(board), option.results.size(), size(option.results[0])});
}

std::optional<std::string> MaundyCake::typed_words(const Board& board, const Option& option) const {
  return cat({"cut the ", format(board), " cake into ", option.results.size(), " pieces of ",
              format(option.results[0])});
}

std::optional<Game> MaundyCake::whole_value(const Board& board, Evaluator& evaluator) const {
  return evaluator.games.number(Ladders(board).value);
}

std::vector<ExplanationStep> MaundyCake::explain(const Board& board, Evaluator& /*evaluator*/) const {
  const Ladders ladders(board);
  const Message dividing = say(
      "Divide each side by its smallest prime factor until it is 1. The rows go {rows}, and the columns go "
      "{columns}.",
      {rungs_in_words(ladders.rows, " → "), rungs_in_words(ladders.columns, " → ")});
  const Message verdict =
      ladders.spare.empty()
          ? say("The two lists are equally long, so the value is 0.")
          : say("The longer list has {spare} left over. That counts for {player}, so the value is {value}.",
                {rungs_in_words(ladders.spare, " + "), ladders.value > 0 ? Player::left : Player::right,
                 as_value(cat({ladders.value}))});
  return {{dividing, std::nullopt, {}}, {verdict, std::nullopt, {}}};
}

}  // namespace grundy
