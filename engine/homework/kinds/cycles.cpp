// Graphs with cycles: Smith's value of each vertex, and who wins with several tokens.
#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/phrase.hpp"
#include "homework/answers/smith_answer.hpp"
#include "homework/kinds/cells.hpp"
#include "homework/kinds/kinds.hpp"
#include "homework/wording.hpp"
#include "homework/working.hpp"
#include "impartial/smith_words.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

Message smith_rule() {
  return say(
      "A vertex takes the mex of its options’ finite values if each option with no value yet has a move "
      "to that mex. What is left at the end is infinite.");
}

std::string text_of_entry(const SmithEntry& entry) {
  return entry.value ? cat({*entry.value}) : infinity_text(entry.subscripts);
}

class CycleExercise : public Exercise {
 public:
  CycleExercise(const Question& asked, const Evaluator& solver)
      : Exercise(asked, solver),
        graph_(asked_graph(question)),
        smith_(smith_values(graph_)),
        order_(graph_.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    std::stable_sort(order_.begin(), order_.end(),
                     [&](Vertex a, Vertex b) { return smith_.ranks[a] < smith_.ranks[b]; });
  }

 protected:
  [[nodiscard]] Message name_of(Vertex vertex) const { return verbatim(graph_.names[vertex]); }

  [[nodiscard]] Solution labelling(std::string key) const {
    Solution solution{std::move(key), {}, {}};
    solution.hint(
        {say("Start with each vertex that has no move, and work backwards from there."), smith_rule()});
    for (std::size_t i = 0; i < std::min(order_.size(), 2 * most_shown); ++i)
      solution.steps.push_back(smith_reason(graph_, smith_, order_[i]));
    return solution;
  }

  Graph graph_;
  SmithValues smith_;
  std::vector<Vertex> order_;  // As the values are found, with the infinite ones last.
};

class SmithExercise final : public CycleExercise {
 public:
  SmithExercise(const Question& asked, const Evaluator& solver) : CycleExercise(asked, solver) {
    for (Vertex vertex = 0; vertex < graph_.size(); ++vertex) {
      cells.emplace_back(graph_.names[vertex]);
      truth_.push_back(smith_.value(vertex)
                           ? SmithEntry{smith_.mexes[vertex], {}}
                           : SmithEntry{std::nullopt, finite_options(graph_, smith_, vertex)});
      single_digits_ = single_digits_ && graph_.options[vertex].size() < 10;
    }
    prompt =
        say("Label each vertex of the graph with Smith’s extended Grundy value. After ∞, list the finite "
            "values of its options.");
    wanted = say("Type a value for each vertex, in order or by name, as in “x = 5, y = inf(3,7), z = inf”.");
    claims_ = Claims::several;
    control.kind = "cells";
    control.values = true;
  }

  Solution solve() override {
    std::vector<std::string> texts;
    for (const SmithEntry& entry : truth_) texts.push_back(text_of_entry(entry));
    Solution solution = labelling(join(texts, " "));
    if (order_.size() > solution.steps.size())
      solution.steps.push_back(say("Going on so gives {row}.", {verbatim(solution.key)}));
    return solution;
  }

 private:
  bool is_notation(std::string_view /*answer*/) override { return true; }

  Reading read(std::string_view answer) override {
    answer_ = read_smith_answer(answer, cells, single_digits_);
    std::vector<std::string> pairs;
    for (std::size_t i = 0; i < cells.size(); ++i)
      pairs.push_back(cat({cells[i], " = ", text_of_entry(answer_[i])}));
    return formula_reading(join(pairs, ", "));
  }

  Marking judge() override {
    const auto wrong = std::find_if(order_.begin(), order_.end(),
                                    [&](Vertex vertex) { return answer_[vertex] != truth_[vertex]; });
    if (wrong == order_.end()) return correct(say("Every vertex agrees with its options."));
    Marking marking = diagnose(*wrong);
    marking.cell = *wrong;
    marking.look_at.assign(graph_.options[*wrong].begin(), graph_.options[*wrong].end());
    marking.feedback =
        paragraph({say("The first mistake is at {cell}.", {name_of(*wrong)}), marking.feedback});
    return marking;
  }

  [[nodiscard]] Marking diagnose(Vertex vertex) const {
    const std::optional<std::uint64_t> value = answer_[vertex].value;
    if (!value && !truth_[vertex].value) {
      return incorrect(Mistake::option_left_out,
                       say("It is infinite, but after ∞ must come just the finite values of its options."));
    }
    if (!value || *value == smith_.mexes[vertex]) {
      return incorrect(value ? Mistake::reply_unchecked : Mistake::cycle_as_draw,
                       judge_smith(graph_, smith_, vertex, value).text);
    }
    const Mistake mistake = mex_mistake(earlier_options(graph_, smith_, vertex), *value);
    return incorrect(mistake, advice_on(mistake));
  }

  bool single_digits_ = true;  // No value is above its vertex's number of moves.
  std::vector<SmithEntry> truth_;
  std::vector<SmithEntry> answer_;
};

