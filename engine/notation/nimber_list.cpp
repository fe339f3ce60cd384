#include "notation/nimber_list.hpp"

#include "core/error.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

Nimber read_nimber(Scanner& in) {
  const Scanner::Mark start = in.mark();
  const bool starred = in.accept("*") || in.accept_word("star");
  if (starred && !is_digit(in.peek())) return Nimber{1};
  if (in.peek() == '0' && is_digit(in.peek_raw(1))) {
    in.digits();
    in.fail_from(start, fault("leading-zero",
                              "A heap cannot start with 0. Write it in decimal, and a thousand as 1000."));
  }
  const Heap heap = in.whole(say("a heap"), largest_heap);
  if (in.peek_raw() == '*') in.fail(fault("comma-expected", "Put a comma or a + between heaps."));
  return Nimber{heap};
}

}  // namespace

std::vector<Nimber> parse_nimber_list(std::string_view text) {
  Scanner in(text);
  in.accept_word("nim");
  const bool bracketed = in.accept("(");
  const std::string_view closing = accept_opening_bracket(in);
  std::vector<Nimber> nimbers;
  do {
    const Scanner::Mark start = in.mark();
    nimbers.push_back(read_nimber(in));
    if (nimbers.size() > longest_nimber_list) {
      fail_limit(fault("too-many-parts", "A list can have at most {most} heaps.", {longest_nimber_list}),
                 in.span_from(start));
    }
    static_cast<void>(in.accept(",") || in.accept("+") || in.accept(";") || in.accept_word("xor"));
  } while (!in.at_end() && in.peek() != ')' && !closing.starts_with(in.peek()));
  in.expect(closing, fault("unclosed-bracket", "The list needs a closing bracket here."));
  if (bracketed) in.expect(")", fault("unclosed-bracket", "The list needs a closing bracket here."));
  in.expect_end();
  return nimbers;
}

std::vector<Nimber> parse_factors(std::string_view text) {
  Scanner in(text);
  in.accept_name("nim product");
  const std::string_view closing = accept_opening_bracket(in);
  std::vector<Nimber> factors;
  do {
    const Scanner::Mark start = in.mark();
    const bool lone_star = in.accept("*") && !is_digit(in.peek());
    factors.push_back(Nimber{lone_star ? 1 : in.whole(say("a factor"), largest_heap)});
    if (factors.size() > most_factors) {
      fail_limit(fault("too-many-factors", "A product can have at most {most} factors.", {most_factors}),
                 in.span_from(start));
    }
    if (!in.accept(",") && !in.accept("x") && !in.accept("\\otimes") && in.was_typed_as("⊗")) in.advance();
  } while (!in.at_end() && !closing.starts_with(in.peek()));
  if (factors.size() < 2) in.fail(fault("factor-expected", "A product needs a second factor, as in 6, 21."));
  in.expect(closing, fault("unclosed-bracket", "The list needs a closing bracket here."));
  in.expect_end();
  return factors;
}

}  // namespace grundy
