// A fresh session, with positions given and returned as text.
#pragma once

#include <set>
#include <string>

#include "api/session.hpp"
#include "notation/position_notation.hpp"
#include "notation/value_writer.hpp"
#include "solvers/sums.hpp"

namespace grundy::testing {

using Texts = std::multiset<std::string>;

struct Table {
  std::string value(const std::string& text) {
    return format(value_of(parse_position(text), evaluator), evaluator.games, work);
  }

  std::string outcome(const std::string& text, Convention convention = Convention::normal) {
    return std::string(letter_of(outcome_of(parse_position(text), convention, evaluator)));
  }

  Texts wins(const Position& position, Player player = Player::left,
             Convention convention = Convention::normal) {
    Texts texts;
    for (const Move& move : first_winning_moves(position, player, convention, most_moves, evaluator)) {
      texts.insert(to_string(after(position, move)));
    }
    return texts;
  }

  Texts wins(const std::string& text, Player player = Player::left,
             Convention convention = Convention::normal) {
    return wins(parse_position(text), player, convention);
  }

  Session session;
  Work work;
  Evaluator evaluator = session.evaluator(work);
};

}  // namespace grundy::testing
