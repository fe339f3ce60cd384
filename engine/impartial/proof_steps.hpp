// The proof of a period as steps to show a class, with the numbers of one game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "impartial/nim_sequence.hpp"
#include "impartial/period.hpp"

namespace grundy {

// Why a finite subtraction game must be periodic: there are only so many blocks of values.
struct Pigeonhole {
  std::uint64_t moves = 0;
  Nimber largest_value{};
  std::string blocks;  // In decimal, or empty where that would be too long to read.
  std::uint64_t blocks_digits = 0;
  Heap q = 0;  // The block before q equals the block before r.
  Heap r = 0;
};

Pigeonhole pigeonhole_of(const NimSequence& sequence, const Period& proof);

// Two stretches of values, one above the other, and `extra` more columns that the proof forces.
struct Stretches {
  Heap upper = 0;
  Heap lower = 0;
  Heap length = 0;
  Heap extra = 0;
};

struct ProofStep {
  Message title;
  Message words;
  std::optional<Stretches> stretches = {};
};

std::vector<ProofStep> proof_steps(const NimSequence& sequence, const Period& proof);

}  // namespace grundy
