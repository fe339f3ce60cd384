// Puts lines together as a game: checks that they agree, finds the shape, and makes their plans.
#include "language/rulebook.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/text.hpp"
#include "language/line_reader.hpp"
#include "language/placements.hpp"

namespace grundy::language {
namespace {

constexpr std::size_t longest_name = 60;

bool has_rest(const Items& items) {
  return std::any_of(items.begin(), items.end(),
                     [](const Item& item) { return item.kind == Item::Kind::rest; });
}

bool is_rule(const Line& line) {
  return line.kind == Line::Kind::move || line.kind == Line::Kind::then || line.kind == Line::Kind::never;
}

void make_plans(Line& line, Expressions& pool) {
  for (Result& result : line.results) {
    std::vector<Expr> outputs;
    for (const Part& part : result.parts) {
      if (part.copies != no_expr) outputs.push_back(part.copies);
      for (const Item& item : part.items) {
        if (item.number != no_expr) outputs.push_back(item.number);
      }
    }
    result.plan = make_plan(pool, line.condition, std::move(outputs), line.given);
  }
}

void join_steps(Rulebook& book, Line& second) {
  Line* first = book.lines.empty() ? nullptr : &book.lines.back();
  if (first == nullptr || first->kind != Line::Kind::move || !first->on_squares || second.side) {
    fail_syntax(
        fault("then-without-move",
              "“then” gives the second and last step of the move just before it, for the same player."),
        second.span);
  }
  if (!is_in_place(book.pool, *first) || !is_in_place(book.pool, second)) {
    fail_syntax(
        fault("steps-not-in-place",
              "Both steps of a move must rewrite squares where they stand, with no flip, no count and "
              "no choice without a range."),
        second.span);
  }
  for (const auto& [own, taken] : {std::pair(&second.names, &first->names), {&second.runs, &first->runs}}) {
    const auto shared = std::find_first_of(own->begin(), own->end(), taken->begin(), taken->end());
    if (shared == own->end()) continue;
    fail_syntax(
        fault("letter-in-both-steps", "Each step has letters of its own. Use another in place of {letter}.",
              {verbatim(*shared)}),
        second.span);
  }
  first->continues = true;
  second.side = first->side;
}

void add_line(Rulebook& book, Line line) {
  if (line.kind == Line::Kind::then) join_steps(book, line);
  const auto is_twin = [&](const Line& other) { return other.kind == line.kind; };
  if (!is_rule(line) && std::any_of(book.lines.begin(), book.lines.end(), is_twin))
    fail_syntax(fault("line-repeated", "A game can have only one line of this kind."), line.span);
  if (line.kind == Line::Kind::name) book.name = line.pattern[0].squares;
  if (line.kind == Line::Kind::about) book.about = line.pattern[0].squares;
  if (utf16_length(book.name) > longest_name)
    fail_limit(fault("name-too-long", "A name can have at most {most} characters.", {longest_name}),
               line.span);
  book.any_order = book.any_order || line.kind == Line::Kind::any_order;
  book.impartial = book.impartial && !line.side;
  for (const Result& result : line.results) {
    book.splits = book.splits || result.parts.size() > 1 ||
                  (!result.parts.empty() && result.parts[0].copies != no_expr);
  }
  book.lines.push_back(std::move(line));
}

void find_square_shape(Rulebook& book) {
  book.shape = Shape::strip;
  for (const Line& line : book.lines) {
    if (line.down || line.diagonally) book.shape = Shape::grid;
  }
}

void find_number_shape(Rulebook& book, const Line& first) {
  book.arity = first.pattern.size();
  const auto meet = [&](const Items& items) {
    if (has_rest(items) || items.size() != book.arity) book.arity = 0;
  };
  for (const Line& line : book.lines) {
    if (line.kind != Line::Kind::move) continue;
    meet(line.pattern);
    for (const Result& result : line.results) {
      for (const Part& part : result.parts) meet(part.items);
    }
  }
  book.shape = book.arity == 1 ? Shape::number : Shape::tuple;
  if (book.arity == 0) book.shape = Shape::list;
}

void check_start(const Rulebook& book, const Line& line) {
  const Items& made = line.results[0].parts[0].items;
  const auto letters = static_cast<std::size_t>(std::popcount(line.given));
  if (book.shape == Shape::tuple && !book.any_order && letters == line.pattern.size() &&
      letters < book.arity && letters == line.names.size() && made.size() == book.arity && !has_rest(made)) {
    return;
  }
  fail_syntax(fault("start-does-not-fit",
                    "A start line turns some letters into the longer tuple that every move works on, as in "
                    "start n as (n, n - 1). It has no choices, and does not go with “any order”."),
              line.span);
}

void check_line(const Rulebook& book, const Line& line) {
  if (line.kind == Line::Kind::name || line.kind == Line::Kind::about) return;
  if (line.on_squares != book.on_squares()) {
    fail_syntax(fault("numbers-and-squares",
                      "A game is played on numbers or on squares, and this line does not "
                      "agree with the first move."),
                line.span);
  }
  if (line.another && !rewrites_in_place(book)) {
    fail_syntax(
        fault("another-not-in-place",
              "With “never another”, every line must rewrite squares where they stand, with no flip, no "
              "count and no choice without a range."),
        line.span);
  }
  if (line.kind == Line::Kind::start) check_start(book, line);
  if (line.kind == Line::Kind::never && book.arity != 0 && !has_rest(line.pattern) &&
      line.pattern.size() != book.arity) {
    fail_syntax(fault("never-does-not-fit",
                      "This line could never apply, because a position has {count, plural, one "
                      "{# number} other {# numbers}}.",
                      {book.arity}),
                line.span);
  }
  for (const Result& result : line.results) {
    const auto shares = std::count_if(result.parts.begin(), result.parts.end(),
                                      [](const Part& part) { return has_rest(part.items); });
    if (!book.any_order || shares < 2) continue;
    fail_syntax(fault("dots-in-any-order",
                      "With “any order”, nothing says which of the other numbers go to which part."),
                line.span);
  }
}

}  // namespace

Rulebook read_rulebook(std::string_view text, std::size_t& at) {
  Tokens in(text, at);
  Rulebook book;
  while (!in.at_end()) {
    if (in.accept(";")) continue;
    const Tokens::Mark start = in.mark();
    try {
      Line line = LineReader(in, book.pool).read();
      if (is_rule(line)) make_plans(line, book.pool);
      add_line(book, std::move(line));
    } catch (Error& error) {
      if (!error.span || error.span->end == 0) error.span = in.span_from(start);
      throw;
    }
  }
  const auto first = std::find_if(book.lines.begin(), book.lines.end(),
                                  [](const Line& line) { return line.kind == Line::Kind::move; });
  if (first == book.lines.end())
    in.fail_from(0, fault("game-without-moves", "A game needs a kind of move, such as n -> n - 1."));
  first->on_squares ? find_square_shape(book) : find_number_shape(book, *first);
  for (const Line& line : book.lines) check_line(book, line);
  at = in.stop();
  return book;
}

bool Rulebook::has(Line::Kind kind) const {
  return std::any_of(lines.begin(), lines.end(), [&](const Line& line) { return line.kind == kind; });
}

const Line* Rulebook::start() const {
  const auto found = std::find_if(lines.begin(), lines.end(),
                                  [](const Line& line) { return line.kind == Line::Kind::start; });
  return found == lines.end() ? nullptr : &*found;
}

std::vector<std::string> Rulebook::letters() const {
  // A pattern of different letters names them first, and in order.
  for (const Line& line : lines) {
    if (arity != 0 && line.kind == Line::Kind::move &&
        static_cast<std::size_t>(std::popcount(line.given)) == arity)
      return {line.names.begin(), line.names.begin() + static_cast<std::ptrdiff_t>(arity)};
  }
  if (arity == 1) return {"n"};
  std::vector<std::string> names;
  for (std::size_t i = 0; i < arity; ++i)
    names.push_back(arity <= 26 ? cat({static_cast<char>('a' + i)}) : cat({"x", i + 1}));
  return names;
}

std::string Rulebook::characters() const {
  std::string found;
  const auto gather = [&](const Items& items) {
    for (const Item& item : items) {
      for (const char square : item.kind == Item::Kind::flipped ? "HT" : item.squares) {
        if (found.find(square) == std::string::npos) found += square;
      }
    }
  };
  for (const Line& line : lines) {
    if (!line.on_squares) continue;
    gather(line.pattern);
    for (const Result& result : line.results) {
      for (const Part& part : result.parts) gather(part.items);
    }
    for (const Measure& measure : line.measures) {
      if (measure.square != '\0') gather({{Item::Kind::squares, no_expr, 0, {measure.square}}});
    }
  }
  return found;
}

std::string Rulebook::spelling(bool in_full) const {
  std::vector<std::string> texts;
  if (in_full && !name.empty()) texts.push_back(cat({"name \"", name, "\""}));
  if (in_full && !about.empty()) texts.push_back(cat({"about \"", about, "\""}));
  for (const Line& line : lines) {
    if (line.kind != Line::Kind::name && line.kind != Line::Kind::about) texts.push_back(line.text);
  }
  return cat({"game{", join(texts, "; "), "}"});
}

}  // namespace grundy::language
