// What a game must say about itself. Values, sums, winning moves, play and marking all follow from it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/outcome.hpp"
#include "partizan/game_store.hpp"
#include "positions/arguments.hpp"
#include "positions/board.hpp"
#include "positions/estimate.hpp"

namespace grundy {

class BitGame;
class Ruleset;
struct BitRules;
struct Evaluator;
struct HeapRule;

// A position shares its rules, because some are made from text as it is read.
using Rules = std::shared_ptr<const Ruleset>;

// More moves than this are never listed or tried one by one.
inline constexpr std::size_t most_moves = 100'000;

// A syntax error that says why a move is not allowed.
[[noreturn]] void refuse_move(const Fault& reason);

struct About {
  Message title;
  Message rules;             // Two sentences.
  std::string_view example;  // A position worth playing.
};

// A summand of a position, such as nim(3,4) or -domineering(2x3).
struct Term {
  Rules ruleset;
  // One board, except that a term of heaps has one for each heap, whose only number is its size.
  std::vector<Board> parts;
  bool negated = false;
};

// One step of a ruleset's own account of a position.
struct ExplanationStep {
  Message text;
  std::optional<Board> board;
  std::vector<Heap> marks;  // What to point out on the board, in the ruleset's terms.
};

class Ruleset {
 public:
  // Whether Left and Right have the same moves from every position.
  enum class Sides : std::uint8_t { impartial, partizan };

  Ruleset(std::string name, Sides sides, std::string_view long_name = {})
      : name_(std::move(name)), long_name_(long_name), sides_(sides) {}
  Ruleset(const Ruleset&) = delete;
  Ruleset& operator=(const Ruleset&) = delete;
  virtual ~Ruleset();

  // As it is typed, before the brackets.
  [[nodiscard]] const std::string& name() const { return name_; }
  // Whether the name is the lines of a game of one's own, and not a word.
  [[nodiscard]] bool is_spelt_out() const { return name_.starts_with("game{"); }
  // What may be typed for the name, such as "toads and frogs". Unlike the title, it is never translated.
  [[nodiscard]] std::string_view long_name() const { return long_name_.empty() ? name_ : long_name_; }
  [[nodiscard]] bool is_always_impartial() const { return sides_ == Sides::impartial; }

  // The rules. These five are all that a game needs.

  [[nodiscard]] virtual About about() const = 0;
  [[nodiscard]] virtual Board parse(Arguments& arguments) const = 0;
  // What goes between the brackets.
  [[nodiscard]] virtual std::string format(const Board& board) const = 0;
  // Visits the player's moves until `visit` says to stop. An impartial game ignores the player. Rules that
  // may take long to find a move count their steps with `work.interpret`.
  virtual void moves(const Board& board, Player player, Work& work, Visitor<Option> visit) const = 0;
  // A command in lower case, such as "cut the blue edge from 0 to 1".
  [[nodiscard]] virtual Message words(const Board& board, const Option& option) const = 0;

  // Shortcuts. Each has a default that is right, if slow.

  // Appends the board's independent parts, each in one form for all its symmetries. Together they must have
  // the same game tree as the board, and not merely its value, because misère play searches them too.
  virtual void components(const Board& board, std::vector<Board>& out) const;

  // A component with the players' roles exchanged, in the form that `components` gives. It halves a search.
  [[nodiscard]] virtual std::optional<Board> negative(const Board& component) const;

  // For a game on a grid: the same rules in bits, which a search plays several times as fast.
  [[nodiscard]] virtual const BitRules* bit_rules() const;

  // The value of an impartial component, and of any other, where a theorem gives it. These may pause, or
  // refuse with a `limit` error.
  [[nodiscard]] virtual std::optional<Nimber> nimber(const Board& board, Evaluator& evaluator) const;
  [[nodiscard]] virtual std::optional<Game> value(const Board& board, Evaluator& evaluator) const;
  // The value of any board, from a solver that has a memory of its own. If given, nothing is searched.
  [[nodiscard]] virtual std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const;
  // Who wins, for a board whose value is out of reach. If given, that value is not searched for.
  [[nodiscard]] virtual std::optional<Outcome> outcome_alone(const Board& board) const;
  // The first `most` moves from an impartial board to the value `target`, found without trying them all.
  [[nodiscard]] virtual std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                                    std::size_t most,
                                                                    Evaluator& evaluator) const;
  // The size of the Nim heap that has the very same game tree, which lets Bouton's misère rule apply.
  static constexpr Heap largest_nim_heap = (Heap{1} << 62U) - 1;
  [[nodiscard]] virtual std::optional<Heap> nim_heap(const Board& board) const;
  // The board's Grundy value, if in misère sums it and all its followers act as the Nim heaps of their
  // values.
  [[nodiscard]] virtual std::optional<Heap> misere_heap(const Board& board, Evaluator& evaluator) const;

