// The games that are searched for their winners in bits. Each is null for a board that does not fit.
#pragma once

#include <memory>

#include "positions/bit_game.hpp"

namespace grundy {

std::unique_ptr<BitGame> domineering_in_bits(const Board& board);
std::unique_ptr<BitGame> clobber_in_bits(const Board& board);
std::unique_ptr<BitGame> toads_in_bits(const Board& board);

}  // namespace grundy
