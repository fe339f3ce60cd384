#include "homework/kinds/example_game.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/registry.hpp"
#include "homework/answers/game_answer.hpp"
#include "homework/answers/gist.hpp"
#include "homework/example_search.hpp"
#include "notation/own_notation.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "notation/rule_notation.hpp"
#include "own/own_game.hpp"
#include "own/samples.hpp"

namespace grundy {
namespace {

constexpr Heap small_heaps = 40;
constexpr Heap small_pairs = 5;
constexpr std::string_view small_values =
    "* 1 -1 *2 ^ v ^* v* 1* -1* 1/2 -1/2 +-1 {1|0} {0|-1} {1|*} {*|-1} 2 -2 *3 {2|1} {-1|-2} +-2 ^^ vv 1/4 "
    "-1/4 "
    "{0|{0|-1}} {{1|0}|0} {2|-1} {1|-2} {2|{1|0}} {{0|-1}|-2} nim(1,1) nim(2,2)";

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char letter) { return !is_letter(letter); });
  return letters;
}

Rules ruleset_named(std::string_view name) {
  for (const Rules& ruleset : all_rulesets()) {
    if (letters_of(name) == letters_of(ruleset->name()) ||
        letters_of(name) == letters_of(ruleset->long_name()))
      return ruleset;
  }
  Scanner in(name);
  Rules own = accept_own_game(in);
  if (own) in.expect_end();
  return own;
}

}  // namespace

ExampleGame::ExampleGame(const Question& question) {
  if (!question.has(Field::game)) return;
  ruleset = question.read(Field::game, ruleset_named);
  const OwnGame* own = ruleset ? as_own(*ruleset) : nullptr;
  if (!ruleset || (own != nullptr && own->has_scale())) rule = question.read(Field::game, parse_rule);
  name = ruleset ? ruleset->name() : to_string(*rule);
}

Message ExampleGame::title() const {
  return !ruleset || ruleset->is_spelt_out() ? as_position(name) : ruleset->about().title;
}

Message ExampleGame::wanted() const {
  if (rule) return say("Type the size of a heap, or of several with commas between.");
  if (!ruleset)
    return say("Type a position of any game, such as domineering(5x5), or a form such as '{9|-4,7}'.");
  const OwnGame* own = as_own(*ruleset);
  return say("Type a position such as {example}, or a sum of them.",
             {own == nullptr || !ruleset->is_spelt_out()
                  ? verbatim(ruleset->about().example)
                  : as_position(to_string(Position{{board_term(ruleset, sample_of(*own))}}))});
}

std::vector<Term> ExampleGame::games() const {
  if (is_any()) return {};
  return {ruleset ? Term{ruleset, {}, false} : heaps_term(*rule, {})};
}

Position ExampleGame::position_in(std::string_view text) const {
  std::string arguments = rewritten(
      lower_case(text), "a heap=heap/one heap=heap/a row=heap/heaps=heap/heap of size =/heap of =/heap =");
  if (rule) arguments = rewritten(arguments, " and =,/+=,/{=/}=");
  if (contains_any(arguments, "blue/red/green") && !contains(arguments, ",")) {
    arguments = rewritten(arguments, "blue=B/red=R/green=G/-=");
  }
  // The squares of a game of one's own may be any letters, so its name must not pass for a picture.
  const bool is_own = ruleset && as_own(*ruleset) != nullptr;
  std::optional<Position> typed;
  if (!is_own || !contains(trimmed(text, " ("), "("))
    typed = read_arguments_of(name, is_own && !rule ? text : arguments);
  if (!typed) typed = parse_position(text);
  for (const Term& term : typed->terms) {
    const HeapRule* own = heap_rule_of(term);
    if (!(ruleset && term.ruleset->key() == ruleset->key()) && !(rule && own != nullptr && *own == *rule)) {
      fail_reading(fault("other-game", "This is not a position of {game} alone.", {as_position(name)}));
    }
  }
  return *typed;
}

std::vector<Position> ExampleGame::small_positions(Work& work) const {
  std::vector<Position> found;
  if (rule) {
    for (Heap heap = 1; heap <= small_heaps; ++heap) {
      found.push_back(parse_position(cat({name, "(", heap, ")"})));
      for (Heap other = 1; other < heap && heap <= small_pairs; ++other)
        found.push_back(parse_position(cat({name, "(", other, ",", heap - 1, ")"})));
    }
  } else if (ruleset) {
    found = small_boards(ruleset);
  } else {
    for (const std::string_view text : split(small_values, " ")) found.push_back(parse_position(text));
  }
  std::erase_if(found, [&](const Position& one) {
    return !if_readable([&] {
              return can_move(one, Player::left, work) || can_move(one, Player::right, work);
            }).value_or(false);
  });
  return found;
}

std::vector<std::string> texts_by_name(std::string_view answer, const std::vector<std::string>& names) {
  std::vector<std::string_view> pieces = {trimmed(answer, " \r\n")};
  for (const std::string_view separators : {"\n/;", "\n/;/ and ", "\n/;/ and /,"}) {
    if (pieces.size() < names.size()) pieces = pieces_of(answer, separators);
  }
  if (pieces.size() != names.size()) {
    fail_reading(fault("wrong-count",
                       "This needs {count} positions, with a semicolon between one and the next.",
                       {names.size()}));
  }
  std::vector<std::string> texts(names.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    std::string_view text = trimmed(pieces[i], " \r");
    const std::string label = lower_case(trimmed(text.substr(0, text.find('='))));
    const auto named = std::find_if(names.begin(), names.end(), [&](const std::string& one) {
      return lower_case(one) == label && contains(text, "=");
    });
    if (named != names.end()) text = trimmed(text.substr(text.find('=') + 1));
    std::string& slot = texts[named == names.end() ? i : static_cast<std::size_t>(named - names.begin())];
    if (!slot.empty() || text.empty())
      fail_reading(
          fault("one-for-each", "Give one position for each of {names}.", {all_of(each(names, verbatim))}));
    slot = text;
  }
  return texts;
}

}  // namespace grundy
