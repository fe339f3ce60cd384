// What one player of Domineering can be sure of without a search. docs/who-wins.md has the proof, in these
// words. She plays along the rows, and he plays down the columns.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "games/bits/words.hpp"

namespace grundy {

// How many of her areas there are of each kind.
struct Areas {
  // The first counts those that gain at least 2, which is all of them, and the last those that gain 6.
  using ByGain = std::array<int, 5>;

  // The fewest spare moves with which she is sure to win, if he has room for `his_moves` dominoes.
  [[nodiscard]] int needs_moving_second(int his_moves) const { return (2 * his_moves - gain(0, 0)) >> 1; }
  // To start in a class is to move second in it after he has spoilt one imagined area, or two.
  [[nodiscard]] int needs_moving_first(int his_moves) const {
    return 1 + ((2 * his_moves - std::max(gain(1, 0), gain(0, 2))) >> 1);
  }

  // A * beside the board is three cells in an L: an area that stands apart and gains 4, and a move for him.
  [[nodiscard]] Areas with_stars(int stars) const {
    Areas more = *this;
    for (std::size_t i = 0; i < 3; ++i) more.lone[i] += stars;
    return more;
  }

  int safe = 0;
  int protective = 0;
  ByGain lone{};
  ByGain crowded{};
  std::array<int, 2> extras{};  // Those that gain at least 1, and 2.
  int open = 0;                 // The cells that he could cover.

 private:
  // She takes every second area that stands apart, and every third crowded one, from the best down.
  [[nodiscard]] int gain(int more_apart, int more_crowded) const {
    const auto half = [&](int areas) { return (protective + areas + more_apart) >> 1; };
    const auto third = [&](int areas) { return (areas + more_crowded) * 43 >> 7; };  // Exact below 128.
    const int odd = (protective + lone[0] + more_apart) & 1;
    const int left_over = odd & static_cast<int>(3 * third(crowded[0]) != crowded[0] + more_crowded);
    int total = 2 * (safe + half(0) + half(lone[0]) + third(crowded[0]) + left_over);
    for (std::size_t i = 1; i < lone.size(); ++i) {
      total += half(lone[i]) + third(crowded[i]);
      total += left_over & static_cast<int>(lone[i] + crowded[i] == lone[0] + crowded[0]);
    }
    // Extras stand apart too, and follow an odd area unless that was left over.
    for (const int count : extras) total += (count + odd - left_over) >> 1;
    return total;
  }
};

// A grid of cells, row by row from the lowest bit. A pair is named by its left cell.
template <class Word>
struct Rows {
  [[nodiscard]] Word down(Word cells) const { return words::later(cells, width); }
  [[nodiscard]] Word up(Word cells) const { return words::earlier(cells, width); }
  [[nodiscard]] Word pairs(Word cells) const { return cells & cells >> 1U & not_last; }
  static Word both(Word pairs) { return pairs | pairs << 1U; }
  static Word either(Word cells) { return cells | cells >> 1U; }

  // As many dominoes as fit in the cells, from the left of each run. A carry clears the runs that start
  // evenly.
  [[nodiscard]] Word packed(Word cells) const {
    constexpr Word even = ~Word{0} / 3;
    const Word all = pairs(cells);
    const Word start_odd = all & (all + (all & ~(all << 1U) & even));
    return all & (even ^ start_odd);
  }

  // The runs in which he can never cover a cell.
  [[nodiscard]] Word strips(Word free) const {
    const Word joined = pairs(free);
    Word reached = free & (down(free) | up(free));
    for (Word before = 0; reached != before;) {
      before = reached;
      reached |= (reached & joined) << 1U | (reached >> 1U & joined);
    }
    return free & ~reached;
  }

  [[nodiscard]] Areas areas(Word free) const {
    using words::count;
    const Word open = free & (down(free) | up(free));
    const Word tops = open & ~down(free);
    const Word bottoms = open & ~up(free);
    const Word safe = packed(free & ~open);

    const Word under_walls = packed(tops);
    Word blocks = both(under_walls) | down(both(under_walls));
    const Word over_walls = packed(bottoms & ~(blocks | down(blocks) | down(down(blocks))));
    blocks |= both(over_walls) | up(both(over_walls));

    const Word vulnerable = packed(free & ~blocks & ~both(safe));
    const Word taken = blocks | both(vulnerable);
    const Word beside_taken = down(taken) | up(taken);
    const Word crowded = vulnerable & either(beside_taken);

    // Down a column of odd length the weights go 0, 2, 0, and down an even one they are all 1.
    Word even_from_top = tops;
    Word even_from_bottom = bottoms;
    for (unsigned reached = 2; reached < height; reached += 2) {
      even_from_top |= down(down(even_from_top) & free) & free;
      even_from_bottom |= up(up(even_from_bottom) & free) & free;
    }
    const Word weightless = even_from_top & even_from_bottom;
    const Word one = open & ~weightless;

    const Word quiet = one & ~taken & ~beside_taken;
    Word extras = quiet & (safe << 1U & not_last) << 1U;
    extras |= quiet & (safe & ~(extras >> 2U)) >> 1U & not_last;
    extras &= ~down(extras);

    // An unused end of a column passes its weight to its neighbour.
    const Word unused = one & ~taken & ~extras;
    const Word from_above = down(tops & unused);
    const Word two =
        (open & ~(even_from_top | even_from_bottom)) | from_above | up(bottoms & unused & ~from_above);

    // Beside a protective area with a weightless cell, an area counts only its lighter cell.
    const Word light_blocks = blocks & either(blocks & (down(weightless) | up(weightless)));
    const Word light = light_blocks | (light_blocks << 1U & blocks);
    const Word by_light = either(down(light) | up(light));
    const Word by_block = either(down(blocks) | up(blocks));
    const Word ones = one & one >> 1U;
    const Word twos = two & two >> 1U;
    const std::array<Word, 5> by_gain{~Word{0}, (either(one) & ~by_light) | ones,
                                      ((ones | either(two)) & ~by_light) | twos,
                                      ones & either(two) & ~by_block, twos & ~by_block};
    Areas found{count(safe), count(under_walls) + count(over_walls), {},
                {},          {count(extras), count(extras & two)},   count(open)};
    for (std::size_t i = 0; i < by_gain.size(); ++i) {
      found.lone[i] = count(vulnerable & ~crowded & by_gain[i]);
      found.crowded[i] = count(crowded & by_gain[i]);
    }
    return found;
  }

  unsigned height = 0;
  unsigned width = 0;
  Word not_last = 0;  // The cells that have another to their right.
};

}  // namespace grundy
