// What the scale and the periods need of a game of one's own on one number. The `own` layer supplies it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "core/nimber.hpp"
#include "core/work.hpp"

namespace grundy {

class NimSequence;
class Solver;
struct Term;

// Such a move may leave any number of heaps, of any size.
struct OwnOption {
  std::string text;  // "7", "2 and 5", or with hidden numbers "(7, 5)".
  std::vector<Heap> parts;
  std::vector<Nimber> values;  // Of each part.
};

class OwnRule {
 public:
  OwnRule() = default;
  OwnRule(const OwnRule&) = delete;
  OwnRule& operator=(const OwnRule&) = delete;
  virtual ~OwnRule() = default;

  [[nodiscard]] virtual Term term(const std::vector<Heap>& heaps) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Solver> solver() const = 0;
  // Each once. The values are left out unless there is a sequence, which must know the heap's.
  [[nodiscard]] virtual std::vector<OwnOption> options(Heap heap, const NimSequence* sequence,
                                                       Work& work) const = 0;

  std::string text;  // game{…}
  std::string title;
  Message words;
  bool splits = false;
  bool hides_numbers = false;  // It has a `start` line.
};

}  // namespace grundy
