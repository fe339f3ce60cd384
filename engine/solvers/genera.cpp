#include "solvers/genera.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "solvers/misere.hpp"

namespace grundy {
namespace {

using SumId = KeyTable::Id;
using SpeciesId = KeyTable::Id;

struct OpenSum {
  SumId id = 0;
  std::vector<SumId> waits_for;  // Its parts, and then if need be its options.
  bool has_options = false;
  std::size_t next = 0;  // Those before this one are solved.
};

// A request's own, like the trees that it is made of. Few species serve many sums, so each is kept once.
struct GenusTables {
  KeyTable sums;  // Beside each is its species.
  KeyTable species_keys;
  std::deque<Species> species;
  std::vector<std::vector<SpeciesId>> tame_options;  // Of each wild sum.
  std::vector<OpenSum> stack;
  std::uint64_t moves = 0;
};

template <class Id>
void keep_distinct(std::vector<Id>& ids) {
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

class GenusSearch {
 public:
  GenusSearch(const MisereSums& trees, Evaluator& evaluator)
      : trees_(trees), evaluator_(evaluator), tables_(evaluator.work.kept<GenusTables>()) {}

  const Species& solve(Trees sum) {
    const SumId root = id_of(sum);
    std::vector<OpenSum>& stack = tables_.stack;
    if (!is_solved(root) && (stack.empty() || stack.front().id != root)) stack = {opened(root)};
    while (!is_solved(root)) {
      step();
      evaluator_.work.tick({tables_.sums.size(), 0, "positions"});
    }
    return species_at(root);
  }

 private:
  [[nodiscard]] bool is_solved(SumId id) const { return tables_.sums.value(id) != KeyTable::unset; }
  [[nodiscard]] SpeciesId species_id(SumId id) const {
    return static_cast<SpeciesId>(tables_.sums.value(id));
  }
  [[nodiscard]] const Species& species_at(SumId id) const { return tables_.species[species_id(id)]; }

  [[nodiscard]] Trees sum_at(SumId id) const {
    Trees sum;
    std::string_view key = tables_.sums.key(id);
    take_sum(key, sum);
    return sum;
  }

  SumId id_of(Trees& sum) {
    normalise(sum);
    key_.clear();
    add_sum(key_, sum);
    const SumId id = tables_.sums.id_of(key_.bytes());
    if (is_solved(id) || sum.size() > 1 || (sum.size() == 1 && !is_heap(sum.front()))) return id;
    settle(id, {genus_of_heap(sum.empty() ? 0 : size_of_heap(sum.front())), Tameness::tame});
    return id;
  }

  void settle(SumId id, Species species) {
    key_.clear();
    key_.add(static_cast<std::uint64_t>(species.tameness));
    key_.add(species.genus.grundy);
    for (const std::uint64_t exponent : species.genus.exponents) key_.add(exponent);
    const SpeciesId known = tables_.species_keys.id_of(key_.bytes());
    if (known == tables_.species.size()) tables_.species.push_back(std::move(species));
    tables_.sums.set(id, known);
  }

  // The refusal leaves the count past the limit, so it comes again whenever the request does.
  void spend(std::uint64_t moves) {
    const std::uint64_t most = std::min(evaluator_.most_searched_moves, most_misere_moves);
    tables_.moves += std::min(moves, most + 1);
    if (tables_.moves <= most) return;
    fail_limit(fault("genus-too-large",
                     "This position is too large for its genus to be found: the search stops after "
                     "{most, number} moves. Try smaller heaps, or fewer.",
                     {most}));
  }

  OpenSum opened(SumId id) {
    OpenSum open{id, {}, false, 0};
    const Trees sum = sum_at(id);
    if (sum.size() == 1) return open;
    for (const Tree tree : sum) {
      Trees part{tree};
      open.waits_for.push_back(id_of(part));
    }
    return open;
  }

  std::vector<SumId> options_of(SumId id) {
    const Trees sum = sum_at(id);
    std::vector<SumId> options;
    Trees option;
    for (std::size_t part = 0; part < sum.size(); ++part) {
      const Tree tree = sum[part];
      if (part > 0 && tree == sum[part - 1]) continue;
      const auto add = [&] {
        for (std::size_t other = 0; other < sum.size(); ++other) {
          if (other != part) option.push_back(sum[other]);
        }
        spend(1 + option.size() / 4);
        options.push_back(id_of(option));
        option.clear();
      };
      if (is_heap(tree)) {
        // Each smaller heap must be searched in its turn, so a large one is refused at once.
        if (size_of_heap(tree) > largest_searched_heap) spend(UINT64_MAX);
        for (Heap size = 0; size < size_of_heap(tree); ++size) {
          option.push_back(tree_of_heap(size));
          add();
        }
        continue;
      }
      for (std::string_view rest = trees_.options_of(tree); !rest.empty(); add()) take_sum(rest, option);
    }
    keep_distinct(options);
    return options;
  }

  void step() {
    OpenSum& open = tables_.stack.back();
    for (; open.next < open.waits_for.size(); ++open.next) {
      if (is_solved(open.waits_for[open.next])) continue;
      tables_.stack.push_back(opened(open.waits_for[open.next]));
      return;
    }
    if (open.has_options) {
      settle_by_options(open.id, open.waits_for);
    } else if (std::optional<Genus> genus = genus_of_tame_parts(open.waits_for)) {
      settle(open.id, {std::move(*genus), Tameness::tame});
    } else {
      open = {open.id, options_of(open.id), true, 0};
      return;
    }
    tables_.stack.pop_back();
  }

  [[nodiscard]] std::optional<Genus> genus_of_tame_parts(const std::vector<SumId>& parts) const {
    if (parts.empty()) return std::nullopt;
    Genus genus = genus_of_heap(0);
    for (const SumId part : parts) {
      if (!species_at(part).is_tame()) return std::nullopt;
      genus = tame_sum(genus, species_at(part).genus);
    }
    return genus;
  }

  [[nodiscard]] Genus genus_from(const std::vector<SpeciesId>& options) const {
    std::vector<const Genus*> genera;
    genera.reserve(options.size());
    for (const SpeciesId option : options) genera.push_back(&tables_.species[option].genus);
    return genus_from_options(genera);
  }

  void settle_by_options(SumId id, const std::vector<SumId>& options) {
    std::vector<SpeciesId> all;
    all.reserve(options.size());
    for (const SumId option : options) all.push_back(species_id(option));
    keep_distinct(all);
    std::vector<SpeciesId> tame = all;
    std::erase_if(tame, [&](SpeciesId option) { return !tables_.species[option].is_tame(); });
    Genus genus = genus_from(all);
    const Tameness tameness = tameness_of(genus, tame, options);
    settle(id, {std::move(genus), tameness});
    if (tameness == Tameness::tame) return;
    tables_.tame_options.resize(tables_.sums.size());
    tables_.tame_options[id].assign(tame.begin(), tame.end());
  }

  [[nodiscard]] Tameness tameness_of(const Genus& genus, const std::vector<SpeciesId>& tame,
                                     const std::vector<SumId>& options) const {
    if (!is_nim_genus(genus)) return Tameness::wild_genus;
    const auto same_value = [&](const Genus& other) { return other.grundy == genus.grundy; };
    const auto same_exponent = [&](const Genus& other) { return other.exponent(0) == genus.exponent(0); };
    if (tame.empty()) return Tameness::no_tame_option;
    if (const Genus alone = genus_from(tame); !same_value(alone) || !same_exponent(alone))
      return Tameness::needs_wild_option;
    for (const SumId option : options) {
      if (species_at(option).is_tame()) continue;
      bool to_value = false;
      bool to_exponent = false;
      for (const SpeciesId reply : tables_.tame_options[option]) {
        to_value = to_value || same_value(tables_.species[reply].genus);
        to_exponent = to_exponent || same_exponent(tables_.species[reply].genus);
      }
      if (!to_value || !to_exponent) return Tameness::no_reverting_move;
    }
    return Tameness::tame;
  }

  // The heaps up to this one have more than `most_misere_moves` between them.
  static constexpr Heap largest_searched_heap = 3'000;

  const MisereSums& trees_;
  Evaluator& evaluator_;
  GenusTables& tables_;
  Key key_;
};

}  // namespace

Species species_of(const Position& position, Evaluator& evaluator) {
  if (!is_impartial(position)) {
    fail_unsupported(
        fault("genus-partizan",
              "Only an impartial game has a genus, and this is written as a game between Left and Right."));
  }
  for (const Term& term : position.terms) refuse_long_games(term, evaluator);
  MisereSums trees("genus", evaluator);
  Trees sum;
  for (const Place place : places_of(position))
    trees.add_trees(*position.terms[place.term].ruleset, board_at(position, place), sum);
  return GenusSearch(trees, evaluator).solve(std::move(sum));
}

}  // namespace grundy
