#include "homework/answers/heap_set_answer.hpp"

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "homework/answers/described_heaps.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/heap_set_phrase.hpp"
#include "homework/answers/phrase.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

class SetReader : DescribedHeaps {
 public:
  explicit SetReader(std::string_view answer) : in_(heap_set_phrase(answer)) {}

  PPositions read() {
    if (in_.shape == "0") return {};
    while (!in_.at_end()) read_next();
    end_list();
    if (kept.progressions.empty() && in_.has('D')) kept.continue_singles();
    if (kept.progressions.empty()) {
      if (in_.shape == "Y" || in_.shape == "y" || from > 0 || (kept.singles.empty() && in_.has('X')) ||
          !dropped.progressions.empty()) {
        kept.progressions.push_back({0, 1});
      } else if (kept.singles.empty()) {
        fail_rule();
      }
    }
    // In "multiples of 3 except 3, and 1", an exception that is none was meant as one more heap.
    for (std::size_t i = 1; i < dropped.singles.size(); ++i) {
      const std::int64_t heap = dropped.singles[i];
      if (kept.repeats_at(heap) || kept.lists(heap)) continue;
      fail_reading(fault("exception-or-heap",
                         "Is {heap} an exception, or one more heap? For one more, write “and also”.",
                         {heap}));
    }
    PPositions set = tabulate();
    if (set.period > 1 && set.residues.size() == set.period) {
      fail_reading(
          fault("p-positions-alone",
                "This takes in every remainder. Give the P-positions alone, without the N-positions."));
    }
    return set;
  }

 private:
  [[noreturn]] static void fail_remainder(std::int64_t heap) {
    fail_reading(
        fault("heap-or-remainder", "Is {heap} one heap, or a remainder? Use mod, or “also”.", {heap}));
  }

  std::int64_t number() {
    if (!in_.accept("#")) fail_rule();
    return static_cast<std::int64_t>(in_.back());
  }

  std::int64_t modulus() {
    const std::int64_t step = number();
    if (step == 0) fail_reading(fault("division-by-zero", "A modulus cannot be 0."));
    return step;
  }

  HeapGroup& group() { return dropping_ ? dropped : kept; }

  void add_class(std::int64_t residue, std::int64_t step) {
    group().progressions.push_back({(residue % step + step) % step, step});
  }

  void end_list() {
    for (const std::int64_t heap : list_) {
      if (heap < 0) fail_rule();
      group().singles.push_back(heap);
    }
    list_.clear();
  }

  void read_next() {
    if (in_.sees("#N") || in_.sees("#V")) {
      read_linear_form();
    } else if (in_.sees("#|N")) {
      add_class(0, modulus());
      in_.at += 2;
    } else if (in_.sees("y@") ||
               (in_.sees("y#") && in_.shape.find_first_of("MNV,", in_.at) == std::string::npos)) {
      read_every();
    } else if (in_.sees("N+#") || in_.sees("#+K") || (in_.sees("#m") && !list_.empty()) ||
               in_.sees("N-#M##") || in_.sees("INM##")) {
      fail_rule();
    } else if (in_.accept("#m")) {
      const auto shortfall = static_cast<std::int64_t>(in_.back(2));
      add_class(-shortfall, modulus());
    } else if (in_.sees("#")) {
      list_.push_back(number());
      if (in_.sees("-")) fail_rule();
    } else if (in_.accept("+-")) {
      list_.push_back(number());
      list_.push_back(-list_.back());
    } else if (in_.accept("-")) {
      list_.push_back(-number());
    } else if (in_.sees("M")) {
      read_modulus();
    } else if (index_ != '\0' && in_.shape[in_.at] == index_) {
      read_index_range();
    } else if (contains(",NYy|I", in_.shape.substr(in_.at, 1))) {
      ++in_.at;
    } else {
      end_list();
      read_keyword();
    }
  }

  // "Every third heap" starts at 0, unless it says where.
  void read_every() {
    // In "0, 2 every 7", the numbers before it may be remainders.
    if (in_.sees("y#") && !list_.empty()) fail_rule();
    in_.shape[++in_.at] = '#';
    const std::int64_t step = modulus();
    group().progressions.push_back({in_.accept("G") ? number() : 0, step});
  }

  // A class that comes straight after another restates it, or narrows it as in "odd multiples of 3".
  void add_named_class(std::string_view before, std::int64_t residue, std::int64_t step) {
    const bool adjoins = before.ends_with('E') || before.ends_with('O') || before.ends_with("K#");
    const std::vector<Progression>& all = group().progressions;
    if (adjoins && (all.empty() || all.back().step != step || all.back().first != residue)) fail_rule();
    add_class(residue, step);
  }

  void start_from(std::int64_t heap) {
    if (from > 1 && from != heap)
      fail_reading(fault("two-starts", "This says in two ways where the pattern starts."));
    from = heap;
  }

