// Toads and Frogs in bits. The mover's animals are the low word and go towards its high bits, so Right sees
// the strip from its other end.
#include "games/bits/bit_games.hpp"
#include "games/bits/words.hpp"

namespace grundy {
namespace {

using words::count;
using Squares = words::Narrow;

class ToadsBits final : public BitGame {
 public:
  explicit ToadsBits(unsigned length) : length_(length), all_(~Squares{0} >> (64 - length)) {}

  [[nodiscard]] Bits bits_of(const Board& board, Player mover) const override {
    Bits bits;
    for (std::size_t cell = 0; cell < length_; ++cell) {
      if (board.cells[cell] != '.') (board.cells[cell] == 'T' ? bits.low : bits.high) |= Squares{1} << cell;
    }
    return mover == Player::left ? bits : turned(bits, Player::left);
  }

  [[nodiscard]] Bits turned(Bits bits, Player /*mover*/) const override {
    return {reversed(bits.high), reversed(bits.low)};
  }

  [[nodiscard]] bool sides_are_alike() const override { return true; }

  bool wins_or_lists(Bits bits, Player mover, Spare spare, std::vector<BitOption>& out) const override {
    const Squares empty = all_ & ~(bits.low | bits.high);
    for (Squares rest = bits.low & (empty >> 1U | (bits.high >> 1U & empty >> 2U)); rest != 0;
         rest &= rest - 1) {
      const Squares from = rest & (0 - rest);
      const bool jumps = (from << 1U & empty) == 0;
      const Bits after{bits.low ^ from ^ from << (jumps ? 2U : 1U), bits.high};
      const Bits seen = turned(after, mover);
      const Prospects hers = prospects(after);
      const Prospects his = prospects(seen);
      if (hers.sure + spare.least >= his.most) return true;
      if (his.sure - spare.most > hers.most) continue;
      // The weights were tuned on the sizes of searches.
      const int her_part = 16 * hers.sure + 11 * hers.steps + 24 * hers.jumps + 11 * hers.before_him;
      const int his_part = 2 * his.sure + 17 * his.steps + 16 * his.jumps - 2 * his.before_him;
      const auto square = static_cast<int>(words::first(from));
      out.push_back({seen, 0, her_part - his_part - (jumps ? 44 : 0) - 11 * square / 4});
    }
    return false;
  }

 private:
  struct Prospects {
    int sure = 0;  // Moves that she can make whatever he does.
    int most = 0;
    int steps = 0;
    int jumps = 0;
    int before_him = 0;  // Empty squares between each of her animals and the next of his.
  };

  // An animal that has passed all of his steps once into each empty square ahead, and he can take none of
  // them. No animal moves more often than there are squares ahead that do not hold its own kind.
  [[nodiscard]] Prospects prospects(Bits bits) const {
    Prospects found;
    const Squares empty = all_ & ~(bits.low | bits.high);
    for (Squares rest = bits.low; rest != 0; rest &= rest - 1) {
      const Squares ahead = rest ^ (0 - rest);
      const int room = count(all_ & ahead & ~bits.low);
      found.most += room;
      const Squares foes = bits.high & ahead;
      if (foes == 0) {
        found.sure += room;
      } else {
        found.before_him += count(empty & ahead & ((foes & (0 - foes)) - 1));
      }
    }
    found.steps = count(bits.low & empty >> 1U);
    found.jumps = count(bits.low & bits.high >> 1U & empty >> 2U);
    return found;
  }

  [[nodiscard]] Squares reversed(Squares squares) const {
    squares = (squares & 0x5555'5555'5555'5555U) << 1U | (squares >> 1U & 0x5555'5555'5555'5555U);
    squares = (squares & 0x3333'3333'3333'3333U) << 2U | (squares >> 2U & 0x3333'3333'3333'3333U);
    squares = (squares & 0x0F0F'0F0F'0F0F'0F0FU) << 4U | (squares >> 4U & 0x0F0F'0F0F'0F0F'0F0FU);
    return __builtin_bswap64(squares) >> (64 - length_);
  }

  unsigned length_;
  Squares all_;
};

}  // namespace

std::unique_ptr<BitGame> toads_in_bits(const Board& board) {
  if (board.cells.size() > 64) return nullptr;
  return std::make_unique<ToadsBits>(static_cast<unsigned>(board.cells.size()));
}

}  // namespace grundy
