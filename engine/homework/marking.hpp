// What marking says about an answer, and the mistakes that it recognises.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace grundy {

// An answer is `unmarked` if it was read, but is too large to judge, or is for the teacher to mark.
enum class Verdict : std::uint8_t { correct, incorrect, unsimplified, unreadable, unmarked };

enum class Mistake : std::uint8_t {
  none,
  option_left_out,
  largest_plus_one,
  counted_from_one,
  not_least,
  ordinary_sum,
  sizes_for_values,
  shifted_row,
  p_n_swapped,
  n_plus_n,
  wild_as_tame,
  twos_not_moved,
  cycle_as_draw,
  reply_unchecked,
  ordinary_product,
  fermat_square,
  players_swapped,
  misere_flip,
  normal_for_misere,
  illegal_move,
  losing_move,
  move_left_out,
  must_lower,
  preperiod_overlooked,
  period_not_least,
  period_of_outcomes,
  off_by_one,
  smallest_number,
  middle_number,
  not_simplest,
  not_between,
  not_a_number,
  number_for_nimber,
  not_canonical,
  number_plus_up,
  list_of_cases,
  transposed,
  ends_of_range,
  gap_not_halved,
  average_of_stops,
  other_measure,
  top_level_only,
  frozen_at_wrong_tax,
  remote_star_ignored,
  same_example,
};

std::string_view name_of(Verdict verdict);
// Gradebooks count by the id, so it never changes.
std::string_view id_of(Mistake mistake);
Message title_of(Mistake mistake);

struct Marking {
  Verdict verdict = Verdict::correct;
  double credit = 0;  // The share of the points that the answer earns.
  Mistake mistake = Mistake::none;
  Message feedback;
  Message cause;    // Of an unreadable answer: the feedback, without what to type instead.
  Message reading;  // Answers that read alike are marked alike, so they are one attempt.
  // The first wrong cell, and the cells that decide it.
  std::optional<std::size_t> cell;
  std::vector<std::size_t> look_at;
};

Marking correct(const Message& remark);
Marking incorrect(Mistake mistake, const Message& feedback);
// Equal to the answer, with some of the work done.
Marking unsimplified(Mistake mistake, const Message& feedback);
// Equal to the answer, but it could have been written without solving anything.
Marking unworked(Mistake mistake, const Message& feedback);
Marking unreadable(const Message& cause, const Message& feedback);
Marking unmarked(const Message& feedback);

}  // namespace grundy
