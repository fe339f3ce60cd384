// Domineering in bits. Left sees the board transposed, so that the mover always plays along the rows.
#include <algorithm>
#include <array>

#include "games/bits/bit_games.hpp"
#include "games/bits/domineering_bounds.hpp"

namespace grundy {
namespace {

using words::count;
using words::first;

// What each count is worth in the order of moves, for the player who has just moved and for the next. They
// were tuned on the sizes of searches, and have no bearing on who wins.
struct Worth {
  int safe, protective, lone, crowded, lone_gain, crowded_gain, extra, open, moves, places;
};
constexpr Worth to_mover{51, 38, 12, 8, 4, 4, 8, -1, 16, 0};
constexpr Worth to_next{24, 41, 5, 8, 6, 2, 6, -10, 12, 36};

int standing(const Worth& worth, const Areas& areas, int moves, int places) {
  const auto gain = [](const Areas::ByGain& counts) { return counts[1] + counts[2] + counts[3] + counts[4]; };
  return worth.safe * areas.safe + worth.protective * areas.protective + worth.lone * areas.lone[0] +
         worth.crowded * areas.crowded[0] + worth.lone_gain * gain(areas.lone) +
         worth.crowded_gain * gain(areas.crowded) + worth.extra * (areas.extras[0] + areas.extras[1]) +
         worth.open * areas.open + worth.moves * moves + worth.places * places;
}

template <class Word>
class DomineeringBits final : public BitGame {
 public:
  DomineeringBits(unsigned rows, unsigned columns)
      : views_{View(columns, rows), View(rows, columns)}, square_(rows == columns) {}

  [[nodiscard]] Bits bits_of(const Board& board, Player mover) const override {
    Word free = 0;
    for (std::size_t cell = board.cells.size(); cell-- > 0;) free = free << 1U | (board.cells[cell] == '.');
    const Bits for_left = turned(as_bits(free), Player::right);
    return mover == Player::left ? for_left : turned(for_left, Player::left);
  }

  [[nodiscard]] Bits turned(Bits bits, Player mover) const override {
    return least(view(mover).toggled({}, as_word(bits)));
  }

  [[nodiscard]] bool sides_are_alike() const override { return square_; }

  bool wins_or_lists(Bits bits, Player mover, Spare spare, std::vector<BitOption>& out) const override {
    const View& hers = view(mover);
    const View& his = view(opponent(mover));
    const Word free = as_word(bits);
    const Images turned = hers.toggled({}, free);
    const int star = spare.is_starred ? 1 : 0;
    for (Word rest = hers.rows.pairs(free); rest != 0; rest &= rest - 1) {
      const unsigned cell = first(rest);
      const Word domino = Rows<Word>::both(rest & (0 - rest));
      const Word her_free = free ^ domino;
      const Word his_free = turned[0] ^ hers.images[cell][0] ^ hers.images[cell + 1][0];
      const int her_moves = count(hers.rows.packed(her_free));
      const int his_moves = count(his.rows.packed(his_free));
      const Areas his_areas = his.rows.areas(his_free).with_stars(star);
      if (star - spare.most >= his_areas.needs_moving_first(her_moves + star)) continue;
      const Areas her_areas = hers.rows.areas(her_free).with_stars(star);
      if (star + spare.least >= her_areas.needs_moving_second(his_moves + star)) return true;

      // A strip is an integer, so it leaves the board. A single cell is a strip of both players.
      const Word her_strips = hers.rows.strips(her_free);
      const Word his_strips = his.rows.strips(his_free);
      const Word gone = domino | her_strips | his.toggled({}, his_strips)[0];
      out.push_back({least(hers.toggled(turned, gone)),
                     count(hers.rows.packed(her_strips)) - count(his.rows.packed(his_strips)),
                     standing(to_mover, her_areas, her_moves, count(hers.rows.pairs(her_free))) -
                         standing(to_next, his_areas, his_moves, count(his.rows.pairs(his_free)))});
    }
    return false;
  }

 private:
  // Some cells as the other player sees them, and in that player's three mirrors.
  using Images = std::array<Word, 4>;

  struct View {
    View(unsigned height, unsigned width) : rows{height, width, 0} {
      const auto at = [&](unsigned row, unsigned column) { return Word{1} << (column * height + row); };
      for (unsigned cell = 0; cell < height * width; ++cell) {
        const unsigned row = cell / width;
        const unsigned column = cell % width;
        if (column + 1 < width) rows.not_last |= Word{1} << cell;
        images.push_back({at(row, column), at(height - 1 - row, column), at(row, width - 1 - column),
                          at(height - 1 - row, width - 1 - column)});
      }
    }

    [[nodiscard]] Images toggled(Images all, Word cells) const {
      for (; cells != 0; cells &= cells - 1) {
        const Images& cell = images[first(cells)];
        for (std::size_t i = 0; i < all.size(); ++i) all[i] ^= cell[i];
      }
      return all;
    }

    Rows<Word> rows;
    std::vector<Images> images;
  };

  static Word as_word(Bits bits) { return static_cast<Word>(words::wide(bits.low, bits.high)); }
  static Bits as_bits(Word cells) { return {words::low(cells), words::high(cells)}; }
  static Bits least(const Images& all) {
    return as_bits(std::min(std::min(all[0], all[1]), std::min(all[2], all[3])));
  }
  [[nodiscard]] const View& view(Player player) const { return views_[static_cast<std::size_t>(player)]; }

  std::array<View, 2> views_;
  bool square_;
};

}  // namespace

std::unique_ptr<BitGame> domineering_in_bits(const Board& board) {
  const auto rows = static_cast<unsigned>(board.rows());
  const auto columns = static_cast<unsigned>(board.columns);
  if (rows * columns > 128 || std::max(rows, columns) > 63) return nullptr;
  if (rows * columns > 64) return std::make_unique<DomineeringBits<words::Wide>>(rows, columns);
  return std::make_unique<DomineeringBits<words::Narrow>>(rows, columns);
}

}  // namespace grundy
