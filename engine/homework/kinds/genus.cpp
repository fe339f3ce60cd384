// The genus of a position, and whether it is tame.
#include <cstddef>

#include "homework/answers/genus_answer.hpp"
#include "homework/kinds/kinds.hpp"
#include "notation/position_notation.hpp"
#include "solvers/genus_working.hpp"

namespace grundy {
namespace {

Message as_genus(const Genus& genus) { return verbatim(raised_text(genus)); }

Message nim_genera() {
  return say(
      "A Nim position has the genus 0¹²⁰ or 1⁰³¹ if every heap is 1. Otherwise its exponents are g and "
      "g ⊕ 2, where g is its Grundy value.");
}

class SpeciesExercise : public Exercise {
 public:
  SpeciesExercise(const Question& asked, const Evaluator& solver) : Exercise(asked, solver) {
    truth_ = question.read(Field::position, [&](std::string_view text) {
      position = parse_position(text);
      return species_of(position, evaluator);
    });
  }

 protected:
  Messages steps() {
    const GenusWorking working = work_out_genus(position, evaluator);
    Messages steps;
    const bool by_options = !working.options.empty();
    for (const GenusLine& line : by_options ? working.options : working.parts) {
      const Message game = as_position(to_string(line.position));
      const Message genus = as_genus(line.species.genus);
      steps.push_back(line.species.is_tame()
                          ? say("{position} is tame, with the genus {genus}.", {game, genus})
                          : say("{position} is wild, with the genus {genus}.", {game, genus}));
    }
    if (by_options) steps.push_back(say("Those are its options, one for each genus."));
    steps.insert(steps.end(), {working.method, say("So the genus is {genus}.", {as_genus(truth_.genus)}),
                               working.verdict});
    return steps;
  }

  Species truth_;
};

class GenusExercise final : public SpeciesExercise {
 public:
  GenusExercise(const Question& asked, const Evaluator& solver) : SpeciesExercise(asked, solver) {
    prompt = say("What is the genus of {position}?", {as_position(to_string(position))});
    wanted =
        say("Type the Grundy value, ^, and the exponents until the last two repeat, as in 7^1357. If one "
            "is above 9, put commas between them.");
  }

  Solution solve() override {
    Solution solution{to_string(truth_.genus), {}, steps()};
    solution.hint(
        {say("The exponents are the misère Grundy values of the position with 0, 1, 2, … heaps of 2 "
             "added. A position with no move has the misère value 1."),
         nim_genera(), say("Find the genus of each option first, and work column by column.")});
    return solution;
  }

 private:
  bool is_notation(std::string_view /*answer*/) override { return true; }

  Reading read(std::string_view answer) override {
    answer_ = read_genus_answer(answer);
    return {to_string(answer_.genus), as_genus(answer_.genus)};
  }

  Marking judge() override {
    const Genus& right = truth_.genus;
    const Genus& given = answer_.genus;
    if (given == right) {
      return correct(right.exponent(0) == 0
                         ? say("Its first exponent is 0, so under misère play the second player wins.")
                         : say("Its first exponent is not 0, so under misère play the first player wins."));
    }
    if (given.grundy != right.grundy) {
      return incorrect(
          Mistake::none,
          say("The number before the exponents is the Grundy value under normal play. Check it."));
    }
    std::size_t twos = 0;
    while (given.exponent(twos) == right.exponent(twos)) ++twos;
    if (!is_nim_genus(right) && is_nim_genus(given)) {
      return incorrect(Mistake::wild_as_tame,
                       say("That is the genus of a Nim position, and this game does not play like one. Work "
                           "each exponent out from the options."));
    }
    if (twos == 0) return diagnose_first(given.exponent(0));
    if (twos >= answer_.typed.size()) {
      return incorrect(Mistake::none,
                       say("That is right as far as it goes, but the exponents have not begun to repeat."));
    }
    const Message place =
        say("The first mistake is in the exponent for {count, plural, one {# added heap} other "
            "{# added heaps}} of 2.",
            {twos});
    if (given.exponent(twos) / 2 != right.exponent(twos - 1) / 2)
      return incorrect(Mistake::none, paragraph({place, say("Take the mex of that column again.")}));
    return incorrect(
        Mistake::twos_not_moved,
        paragraph({place, say("An added heap can be moved in too, so an exponent is never the one "
                              "before it, or that one ⊕ 1.")}));
  }

  [[nodiscard]] Marking diagnose_first(std::uint64_t exponent) const {
    if (exponent == truth_.genus.grundy) {
      return incorrect(
          Mistake::normal_for_misere,
          say("The first exponent is the misère Grundy value, which need not be the normal one. A "
              "position with no move has 1, not 0."));
    }
    if (exponent == (truth_.genus.grundy ^ 1U)) {
      return incorrect(Mistake::misere_flip,
                       say("Misère play does not always swap 0 and 1. Take the mex of the options’ first "
                           "exponents."));
    }
    if (exponent < truth_.genus.exponent(0)) {
      return incorrect(Mistake::option_left_out,
                       say("One of the options has that first exponent, so the mex cannot be it."));
    }
    return incorrect(Mistake::none, say("The first exponent is the mex of the options’ first exponents."));
  }

  GenusAnswer answer_;
};

class TameExercise final : public SpeciesExercise {
 public:
  TameExercise(const Question& asked, const Evaluator& solver) : SpeciesExercise(asked, solver) {
    prompt = say("Under misère play, is {position} tame or wild?", {as_position(to_string(position))});
    // Books differ here, and no mark may hang on which one a class has.
    wanted =
        paragraph({say("Type “tame” or “wild”."), say("A tame game may have wild options, if each can be "
                                                      "answered by a move back to a tame game like it.")});
    control.kind = "choice";
    control.choices = {{"tame", label_of(true)}, {"wild", label_of(false)}};
  }

  Solution solve() override {
    Solution solution{truth_.is_tame() ? "tame" : "wild", {}, steps()};
    solution.hint({say("Find its genus, and those of its options."), nim_genera()});
    return solution;
  }

 private:
  static Message label_of(bool tame) { return tame ? say("Tame") : say("Wild"); }

  Reading read(std::string_view answer) override {
    said_tame_ = read_tame_answer(answer);
    return {said_tame_ ? "tame" : "wild", label_of(said_tame_)};
  }

  Marking judge() override {
    if (said_tame_ == truth_.is_tame())
      return correct(say("Its genus is {genus}.", {as_genus(truth_.genus)}));
    if (!said_tame_) {
      return incorrect(
          Mistake::none,
          say("A game need not be Nim to be tame. Compare its genus with those of Nim positions, "
              "and see whether its wild options, if any, can be answered."));
    }
    return incorrect(Mistake::wild_as_tame,
                     is_nim_genus(truth_.genus)
                         ? say("The genus of a Nim position is not enough. Look at its wild options too.")
                         : say("Work its genus out, and compare it with those of Nim positions."));
  }

  bool said_tame_ = false;
};

}  // namespace

std::unique_ptr<Exercise> ask_genus(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<GenusExercise>(question, evaluator);
}

std::unique_ptr<Exercise> ask_tame(const Question& question, const Evaluator& evaluator) {
  return std::make_unique<TameExercise>(question, evaluator);
}

}  // namespace grundy
