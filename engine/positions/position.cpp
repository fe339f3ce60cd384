#include "positions/position.hpp"

#include <utility>

#include "core/text.hpp"

namespace grundy {
namespace {

// A value may start with a sign of its own, which must not run into the sign before it.
void append_term(std::string& out, const Term& term) {
  const std::string text = term.ruleset->spelling(term.parts);
  const bool first = out.empty();
  const bool signed_value = text.front() == '-' || text.front() == '+';
  if (!term.negated && first) {
    out += text;
  } else if (!term.negated && text.front() == '-' && text.find_first_of("^v") == std::string::npos) {
    out += cat({" - ", text.substr(1)});
  } else {
    out += term.negated ? (first ? "-" : " - ") : " + ";
    out += signed_value ? cat({"(", text, ")"}) : text;
  }
}

}  // namespace

std::vector<Place> places_of(const Position& position) {
  std::vector<Place> places;
  for (std::size_t term = 0; term < position.terms.size(); ++term) {
    for (std::size_t part = 0; part < position.terms[term].parts.size(); ++part)
      places.push_back({term, part});
  }
  return places;
}

const Board& board_at(const Position& position, Place place) {
  return position.terms[place.term].parts[place.part];
}

Position part_at(const Position& position, Place place) {
  const Term& term = position.terms[place.term];
  return {{Term{term.ruleset, {term.parts[place.part]}, term.negated}}};
}

bool is_impartial(const Position& position) {
  for (const Term& term : position.terms) {
    for (const Board& part : term.parts) {
      if (!term.ruleset->is_impartial(part)) return false;
    }
  }
  return true;
}

std::string to_string(const Position& position) {
  std::string text;
  for (const Term& term : position.terms) append_term(text, term);
  // An ordinal sum is spelt in brackets, which it does not need alone.
  if (position.terms.size() == 1 && text.front() == '(') return text.substr(1, text.size() - 2);
  return text.empty() ? "0" : text;
}

void for_each_move(const Position& position, Place place, Player player, Work& work, Visitor<Move> visit) {
  const Term& term = position.terms[place.term];
  Move move{place, {}};
  term.ruleset->moves(term.parts[place.part], role_in(term, player), work, [&](const Option& option) {
    move.option = option;
    return visit(move);
  });
}

std::size_t count_moves(const Position& position, Place place, Player player, std::size_t most, Work& work) {
  const Term& term = position.terms[place.term];
  return count_moves(*term.ruleset, term.parts[place.part], role_in(term, player), most, work);
}

bool can_move(const Position& position, Player player, Work& work) {
  for (const Place place : places_of(position)) {
    if (count_moves(position, place, player, 1, work) > 0) return true;
  }
  return false;
}

Position after(const Position& position, const Move& move) {
  Position next;
  for (std::size_t i = 0; i < position.terms.size(); ++i) {
    const Term& term = position.terms[i];
    if (i != move.place.term) {
      next.terms.push_back(term);
      continue;
    }
    for (Term& left : term.ruleset->after(term, move.place.part, move.option.results))
      next.terms.push_back(std::move(left));
  }
  return next;
}

Message move_in_words(const Position& position, const Move& move) {
  const Term& term = position.terms[move.place.term];
  Message words = term.ruleset->words(term.parts[move.place.part], move.option);
  const bool signed_value = term.negated && is_written_value(term);
  if (!signed_value) return words;
  return say("{move}, under the minus sign", {words});
}

Move move_at(const Position& position, Place place, Player player, const std::vector<Heap>& touch,
             Work& work) {
  if (place.term >= position.terms.size() || place.part >= position.terms[place.term].parts.size()) {
    refuse_move(fault("no-such-part", "The position has no such heap or board."));
  }
  const Term& term = position.terms[place.term];
  std::optional<Option> option =
      term.ruleset->move_at(term.parts[place.part], role_in(term, player), touch, work);
  if (option) return {place, std::move(*option)};
  refuse_move(
      {"illegal-move",
       paragraph({say("{player} has no such move.", {player}), term.ruleset->about().rules,
                  term.negated ? say("Under a minus sign, the players change places.") : Message()})});
}

}  // namespace grundy
