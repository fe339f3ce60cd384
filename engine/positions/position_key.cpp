// Positions as bags of components, which is how two ways of writing one are recognised.
#include <algorithm>
#include <iterator>

#include "core/text.hpp"
#include "positions/position.hpp"

namespace grundy {
namespace {

// One key for each component, in order.
using Bag = std::vector<std::string>;

Bag bag_of(const Position& position) {
  Bag bag;
  for (const Term& term : position.terms) {
    const std::string game = term.ruleset->key();
    std::vector<Board> components;
    for (const Board& part : term.parts) term.ruleset->components(part, components);
    for (const Board& component : components) {
      Key key;
      key.add(game);
      key.add(term.negated && !term.ruleset->is_impartial(component) ? "-" : "+");
      add_board(key, component);
      bag.emplace_back(key.bytes());
    }
  }
  std::sort(bag.begin(), bag.end());
  return bag;
}

Bag without(const Bag& bag, const Bag& taken) {
  Bag rest;
  std::set_difference(bag.begin(), bag.end(), taken.begin(), taken.end(), std::back_inserter(rest));
  return rest;
}

// The parts of the position under the term's rules that make up the bag, as they were written.
std::vector<Board> boards_making(Bag bag, const Position& position, const Term& term) {
  std::vector<Board> boards;
  for (const Place place : places_of(position)) {
    const Bag part = bag_of(part_at(position, place));
    if (part.empty() || !without(part, bag).empty()) continue;
    if (position.terms[place.term].ruleset->key() == term.ruleset->key())
      boards.push_back(board_at(position, place));
    bag = without(bag, part);
  }
  return boards;
}

// The move that turns a position of one part into the bag.
std::optional<Option> option_leaving(const Position& part, const Bag& wanted, const Position& to,
                                     Player player, Work& work) {
  const Term& term = part.terms.front();
  const Ruleset& ruleset = *term.ruleset;
  const Board& board = term.parts.front();
  std::optional<Option> found;
  const auto look = [&](const Option& option) {
    if (bag_of(after(part, {{}, option})) == wanted) found = option;
    return !found;
  };
  const auto touch = ruleset.touch_for(board, boards_making(wanted, to, term));
  if (!touch) {
    try_moves(ruleset, board, role_in(term, player), work, look);
    return found;
  }
  try {
    if (const std::optional<Option> option = ruleset.move_at(board, role_in(term, player), *touch, work))
      look(*option);
  } catch (const Error& error) {
    if (error.code != ErrorCode::syntax) throw;
  }
  return found;
}

}  // namespace

std::string key_of(const Position& position) { return join(bag_of(position), ""); }

std::optional<Move> move_between(const Position& from, const Position& to, Player player, Work& work) {
  const Bag before = bag_of(from);
  const Bag afterwards = bag_of(to);
  const Bag gone = without(before, afterwards);
  if (gone.empty()) return std::nullopt;
  for (const Place place : places_of(from)) {
    const Position part = part_at(from, place);
    const Bag own = bag_of(part);
    if (!without(gone, own).empty()) continue;
    const Bag wanted = without(afterwards, without(before, own));
    if (const std::optional<Option> option = option_leaving(part, wanted, to, player, work))
      return Move{place, *option};
  }
  return std::nullopt;
}

}  // namespace grundy
