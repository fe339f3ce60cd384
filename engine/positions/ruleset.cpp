#include "positions/ruleset.hpp"

#include "core/text.hpp"
#include "positions/bit_game.hpp"

namespace grundy {

void refuse_move(const Fault& reason) { throw Error(ErrorCode::syntax, reason, std::nullopt); }

Ruleset::~Ruleset() = default;

void Ruleset::components(const Board& board, std::vector<Board>& out) const { out.push_back(board); }

std::optional<Board> Ruleset::negative(const Board& /*component*/) const { return std::nullopt; }

const BitRules* Ruleset::bit_rules() const { return nullptr; }

std::optional<Nimber> Ruleset::nimber(const Board& /*board*/, Evaluator& /*evaluator*/) const {
  return std::nullopt;
}

std::optional<Game> Ruleset::value(const Board& /*board*/, Evaluator& /*evaluator*/) const {
  return std::nullopt;
}

std::optional<Game> Ruleset::whole_value(const Board& /*board*/, Evaluator& /*evaluator*/) const {
  return std::nullopt;
}

std::optional<Outcome> Ruleset::outcome_alone(const Board& /*board*/) const { return std::nullopt; }

std::optional<std::vector<Option>> Ruleset::moves_to(const Board& /*board*/, Nimber /*target*/,
                                                     std::size_t /*most*/, Evaluator& /*evaluator*/) const {
  return std::nullopt;
}

std::optional<Heap> Ruleset::nim_heap(const Board& /*board*/) const { return std::nullopt; }

std::optional<Heap> Ruleset::misere_heap(const Board& board, Evaluator& /*evaluator*/) const {
  return nim_heap(board);
}

Estimate Ruleset::estimate(const Board& board) const {
  const std::optional<Outcome> outcome = outcome_alone(board);
  return {outcome ? Size::hopeless : Size::unknown, board.cells.size() + board.numbers.size(), outcome};
}

std::unique_ptr<BitGame> Ruleset::bit_game(const Board& /*board*/) const { return nullptr; }

std::optional<Board> Ruleset::joined(const Board& /*a*/, const Board& /*b*/) const { return std::nullopt; }

bool Ruleset::always_ends() const { return true; }

std::optional<Option> Ruleset::move_at(const Board& board, Player player, const std::vector<Heap>& touch,
                                       Work& work) const {
  std::optional<Option> found;
  try_moves(*this, board, player, work, [&](const Option& option) {
    if (option.touch == touch) found = option;
    return !found;
  });
  return found;
}

std::optional<std::vector<Heap>> Ruleset::touch_for(const Board& /*board*/,
                                                    const std::vector<Board>& /*results*/) const {
  return std::nullopt;
}

bool Ruleset::is_impartial(const Board& /*board*/) const { return is_always_impartial(); }

std::vector<ExplanationStep> Ruleset::explain(const Board& /*board*/, Evaluator& /*evaluator*/) const {
  return {};
}

std::optional<Board> Ruleset::example_of(const Compact& /*value*/) const { return std::nullopt; }

Message Ruleset::hint_for_examples() const { return {}; }

std::size_t Ruleset::heaps_on(const Board& /*board*/) const { return 0; }

std::optional<std::string> Ruleset::typed_words(const Board& /*board*/, const Option& /*option*/) const {
  return std::nullopt;
}

bool Ruleset::is_typed_by_places() const { return false; }

std::string Ruleset::key() const { return name_; }

std::string Ruleset::spelling(std::span<const Board> parts) const {
  std::vector<std::string> texts;
  for (const Board& part : parts) texts.push_back(format(part));
  return cat({name_, "(", join(texts, ","), ")"});
}

std::vector<Term> Ruleset::after(const Term& term, std::size_t /*part*/,
                                 const std::vector<Board>& results) const {
  std::vector<Term> terms;
  terms.reserve(results.size());
  for (const Board& result : results) terms.push_back({term.ruleset, {result}, term.negated});
  return terms;
}

std::string_view Ruleset::view() const { return name_; }

bool Ruleset::has_board() const { return true; }

const HeapRule* Ruleset::heap_rule() const { return nullptr; }

void try_moves(const Ruleset& ruleset, const Board& board, Player player, Work& work, Visitor<Option> visit) {
  std::size_t tried = 0;
  ruleset.moves(board, player, work, [&](const Option& option) {
    if (++tried > most_moves) {
      fail_limit(fault("too-many-moves",
                       "This position has too many moves to go through: the limit is {most, number}.",
                       {most_moves}));
    }
    return visit(option);
  });
}

std::size_t count_moves(const Ruleset& ruleset, const Board& board, Player player, std::size_t most,
                        Work& work) {
  std::size_t count = 0;
  ruleset.moves(board, player, work, [&](const Option& /*option*/) { return ++count < most; });
  return count;
}

}  // namespace grundy
