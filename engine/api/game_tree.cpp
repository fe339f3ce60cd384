// The top of a position's game tree, as much of it as can be drawn.
#include <algorithm>

#include "api/value_data.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_tree_nodes = 60;
constexpr std::size_t most_tree_levels = 8;
constexpr std::size_t most_branches = 12;

struct TreeNode {
  Position position;
  std::size_t parent = 0;
  Player mover = Player::left;
  bool whole = false;
};

// Mirror images and other repeats are drawn once. The answer is whether that is all of the player's moves.
bool add_options(std::vector<TreeNode>& nodes, std::size_t parent, Player player, std::size_t most,
                 Work& work) {
  constexpr std::size_t most_looked_at = 100;
  std::vector<Position> options = options_up_to(most_looked_at, nodes[parent].position, player, work);
  std::vector<std::string> seen;
  for (Position& option : options) {
    const std::string key = key_of(option);
    if (std::find(seen.begin(), seen.end(), key) != seen.end()) continue;
    if (seen.size() == most) return false;
    seen.push_back(key);
    nodes.push_back({std::move(option), parent, player});
  }
  return options.size() <= most_looked_at;
}

// Whole levels for as long as they fit, and at least some of the first.
std::vector<TreeNode> tree_from(const Position& root, Work& work) {
  std::vector<TreeNode> nodes;
  nodes.push_back({root});
  for (std::size_t level = 1, begin = 0, end = 1; begin < end; ++level, begin = end, end = nodes.size()) {
    bool fits = level < most_tree_levels;
    for (std::size_t i = begin; i < end && fits; ++i) {
      const bool left = add_options(nodes, i, Player::left, most_branches, work);
      fits = add_options(nodes, i, Player::right, most_branches, work) && left &&
             nodes.size() <= most_tree_nodes;
    }
    if (!fits) {
      while (begin > 0 && nodes.size() > end) nodes.pop_back();
      for (std::size_t i = begin; i < nodes.size(); ++i) {
        nodes[i].whole = !can_move(nodes[i].position, Player::left, work) &&
                         !can_move(nodes[i].position, Player::right, work);
      }
      break;
    }
    for (std::size_t i = begin; i < end; ++i) nodes[i].whole = true;
  }
  return nodes;
}

}  // namespace

Data game_tree_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  return Data::list_of(tree_from(position_in(args), work), [&](const TreeNode& node) {
    const Game value = value_of(node.position, evaluator);
    return Data()
        .set("text", to_string(node.position))
        .set("value", short_name(value, evaluator))
        .set("outcome", letter_of(evaluator.games.outcome(value, work)))
        .set("parent", node.parent)
        .set("mover", key_for(node.mover))
        .set("whole", node.whole);
  });
}

}  // namespace grundy
