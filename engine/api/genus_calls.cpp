// The genus of a position, its working, and the genera of a row of heaps.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "api/calls.hpp"
#include "api/session.hpp"
#include "core/error.hpp"
#include "notation/position_notation.hpp"
#include "notation/rule_notation.hpp"
#include "solvers/genus_working.hpp"

namespace grundy {
namespace {

constexpr std::size_t fewest_exponents = 6;
constexpr std::uint64_t longest_genus_row = 1'000;
constexpr std::uint64_t furthest_genus_row = 10'000'000;

Data describe_species(const Species& species, std::size_t exponents = fewest_exponents) {
  const Genus& genus = species.genus;
  Data list = Data::List{};
  for (std::size_t twos = 0; twos < std::max(exponents, genus.exponents.size()); ++twos)
    list.push(genus.exponent(twos));
  return Data()
      .set("grundy", genus.grundy)
      .set("exponents", std::move(list))
      .set("symbol", to_string(genus))
      .set("tame", species.is_tame())
      .set("outcome", genus.exponent(0) == 0 ? "P" : "N");
}

Data genus_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  return describe_species(species_of(args.read("position", parse_position), evaluator));
}

Data genus_working_call(const Data& args, Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  const GenusWorking working = work_out_genus(args.read("position", parse_position), evaluator);
  const Genus& genus = working.species.genus;
  std::size_t columns = genus.exponents.size();
  for (const GenusLine& line : working.options)
    columns = std::max(columns, line.species.genus.exponents.size());
  const auto describe_line = [&](const GenusLine& line) {
    return describe_species(line.species, columns).set("position", to_string(line.position));
  };
  Data carries = Data::List{};
  for (std::size_t twos = 1; twos < columns; ++twos)
    carries.push(Data::list_of(std::array{genus.exponent(twos - 1), genus.exponent(twos - 1) ^ 1U}));
  return describe_species(working.species, columns)
      .set("parts", Data::list_of(working.parts, describe_line))
      .set("options", Data::list_of(working.options, describe_line))
      .set("carries", std::move(carries))
      .tell("method", working.method)
      .tell("verdict", working.verdict);
}

struct GenusRow {
  Heap next = 0;
  std::uint64_t moves = 0;
  bool stopped = false;
  std::optional<Heap> first_wild;
  Data::List genera;
};

// Only a rule whose heaps all act as Nim heaps is spared the heaps before `from`.
Data genus_row_call(const Data& args, Session& session, Work& work) {
  const HeapRule rule = args.read("rule", parse_rule);
  const Heap from = args.whole("from");
  if (args.whole("count") > longest_genus_row || from > furthest_genus_row) {
    fail_limit(
        fault("genus-row-too-long",
              "A row of genera can have {most, number} heaps, and start at heap {last, number} at most.",
              {longest_genus_row, furthest_genus_row}));
  }
  const Heap end = from + args.whole("count");
  Evaluator evaluator = session.evaluator(work);
  const Term empty = heaps_term(rule, {0});
  const bool always_tame = empty.ruleset->misere_heap(empty.parts.front(), evaluator).has_value();
  auto& row = work.kept<GenusRow>();
  if (always_tame) row.next = std::max(row.next, from);
  while (row.next < end && !row.stopped) {
    const Position heap{{heaps_term(rule, {row.next})}};
    try {
      const Species species = species_of(heap, evaluator);
      if (!always_tame)
        work.steps_of([&] { row.moves += 1 + count_moves(heap, {}, Player::left, most_moves, work); });
      if (!species.is_tame() && !row.first_wild) row.first_wild = row.next;
      if (row.next++ >= from) row.genera.push_back(describe_species(species));
      row.stopped = row.moves > most_misere_moves || (row.first_wild && args.flag("untilWild"));
    } catch (const Error& error) {
      if (error.code != ErrorCode::limit) throw;
      row.stopped = true;
    }
    work.checkpoint({row.next, end, "heaps"});
  }
  Data result = Data().set("genera", row.genera).set("searched", row.next).set("alwaysTame", always_tame);
  if (row.first_wild) result.set("firstWild", *row.first_wild);
  return result;
}

}  // namespace

std::span<const Call> genus_calls() {
  static constexpr auto calls = std::to_array<Call>(
      {{"genus", genus_call}, {"genusWorking", genus_working_call}, {"genusRow", genus_row_call}});
  return calls;
}

}  // namespace grundy
