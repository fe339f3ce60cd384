// What an engine remembers from one request to the next. All of it can be thrown away and computed again.
#pragma once

#include <cstddef>

#include "impartial/nim_sequence.hpp"
#include "partizan/game_store.hpp"
#include "rulesets/evaluator.hpp"

namespace grundy {

struct Session {
  // About how much memory the members hold.
  [[nodiscard]] std::size_t bytes() const { return sequences.bytes() + store.bytes() + solved.bytes(); }

  Evaluator evaluator(Work& work) { return {sequences, store, solved, work}; }

  SequenceCache sequences;
  GameStore store;
  Transpositions solved;
};

}  // namespace grundy
