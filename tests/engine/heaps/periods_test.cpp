#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "engine/heaps/rows.hpp"
#include "impartial/nim_sequence.hpp"
#include "impartial/p_positions.hpp"
#include "impartial/pattern_search.hpp"

namespace grundy::testing {
namespace {

Period period_of(const std::string& text, Heap max_heap) {
  Work work;
  return NimSequence(parse_rule(text)).period(max_heap, work);
}

auto claim_of(const Period& period) {
  return std::tuple(period.status, period.kind, period.preperiod, period.period, period.saltus,
                    period.searched);
}

bool holds_from(const Row& row, std::size_t start, std::size_t period, std::uint64_t saltus) {
  for (std::size_t n = start; n + period < row.size(); ++n) {
    if (row[n + period] != row[n] + saltus) return false;
  }
  return true;
}

// Says whether there was a proof. If so, it must hold far past its window, and be the least in every way.
bool confirm_proof(const std::string& text, Heap max_heap) {
  INFO(text);
  const Period proof = period_of(text, max_heap);
  if (proof.status != PeriodStatus::proved) return false;
  const Row row = plain_row(parse_rule(text), 2 * proof.searched + 20);
  const std::size_t start = proof.preperiod;
  REQUIRE(holds_from(row, start, proof.period, proof.saltus));
  REQUIRE((start == 0 || !holds_from(row, start - 1, proof.period, proof.saltus)));
  for (std::size_t shorter = 1; shorter < proof.period; ++shorter) {
    if (holds_from(row, start, shorter, row[start + shorter] - row[start])) FAIL("period " << shorter);
  }
  REQUIRE(claim_of(period_of(text, proof.searched - 1)) == claim_of(proof));
  REQUIRE(period_of(text, proof.searched - 2).status != PeriodStatus::proved);
  return true;
}

TEST_CASE("every small subtraction and all-but game has a proved least period") {
  for (std::uint64_t bits = 1; bits < 128; ++bits) {
    REQUIRE(confirm_proof("sub" + set_of_bits(bits), 1000));
    REQUIRE(confirm_proof("allbut" + set_of_bits(bits), 1000));
  }
}

TEST_CASE("the formulas for Nim, Lasker's Nim and powers hold") {
  REQUIRE(confirm_proof("nim", 100));
  REQUIRE(confirm_proof("lasker", 100));
  for (int base = 2; base <= 10; ++base) REQUIRE(confirm_proof(cat({"sub{powers of ", base, "}"}), 100));
}

TEST_CASE("Guy and Smith's window proves only what is true") {
  int proofs = 0;
  for (int digits = 0; digits < 128; ++digits) {
    proofs += confirm_proof(cat({digits / 64 * 4, ".", digits / 8 % 8, digits % 8}), 90) ? 1 : 0;
  }
  Random random(3);
  for (int i = 0; i < 200; ++i) proofs += confirm_proof(random_code(random, 16, 3), 30) ? 1 : 0;
  REQUIRE(proofs > 60);
}

TEST_CASE("three zeros do not prove that 0.4 is all zeros") {
  for (Heap max_heap = 0; max_heap < 12; ++max_heap)
    REQUIRE(period_of("0.4", max_heap).status != PeriodStatus::proved);
}

TEST_CASE("an answer does not depend on what was computed before, or on pauses") {
  for (const char* text : {"kayles", "sub{2,8,25,33}", "allbut{1,8,9}", "0.3F", "grundy"}) {
    NimSequence sequence(parse_rule(text));
    int pauses = 0;
    for (const Heap max_heap : {120, 800, 30, 166, 167, 0}) {
      INFO(text << " " << max_heap);
      const Period period = with_pauses([&](Work& work) { return sequence.period(max_heap, work); }, pauses);
      REQUIRE(claim_of(period) == claim_of(period_of(text, max_heap)));
    }
  }
}

TEST_CASE("a pattern without a proof is observed, and answers no larger heap") {
  const Period kayles = period_of("kayles", 150);
  REQUIRE(claim_of(kayles) == claim_of({PeriodStatus::observed, PeriodKind::periodic, 71, 12, 0, 151}));
  REQUIRE(period_of("0.3F", 100).status == PeriodStatus::observed);
  REQUIRE(period_of("grundy", 1000).status == PeriodStatus::none);
  Work work;
  for (const char* text : {"grundy", "sub{squares}", "sub{primes}"}) {
    REQUIRE(error_of([&] { NimSequence(parse_rule(text)).value(largest_heap, work); }).code ==
            ErrorCode::limit);
  }
}

TEST_CASE("all the heap rules of a request share one allowance of steps") {
  Work work;
  work.budget().allowed.heap_steps = 10'000;
  const auto refusal = [&](const char* rule, Heap heap) {
    return error_of([&] { NimSequence(parse_rule(rule)).value(heap, work); }).id;
  };
  CHECK(refusal("grundy", 100'000) == "heaps-too-slow");
  CHECK(refusal("officers", 5) == "heaps-too-slow");
}

TEST_CASE("values, rows and extremes past the computed ones follow the proof") {
  Work work;
  for (const char* text : {"sub{2,4,7}", "allbut{2,3,5,7}", "lasker", "0.17"}) {
    NimSequence sequence(parse_rule(text));
    sequence.period(work);
    const Row row = tuned_row(sequence.rule(), 1000);
    std::vector<std::uint32_t> read(row.size() - 3);
    sequence.read(3, read);
    REQUIRE(Row(read.begin(), read.end()) == Row(row.begin() + 3, row.end()));
    for (const std::ptrdiff_t from : {0, 5, 40, 700}) {
      for (const std::ptrdiff_t length : {1, 2, 35, 299}) {
        const auto [least, greatest] = std::minmax_element(row.begin() + from, row.begin() + from + length);
        REQUIRE(sequence.extremes(from, from + length) == Run{*least, *greatest});
      }
    }
    REQUIRE(sequence.known(999) == Nimber{row[999]});
  }
}

TEST_CASE("the P-positions are the heaps of value 0, with their own least period") {
  Work work;
  const auto words_of = [&](const std::string& text) {
    NimSequence sequence(parse_rule(text));
    const PPositions positions = p_positions(sequence, sequence.period(work));
    for (Heap heap = 0; heap < 300; ++heap) {
      if (positions.contains(heap) != (sequence.known(heap) == Nimber{0})) FAIL(text << " " << heap);
    }
    return p_positions_in_words(positions).english();
  };
  for (std::uint64_t bits = 1; bits < 256; bits += 3) words_of("sub" + set_of_bits(bits));
  REQUIRE(words_of("sub{1,3,6}") == "0, 2 or 4 mod 9");
  REQUIRE(words_of("sub{1,3}") == "the even heaps");
  REQUIRE(words_of("sub{2,4,7}") == "0 mod 3, except 3, and also 1");
  REQUIRE(words_of("kayles") == "only 0");
  REQUIRE(words_of("allbut{1}") == "only 0 and 1");
}

// The rule of the course, tried on every preperiod and period in order.
Period simplest_pattern(const Row& row) {
  for (std::size_t end = 1; end + 2 <= row.size(); ++end) {
    for (const PeriodKind kind : {PeriodKind::periodic, PeriodKind::arithmetic, PeriodKind::sapp}) {
      for (std::size_t period = 1; period <= end && end + period <= row.size(); ++period) {
        const std::size_t start = end - period;
        std::vector<std::int64_t> rises;
        for (std::size_t n = start; n < end; ++n)
          rises.push_back(static_cast<std::int64_t>(row[n + period] - row[n]));
        const std::int64_t saltus = *std::max_element(rises.begin(), rises.end());
        const auto level = static_cast<std::size_t>(std::count(rises.begin(), rises.end(), 0));
        bool fits = saltus >= 0 && (level == period) == (kind == PeriodKind::periodic) &&
                    (level == 0) == (kind == PeriodKind::arithmetic);
        int rises_seen = 0;
        for (std::size_t n = start; n + period < row.size(); ++n) {
          const std::int64_t rise = rises[(n - start) % period];
          rises_seen += rise > 0 ? 1 : 0;
          fits = fits && (rise == 0 || rise == saltus) && row[n + period] == row[n] + rise;
        }
        if (fits && rises_seen != 1)
          return {
              PeriodStatus::observed, kind, start, period, static_cast<std::uint64_t>(saltus), row.size()};
      }
    }
  }
  return {.searched = row.size()};
}

TEST_CASE("a typed sequence gets the simplest pattern that fits") {
  Random random(4);
  for (int i = 0; i < 2000; ++i) {
    const std::size_t period = 1 + random.below(4);
    const std::uint64_t rising = random.below(16);
    Row row(1 + random.below(13));
    ValueRow values;
    for (std::size_t n = 0; n < row.size(); ++n) {
      const bool free = n < period || random.below(n + 1) == 0;
      row[n] = free ? random.below(4) : row[n - period] + (rising >> n % period) % 2;
      values.push_back(row[n]);
    }
    PatternSearch search(row.size(), 1);
    while (search.step(values)) continue;
    CAPTURE(row);
    REQUIRE(claim_of(search.best()) == claim_of(simplest_pattern(row)));
  }
}

}  // namespace
}  // namespace grundy::testing
