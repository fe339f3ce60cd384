#include "homework/answers/pile_moves.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/own_move_answer.hpp"
#include "notation/plain_text.hpp"
#include "own/own_game.hpp"

namespace grundy {
namespace {

std::vector<Pile> piles_of(const Position& position) {
  std::vector<Pile> piles;
  for (const Place place : places_of(position)) {
    const Term& term = position.terms[place.term];
    const std::size_t count = term.ruleset->heaps_on(board_at(position, place));
    for (std::size_t i = 0; i < count; ++i) piles.push_back({place, i, board_at(position, place).numbers[i]});
  }
  return piles;
}

}  // namespace

void fail_move() { fail_reading(fault("move-expected", "I cannot read this as a move.")); }

TypedMove legal_move(const Position& position, const Move& move) {
  const Position part = part_at(position, move.place);
  const std::string from = to_string(part);
  Message words = move_in_words(position, move);
  // The same words may fit a move in another term.
  if (position.terms.size() > 1) words = say("{move}, in {part}", {words, as_position(from)});
  return {{cat({from, " -> ", to_string(after(part, {{}, move.option}))}), words}, move, {}};
}

TypedMove sole_reading(const Position& position, const std::vector<TypedMove>& readings) {
  const TypedMove* chosen = &readings.front();
  for (const TypedMove& typed : readings) {
    if (!typed.move || &typed == chosen) continue;
    if (!chosen->move) {
      chosen = &typed;
      continue;
    }
    const Position one = after(position, *chosen->move);
    const Position other = after(position, *typed.move);
    if (key_of(one) != key_of(other)) {
      fail_reading(fault("one-move-or-another", "This could be the move to {one}, or to {other}.",
                         {as_position(to_string(one)), as_position(to_string(other))}));
    }
  }
  return *chosen;
}

bool has_heaps(const Position& position) { return !piles_of(position).empty(); }

Heaps heap_sizes(const Position& position) {
  Heaps sizes;
  for (const Pile& pile : piles_of(position)) sizes.push_back(pile.size);
  return sizes;
}

PileMoves::PileMoves(const Position& position, Player player, Work& work)
    : position_(position),
      player_(player),
      work_(work),
      piles_(piles_of(position)),
      sizes_(heap_sizes(position)) {}

TypedMove PileMoves::take(const Pile& pile, Heap taken) const {
  if (taken > pile.size) {
    const Message words = say("take {taken} from the heap of {heap}", {taken, pile.size});
    return {{cat({pile.size, " - ", taken}), words}, {}, say("The heap has fewer counters than that.")};
  }
  TypedMove typed = change(pile, {pile.size - taken});
  const HeapRule* rule = heap_rule_of(position_.terms[pile.place.term]);
  if (!typed.move && rule != nullptr && rule->leaves(taken) >= leaves_two && pile.size - taken > 1) {
    fail_reading(fault("parts-expected", "Say also which heaps are left, as in “10 -> 3 + 5”."));
  }
  return typed;
}

TypedMove PileMoves::change(const Pile& pile, Heaps left) const {
  std::erase(left, 0);
  std::sort(left.begin(), left.end());
  TypedMove typed{
      formula_reading(cat({pile.size, " → ", left.empty() ? "0" : numbers_text(left, " + ")})), {}, {}};
  if (const OwnGame* own = as_own(*position_.terms[pile.place.term].ruleset)) {
    if (own->book().shape != language::Shape::number && left.size() < 2) {
      const Heap size = left.empty() ? 0 : left[0];
      left = heap_sizes(part_at(position_, pile.place));
      left[pile.index] = size;
    }
    return own_move_to(left, typed.reading, position_, pile.place, player_, work_);
  }
  Heap taken = pile.size;
  for (const Heap heap : left) {
    if (heap > taken) typed.objection = say("A move cannot add counters.");
    taken -= std::min(heap, taken);
  }
  if (!typed.objection.empty()) return typed;
  if (heap_rule_of(position_.terms[pile.place.term]) == nullptr) {
    Heaps numbers = board_at(position_, pile.place).numbers;
    numbers[pile.index] -= taken;
    if (left.size() < 2) return on_board(pile.place, numbers, typed.reading);
    typed.objection = say("No move in this game splits a heap.");
    return typed;
  }
  left.insert(left.begin(), taken);
  return by_touch(pile.place, left, typed.reading);
}

TypedMove PileMoves::by_touch(Place place, const Heaps& touch, const Reading& reading) const {
  try {
    return legal_move(position_, move_at(position_, place, player_, touch, work_));
  } catch (const Error& error) {
    return {reading, {}, error.said};
  }
}

// Wythoff's game is moved in by what is left, and Fibonacci Nim by what is taken, which sets the next
// limit.
TypedMove PileMoves::on_board(Place place, const Heaps& numbers, const Reading& reading) const {
  const Position from = part_at(position_, place);
  if (as_own(*from.terms[0].ruleset) != nullptr)
    return own_move_to(numbers, reading, position_, place, player_, work_);
  if (piles_of(from).size() == 1)
    return by_touch(place, {board_at(from, {}).numbers[0] - numbers[0]}, reading);
  Position to = from;
  to.terms[0].parts[0].numbers = numbers;
  std::optional<Move> move = move_between(from, to, player_, work_);
  if (!move) return {reading, {}, say("A move takes from one heap, or the same amount from both.")};
  move->place = place;
  return legal_move(position_, *move);
}

// The heaps of the whole position after the move.
TypedMove PileMoves::to_heaps(const Heaps& heaps) const {
  if (heaps.empty()) fail_move();
  const Reading reading = formula_reading(cat({"(", numbers_text(heaps), ")"}));
  if (places_of(position_).size() == 1 && as_own(*position_.terms[0].ruleset) != nullptr)
    return own_move_to(heaps, reading, position_, {}, player_, work_);
  if (heaps == sizes_) return {reading, {}, say("That is the position itself: a player cannot pass.")};
  if (piles_.size() == 2 && piles_[1].index == 1 && heaps.size() == 2) {
    return on_board(piles_[0].place, heaps, reading);
  }
  if (const std::optional<Move> move = in_any_order(heaps)) return legal_move(position_, *move);
  std::vector<TypedMove> readings = in_place(heaps);
  readings.push_back({reading, {}, say("A move changes one heap, and leaves the others as they are.")});
  TypedMove typed = sole_reading(position_, readings);
  if (typed.move) return typed;
  const bool splits = std::any_of(position_.terms.begin(), position_.terms.end(), [](const Term& term) {
    return heap_rule_of(term) != nullptr && heap_rule_of(term)->splits();
  });
  if (heaps.size() < sizes_.size() || heaps.size() > sizes_.size() + (splits ? 2 : 0)) {
    fail_reading(
        fault("wrong-count",
              "The position has {count, plural, one {# heap} other {# heaps}}, and this has {given}.",
              {sizes_.size(), heaps.size()}));
  }
  typed.reading = reading;
  return typed;
}

std::vector<TypedMove> PileMoves::in_place(const Heaps& heaps) const {
  std::vector<TypedMove> readings;
  for (std::size_t i = 0; i < sizes_.size() && heaps.size() + 1 >= sizes_.size(); ++i) {
    const auto before = static_cast<std::ptrdiff_t>(i);
    const auto behind = static_cast<std::ptrdiff_t>(sizes_.size() - 1 - i);
    if (std::equal(sizes_.begin(), sizes_.begin() + before, heaps.begin()) &&
        std::equal(sizes_.end() - behind, sizes_.end(), heaps.end() - behind)) {
      readings.push_back(change(piles_[i], {heaps.begin() + before, heaps.end() - behind}));
    }
  }
  return readings;
}

// Under one rule, the order of the heaps means nothing.
std::optional<Move> PileMoves::in_any_order(const Heaps& heaps) const {
  const HeapRule* rule = heap_rule_of(position_.terms[0]);
  if (rule == nullptr) return std::nullopt;
  for (const Term& term : position_.terms) {
    if (term.ruleset->key() != position_.terms[0].ruleset->key()) return std::nullopt;
  }
  return move_between(position_, {{heaps_term(*rule, heaps)}}, player_, work_);
}

}  // namespace grundy
