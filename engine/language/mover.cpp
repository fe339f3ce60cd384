#include "language/mover.hpp"

#include <algorithm>
#include <cstring>

#include "core/text.hpp"

namespace grundy::language {
namespace {

// The engine's calls find the line in what was typed by the argument called `line`, and point at it.
[[noreturn]] void fail_in_line(Trouble trouble, const Line& at_fault, const Message& position) {
  const Message line = verbatim(at_fault.text);
  switch (trouble) {
    case Trouble::fractional_power:
      fail_unsupported(
          fault("fractional-power",
                "The line “{line}” has an exponent that is not whole, in the position {position}.",
                {line, position}));
    case Trouble::too_slow:
      fail_limit(fault(
          "too-many-tries",
          "The line “{line}” has too many choices to try in the position {position}. Try a smaller position.",
          {line, position}));
    case Trouble::grid_resized:
      fail_unsupported(fault("grid-resized",
                             "The line “{line}” would change the length of part of {position}. Only a single "
                             "row may change its length.",
                             {line, position}));
    case Trouble::too_long:
      fail_limit(fault("position-too-long",
                       "The line “{line}” makes {position} longer than the limit of {most, number}. Does the "
                       "game ever end?",
                       {line, position, longest_state}));
    default:
      fail_limit(fault("game-overflow",
                       "The line “{line}” makes a number above 10^18 from the position {position}.",
                       {line, position}));
  }
}

}  // namespace

Mover::~Mover() = default;

void Mover::list(State state, Player player, Words& out) {
  steps_.begin_position();
  try {
    add_moves(state, player, out);
  } catch (const Trouble& trouble) {
    fail(trouble, state);
  }
}

const Line& Mover::line_between(State from, State to) {
  const Line* found = nullptr;
  Words scratch;
  for (const Line& line : book_.lines) {
    if (line.kind != Line::Kind::move) continue;
    if (found == nullptr) found = &line;
    Words moves;
    only_ = &line;
    for (const Player player : {Player::left, Player::right}) list(from, player, moves);
    only_ = nullptr;
    for (std::size_t at = 0; at < moves.size(); at += MoveRun(&moves[at]).length()) {
      const MoveRun run(&moves[at]);
      for (Whole i = 0; i < run.count; ++i) {
        for_each_part(run.move(i, scratch), [&](Whole /*copies*/, State part) {
          if (std::equal(part.begin(), part.end(), to.begin(), to.end())) found = &line;
        });
      }
    }
  }
  return *found;
}

bool Mover::is_forbidden(State state, Player player) {
  steps_.begin_position();
  try {
    return forbids(state, player);
  } catch (const Trouble& trouble) {
    fail(trouble, state);
  }
}

void Mover::fail(Trouble trouble, State state) const {
  constexpr std::size_t longest_shown = 60;
  const std::string text = spell_state(book_, state);
  const Message position =
      verbatim(text.size() > longest_shown ? cat({text.substr(0, longest_shown), "…"}) : text);
  if (trouble != Trouble::unbounded_choice) fail_in_line(trouble, *line_, position);
  fail_unsupported(
      fault("unbounded-choice",
            "In the line “{line}”, the choice {letter} can be larger than the whole position {position}. "
            "Give it a range, as in “{letter} in 1..10”.",
            {verbatim(line_->text), verbatim(line_->names[culprit_]), position}));
}

std::unique_ptr<Mover> make_mover(const Rulebook& book) {
  return book.on_squares() ? square_mover(book) : number_mover(book);
}

Words started(const Rulebook& book, State typed) {
  const Line& line = *book.start();
  Words state;
  try {
    for (const Item& item : line.results[0].parts[0].items) {
      const Number value = book.pool.value(item.number, typed.data());
      if (!value.is_whole()) {
        fail_unsupported(
            fault("start-not-whole",
                  "The line “{line}” gives no whole number for {position}. Round it with floor or ceil.",
                  {verbatim(line.text), verbatim(spell_state(book, typed))}));
      }
      if (value.top() > largest_number) throw Trouble{Trouble::overflow};
      state.push_back(std::max<Whole>(value.top(), 0));
    }
  } catch (const Trouble& trouble) {
    fail_in_line(trouble, line, verbatim(spell_state(book, typed)));
  }
  return state;
}

void append_squares(std::string_view squares, std::size_t columns, Words& out) {
  out.push_back(static_cast<Whole>(columns));
  out.push_back(static_cast<Whole>(squares.size()));
  const std::size_t start = out.size();
  out.resize(start + (squares.size() + sizeof(Whole) - 1) / sizeof(Whole));
  if (!squares.empty()) std::memcpy(&out[start], squares.data(), squares.size());
}

std::string spell_state(const Rulebook& book, State state) {
  std::vector<std::string> items;
  if (book.on_squares()) {
    const std::string_view squares = squares_of(state);
    for (std::size_t at = 0; at < squares.size(); at += columns_of(state))
      items.emplace_back(squares.substr(at, columns_of(state)));
    return cat({"\"", join(items, "|"), "\""});
  }
  for (const Whole number : state) items.push_back(cat({number}));
  return items.size() == 1 && book.shape != Shape::list ? items[0] : cat({"(", join(items, ", "), ")"});
}

}  // namespace grundy::language
