// The parts of a line that are about squares.
#include <algorithm>
#include <utility>
#include <vector>

#include "language/line_reader.hpp"
#include "language/mover.hpp"

namespace grundy::language {

// `then` and `another` are no keywords, so that they stay free as letters.
bool LineReader::sees_before_squares(std::string_view word) const {
  return in_.sees(word) && in_.peek(1).kind == Token::Kind::quotation &&
         run_named(in_.peek().text) == line_.runs.size();
}

std::size_t LineReader::run_named(const std::string& name) const {
  return static_cast<std::size_t>(std::find(line_.runs.begin(), line_.runs.end(), name) - line_.runs.begin());
}

std::size_t LineReader::known_run() {
  const std::size_t run = run_named(in_.peek().text);
  if (in_.peek().kind != Token::Kind::word || run == line_.runs.size()) {
    in_.fail(fault("unknown-run",
                   "Expected a run of squares here: a letter that stands before the arrow. "
                   "Put squares themselves in quotes."));
  }
  in_.next();
  return run;
}

Item LineReader::squares() {
  std::string text = in_.peek().text;
  // A word processor makes one character of three dots.
  for (std::size_t at = text.find("…"); at != std::string::npos; at = text.find("…"))
    text.replace(at, 3, "...");
  for (const char square : text) {
    if (square > ' ' && square <= '~' &&
        std::string_view("|'()[]{}$\\").find(square) == std::string_view::npos)
      continue;
    in_.fail(fault("not-a-square",
                   "A square is a letter from A to Z, a digit, or a sign such as . or #. A "
                   "pattern has no spaces, brackets or bars: to read columns, write “down” after it."));
  }
  in_.next();
  return {Item::Kind::squares, no_expr, 0, std::move(text)};
}

Item LineReader::repeated_squares(bool in_pattern) {
  const Tokens::Mark start = in_.mark();
  Item item = squares();
  if (!in_.accept("^")) return item;
  if (item.squares.empty())
    in_.fail_from(start,
                  fault("nothing-repeated", "Put the squares that repeat in the quotes, as in \".\"^k."));
  const Letters known = line_.given;
  const Expr times = expressions_.number();
  const Node& node = pool_[times];
  if (node.op == Op::constant && node.value.is_whole()) {
    if (node.value.top() > static_cast<Whole>(longest_state / item.squares.size())) {
      fail_limit(
          fault("board-too-large", "A board can have at most {most, number} squares.", {longest_state}),
          in_.span_from(start));
    }
    const std::string block = std::exchange(item.squares, {});
    for (Whole i = 0; i < node.value.top(); ++i) item.squares += block;
    return item;
  }
  // A measure is known only when the whole pattern has been matched.
  if (in_pattern && (node.op != Op::letter || !line_.measures.empty())) {
    in_.fail_from(start, fault("sum-in-repeat",
                               "Before the arrow, only a letter or a whole number can say how often squares "
                               "repeat. Say the rest after “where”."));
  }
  if (!in_pattern && (node.letters & ~line_.given) != 0) {
    in_.fail_from(start, fault("unknown-repeat",
                               "After the arrow, squares repeat by the letters that stand before it, as in "
                               "\"x\" \".\"^k -> \".\"^k \"x\"."));
  }
  if (in_pattern && (known & node.letters) == 0) item.least = 1;
  line_.given |= node.letters;
  item.number = times;
  return item;
}

// As with any choice, a range is the only way to allow 0.
void LineReader::apply_ranges() {
  std::vector<Expr> conditions;
  if (line_.condition != no_expr) add_conjuncts(pool_, line_.condition, conditions);
  for (Item& item : line_.pattern) {
    for (const Expr condition : conditions) {
      if (item.least && pool_[condition].op == Op::within &&
          is_letter(pool_, pool_[condition].a, pool_[item.number].letter))
        item.least = 0;
    }
  }
}

void LineReader::read_square_pattern() {
  line_.from_edge = in_.accept("edge");
  while (in_.peek().kind == Token::Kind::quotation || sees_name()) {
    if (in_.peek().kind == Token::Kind::quotation) {
      add(line_.pattern, repeated_squares(true));
      continue;
    }
    const std::size_t run = run_named(in_.peek().text);
    if (run == line_.runs.size()) line_.runs.push_back(in_.peek().text);
    add(line_.pattern, {Item::Kind::run, no_expr, run, {}});
    in_.next();
  }
  line_.to_edge = in_.accept("edge");
  if (line_.pattern.empty())
    in_.fail(fault("squares-expected", "Expected squares in quotes here, such as \"T.\"."));
}

void LineReader::read_square_result() {
  Items& items = line_.results.emplace_back().parts.emplace_back().items;
  if (line_.from_edge) in_.accept("edge");
  do {
    if (in_.peek().kind == Token::Kind::quotation) {
      add(items, repeated_squares(false));
    } else if (in_.accept("flip (")) {
      add(items, {Item::Kind::flipped, no_expr, known_run(), {}});
      in_.expect(")");
    } else {
      add(items, {Item::Kind::run, no_expr, known_run(), {}});
    }
  } while (in_.peek().kind == Token::Kind::quotation || (sees_name() && !sees_before_squares("then")) ||
           in_.sees("flip"));
  if (line_.to_edge) in_.accept("edge");
}

void LineReader::read_directions() {
  while (line_.on_squares) {
    const Tokens::Mark start = in_.mark();
    static_cast<void>(line_.has_direction() && (in_.accept(",") || in_.accept("and") || in_.accept("or")));
    if (in_.accept("across")) {
      line_.across = true;
    } else if (in_.accept("down")) {
      line_.down = true;
    } else if (in_.accept("diagonally")) {
      line_.diagonally = true;
    } else {
      return in_.rewind(start);
    }
  }
}

}  // namespace grundy::language
