#include "homework/needs.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::string_view game_names = "GHK";
constexpr std::size_t most_needs = 8;
constexpr std::size_t longest_needs = 1'000;

// Outcomes are a bit each, in the order of "PNLR".
constexpr std::uint8_t every_outcome = 15;

struct Relation {
  std::string_view sign;
  std::uint8_t outcomes;
};

// Where one sign begins another, the longer comes first.
constexpr auto relations = std::to_array<Relation>(
    {{" is ", 0}, {">=", 5}, {"<=", 9}, {"!=", 14}, {"||", 2}, {"=", 1}, {">", 4}, {"<", 8}});

[[noreturn]] void fail_need(std::string_view text) {
  fail_reading(
      fault("unknown-condition",
            "I cannot read the condition “{text}”. Name the games G, H and K, as in “G + H is N” or “G > 0”.",
            {verbatim(text.substr(0, 60))}));
}

// The place of each G, H and K that stands for a game, and not inside a board or a word.
std::vector<std::size_t> names_in(std::string_view text) {
  const std::string outline = cat({" ", outline_of(text), " "});
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto joins = [](char letter) { return is_letter(letter) || is_digit(letter) || letter == '_'; };
    if (contains(game_names, text.substr(i, 1)) && is_letter(outline[i + 1]) && !joins(outline[i]) &&
        !joins(outline[i + 2]))
      places.push_back(i);
  }
  return places;
}

void add_side(Need& need, std::string side, bool negated, const std::vector<std::string>& names) {
  for (const std::size_t place : names_in(side)) {
    const auto game = static_cast<std::size_t>(std::find(names.begin(), names.end(), side.substr(place, 1)) -
                                               names.begin());
    need.uses.push_back({game, negated != trimmed(std::string_view(side).substr(0, place)).ends_with('-')});
    side[place] = '0';
  }
  for (Term term : parse_position(side).terms) {
    if (trimmed(to_string(Position{{term}}), "-") == "0") continue;
    term.negated = term.negated != negated;
    need.rest.terms.push_back(term);
  }
}

Message class_words(Outcome outcome, const Message& game) {
  if (outcome == Outcome::previous) return say("{game} is a P-position", {game});
  if (outcome == Outcome::next) return say("{game} is an N-position", {game});
  return say("{player} wins {game}, whoever starts",
             {outcome == Outcome::left ? Player::left : Player::right, game});
}

// What follows "is": "N", "not a P-position", "L or P", "misère N".
void read_class(Need& need, std::string_view subject, std::string_view words, std::string_view whole) {
  std::string text = cat({" ", lower_case(words), " "});
  if (contains_any(text, "misere/normal"))
    need.convention = contains(text, "misere") ? Convention::misere : Convention::normal;
  text = rewritten(text,
                   "misere=/normal=/ under = / in = / play = /position=/-= / an = / a = / or = / winning = n "
                   "/ w = n / losing = p / left = l / right = r ");
  const bool denied = contains(text, " not ");
  text = replaced(text, " not ", " ");
  for (const std::string_view word : split(text, " ")) {
    if (word.size() > 1 || !contains("pnlr", word)) fail_need(whole);
    if (!word.empty()) need.outcomes |= 1U << std::string_view("pnlr").find(word);
  }
  if (need.outcomes == 0) fail_need(whole);
  Messages ways;
  for (std::uint8_t i = 0; i < 4; ++i) {
    if ((need.outcomes >> i & 1U) != 0) ways.push_back(class_words(Outcome{i}, as_position(subject)));
  }
  need.words = denied ? say("it is not so that {claim}", {any_of(ways)}) : any_of(ways);
  if (denied) need.outcomes ^= every_outcome;
}

Need read_need(std::string_view text, Convention usual, const std::vector<std::string>& names) {
  const std::string outline = outline_of(text);
  const auto* const relation = std::find_if(relations.begin(), relations.end(),
                                            [&](const Relation& one) { return contains(outline, one.sign); });
  if (relation == relations.end()) fail_need(text);
  const std::size_t at = outline.find(relation->sign);
  const std::string_view subject = trimmed(text.substr(0, at));
  const std::string_view object = trimmed(text.substr(at + relation->sign.size()));
  Need need;
  add_side(need, std::string(subject), false, names);
  if (relation->outcomes == 0) {
    need.convention = usual;
    read_class(need, subject, object, text);
  } else {
    // Misère games are not ordered by their differences, so a comparison is always under normal play.
    add_side(need, std::string(object), true, names);
    need.outcomes = relation->outcomes;
    need.words = as_position(text);
  }
  if (need.uses.empty()) fail_need(text);
  if (need.convention == Convention::misere) need.words = say("{claim} under misère play", {need.words});
  return need;
}

}  // namespace

Position Need::sum_of(const std::vector<Position>& games) const {
  Position sum;
  for (const Use& use : uses) {
    for (Term term : games[use.game].terms) {
      term.negated = term.negated != use.negated;
      sum.terms.push_back(term);
    }
  }
  sum.terms.insert(sum.terms.end(), rest.terms.begin(), rest.terms.end());
  return sum;
}

bool Need::holds(const std::vector<Position>& games, Evaluator& evaluator) const {
  return (outcomes >> static_cast<unsigned>(outcome_of(sum_of(games), convention, evaluator)) & 1U) != 0;
}

Needs::Needs(std::string_view text, Convention usual) {
  const std::string plain = plain_text_of(replaced(text, "è", "e"));
  const std::vector<std::string_view> clauses = pieces_of(plain, ";/,/ and / but ");
  if (text.size() > longest_needs || clauses.size() > most_needs) {
    fail_limit(fault("text-too-long",
                     "There can be at most {most} conditions, in {length, number} characters.",
                     {most_needs, longest_needs}));
  }
  const std::vector<std::size_t> places = names_in(plain);
  for (const char name : game_names) {
    if (std::any_of(places.begin(), places.end(), [&](std::size_t place) { return plain[place] == name; }))
      names.emplace_back(1, name);
  }
  if (names.empty()) fail_need(plain);
  for (const std::string_view clause : clauses) {
    try {
      all.push_back(read_need(clause, usual, names));
    } catch (const Error& error) {
      // Its span is in a text that the teacher never saw.
      if (error.span) fail_need(clause);
      throw;
    }
  }
}

}  // namespace grundy
