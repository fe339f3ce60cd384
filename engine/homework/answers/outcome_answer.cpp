#include "homework/answers/outcome_answer.hpp"

#include <array>
#include <optional>
#include <string>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/phrase.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

// Each of these is in the order of `Outcome`.
constexpr std::string_view classes = "pnlr";
constexpr std::string_view players = "PNLR";
constexpr std::string_view signs = "0F><";

constexpr auto outcome_senses = std::to_array<Sense>({
    {'p', "p/there is no winning move"},
    {'n', "n/there is a winning move"},
    {'l', "l"},
    {'r', "r"},
    {'P', "second/previous/prev/player 2/player ii/p 2/ii/player who just moved/player who has just moved"},
    {'N',
     "first/next/player 1/player i/p 1/i/to move/current/starting player/whoever starts/who starts/1 who "
     "starts/starter"},
    {'L', "left/blue/l wins/r loses/l position/l player"},
    {'R', "right/red/r wins/l loses"},
    {'0', "0/= 0"},
    {'F', "fuzzy/confused with 0/fuzzy with 0/fuzzy to 0"},
    {'>', "positive/> 0/greater than 0"},
    {'<', "negative/< 0/less than 0"},
    // "I" may be the student, and "N" the player or the position.
    {'?',
     "i win/i lose/i will/i can/i always/p loses/n loses/p lose/n lose/, loses/( loses/: loses/- loses/: "
     "loss"},
    {'W', "w/win/wins/winning/winner/won"},
    {'X', "lose/loses/losing/loss/lost/loser/loose/looses"},
    {'!', "not/no/never/cannot/cant/doesnt/isnt/wont/non/!="},
    {'#', "nonzero"},
    {'V', "nim sum/nimsum/xor/grundy value"},
    {'E',
     "no matter who starts/no matter who goes first/no matter who moves first/regardless of who starts/"
     "regardless of who goes first/regardless of who moves first/going first or second/either way/"
     "in both cases/whether they go first or second"},
    {',', "and/so/i . e ./(/)/;/:/=/-"},
    {Sense::filler,
     "a/g/game/position/pos/player/players/outcome/class/type/mathcal/in/{/}/for/by/has/can/force/always/"
     "strategy/whoever/who/goes/going/moves/mover/moving/plays/playing/to play/person/with best play/"
     "with perfect play/should/does/must/forced/guaranteed to"},
});

constexpr auto order_words = std::to_array<Sense>({
    {'=', "==/equal/equals/same/equivalent/eq"},
    {'F', "fuzzy/confused/incomparable/not comparable/uncomparable/parallel/neither"},
    {'>', "greater than/bigger than/larger than/more than/gt"},
    {'<', "less than/smaller than/lesser than/lt"},
    {'M', "greater/bigger/larger/more"},
    {'m', "less/smaller/lesser"},
    {'?', "<=/>=/!=/le/ge/leq/geq"},
    {'G', "g/a/first"},
    {'H', "h/b/second"},
    {Sense::filler, "to/with/as/they/both/game/games/and/strictly/each other"},
});

Outcome reversed(Outcome outcome) {
  if (outcome == Outcome::left) return Outcome::right;
  return outcome == Outcome::right ? Outcome::left : outcome;
}

// One clause names at most one outcome. "A losing position" names none, as it does not say for whom.
std::optional<Outcome> read_clause(std::string_view clause, Convention convention) {
  const bool loses = contains(clause, "X");
  std::optional<Outcome> found;
  for (const char meaning : clause) {
    if (meaning == 'W' || meaning == 'X' || meaning == 'E') continue;
    std::size_t index = players.find(meaning);
    if (index != std::string::npos) {
      if (loses) index ^= 1U;
    } else if (!loses || !contains(clause, "W")) {
      index = classes.find(meaning);
      if (index == std::string::npos && convention == Convention::normal) index = signs.find(meaning);
    }
    if (index == std::string::npos || (found && *found != static_cast<Outcome>(index)) ||
        (loses && contains(clause, "W"))) {
      fail_reading(fault("outcome-expected", "I cannot tell from this who wins."));
    }
    found = static_cast<Outcome>(index);
  }
  return found;
}

}  // namespace

