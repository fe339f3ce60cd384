#include <vector>

#include "core/nimber.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/catch.hpp"
#include "engine/failure.hpp"

using namespace grundy;

TEST_CASE("the mex is the least nimber that is missing") {
  CHECK(mex({}) == Nimber{0});
  CHECK(mex(std::vector{Nimber{3}, Nimber{0}, Nimber{1}, Nimber{1}}) == Nimber{2});
  CHECK(mex(std::vector{Nimber{1}, Nimber{largest_heap}}) == Nimber{0});
}

TEST_CASE("a nim-sum is the mex of the sums with one part made smaller") {
  for (std::uint64_t a = 0; a < 20; ++a) {
    for (std::uint64_t b = 0; b < 20; ++b) {
      std::vector<Nimber> options;
      for (std::uint64_t less = 0; less < a; ++less) options.push_back(nim_sum(Nimber{less}, Nimber{b}));
      for (std::uint64_t less = 0; less < b; ++less) options.push_back(nim_sum(Nimber{a}, Nimber{less}));
      CHECK(mex(options) == nim_sum(Nimber{a}, Nimber{b}));
    }
  }
}

TEST_CASE("a nim-product is the mex of a'b + ab' + a'b' over all smaller a' and b'") {
  const auto times = [](std::uint64_t a, std::uint64_t b) {
    return index_of(nim_product(Nimber{a}, Nimber{b}));
  };
  for (std::uint64_t a = 0; a < 20; ++a) {
    for (std::uint64_t b = 0; b < 20; ++b) {
      std::vector<Nimber> options;
      for (std::uint64_t x = 0; x < a; ++x) {
        for (std::uint64_t y = 0; y < b; ++y)
          options.push_back(Nimber{times(x, b) ^ times(a, y) ^ times(x, y)});
      }
      CHECK(mex(options) == Nimber{times(a, b)});
    }
  }
}

TEST_CASE("nim-multiplication is associative and distributes over nim-addition, to 64 bits") {
  Random random(std::uint64_t{1});
  for (int trial = 0; trial < 20; ++trial) {
    const Nimber a{random.next()};
    const Nimber b{random.next()};
    const Nimber c{random.next()};
    CHECK(nim_product(nim_product(a, b), c) == nim_product(a, nim_product(b, c)));
    CHECK(nim_product(a, nim_sum(b, c)) == nim_sum(nim_product(a, b), nim_product(a, c)));
  }
  const Nimber fermat{std::uint64_t{1} << 32U};
  CHECK(nim_product(fermat, fermat) == Nimber{index_of(fermat) / 2 * 3});
}

TEST_CASE("the generator gives SplitMix64's sequence") {
  Random random(std::uint64_t{0});
  CHECK(random.next() == 0xE220A8397B1DCDAF);
  CHECK(random.next() == 0x6E789E6AA1B965F4);
}

TEST_CASE("paused work resumes from what it kept") {
  int pauses = 0;
  const int total = testing::with_pauses(
      [](Work& work) {
        int& done = work.kept<int>();
        while (done < 5) work.checkpoint({static_cast<std::uint64_t>(++done), 5, "steps"});
        return done;
      },
      pauses);
  CHECK(total == 5);
  CHECK(pauses == 5);
}

TEST_CASE("notation is built from text and numbers") { CHECK(cat({"heap ", 10U, ':', -3}) == "heap 10:-3"); }
