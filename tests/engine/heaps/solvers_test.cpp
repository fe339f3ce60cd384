#include <string>

#include "engine/catch.hpp"
#include "engine/heaps/rows.hpp"
#include "impartial/solvers/split_kernels.hpp"

namespace grundy::testing {
namespace {

void require_agreement(const std::string& text, std::size_t count) {
  INFO(text);
  const HeapRule rule = parse_rule(text);
  REQUIRE(tuned_row(rule, count) == plain_row(rule, count));
}

TEST_CASE("the tuned solvers agree with the definition on every family") {
  for (const std::string& text : assorted_rules())
    require_agreement(text, parse_rule(text).most_parts() == 3 ? 110 : 400);
}

// tests/contract/heaps.test.mjs sweeps every short code, much further, in WebAssembly.
TEST_CASE("the tuned solvers agree with the definition on random codes") {
  Random random(1);
  for (int i = 0; i < 30; ++i) require_agreement(random_code(random, 8, 6), 270);
  for (int i = 0; i < 20; ++i) require_agreement(random_code(random, 16, 4), 60);
  require_agreement("0." + std::string(99, '0') + "7", 400);
  require_agreement("4." + std::string(100, '3'), 400);
}

TEST_CASE("a sparse space and a copied cycle give the values of the definition") {
  for (const char* text : {"0.45", "0.055", "0.16", "grundy"}) require_agreement(text, 1300);
}

TEST_CASE("ranges of amounts agree with the definition") {
  for (const char* text : {"sub{1..300}", "sub{5..70,90,100..180}", "allbut{1..70,72}", "allbut{64,128}"}) {
    require_agreement(text, 700);
  }
  // Past 64² values, the mex is found through a third level of bits.
  const Row row = tuned_row(parse_rule("sub{1..4200}"), 9000);
  for (std::size_t heap = 0; heap < row.size(); ++heap) {
    if (row[heap] != heap % 4201) FAIL("heap " << heap);
  }
}

TEST_CASE("the reversed strip finds the least split of a value, in cells of every width") {
  Random random(2);
  ValueRow values;
  ReversedStrip strip;
  for (const std::uint32_t high_bit : {0x80U, 0x8000U, 0x800000U}) {
    for (int i = 0; i < 1500; ++i) values.push_back(random.below(128) + random.below(2) * high_bit);
    for (int i = 0; i < 200; ++i) {
      const std::size_t total = values.size() - random.below(5);
      const std::size_t first = 1 + random.below(total / 2);
      const std::size_t last = first + random.below(total / 2 - first + 1);
      const std::uint32_t value = random.below(128) + random.below(2) * high_bit;
      std::size_t least = first;
      while (least <= last && (values[least] ^ values[total - least]) != value) ++least;
      REQUIRE(strip.find_split(values, total, first, last, value) == (least <= last ? least : 0));
    }
  }
}

}  // namespace
}  // namespace grundy::testing
