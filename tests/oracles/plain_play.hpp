// Plays a position out, move by move. It asks a ruleset for its moves, and for no value or shortcut.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

#include "positions/position.hpp"

namespace grundy::oracle {

inline std::vector<Move> moves_of(const Position& position, Player player) {
  std::vector<Move> moves;
  Work work;
  for (const Place place : places_of(position)) {
    for_each_move(position, place, player, work, [&](const Move& move) {
      moves.push_back(move);
      return true;
    });
  }
  return moves;
}

class PlainPlay {
 public:
  explicit PlainPlay(Convention convention) : convention_(convention) {}

  bool wins_first(const Position& position, Player player) {
    std::map<std::string, bool>& known = known_[static_cast<std::size_t>(player)];
    const std::string text = to_string(position);
    if (const auto found = known.find(text); found != known.end()) return found->second;
    const std::vector<Move> moves = moves_of(position, player);
    bool wins = moves.empty() && convention_ == Convention::misere;
    for (const Move& move : moves) wins = wins || !wins_first(after(position, move), opponent(player));
    return known[text] = wins;
  }

  std::multiset<std::string> winning_moves(const Position& position, Player player) {
    std::set<std::string> texts;
    for (const Move& move : moves_of(position, player)) {
      const Position next = after(position, move);
      if (!wins_first(next, opponent(player))) texts.insert(to_string(next));
    }
    return {texts.begin(), texts.end()};
  }

 private:
  Convention convention_;
  std::array<std::map<std::string, bool>, 2> known_;
};

}  // namespace grundy::oracle