  // For the search for the winner: see docs/who-wins.md. A board is never of a lesser size than its
  // components.
  [[nodiscard]] virtual Estimate estimate(const Board& board) const;
  // The same rules in 128 bits, with bounds, for boards of this shape. Null if they do not fit.
  [[nodiscard]] virtual std::unique_ptr<BitGame> bit_game(const Board& board) const;
  // One board that is the sum of two, if `bit_game` can take it.
  [[nodiscard]] virtual std::optional<Board> joined(const Board& a, const Board& b) const;
  // False if play might go on for ever, when G − G need not be 0.
  [[nodiscard]] virtual bool always_ends() const;

  // A game with too many moves to try gives these two itself. The first may instead fail with the reason.
  [[nodiscard]] virtual std::optional<Option> move_at(const Board& board, Player player,
                                                      const std::vector<Heap>& touch, Work& work) const;
  // The only touch that could leave these results, for `move_at` to check. Boards with no component are left
  // out of them, and any may be a mirror image.
  [[nodiscard]] virtual std::optional<std::vector<Heap>> touch_for(const Board& board,
                                                                   const std::vector<Board>& results) const;

  // For a partizan game that has impartial positions, such as Hackenbush when all is green.
  [[nodiscard]] virtual bool is_impartial(const Board& board) const;
  [[nodiscard]] virtual std::vector<ExplanationStep> explain(const Board& board, Evaluator& evaluator) const;
  // A board with this value, where the game has a way to build one, and a hint for a student who must.
  [[nodiscard]] virtual std::optional<Board> example_of(const Compact& value) const;
  [[nodiscard]] virtual Message hint_for_examples() const;
  // How many of a board's first numbers are heaps of counters, which words such as "take 3" can be about.
  [[nodiscard]] virtual std::size_t heaps_on(const Board& board) const;
  // A sentence that a student may type for a move. Hand-ins hold it, so unlike `words` it is never reworded.
  [[nodiscard]] virtual std::optional<std::string> typed_words(const Board& board,
                                                               const Option& option) const;
  // Whether a student may give a move as just the numbers in its `words`, such as a row and a column.
  [[nodiscard]] virtual bool is_typed_by_places() const;

  // How the game stands in a sum. The defaults suit any game whose term is one board after its name.

  // Equal for rules that have the same boards and moves, whatever they are called. Tables go by it.
  [[nodiscard]] virtual std::string key() const;
  // A term without its sign.
  [[nodiscard]] virtual std::string spelling(std::span<const Board> parts) const;
  // What a term becomes when one of its parts gives way to these boards.
  [[nodiscard]] virtual std::vector<Term> after(const Term& term, std::size_t part,
                                                const std::vector<Board>& results) const;
  // The view that draws it: see web/src/views/boards/index.ts.
  [[nodiscard]] virtual std::string_view view() const;
  // False for a game that is written as a value, such as {1|0}.
  [[nodiscard]] virtual bool has_board() const;
  // Null unless the parts are heaps, whose values are this rule's nim-sequence.
  [[nodiscard]] virtual const HeapRule* heap_rule() const;

 private:
  std::string name_;
  std::string_view long_name_;
  Sides sides_;
};

// As `Ruleset::moves`, but a `limit` error past `most_moves`.
void try_moves(const Ruleset& ruleset, const Board& board, Player player, Work& work, Visitor<Option> visit);
// The number of moves, or `most` if there are at least so many.
std::size_t count_moves(const Ruleset& ruleset, const Board& board, Player player, std::size_t most,
                        Work& work);

}  // namespace grundy
