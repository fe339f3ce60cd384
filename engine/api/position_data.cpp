#include "api/position_data.hpp"

#include "notation/position_notation.hpp"
#include "own/own_game.hpp"
#include "solvers/summands.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

constexpr std::size_t most_listed_characters = 5'000'000;

Player parse_player(std::string_view text) {
  Scanner in(text);
  const std::string name = in.word();
  if (!in.at_end() || (name != "left" && name != "right"))
    in.fail_from(0, fault("no-such-player", "The player must be left or right."));
  return name == "left" ? Player::left : Player::right;
}

Data describe_term(const Term& term) {
  const Position plain{{Term{term.ruleset, term.parts, false}}};
  Data parts = Data::List{};
  for (const Place place : places_of(plain)) {
    const Board& board = board_at(plain, place);
    const bool drawn = term.ruleset->has_board();
    parts.push(Data()
                   .set("text", to_string(part_at(plain, place)))
                   .set("numbers", describe_decimals(board.numbers))
                   .set("rows", Data::list_of(drawn ? rows_of(board) : std::vector<std::string>())));
  }
  return describe_ruleset(*term.ruleset)
      .set("text", to_string(plain))
      .set("negated", term.negated)
      .set("impartial", is_impartial(plain))
      .set("parts", parts);
}

}  // namespace

Turn::Turn(const Data& args)
    : position(args.read("position", parse_position)),
      convention(args.flag("misere") ? Convention::misere : Convention::normal) {
  if (args.has("player")) player = args.read("player", parse_player);
}

Data describe_ruleset(const Ruleset& ruleset) {
  const About about = ruleset.about();
  Data data = Data()
                  .set("name", ruleset.name())
                  .set("kind", ruleset.view())
                  .tell("title", about.title)
                  .tell("rules", about.rules);
  if (const OwnGame* own = as_own(ruleset)) data.set("lines", own->book().spelling(true));
  return data;
}

Data describe_position(const Position& position) {
  return Data()
      .set("text", to_string(position))
      .set("impartial", is_impartial(position))
      .set("terms", Data::list_of(position.terms, describe_term));
}

Data describe_place(Place place) { return Data().set("term", place.term).set("part", place.part); }

Data describe_decimals(const std::vector<Heap>& numbers) { return Data::list_of(numbers, Data::decimal); }

Data describe_move(const Position& position, const Move& move) {
  return describe_place(move.place)
      .set("to", to_string(after(position, move)))
      .set("touch", describe_decimals(move.option.touch))
      .tell("words", move_in_words(position, move))
      .set("result", to_string(after(part_at(position, move.place), {{}, move.option})));
}

WantedValues::WantedValues(const Data& args, const Position& position, Evaluator evaluator) {
  if (!args.flag("winnerFirst")) return;
  put_off_ = greatest_size(position);
  // Where both ways were tried, only a value that was found on the way costs no wait.
  evaluator.most_searched_moves = 0;
  for (const Place place : places_of(position)) {
    const Position part = part_at(position, place);
    if (put_off_ < Size::large && tries_both(part) && !value_in_reach(part, evaluator))
      put_off_ = Size::large;
  }
}

std::optional<Game> WantedValues::of(const Position& position, Evaluator& evaluator) const {
  if (are_slow() && value_may_lag(position)) return std::nullopt;
  return value_in_reach(position, evaluator);
}

std::size_t room_for_moves(const Position& position) {
  return most_listed_characters / to_string(position).size();
}

}  // namespace grundy
