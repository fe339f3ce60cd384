// Tokens on a graph, solved by searching every arrangement of them. It knows nothing of the mex.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace oracle {

// The options of each vertex.
using Arrows = std::vector<std::vector<std::size_t>>;

// 'P', 'N' or 'D' for each vertex. Round k finds the games that are decided within k moves.
inline std::string search_outcomes(const Arrows& arrows) {
  std::string known(arrows.size(), 'D');
  for (std::string before; before != known;) {
    before = known;
    for (std::size_t vertex = 0; vertex < arrows.size(); ++vertex) {
      bool can_win = false;
      bool must_lose = true;
      for (const std::size_t option : arrows[vertex]) {
        can_win = can_win || before[option] == 'P';
        must_lose = must_lose && before[option] == 'N';
      }
      if (can_win || must_lose) known[vertex] = can_win ? 'N' : 'P';
    }
  }
  return known;
}

// The sum of two games, where the pair (x, y) is the vertex x * b.size() + y.
inline Arrows sum_of(const Arrows& a, const Arrows& b) {
  Arrows sum(a.size() * b.size());
  for (std::size_t x = 0; x < a.size(); ++x) {
    for (std::size_t y = 0; y < b.size(); ++y) {
      for (const std::size_t to : a[x]) sum[x * b.size() + y].push_back(to * b.size() + y);
      for (const std::size_t to : b[y]) sum[x * b.size() + y].push_back(x * b.size() + to);
    }
  }
  return sum;
}

// The Nim heaps below this size.
inline Arrows nim_heaps(std::size_t count) {
  Arrows heaps(count);
  for (std::size_t heap = 0; heap < count; ++heap) {
    for (std::size_t smaller = 0; smaller < heap; ++smaller) heaps[heap].push_back(smaller);
  }
  return heaps;
}

// Whether play from each vertex can last as many moves as there are vertices, and so for ever.
inline std::vector<bool> can_go_on(const Arrows& arrows) {
  std::vector<bool> lasts(arrows.size(), true);
  for (std::size_t round = 0; round < arrows.size(); ++round) {
    std::vector<bool> longer(arrows.size());
    for (std::size_t vertex = 0; vertex < arrows.size(); ++vertex) {
      for (const std::size_t option : arrows[vertex]) longer[vertex] = longer[vertex] || lasts[option];
    }
    lasts = longer;
  }
  return lasts;
}

}  // namespace oracle
