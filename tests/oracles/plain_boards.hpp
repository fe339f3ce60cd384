// The partizan rulesets again, straight from their rules: whole boards, no symmetry and no theorem.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "oracles/plain_games.hpp"

namespace grundy::oracle {

using Rows = std::vector<std::string>;
using Edges = std::vector<std::tuple<char, int, int>>;
using Cakes = std::multiset<std::pair<int, int>>;

// The full game tree of a state, where `moves(state, is_left)` gives the next states.
template <class State>
PlainGames::Tree tree_of(const State& start, std::vector<State> (*moves)(const State&, bool),
                         PlainGames& games) {
  std::map<State, PlainGames::Tree> seen;
  const std::function<PlainGames::Tree(const State&)> build = [&](const State& state) {
    if (const auto found = seen.find(state); found != seen.end()) return found->second;
    PlainGames::Trees left;
    PlainGames::Trees right;
    for (const State& next : moves(state, true)) left.push_back(build(next));
    for (const State& next : moves(state, false)) right.push_back(build(next));
    return seen[state] = games.make(left, right);
  };
  return build(start);
}

// Turns the squares from some start, in steps of (down, across), from one pattern into the other.
inline void rewrite(const Rows& rows, int down, int across, const std::string& from, const std::string& to,
                    std::vector<Rows>& out) {
  const auto height = static_cast<int>(rows.size());
  const auto width = static_cast<int>(rows[0].size());
  for (int start = 0; start < height * width; ++start) {
    Rows next = rows;
    bool fits = true;
    for (int i = 0; fits && i < static_cast<int>(from.size()); ++i) {
      const int row = start / width + i * down;
      const int column = start % width + i * across;
      fits = row >= 0 && row < height && column >= 0 && column < width && rows[row][column] == from[i];
      if (fits) next[row][column] = to[i];
    }
    if (fits) out.push_back(next);
  }
}

inline std::vector<Rows> domineering_moves(const Rows& rows, bool left) {
  std::vector<Rows> out;
  rewrite(rows, left ? 1 : 0, left ? 0 : 1, "..", "##", out);
  return out;
}

inline std::vector<Rows> toads_moves(const Rows& rows, bool left) {
  std::vector<Rows> out;
  rewrite(rows, 0, 1, left ? "T." : ".F", left ? ".T" : "F.", out);
  rewrite(rows, 0, 1, left ? "TF." : ".TF", left ? ".FT" : "FT.", out);
  return out;
}

inline std::vector<Rows> clobber_moves(const Rows& rows, bool left) {
  std::vector<Rows> out;
  for (const int step : {-1, 1}) {
    rewrite(rows, step, 0, left ? "xo" : "ox", left ? ".x" : ".o", out);
    rewrite(rows, 0, step, left ? "xo" : "ox", left ? ".x" : ".o", out);
  }
  return out;
}

inline std::vector<Edges> hackenbush_moves(const Edges& edges, bool left) {
  std::vector<Edges> out;
  for (std::size_t cut = 0; cut < edges.size(); ++cut) {
    if (std::get<0>(edges[cut]) == (left ? 'R' : 'B')) continue;
    Edges rest = edges;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(cut));
    std::set<int> held{0};
    for (std::size_t pass = 0; pass < rest.size(); ++pass) {
      for (const auto& [colour, a, b] : rest) {
        if (held.contains(a) || held.contains(b)) held.insert({a, b});
      }
    }
    std::erase_if(rest, [&](const auto& edge) { return !held.contains(std::get<1>(edge)); });
    out.push_back(rest);
  }
  return out;
}

inline std::vector<Cakes> cutcake_moves(const Cakes& cakes, bool left) {
  std::vector<Cakes> out;
  for (const auto& [rows, columns] : std::set(cakes.begin(), cakes.end())) {
    for (int at = 1; 2 * at <= (left ? columns : rows); ++at) {
      Cakes next = cakes;
      next.erase(next.find({rows, columns}));
      next.emplace(left ? rows : at, left ? at : columns);
      next.emplace(left ? rows : rows - at, left ? columns - at : columns);
      out.push_back(next);
    }
  }
  return out;
}

}  // namespace grundy::oracle
