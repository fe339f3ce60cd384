// What a row of heaps and a graph share: one entry for each cell, found from the cells that it moves to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "homework/answers/cells_answer.hpp"
#include "homework/exercise.hpp"
#include "homework/mex_mistakes.hpp"
#include "impartial/graph.hpp"

namespace grundy {

inline constexpr std::size_t most_asked_cells = 200;

enum class CellKind : std::uint8_t { heap, vertex };

using Cells = std::vector<std::size_t>;

Entries entries_of(const Question& question);
// It sends P and N whatever it shows, so that an answer outlasts a change of letters.
Control cells_control(Entries entries, bool draws);

// The question's graph, which has at least one vertex and at most `most_asked_cells`.
Graph asked_graph(const Question& question);

class CellsExercise : public Exercise {
 public:
  CellsExercise(const Question& asked, const Evaluator& solver, CellKind kind);

  Solution solve() final;

 protected:
  // Each option is the sum of up to three cells.
  [[nodiscard]] virtual std::vector<Cells> options(std::size_t cell) const = 0;
  [[nodiscard]] virtual bool splits() const { return false; }
  // A mistake that explains the whole answer.
  virtual std::optional<Marking> overall(const Values& answer);
  // With P and N swapped.
  static Values flipped(Values row);

  Entries entries_;
  Values truth_;
  Cells order_;  // Each cell comes after those that decide it.

 private:
  Reading read(std::string_view answer) final;
  Marking judge() final;
  [[nodiscard]] Message rule_text() const;
  [[nodiscard]] Values values_reached(std::size_t cell, const Values& row, bool carry) const;
  [[nodiscard]] bool follows(Mistake habit, std::size_t cell) const;
  [[nodiscard]] Mistake mistake_at(std::size_t cell) const;
  [[nodiscard]] Cells looked_at(std::size_t cell) const;
  [[nodiscard]] Message names_of(const Cells& some) const;
  [[nodiscard]] std::string row_text(const Values& row) const;
  [[nodiscard]] Message targets_of(std::size_t cell) const;
  [[nodiscard]] Message step_for(std::size_t cell) const;

  CellKind kind_;
  Values answer_;
};

}  // namespace grundy
