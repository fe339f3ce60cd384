#include "homework/position_facts.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "homework/answers/pile_moves.hpp"
#include "notation/plain_text.hpp"
#include "solvers/sums.hpp"

namespace grundy {

bool has_written_value(const Position& position) {
  return std::any_of(position.terms.begin(), position.terms.end(),
                     [](const Term& term) { return is_written_value(term); });
}

std::optional<std::vector<Move>> few_moves(const Position& position, Player player, std::size_t most,
                                           Work& work) {
  std::vector<Move> moves;
  for (const Place place : places_of(position)) {
    for_each_move(position, place, player, work, [&](const Move& move) {
      moves.push_back(move);
      return moves.size() <= most;
    });
    if (moves.size() > most) return std::nullopt;
  }
  return moves;
}

std::vector<Move> distinct_moves(const Position& position, const std::vector<Move>& moves) {
  std::vector<std::string> keys;
  std::vector<Move> distinct;
  for (const Move& move : moves) {
    const std::string key = key_of(after(position, move));
    if (std::find(keys.begin(), keys.end(), key) != keys.end()) continue;
    keys.push_back(key);
    distinct.push_back(move);
  }
  return distinct;
}

std::size_t raising_moves(const Position& position, const std::vector<Move>& moves, Evaluator& evaluator) {
  if (places_of(position).size() == 1 || !is_impartial(position)) return 0;
  std::size_t count = 0;
  for (Move move : moves) {
    const Position part = part_at(position, std::exchange(move.place, {}));
    if (nimber_of(after(part, move), evaluator) > nimber_of(part, evaluator)) ++count;
  }
  return count;
}

Values part_values(const Position& position, Evaluator& evaluator) {
  Values values;
  for (const Place place : places_of(position)) {
    values.push_back(index_of(nimber_of(part_at(position, place), evaluator)));
  }
  return values;
}

std::optional<Heap> nim_sum_of_sizes(const Position& position, Evaluator& evaluator) {
  Values sizes;
  Heap total = 0;
  for (const Place place : places_of(position)) {
    if (heap_rule_of(position.terms[place.term]) == nullptr) return std::nullopt;
    sizes.push_back(board_at(position, place).numbers[0]);
    total ^= sizes.back();
  }
  if (sizes == part_values(position, evaluator)) return std::nullopt;
  return total;
}

std::uint64_t ordinary_sum_of(const Values& values) {
  std::uint64_t total = 0;
  for (const std::uint64_t value : values) total += std::min(value, UINT64_MAX - total);
  return total;
}

std::optional<Values> option_values(const Position& position, std::size_t most, Evaluator& evaluator) {
  const auto moves = few_moves(position, Player::left, most, evaluator.work);
  if (!moves) return std::nullopt;
  Values values;
  for (const Move& move : *moves) values.push_back(index_of(nimber_of(after(position, move), evaluator)));
  return values;
}

std::vector<std::string> names_of(const Position& position, const std::string& as_typed) {
  const std::string text = to_string(position);
  std::vector<std::string> names{text, as_typed, numbers_text(heap_sizes(position))};
  if (position.terms.size() == 1 && contains(text, "(")) names.push_back(text.substr(text.find('(')));
  return names;
}

}  // namespace grundy