Outcome read_outcome_answer(std::string_view answer, bool impartial, Convention convention) {
  std::string gist = lower_case(gist_of(answer));
  gist = replaced(gist, "||", " confused with ");
  // After Left or Right, these say "always". By themselves they name the first player.
  if (contains_any(gist, "left/right/blue/red ")) {
    gist = rewritten(
        gist, "whoever goes first or second=/whoever starts=/whoever goes first=/whoever moves first=");
  }
  const Phrase phrase(gist, outcome_senses);
  if (phrase.shape == "l" && impartial) fail_reading(fault("left-or-lose", "“L” could mean Left, or lose."));
  if (gist == "i" && !impartial)
    fail_reading(fault("one-or-izquierda", "“I” could mean the first player, or Left in Spanish."));
  if (phrase.has('>') && impartial)
    fail_reading(fault("positive-nimber", "A positive Grundy value is not a positive game. Say who wins."));
  if (phrase.shape == "#") fail_reading(fault("player-or-value", "A number could be a player or a value."));
  std::optional<Outcome> outcome;
  for (const std::string_view clause : split(phrase.shape, ",")) {
    const std::optional<Outcome> named = read_clause(clause, convention);
    if (named && outcome && named != outcome)
      fail_reading(fault("two-outcomes", "This names two different outcomes."));
    if (named) outcome = named;
  }
  if (outcome) return *outcome;
  fail_reading(
      phrase.has('W') || phrase.has('X')
          ? fault("winning-for-whom",
                  "Winning or losing for whom? Some books mean the first player, and some the second.")
          : fault("outcome-expected", "I cannot tell from this who wins."));
}

std::optional<Outcome> read_winning_letter(std::string_view answer) {
  const std::string shape =
      if_readable([&] { return Phrase(gist_of(answer), outcome_senses).shape; }).value_or("");
  const auto only = [&](std::string_view meanings) {
    return contains(meanings, shape.substr(0, 1)) && trimmed(shape, meanings).empty();
  };
  if (shape.empty() || only(",")) return std::nullopt;
  return only("W,") || only("lX,") ? std::optional(only("W,") ? Outcome::next : Outcome::previous)
                                   : std::nullopt;
}

std::optional<Outcome> outcome_claimed_in(std::string_view remark, Measure measure) {
  std::string shape = if_readable([&] { return Phrase(remark, outcome_senses, '~').shape; }).value_or("");
  std::erase_if(shape, [](char meaning) { return contains(",.E", {&meaning, 1}); });
  if (measure == Measure::nimber && contains(" V0 V# V!0 V> ", cat({" ", shape, " "}))) {
    return shape == "V0" ? Outcome::previous : Outcome::next;
  }
  const bool labelled = contains_any(remark, "player/outcome") && !contains_any(remark, "mov/go/plays");
  const std::string alone = cat({"pn", labelled ? "PNlr" : "", measure == Measure::game ? "><F" : ""});
  if (shape.size() == 1 && contains(alone, shape)) {
    return read_clause(shape, Convention::normal);
  }
  // "Left wins going first" is only half of an outcome.
  const std::size_t verb = shape.find_first_of("WX");
  if (verb == std::string::npos || (contains_any(shape, "L/R") && contains_any(shape, "P/N")))
    return std::nullopt;
  const bool denied = verb > 0 && shape[verb - 1] == '!';
  const std::size_t subject_end = denied ? verb - 1 : verb;
  const std::size_t player = players.find(verb == 0 ? shape[1] : cat({" ", shape})[subject_end]);
  if (player == std::string::npos) return std::nullopt;
  return static_cast<Outcome>((shape[verb] == 'X') != denied ? player ^ 1U : player);
}

Outcome read_order_answer(std::string_view answer, std::string_view g, std::string_view h) {
  constexpr std::array<std::string_view, 4> symbols{"=", "||", ">", "<"};
  std::string gist = gist_of(answer);
  const std::string packed = without_spaces(gist);
  const std::string first = without_spaces(gist_of(g));
  const std::string second = without_spaces(gist_of(h));
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const auto order = static_cast<Outcome>(i);
    if (packed == cat({first, symbols[i], second}) || packed == cat({"G-H", symbols[i], "0"})) return order;
    if (packed == cat({second, symbols[i], first}) || packed == cat({"H-G", symbols[i], "0"}))
      return reversed(order);
  }

  gist = replaced(gist, "||", " fuzzy ");
  const Phrase phrase(gist, order_words);
  if (phrase.has('?')) fail_reading(fault("several-orders", "This leaves more than one order open."));
  std::string relation = phrase.shape;
  std::erase_if(relation, [](char meaning) { return meaning == 'G' || meaning == 'H'; });
  const bool compares_two = relation != "M" && relation != "m";
  relation = rewritten(relation, "M=>/m=<");
  const std::size_t index =
      relation.size() == 1 ? std::string_view("=F><").find(relation) : std::string::npos;
  const std::size_t names = phrase.shape.size() - relation.size();
  if (index == std::string::npos || names > 2 || (names == 2 && phrase.has('G') != phrase.has('H')) ||
      (names == 2 && !compares_two && phrase.shape[1] != 'M' && phrase.shape[1] != 'm')) {
    fail_reading(fault("order-expected", "I cannot tell from this how the games compare."));
  }
  // "H is greater", "the greater is H" and "greater than G" all have H for their subject.
  const bool about_h =
      phrase.shape.starts_with('H') || (names == 1 && phrase.shape.ends_with(compares_two ? 'G' : 'H'));
  return about_h ? reversed(static_cast<Outcome>(index)) : static_cast<Outcome>(index);
}

}  // namespace grundy
