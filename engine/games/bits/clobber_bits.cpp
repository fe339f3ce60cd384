// Clobber in bits: the mover's stones are the low word, and the other player's are the high one.
#include <algorithm>
#include <array>

#include "games/bits/bit_games.hpp"
#include "games/bits/words.hpp"

namespace grundy {
namespace {

using words::count;
using words::first;
using Stones = words::Narrow;

class ClobberBits final : public BitGame {
 public:
  ClobberBits(unsigned rows, unsigned columns) : width_(columns) {
    const auto at = [&](unsigned row, unsigned column) { return Stones{1} << (row * columns + column); };
    for (unsigned cell = 0; cell < rows * columns; ++cell) {
      const unsigned row = cell / columns;
      const unsigned column = cell % columns;
      if (column + 1 < columns) not_last_ |= at(row, column);
      images_.push_back({at(row, column), at(rows - 1 - row, column), at(row, columns - 1 - column),
                         at(rows - 1 - row, columns - 1 - column)});
    }
  }

  [[nodiscard]] Bits bits_of(const Board& board, Player mover) const override {
    Bits bits;
    for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
      if (board.cells[cell] == '.') continue;
      ((board.cells[cell] == 'x') == (mover == Player::left) ? bits.low : bits.high) |= Stones{1} << cell;
    }
    return least(toggled({}, bits.low), toggled({}, bits.high));
  }

  [[nodiscard]] Bits turned(Bits bits, Player /*mover*/) const override {
    return least(toggled({}, bits.high), toggled({}, bits.low));
  }

  [[nodiscard]] bool sides_are_alike() const override { return true; }

  // Whenever one player has a move, so has the other. So every value is infinitesimal, and one spare move
  // wins.
  bool wins_or_lists(Bits bits, Player /*mover*/, Spare spare, std::vector<BitOption>& out) const override {
    if (spare.most < 0) return false;
    const Images her_images = toggled({}, bits.low);
    const Images his_images = toggled({}, bits.high);
    for (Stones movers = bits.low & around(bits.high); movers != 0; movers &= movers - 1) {
      const Stones from = movers & (0 - movers);
      for (Stones targets = around(from) & bits.high; targets != 0; targets &= targets - 1) {
        const Stones to = targets & (0 - targets);
        Stones hers = bits.low ^ from ^ to;
        Stones his = bits.high ^ to;
        const Stones her_front = hers & around(his);
        if (spare.least >= (her_front == 0 ? 0 : 1)) return true;
        // A group of one colour is dead.
        Stones live = her_front;
        for (Stones before = 0; live != before;) {
          before = live;
          live |= around(live) & (hers | his);
        }
        hers &= live;
        his &= live;
        out.push_back({least(toggled(his_images, bits.high ^ his), toggled(her_images, bits.low ^ hers)), 0,
                       promise(hers, his)});
      }
    }
    return false;
  }

 private:
  using Images = std::array<Stones, 4>;

  [[nodiscard]] Stones around(Stones stones) const {
    return (stones & not_last_) << 1U | (stones >> 1U & not_last_) | stones << width_ | stones >> width_;
  }

  // How often one of `a` has one of `b` to its right or below it.
  [[nodiscard]] int contacts(Stones a, Stones b) const {
    return count(a & b >> 1U & not_last_) + count(a & b >> width_);
  }

  // The weights were tuned on the sizes of searches. Small boards with few moves come first.
  [[nodiscard]] int promise(Stones hers, Stones his) const {
    return count(hers & around(his)) + 2 * contacts(hers, hers) - 6 * count(hers) - 3 * count(his) -
           5 * count(his & around(hers)) -
           4 * (contacts(his, his) + contacts(hers, his) + contacts(his, hers));
  }

  [[nodiscard]] Images toggled(Images all, Stones stones) const {
    for (; stones != 0; stones &= stones - 1) {
      const Images& cell = images_[first(stones)];
      for (std::size_t i = 0; i < all.size(); ++i) all[i] ^= cell[i];
    }
    return all;
  }

  static Bits least(const Images& movers, const Images& others) {
    Bits best{movers[0], others[0]};
    for (std::size_t i = 1; i < movers.size(); ++i) best = std::min(best, Bits{movers[i], others[i]});
    return best;
  }

  unsigned width_;
  Stones not_last_ = 0;
  std::vector<Images> images_;
};

}  // namespace

// A single row falls apart at every move, which suits the search of sums better.
std::unique_ptr<BitGame> clobber_in_bits(const Board& board) {
  if (board.cells.size() > 64 || board.rows() == 1) return nullptr;
  return std::make_unique<ClobberBits>(static_cast<unsigned>(board.rows()),
                                       static_cast<unsigned>(board.columns));
}

}  // namespace grundy
