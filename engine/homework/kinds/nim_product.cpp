// The nim-product of two numbers.
#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/text.hpp"
#include "homework/answers/number_answer.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/mex_mistakes.hpp"
#include "impartial/nim_product_working.hpp"
#include "notation/nimber_list.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

// Its factors then have at most `most_partial_products` pairs of powers of 2.
constexpr std::uint64_t largest_asked_factor = 255;

Message fermat_rule() {
  return say(
      "A power of 2 is a product of different Fermat powers (2, 4, 16, 256, …), which multiply as usual. "
      "A Fermat power times itself is 3/2 of it.");
}

class NimProductExercise final : public Exercise {
 public:
  NimProductExercise(const Question& asked, const Evaluator& solver) : Exercise(asked, solver) {
    const std::vector<Nimber> factors = question.read(Field::set, parse_factors);
    a_ = index_of(factors.front());
    b_ = index_of(factors.back());
    if (factors.size() > 2 || std::max(a_, b_) > largest_asked_factor) {
      fail_field(ErrorCode::limit, "set",
                 fault("product-too-large", "A nim-product to work out has two factors, each at most {most}.",
                       {largest_asked_factor}));
    }
    partials_ = partial_products(Nimber{a_}, Nimber{b_});
    truth_ = index_of(nim_product(Nimber{a_}, Nimber{b_}));
    position = {{heaps_term(HeapRule{}, {truth_})}};
    prompt = say("What is the nim-product {product}?", {verbatim(cat({a_, " ⊗ ", b_}))});
    wanted = say("Type one whole number.");
    control.kind = "number";
    control.whole = true;
  }

  [[nodiscard]] std::vector<Term> games() const override { return {}; }

  Solution solve() override {
    Solution solution{cat({truth_}), {}, {}};
    solution.hint({say("Write each factor as a sum of powers of 2. Multiply each power in one by each in the "
                       "other, and nim-add the results."),
                   fermat_rule()});
    if (partials_.empty()) solution.steps.push_back(say("A product with 0 is 0."));
    Values products;
    for (const PartialProduct& partial : partials_) {
      std::vector<std::string> forms{cat({index_of(partial.a), " ⊗ ", index_of(partial.b)})};
      forms.insert(forms.end(), partial.forms.begin(), partial.forms.end());
      forms.push_back(cat({products.emplace_back(index_of(partial.product))}));
      solution.steps.push_back(verbatim(join(forms, " = ")));
    }
    if (products.size() > 1) {
      solution.steps.push_back(
          say("Nim-add them: {sum}.", {verbatim(cat({numbers_text(products, " ⊕ "), " = ", truth_}))}));
    }
    return solution;
  }

 private:
  Reading read(std::string_view answer) override {
    answer_ = read_nimber_answer(answer);
    return formula_reading(answer_.terms.size() < 2 ? cat({answer_.index})
                                                    : numbers_text(answer_.terms, " ⊕ "));
  }

  Marking judge() override {
    const std::uint64_t given = answer_.index;
    if (given == truth_) {
      if (answer_.terms.size() < 2) return correct(verbatim(cat({a_, " ⊗ ", b_, " = ", truth_})));
      return unsimplified(Mistake::not_canonical,
                          say("That is equal to the answer. Now work it out to one number."));
    }
    std::uint64_t with_carries = 0;
    std::uint64_t usual_squares = 0;
    for (const PartialProduct& partial : partials_) {
      with_carries += index_of(partial.product);
      usual_squares ^= index_of(partial.a) * index_of(partial.b);
    }
    if (given == a_ * b_) {
      return incorrect(Mistake::ordinary_product,
                       paragraph({say("That is the ordinary product."), fermat_rule()}));
    }
    if (given == with_carries) return incorrect(Mistake::ordinary_sum, advice_on(Mistake::ordinary_sum));
    if (given == usual_squares) {
      return incorrect(
          Mistake::fermat_square,
          paragraph({say("That comes of multiplying all powers of 2 in the ordinary way."), fermat_rule()}));
    }
    if (given == (a_ ^ b_))
      return incorrect(Mistake::other_measure, say("That is the nim-sum, and not the nim-product."));
    return incorrect(Mistake::none,
                     say("Check the product of each pair of powers of 2, and then their nim-sum."));
  }

  std::uint64_t a_ = 0;
  std::uint64_t b_ = 0;
  std::uint64_t truth_ = 0;
  std::vector<PartialProduct> partials_;
  NimberAnswer answer_;
};

}  // namespace

std::unique_ptr<Exercise> ask_nim_product(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<NimProductExercise>(question, evaluator);
}

}  // namespace grundy
