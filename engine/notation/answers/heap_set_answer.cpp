#include "notation/answers/heap_set_answer.hpp"

#include <array>
#include <vector>

#include "notation/answers/described_heaps.hpp"
#include "notation/answers/gist.hpp"
#include "notation/answers/phrase.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_rule = 2'500;  // In words, numbers and commas.

constexpr auto set_words = std::to_array<Sense>({
    {'M',
     "mod/modulo/modulus/%/pmod/bmod/divided by/division by/dividing by/more than a multiple of/"
     "more than multiples of"},
    {'K', "multiple of/multiples of/divisible by/divisible with"},
    {'E', "even/evens/every other"},
    {'e', "empty heap/empty pile"},
    {'O', "odd/odds"},
    {'Z', "ending in/ends in/end in/ending with/last digit"},
    {'Y', "all/every/any/always"},
    {'0', "none/never/no heap/no heaps/there are none/there are no"},
    {'X', "except/but/apart from/other than/excluding/without/not/non/isnt/!=/neq/ne"},
    {'A', ";/also/together with/as well as/then/cup/u/union"},
    {'G', "from/>=/ge/geq/starting at/starting from/starting with/at least"},
    {'H', ">/after/above/greater than/larger than/beyond"},
    {'1', "positive/nonzero/non 0"},
    {'D', ".../../etc/etc ./and so on/dots/ldots"},
    {'N', "n/x/h"},
    {'V', "k/m/i/j/t/q/z"},
    {'+', "plus"},
    {',', "and/or/&/nor"},
    {Sense::filler,
     "a/p/position/positions/heap/heaps/pile/piles/size/sizes/sized/number/numbers/counters/of/congruent/"
     "equiv/equivalent/equal/equals/to/in/on/onwards/when/whenever/if/iff/if and only if/only/exactly/just/"
     "remainder/remainders/residue/residues/form/for/for all/for any/where/which/those/some/integer/integers/"
     "whole/natural/non negative/nonnegative/with/leave/leaves/leaving/has/have/such/including 0/in z/"
     "=/==/:/*/cdot/(/)/{/}/[/]"},
});

class SetReader : DescribedHeaps {
 public:
  explicit SetReader(std::string_view answer) : in_(gist_of(replaced(answer, "×", "*")), set_words) {}

  PPositions read() {
    for (const std::uint64_t number : in_.numbers) check_rule_number(number);
    if (in_.shape == "0") return {};
    if (in_.shape.size() > longest_rule) fail_reading("This rule is too long.");
    while (!in_.at_end()) read_next();
    end_list();
    if (kept.progressions.empty() && in_.has('D')) kept.continue_singles();
    if (kept.progressions.empty()) {
      if (in_.shape == "Y" || from > 0 || (kept.singles.empty() && in_.has('X')) ||
          !dropped.progressions.empty()) {
        kept.progressions.push_back({0, 1});
      } else if (kept.singles.empty()) {
        fail_rule();
      }
    }
    return tabulate();
  }

 private:
  [[noreturn]] static void fail_rule() { fail_reading("I cannot read this as a rule for heaps."); }

  std::int64_t number() {
    if (!in_.accept("#")) fail_rule();
    return static_cast<std::int64_t>(in_.back());
  }

  std::int64_t modulus() {
    const std::int64_t step = number();
    if (step == 0) fail_reading("A modulus cannot be 0.");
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
    } else if (in_.accept("Y@") && in_.back() > 0) {
      add_class(0, static_cast<std::int64_t>(in_.back()));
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
    } else if (!in_.accept(",") && !in_.accept("N") && !in_.accept("Y") && !in_.accept("|")) {
      end_list();
      read_keyword();
    }
  }

  void read_keyword() {
    if (in_.accept("K")) {
      const std::int64_t step = modulus();
      add_class(read_offset(), step);
      if (in_.sees(",#") && in_.shape.find_first_of("MNV", in_.at) == std::string::npos && !in_.has('D')) {
        fail_reading(
            "Is the last number one more heap, or do you mean its multiples too? Use mod, or “also”.");
      }
    } else if (in_.accept("e")) {
      list_.push_back(0);
    } else if (in_.accept("E")) {
      add_class(0, 2);
    } else if (in_.accept("O")) {
      add_class(1, 2);
    } else if (in_.accept("Z")) {
      read_residues(10);
    } else if (in_.accept("G")) {
      from = number();
    } else if (in_.accept("H")) {
      from = number() + 1;
    } else if (in_.accept("1")) {
      from = 1;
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
    }
    end_list();
    group().progressions.push_back({first, step});
  }

  // "k ≥ 1" or "k = 0, 1, 2, …", after forms in k.
  void read_index_range() {
    ++in_.at;
    const bool strict = in_.accept("H");
    in_.accept("G");
    if (!in_.sees("#")) {
      in_.accept("N");
      return;
    }
    const std::int64_t least = number() + (strict ? 1 : 0);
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
