#include "language/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace grundy::language {
namespace {

using Kind = Token::Kind;
using Mark = Tokens::Mark;

std::size_t count_rests(const Items& items) {
  return static_cast<std::size_t>(std::count_if(
      items.begin(), items.end(), [](const Item& item) { return item.kind == Item::Kind::rest; }));
}

}  // namespace

Line LineReader::read() && {
  const Mark start = in_.mark();
  if (in_.accept("any order")) {
    line_.kind = Line::Kind::any_order;
  } else if (sees_heading("name") || sees_heading("about")) {
    line_.kind = in_.sees("name") ? Line::Kind::name : Line::Kind::about;
    in_.next();
    in_.accept(":");
    line_.pattern.push_back({Item::Kind::squares, no_expr, 0, in_.next().text});
  } else if (in_.sees("start") && !in_.sees("->", 1)) {
    read_start();
  } else {
    read_rule();
  }
  if (!sees_before_squares("then")) in_.expect_line_end();
  line_.text = in_.typed_from(start);
  line_.span = in_.span_from(start);
  return std::move(line_);
}

Letter LineReader::letter(Tokens& in) {
  if (run_named(in.peek().text) < line_.runs.size()) {
    in.fail(fault("run-as-number", "{run} is a run of squares. For a number, write length({run}).",
                  {in.quoted()}));
  }
  return letter_named(in.next().text);
}

Letter LineReader::measure(Tokens& in) {
  const bool counts = in.sees("count");
  std::string name = counts ? "count(" : "length(";
  in.next();
  in.expect("(");
  char square = '\0';
  if (counts) {
    if (in.peek().kind != Kind::quotation || in.peek().text.size() != 1)
      in.fail(fault("count-of-what", "Say which square to count, as in count(\"o\", x)."));
    square = in.next().text.front();
    name += cat({"\"", square, "\", "});
    in.expect(",");
  }
  const std::size_t run = known_run();
  in.expect(")");
  const Letter made = letter_named(cat({name, line_.runs[run], ")"}));
  line_.given |= only(made);
  line_.measures.push_back({made, run, square});
  return made;
}

bool LineReader::sees_heading(std::string_view word) const {
  return in_.sees(word) && in_.peek(in_.sees(":", 1) ? 2 : 1).kind == Kind::quotation;
}

bool LineReader::sees_name() const { return in_.peek().kind == Kind::word && !is_keyword(in_.peek().text); }

Letter LineReader::letter_named(const std::string& name) {
  const auto found =
      static_cast<Letter>(std::find(line_.names.begin(), line_.names.end(), name) - line_.names.begin());
  if (found == most_letters)
    in_.fail(fault("too-many-letters", "A line can have at most {most} letters.", {most_letters}));
  if (found == line_.names.size()) line_.names.push_back(name);
  return found;
}

void LineReader::read_start() {
  line_.kind = Line::Kind::start;
  in_.next();
  read_number_pattern();
  in_.expect("as");
  line_.results.emplace_back().parts.push_back({numbers(), no_expr});
}

void LineReader::read_rule() {
  if (in_.accept("left :")) {
    line_.side = Player::left;
  } else if (in_.accept("right :")) {
    line_.side = Player::right;
  }
  if (in_.accept("never")) {
    line_.kind = Line::Kind::never;
    line_.another = sees_before_squares("another") && in_.accept("another");
  } else if (sees_before_squares("then") && in_.accept("then")) {
    line_.kind = Line::Kind::then;
  }
  for (std::size_t ahead = 0; in_.peek(ahead).kind != Kind::end && !in_.sees(";", ahead); ++ahead) {
    line_.on_squares = line_.on_squares || in_.peek(ahead).kind == Kind::quotation ||
                       in_.sees("edge", ahead) || in_.sees("flip", ahead) || in_.sees("length", ahead);
  }
  line_.on_squares ? read_square_pattern() : read_number_pattern();
  if (line_.kind == Line::Kind::never) {
    line_.results.emplace_back();
  } else {
    if (!in_.accept("->")) fail_no_arrow();
    do {
      line_.on_squares ? read_square_result() : read_number_result();
    } while (in_.accept("or"));
  }
  read_directions();
  if (in_.accept("where") || in_.accept("if")) line_.condition = expressions_.condition();
  read_directions();
  apply_ranges();
}

