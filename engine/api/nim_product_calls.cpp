// The working of a nim-product. It is apart from the nim-sum's, so that the scale is drawn without it.
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "api/calls.hpp"
#include "api/nim_sum_data.hpp"
#include "core/error.hpp"
#include "impartial/nim_product_working.hpp"
#include "notation/nimber_list.hpp"

namespace grundy {
namespace {

Data describe_nimber(Nimber nimber) { return Data::decimal(index_of(nimber)); }

Data describe_multiplication(Nimber a, Nimber b) {
  std::vector<Nimber> products;
  const Data partials = Data::list_of(partial_products(a, b), [&](const PartialProduct& partial) {
    products.push_back(partial.product);
    return Data()
        .set("a", describe_nimber(partial.a))
        .set("b", describe_nimber(partial.b))
        .set("product", describe_nimber(partial.product))
        .set("shares", partial.shares)
        .set("forms", Data::list_of(partial.forms));
  });
  return Data()
      .set("a", describe_nimber(a))
      .set("b", describe_nimber(b))
      .set("product", describe_nimber(nim_product(a, b)))
      .set("partials", partials)
      .set("sum", describe_nim_sum(products));
}

Data nim_product_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  const std::vector<Nimber> factors = args.read("factors", parse_factors);
  Nimber product = factors.front();
  Data steps = Data::List{};
  for (std::size_t i = 1; i < factors.size(); ++i) {
    steps.push(describe_multiplication(product, factors[i]));
    product = nim_product(product, factors[i]);
  }
  return Data()
      .set("factors", Data::list_of(factors, describe_nimber))
      .set("product", describe_nimber(product))
      .set("steps", steps);
}

// The released form of one product's working, which programs may call. The page does not.
Data small_product_call(const Data& args, Session& /*session*/, Work& /*work*/) {
  constexpr std::uint64_t bound = 256;
  const std::uint64_t a = args.whole("a");
  const std::uint64_t b = args.whole("b");
  if (a >= bound || b >= bound)
    fail_limit(fault("number-too-large", "A factor must be less than {bound}.", {bound}));
  Data pairs = Data::List{};
  std::vector<Nimber> products;
  for (const PartialProduct& partial : partial_products(Nimber{a}, Nimber{b})) {
    pairs.push(Data::list_of(std::array{index_of(partial.a), index_of(partial.b)}));
    products.push_back(partial.product);
  }
  return Data().set("pairs", pairs).set("sum", describe_nim_sum(products));
}

}  // namespace

std::span<const Call> nim_product_calls() {
  static constexpr auto calls =
      std::to_array<Call>({{"nimProductWorking", nim_product_call}, {"nimProduct", small_product_call}});
  return calls;
}

}  // namespace grundy
