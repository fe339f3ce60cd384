// A game that is written in the rule language, as a ruleset. Its boards and touches are set out in
// web/src/engine/calls/own-games.ts.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "own/own_solver.hpp"
#include "positions/evaluator.hpp"
#include "positions/position.hpp"

namespace grundy {

// What the gallery knows of a game besides its lines.
struct Listing {
  std::string name;
  Message title;
  Message rules;
  std::string example;
  std::string_view long_name = {};  // A literal.
};

// A game of the gallery may derive from it, to add words or a theorem to its lines.
class OwnGame : public Ruleset {
 public:
  using State = language::State;

  // Without a listing, it is spelt `game{…}`.
  explicit OwnGame(language::Rulebook book, std::optional<Listing> listing = std::nullopt);
  ~OwnGame() override;

  [[nodiscard]] const language::Rulebook& book() const { return *book_; }
  [[nodiscard]] const Book& shared_book() const { return book_; }
  // The heap rule that its lines are proved to be.
  [[nodiscard]] const std::optional<HeapRule>& recognised() const { return recognised_; }
  // Whether it is impartial and is written with one number.
  [[nodiscard]] bool has_scale() const;
  [[nodiscard]] Message title() const;
  [[nodiscard]] Message rules() const;

  [[nodiscard]] language::Words state_of(const Board& board) const;
  [[nodiscard]] Board board_of(State state) const;
  // From the numbers that one types, which a `start` line may complete.
  [[nodiscard]] Board board_for(State typed) const;
  // For a reader: 12, (3, 4), 2 and 5.
  [[nodiscard]] Message in_short(const std::vector<Board>& boards) const;
  // The request's own.
  [[nodiscard]] OwnSolver& solver(OwnSolver::Seeks seeks, Work& work) const;
  [[nodiscard]] OwnSolver& solver(OwnSolver::Seeks seeks, Evaluator& evaluator) const;

  [[nodiscard]] About about() const override;
  // For a game on one number, all the heaps of a term.
  [[nodiscard]] Board parse(Arguments& arguments) const override;
  [[nodiscard]] std::string format(const Board& board) const override;
  void moves(const Board& board, Player player, Work& work, Visitor<Option> visit) const override;
  [[nodiscard]] Message words(const Board& board, const Option& option) const override;

  void components(const Board& board, std::vector<Board>& out) const override;
  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override;
  [[nodiscard]] std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                            std::size_t most,
                                                            Evaluator& evaluator) const override;
  [[nodiscard]] std::optional<Heap> misere_heap(const Board& board, Evaluator& evaluator) const override;
  [[nodiscard]] std::optional<Option> move_at(const Board& board, Player player,
                                              const std::vector<Heap>& touch, Work& work) const override;
  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board, Evaluator& evaluator) const override;
  [[nodiscard]] std::size_t heaps_on(const Board& board) const override;
  [[nodiscard]] bool is_typed_by_places() const override { return !is_spelt_out(); }

  [[nodiscard]] Estimate estimate(const Board& board) const override;
  [[nodiscard]] bool always_ends() const override { return recognised_.has_value(); }
  [[nodiscard]] std::string key() const override { return key_; }
  [[nodiscard]] std::vector<Term> after(const Term& term, std::size_t part,
                                        const std::vector<Board>& results) const override;
  [[nodiscard]] std::string_view view() const override;

 private:
  [[nodiscard]] language::Words listed_moves(const Board& board, Player player, Work& work) const;
  [[nodiscard]] Option option_of(const Board& board, State body) const;
  [[nodiscard]] Option option_leaving(const Board& board, std::vector<Board> results) const;
  [[nodiscard]] Board parse_squares(Arguments& arguments) const;

  Book book_;
  std::optional<Listing> listing_;
  std::string key_;
  std::optional<HeapRule> recognised_;
  // The gallery's games are shared by every engine of a program, so its scratch space has a lock.
  std::unique_ptr<language::Mover> mover_;
  mutable std::mutex mover_lock_;
};

// Null for any other ruleset.
const OwnGame* as_own(const Ruleset& ruleset);

// The game that these lines say. They are the engine's own, and so are known to be right.
template <class Class = OwnGame>
std::shared_ptr<const OwnGame> written_game(std::string_view lines,
                                            std::optional<Listing> listing = std::nullopt) {
  std::size_t at = 0;
  return std::make_shared<Class>(language::read_rulebook(lines, at), std::move(listing));
}

// The term whose board or heaps stand between the brackets, for a ruleset of any kind but a heap rule.
Term parse_term(const Rules& ruleset, Arguments& arguments);

// The game as the rule of a scale. It must have one.
HeapRule heap_rule_for(const std::shared_ptr<const OwnGame>& game);

}  // namespace grundy