  void read_keyword() {
    const std::string_view before = std::string_view(in_.shape).substr(0, in_.at);
    if (in_.accept("K")) {
      const std::int64_t step = modulus();
      add_named_class(before, read_offset(), step);
      if (in_.sees(",#") && in_.shape.find_first_of("MNV", in_.at) == std::string::npos && !in_.has('D')) {
        fail_reading(
            fault("heap-or-remainder",
                  "Is the last number one more heap, or do you mean its multiples too? Use mod, or “also”."));
      }
    } else if (in_.accept("e")) {
      list_.push_back(0);
    } else if (in_.accept("E")) {
      add_named_class(before, 0, 2);
    } else if (in_.accept("O")) {
      add_named_class(before, 1, 2);
    } else if (in_.accept("Z")) {
      read_residues(10);
    } else if (in_.accept("G")) {
      start_from(number());
    } else if (in_.accept("H")) {
      start_from(number() + 1);
    } else if (in_.accept("1")) {
      from = std::max<std::int64_t>(from, 1);
    } else if (in_.accept("X")) {
      dropping_ = true;
    } else if (in_.accept("A") || in_.accept("+")) {
      dropping_ = false;
    } else if (!in_.accept("D")) {
      fail_rule();
    }
  }

  std::int64_t read_offset() {
    if (in_.accept("-")) return -number();
    return in_.sees("+#") && in_.accept("+") ? number() : 0;
  }

  // "3k + 1", or "1 + 3k".
  void read_linear_form() {
    const std::int64_t step = modulus();
    index_ = in_.shape[in_.at++];
    std::int64_t first = read_offset();
    const std::string_view before = std::string_view(in_.shape).substr(0, in_.at - 2);
    if (before.ends_with("#+") && first == 0 && !group().singles.empty()) {
      first = group().singles.back();
      group().singles.pop_back();
      if (before.ends_with("#,#+") && first < step && !group().singles.empty())
        fail_remainder(group().singles.back());
    }
    end_list();
    group().progressions.push_back({first, step});
    const bool has_offset = in_.shape[in_.at - 1] == '#';
    if (has_offset && in_.sees(",#") && !in_.sees(",#N") && !in_.sees(",#V") && !in_.sees(",#M") &&
        !in_.sees(",#+")) {
      const auto next = static_cast<std::int64_t>(in_.numbers[in_.at + 1]);
      if (next > first && next < step) fail_remainder(next);
    }
  }

  // "k ≥ 1" or "k = 0, 1, 2, …", after forms in k.
  void read_index_range() {
    ++in_.at;
    if (in_.accept("X#")) {
      for (const Progression& each : kept.progressions) {
        dropped.singles.push_back(each.first + static_cast<std::int64_t>(in_.back()) * each.step);
      }
      return;
    }
    if (in_.sees("E") || in_.sees("O") || in_.sees("K") || in_.sees("X")) fail_rule();
    const bool strict = in_.accept("H");
    in_.accept("G");
    if (!in_.sees("#") && !in_.sees("1")) {
      in_.accept("N");
      return;
    }
    const std::int64_t least = in_.accept("1") ? 1 : number() + (strict ? 1 : 0);
    while (in_.accept(",#")) {
      if (!in_.has('D')) fail_rule();
    }
    for (Progression& each : kept.progressions) each.first += least * each.step;
  }

  void read_residues(std::int64_t step) {
    if (in_.accept("X")) dropping_ = true;
    do {
      add_class(number(), step);
    } while (!in_.sees("#M") && !in_.sees(",#M") && (in_.sees("#") || (in_.sees(",#") && in_.accept(","))));
  }

  // "0, 2 mod 9", or "n mod 9 = 0, 2".
  void read_modulus() {
    const bool residues_follow = list_.empty() || in_.shape[in_.at - 1] == 'N';
    ++in_.at;
    const std::int64_t step = modulus();
    if (residues_follow) {
      end_list();
      in_.accept(",");
      read_residues(step);
      return;
    }
    // In "0, 1, 6 and 0 mod 3 from 9 on", the single heaps end where the list stops rising.
    std::size_t start = 0;
    if (in_.shape.find_first_of("GHX") != std::string::npos) {
      for (std::size_t i = 1; i < list_.size(); ++i) {
        if (list_[i] <= list_[i - 1]) start = i;
      }
    }
    if (list_.size() > start + 1 && list_.back() > step) {
      fail_reading(
          fault("heap-or-remainder",
                "Which of these are remainders, and which are single heaps? Put a semicolon between them."));
    }
    for (std::size_t i = start; i < list_.size(); ++i) add_class(list_[i], step);
    list_.resize(start);
    end_list();
  }

  Phrase in_;
  bool dropping_ = false;
  std::vector<std::int64_t> list_;  // Numbers that are residues if "mod" follows, and single heaps if not.
  char index_ = '\0';               // The meaning of the letter in "3k + 1".
};

}  // namespace

PPositions read_heap_set_answer(std::string_view answer) { return SetReader(answer).read(); }

}  // namespace grundy
