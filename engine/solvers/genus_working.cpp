#include "solvers/genus_working.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace grundy {
namespace {

constexpr std::size_t most_genus_options = 2'000;
constexpr std::size_t most_genus_lines = 40;

// The options that have been solved, kept through pauses.
struct GenusOptions {
  std::size_t done = 0;
  std::vector<GenusLine> lines;
};

std::vector<GenusLine> distinct_options(const Position& position, Evaluator& evaluator) {
  std::vector<Move> moves;
  for (const Place place : places_of(position)) {
    for_each_move(position, place, Player::left, evaluator.work, [&](const Move& move) {
      moves.push_back(move);
      return moves.size() <= most_genus_options;
    });
    if (moves.size() > most_genus_options) return {};
  }
  auto& found = evaluator.work.kept<GenusOptions>(to_string(position));
  while (found.done < moves.size() && found.lines.size() <= most_genus_lines) {
    GenusLine line{after(position, moves[found.done]), {}};
    line.species = species_of(line.position, evaluator);
    const auto is_alike = [&](const GenusLine& other) {
      return other.species.genus == line.species.genus && other.species.is_tame() == line.species.is_tame();
    };
    if (std::none_of(found.lines.begin(), found.lines.end(), is_alike))
      found.lines.push_back(std::move(line));
    evaluator.work.tick({++found.done, moves.size(), "positions"});
  }
  return found.lines.size() > most_genus_lines ? std::vector<GenusLine>() : found.lines;
}

bool all_tame(const std::vector<GenusLine>& lines) {
  return std::all_of(lines.begin(), lines.end(),
                     [](const GenusLine& line) { return line.species.is_tame(); });
}

Message verdict_on(const GenusWorking& working) {
  switch (working.species.tameness) {
    case Tameness::wild_genus:
      return say("It is wild: no Nim position has this genus.");
    case Tameness::no_tame_option:
      return say("It is wild. Some Nim position has this genus, but every one of its options is wild.");
    case Tameness::needs_wild_option:
      return say(
          "It is wild. Some Nim position has this genus, but its tame options alone would give another.");
    case Tameness::no_reverting_move:
      return say(
          "It is wild. Some Nim position has this genus, but one of its wild options cannot be answered by a "
          "move back to a tame game like it.");
    case Tameness::tame:
      break;
  }
  return all_tame(working.options)
             ? say("It is tame: beside other tame games, it plays like the Nim position with this genus.")
             : say("It is tame. Its tame options give it the genus of a Nim position, and each wild option "
                   "can "
                   "be answered by a move back to a tame game like it.");
}

}  // namespace

GenusWorking work_out_genus(const Position& position, Evaluator& evaluator) {
  GenusWorking working{species_of(position, evaluator), {}, {}, {}, {}};
  for (const Place place : places_of(position)) {
    if (count_moves(position, place, Player::left, 1, evaluator.work) == 0) continue;
    GenusLine part{part_at(position, place), {}};
    part.species = species_of(part.position, evaluator);
    working.parts.push_back(std::move(part));
  }
  const bool moves = !working.parts.empty();
  if (working.parts.size() < 2) working.parts.clear();
  if (!moves) {
    working.method = say("With no move, the Grundy value is 0, and the misère Grundy value is 1.");
  } else if (!working.parts.empty() && all_tame(working.parts)) {
    working.method =
        say("Tame games add as Nim positions do. Nim-add their Grundy values to get g. If every part has the "
            "genus 0¹²⁰ or 1⁰³¹, so has the sum. Otherwise its exponents are g and g ⊕ 2.");
  } else {
    working.options = distinct_options(position, evaluator);
    working.method =
        working.options.empty()
            ? say("Its options are too many to list.")
            : say("Take the mex of the options’ Grundy values, and then of each of their exponents. After "
                  "the "
                  "first, an exponent must also differ from the one before, and from that one ⊕ 1.");
  }
  working.verdict = verdict_on(working);
  return working;
}

}  // namespace grundy