// Names with spaces or commas between. One that holds either is in double quotes.
std::vector<Vertex> parse_tokens(std::string_view text, const Graph& graph) {
  constexpr std::string_view gaps = " ,;\t\r\n";
  std::vector<Vertex> tokens;
  for (text = trimmed(text, gaps); !text.empty(); text = trimmed(text, gaps)) {
    const bool quoted = text.front() == '"';
    text.remove_prefix(quoted ? 1 : 0);
    const std::string_view name = text.substr(0, text.find_first_of(quoted ? "\"" : gaps));
    text.remove_prefix(std::min(text.size(), name.size() + 1));
    tokens.push_back(vertex_named(graph, name));
    check_token_count(tokens.size());
  }
  if (tokens.empty()) fail_reading(fault("no-tokens", "Name a vertex for each token."));
  return tokens;
}

class TokensExercise final : public CycleExercise {
 public:
  TokensExercise(const Question& asked, const Evaluator& solver)
      : CycleExercise(asked, solver),
        game_(graph_),
        tokens_(question.read(Field::set, [&](std::string_view text) { return parse_tokens(text, graph_); })),
        truth_(game_.outcome(tokens_)) {
    prompt =
        say("{count, plural, one {A token stands} other {Tokens stand}} on {vertices}. A move slides one "
            "token along an arrow, and whoever cannot move loses. Who wins?",
            {tokens_.size(), all_of(each(tokens_, [&](Vertex token) { return name_of(token); }))});
    wanted = say("Type “first player”, “second player” or “draw”.");
    control.kind = "choice";
    for (const Outcome outcome : {Outcome::next, Outcome::previous, Outcome::draw})
      control.choices.push_back({key_of_outcome(outcome), outcome_words(outcome)});
  }

  Solution solve() override {
    Solution solution = labelling(key_of_outcome(truth_));
    solution.hint(
        {say("Nim-add the tokens’ finite values. One token with an infinite value wins just when it "
             "can move to that nim-sum.")});
    solution.steps.push_back(reason_for_tokens(graph_, game_, tokens_));
    if (truth_ != Outcome::previous) {
      const TokenMove best = game_.moves(tokens_).front();
      solution.steps.push_back(
          say("A best move is from {from} to {to}.", {name_of(best.from), name_of(best.to)}));
    }
    solution.steps.push_back(say("So {outcome}.", {outcome_words(truth_)}));
    return solution;
  }

 private:
  static std::string key_of_outcome(Outcome outcome) {
    if (outcome == Outcome::draw) return "draw";
    return outcome == Outcome::next ? "first player" : "second player";
  }

  Reading read(std::string_view answer) override {
    constexpr auto draws = std::to_array<Sense>({
        {'D',
         "d/draw/drawn/tie/neither/nobody/no 1/nobody wins/no 1 wins/neither wins/neither player/neither "
         "player wins/neither player can force a win"},
        {Sense::filler, "a/game/position/outcome"},
    });
    const bool is_draw = if_readable([&] { return Phrase(gist_of(answer), draws).shape; }) == "D";
    const std::optional<Outcome> by_letter =
        question.winning_words ? read_winning_letter(answer) : std::nullopt;
    if (is_draw) {
      answer_ = Outcome::draw;
    } else {
      answer_ = by_letter ? *by_letter : read_outcome_answer(answer, true, Convention::normal);
    }
    return {std::string(letter_of(answer_)), outcome_words(answer_)};
  }

  std::optional<Outcome> implied_outcome() override { return answer_; }

  Marking judge() override {
    if (answer_ == truth_) return correct(reason_for_tokens(graph_, game_, tokens_));
    if (answer_ == Outcome::left || answer_ == Outcome::right) {
      return incorrect(Mistake::none,
                       say("Both players have the same moves here, so all that counts is who starts."));
    }
    if (answer_ == Outcome::draw) {
      return incorrect(Mistake::cycle_as_draw,
                       say("A cycle is a draw only if the loser can stay on it. Find Smith’s value of each "
                           "token’s vertex."));
    }
    const auto is_finite = [&](Vertex token) { return game_.acts_as(token).has_value(); };
    if (!std::all_of(tokens_.begin(), tokens_.end(), is_finite)) {
      return incorrect(Mistake::none,
                       say("Not every token has a finite value. Which values can an infinite one move to?"));
    }
    const auto next_parts =
        std::count_if(tokens_.begin(), tokens_.end(), [&](Vertex token) { return smith_.mexes[token] != 0; });
    if (answer_ == Outcome::previous && next_parts % 2 == 0) {
      return incorrect(Mistake::n_plus_n,
                       say("Two N-positions need not add up to a P-position. Nim-add their values."));
    }
    return incorrect(Mistake::none, say("Check the value of each part, and then their nim-sum."));
  }

  TokenGame game_;
  std::vector<Vertex> tokens_;
  Outcome truth_;
  Outcome answer_{};
};

}  // namespace

std::unique_ptr<Exercise> ask_smith(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<SmithExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_tokens(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<TokensExercise>(question, evaluator);
}

}  // namespace grundy
