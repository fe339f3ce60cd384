#include "tables/tabled_game.hpp"

#include <array>

#include "games/registry.hpp"
#include "notation/own_notation.hpp"
#include "notation/rule_notation.hpp"

namespace grundy {
namespace {

using language::State;

struct BuiltIn {
  std::string_view name;
  // The same game in the language, whose solver is made for whole tables. Cutcake has a formula instead.
  std::string_view lines;
  bool (*is_position)(State);
};

constexpr auto built_ins = std::to_array<BuiltIn>({
    {"wythoff", "(a, b) -> (a - k, b) or (a, b - k) or (a - k, b - k)", [](State /*at*/) { return true; }},
    {"fibonacci_nim", "(n, most) -> (n - k, 2k) where k <= most", [](State /*at*/) { return true; }},
    {"chomp", "(a, b) -> (a, b - k); (a, b) -> (k, b) where b <= k < a; (a, b) -> (k, k) where k < b",
     [](State at) { return at[0] > 0 && at[0] >= at[1]; }},
    {"cutcake", "", [](State at) { return at[0] > 0 && at[1] > 0; }},
});

}  // namespace

TabledGame::TabledGame(std::string_view rule) {
  Scanner in(rule);
  for (const Rules& ruleset : all_rulesets()) {
    if (!shown && in.accept_name(ruleset->name())) shown = ruleset;
  }
  for (const BuiltIn& game : built_ins) {
    if (!shown || shown->name() != game.name) continue;
    is_position_ = game.is_position;
    if (!game.lines.empty()) own = written_game(game.lines);
    all_letters = {"m", "n"};
  }
  if (shown && as_own(*shown) != nullptr) own = std::static_pointer_cast<const OwnGame>(shown);
  if (!shown) shown = own = accept_own_game(in);
  if (shown) {
    in.expect_end();
  } else {
    shown = heaps_term(parse_rule(rule), {}).ruleset;
    all_letters = {"n"};
  }
  rules = own ? own : shown;
  if (own) {
    all_letters = own->book().letters();
    if (const language::Line* start = own->book().start()) start_letters = start->names;
    mover_ = make_mover(own->book());
  }
  if (all_letters.empty()) {
    fail_unsupported(
        fault("game-has-no-table", "A table needs a game whose positions are a fixed count of numbers."),
        in.span_from(0));
  }
}

void TabledGame::check_letters(std::size_t count) const {
  if (count > 0 && letters(count).size() == count) return;
  fail_syntax(fault("wrong-count-of-letters", "This game needs one number for each of {letters}.",
                    {all_of(each(all_letters, verbatim))}),
              {});
}

bool TabledGame::has(State at) const {
  if (is_position_ != nullptr) return is_position_(at);
  return !own || at.size() != all_letters.size() || !mover_->is_forbidden(at, Player::left) ||
         !mover_->is_forbidden(at, Player::right);
}

Position TabledGame::position(State at) const {
  return {{board_term(rules, own ? own->board_for(at) : Board::of_numbers({at.begin(), at.end()}))}};
}

std::string TabledGame::spelling(State at) const {
  if (shown == rules) return to_string(position(at));
  Board board = Board::of_numbers({at.begin(), at.end()});
  if (shown->name() == "chomp") std::erase(board.numbers, Heap{0});
  return shown->spelling({&board, 1});
}

}  // namespace grundy
