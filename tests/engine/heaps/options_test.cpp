#include <algorithm>
#include <array>
#include <vector>

#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "engine/heaps/rows.hpp"
#include "impartial/amounts.hpp"
#include "impartial/options_by_value.hpp"
#include "oracles/heap_games.hpp"

namespace grundy::testing {
namespace {

using oracle::Parts;

std::vector<Parts> parts_of(const std::vector<HeapOption>& options) {
  std::vector<Parts> all;
  all.reserve(options.size());
  for (const HeapOption& option : options) all.emplace_back(option.parts().begin(), option.parts().end());
  return all;
}

TEST_CASE("every rule has the moves and values that brute force finds") {
  constexpr Heap count = 26;
  for (const std::string& text : assorted_rules()) {
    const HeapRule rule = parse_rule(text);
    const oracle::HeapGame game(rule, count);
    INFO(text);
    REQUIRE(plain_row(rule, count) == game.values);
    for (Heap heap = 0; heap < count; ++heap) {
      REQUIRE(parts_of(options_of(rule, heap)) == game.moves[heap]);
      REQUIRE(count_options(rule, heap, 1000) == game.moves[heap].size());
      REQUIRE(count_options(rule, heap, 3) == std::min<std::size_t>(3, game.moves[heap].size()));
    }
    constexpr Heap heap = 10;
    for (Heap total = 0; total <= heap + 1; ++total) {
      for (Parts parts : oracle::partitions(total)) {
        const bool legal = std::count(game.moves[heap].begin(), game.moves[heap].end(), parts) > 0;
        parts.push_back(0);
        std::reverse(parts.begin(), parts.end());
        REQUIRE(is_option(rule, heap, parts) == legal);
      }
    }
  }
}

TEST_CASE("the moves to a value are the same with a period as without") {
  Work work;
  for (const std::string& text : assorted_rules()) {
    NimSequence sequence(parse_rule(text));
    sequence.period(200, work);
    for (const Heap heap : {0, 1, 2, 3, 4, 7, 12, 37, 62, 63, 64, 65, 100, 211}) {
      if (sequence.rule().most_parts() == 3 && heap > 64) continue;
      INFO(text << " " << heap);
      sequence.reach(heap, work);
      std::vector<std::vector<HeapOption>> by_value(260);
      for (const HeapOption& option : options_of(sequence.rule(), heap)) {
        by_value.at(index_of(sequence.known(option))).push_back(option);
      }
      std::vector<Run> reached;
      for (std::uint64_t value = 0; value < by_value.size(); ++value) {
        std::vector<HeapOption>& expected = by_value[value];
        if (expected.empty() && value > index_of(sequence.known(heap)) + 8) continue;
        if (!expected.empty()) reached.push_back({value, value});
        REQUIRE(first_options_with_value(sequence, heap, Nimber{value}, 1'000'000, work) == expected);
        expected.resize(std::min<std::size_t>(expected.size(), 2));
        REQUIRE(first_options_with_value(sequence, heap, Nimber{value}, 2, work) == expected);
      }
      REQUIRE(values_of_options(sequence, heap, work) == merged(reached));
    }
  }
}

TEST_CASE("a heap of 10^18 can move to every smaller value, and to none like its own") {
  Work work;
  for (const char* text :
       {"nim", "lasker", "allbut{2,3,5,7}", "sub{2,4,7}", "sub{powers of 2}", "kayles", "0.137"}) {
    NimSequence sequence(parse_rule(text));
    for (Heap heap = largest_heap - 4; heap <= largest_heap; ++heap) {
      INFO(text << " " << heap);
      const std::uint64_t own = index_of(sequence.value(heap, work));
      REQUIRE(first_options_with_value(sequence, heap, Nimber{own}, 1, work).empty());
      for (const std::uint64_t value : {std::uint64_t{0}, own / 2, own - 1}) {
        if (value >= own) continue;
        const std::vector<HeapOption> options =
            first_options_with_value(sequence, heap, Nimber{value}, 5, work);
        REQUIRE(!options.empty());
        for (const HeapOption& option : options) {
          REQUIRE(is_option(sequence.rule(), heap, option.parts()));
          REQUIRE(sequence.known(option) == Nimber{value});
        }
      }
    }
  }
}

TEST_CASE("too many moves are refused, not listed") {
  for (const char* text : {"nim", "kayles", "sub{primes}", "0.8"}) {
    REQUIRE(error_of([&] { options_of(parse_rule(text), largest_heap); }).code == ErrorCode::limit);
  }
  REQUIRE(options_of(parse_rule("sub{powers of 10}"), largest_heap).size() == 19);
}

TEST_CASE("large squares and primes are told from their neighbours") {
  REQUIRE(next_square(largest_heap) == largest_heap);
  REQUIRE(next_square(999'999'998'000'000'002) == largest_heap);
  REQUIRE(next_square(999'999'998'000'000'001) == 999'999'998'000'000'001);
  REQUIRE(next_prime(999'999'999'999'999'968) == 999'999'999'999'999'989);
  // Each passes the test for the first few bases.
  for (const Heap composite :
       std::array<Heap, 4>{1'373'653, 25'326'001, 3'215'031'751, 341'550'071'728'321}) {
    REQUIRE(!is_prime(composite));
  }
}

}  // namespace
}  // namespace grundy::testing