void LineReader::fail_no_arrow() const {
  if (line_.on_squares) in_.fail(fault("arrow-expected", "Expected an arrow here, as in \"T.\" -> \".T\"."));
  in_.fail(fault("arrow-expected",
                 "Expected an arrow here, as in n -> n - 1. Before it stands just the position: a letter, a "
                 "number, or several in brackets."));
}

void LineReader::add(Items& items, Item item) const {
  if (items.size() == longest_pattern)
    in_.fail(fault("pattern-too-long", "A pattern can have at most {most} items.", {longest_pattern}));
  items.push_back(std::move(item));
}

void LineReader::read_number_pattern() {
  const bool bracketed = in_.accept("(");
  do {
    const Mark start = in_.mark();
    if (bracketed && in_.accept("...")) {
      add(line_.pattern, {Item::Kind::rest, no_expr, 0, {}});
      continue;
    }
    const Expr number = expressions_.number();
    const Node& node = pool_[number];
    if (node.op != Op::letter && (node.op != Op::constant || !node.value.is_whole())) {
      in_.fail_from(start, fault("sum-in-pattern",
                                 "Only letters and whole numbers can name the position. Say the "
                                 "rest after “where”, as in n -> n/2 where n is even."));
    }
    line_.given |= node.letters;
    add(line_.pattern, {Item::Kind::number, number, 0, {}});
  } while (bracketed && in_.accept(","));
  if (bracketed) in_.expect(")");
}

// A bracket starts a tuple if it holds a comma or dots of its own, and otherwise a sum.
bool LineReader::sees_tuple() const {
  int depth = 0;
  for (std::size_t ahead = 0; in_.peek(ahead).kind != Kind::end; ++ahead) {
    depth += static_cast<int>(in_.sees("(", ahead)) - static_cast<int>(in_.sees(")", ahead));
    if (depth <= 0) return false;
    if (depth == 1 && (in_.sees(",", ahead) || in_.sees("...", ahead))) return true;
  }
  return false;
}

Items LineReader::numbers() {
  Items items;
  const bool tuple = sees_tuple() && in_.accept("(");
  do {
    const bool rest = tuple && in_.accept("...");
    add(items, {rest ? Item::Kind::rest : Item::Kind::number, rest ? no_expr : expressions_.number(), 0, {}});
  } while (tuple && in_.accept(","));
  if (tuple) in_.expect(")");
  return items;
}

void LineReader::read_number_result() {
  const Mark start = in_.mark();
  Result& result = line_.results.emplace_back();
  std::size_t rests = 0;
  do {
    Part part{numbers(), no_expr};
    if (part.items.size() == 1 && part.items[0].number != no_expr &&
        (in_.accept("copies of") || in_.accept("copy of"))) {
      part.copies = part.items[0].number;
      part.items = numbers();
    }
    for (Item& item : part.items) item.index = item.kind == Item::Kind::rest ? rests++ : 0;
    result.parts.push_back(std::move(part));
  } while (in_.accept("and"));
  if (rests != 0 && rests != count_rests(line_.pattern)) {
    in_.fail_from(start,
                  fault("dots-do-not-match", "Write “...” as many times after the arrow as before it."));
  }
  if (in_.sees(",")) {
    in_.fail(fault("comma-after-result",
                   "Write “or” between alternatives, “and” between separate games, "
                   "brackets round linked numbers, and “where” before conditions."));
  }
}

}  // namespace grundy::language
