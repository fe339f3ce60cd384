#include "solvers/sum_search.hpp"

#include <algorithm>
#include <utility>

namespace grundy {
namespace {

// The table starts again when it is full.
constexpr std::size_t most_table_bytes = std::size_t{32} << 20U;
constexpr std::size_t most_part_bytes = std::size_t{48} << 20U;
constexpr std::size_t most_sums_in_hand = 250'000;
// A move beside the parts is tried after those in them.
constexpr std::uint64_t last_resort = UINT64_MAX;

}  // namespace

void SumSearch::start(Sum sum) {
  result_.reset();
  line_.clear();
  waiting_ = {std::move(sum)};
}

// Parts give way to their values where those are known, and opposites cancel.
SumSearch::Sum SumSearch::simplified(const Sum& sum, Evaluator& evaluator) {
  GameStore& games = evaluator.games;
  Sum simple{{}, sum.beside, sum.mover};
  for (const Part part : sum.parts) {
    if (const std::optional<Game> value = parts.facts(part).value) {
      simple.beside = SumParts::is_negated(part) ? games.difference(simple.beside, *value, evaluator.work)
                                                 : games.sum(simple.beside, *value, evaluator.work);
      continue;
    }
    const auto opposite = std::find_if(simple.parts.begin(), simple.parts.end(),
                                       [&](Part other) { return parts.cancel(part, other); });
    if (opposite != simple.parts.end()) {
      simple.parts.erase(opposite);
    } else {
      simple.parts.insert(std::upper_bound(simple.parts.begin(), simple.parts.end(), part), part);
    }
  }
  for (const Part part : simple.parts) {
    const std::uint64_t bulk = parts.facts(part).estimate.bulk;
    simple.bulk += bulk * bulk;
  }
  return simple;
}

std::string_view SumSearch::key_of(const Sum& sum, const GameStore& games) {
  bool impartial = games.as_nimber(sum.beside).has_value();
  key_.clear();
  key_.add(static_cast<std::uint64_t>(sum.beside));
  for (const Part part : sum.parts) {
    key_.add(part);
    impartial = impartial && parts.facts(part).impartial;
  }
  key_.add(impartial ? 0 : static_cast<std::uint64_t>(sum.mover));
  return key_.bytes();
}

std::optional<bool> SumSearch::known(const Sum& sum, Evaluator& evaluator) {
  GameStore& games = evaluator.games;
  if (sum.parts.empty()) return !games.no_worse(sum.beside, Game{}, opponent(sum.mover), evaluator.work);
  if (sum.parts.size() == 1 && sum.beside == Game{}) {
    if (const std::optional<Outcome> outcome = parts.facts(sum.parts[0]).estimate.outcome) {
      return wins_moving_first(*outcome,
                               SumParts::is_negated(sum.parts[0]) ? opponent(sum.mover) : sum.mover);
    }
  }
  // Adding an infinitesimal changes no stop, and a stop that is not 0 decides.
  const auto is_infinitesimal = [&](Part part) { return parts.facts(part).estimate.infinitesimal; };
  if (std::all_of(sum.parts.begin(), sum.parts.end(), is_infinitesimal)) {
    const int sign = games.stop(sum.beside, sum.mover).sign();
    if (sign != 0) return (sign > 0) == (sum.mover == Player::left);
  }
  const std::optional<KeyTable::Id> id = table_.find(key_of(sum, games));
  return id ? std::optional(table_.value(*id) != 0) : std::nullopt;
}

// After Lemoine and Viennot: a part is *n for the least n such that the part plus *n is lost. So every
// impartial part but the largest is solved by itself, and no sum of them is ever searched.
std::optional<SumSearch::Sum> SumSearch::aside_for(const Sum& sum, GameStore& games) {
  std::optional<Part> least;
  for (const Part part : sum.parts) {
    if (!parts.facts(part).impartial) continue;
    if (!least || parts.facts(part).estimate.bulk < parts.facts(*least).estimate.bulk) least = part;
  }
  if (!least || sum.parts.size() == 1) return std::nullopt;
  return Sum{{*least}, games.nimber(Nimber{parts.facts(*least).least_nimber}), Player::left};
}

void SumSearch::learn_nimber(const Sum& aside, bool mover_wins, const GameStore& games) {
  SumParts::Facts& facts = parts.facts(aside.parts[0]);
  if (mover_wins) {
    facts.least_nimber = static_cast<std::uint32_t>(index_of(games.as_nimber(aside.beside).value())) + 1;
  } else {
    facts.value = aside.beside;
  }
}

// The options whose winners are not known, or nothing if one is known to win.
std::optional<std::vector<SumSearch::Sum>> SumSearch::open_options(const Sum& sum, std::uint64_t& cost,
                                                                   Evaluator& evaluator) {
  std::vector<Sum> options;
  const auto wins = [&](const Sum& next, bool in_parts) {
    Sum option = simplified(next, evaluator);
    if (const std::optional<bool> lost = known(option, evaluator)) return !*lost;
    if (!in_parts) option.bulk = last_resort;
    options.push_back(std::move(option));
    return false;
  };
  std::vector<Part> followers;
  for (std::size_t i = 0; i < sum.parts.size(); ++i) {
    if (i > 0 && sum.parts[i] == sum.parts[i - 1]) continue;
    followers.clear();
    cost += sum.parts.size() * parts.add_followers(sum.parts[i], sum.mover, followers, evaluator);
    Sum next{sum.parts, sum.beside, opponent(sum.mover)};
    next.parts.erase(next.parts.begin() + static_cast<std::ptrdiff_t>(i));
    for (const Part follower : followers) {
      if (follower != SumParts::end_of_move) {
        next.parts.push_back(follower);
        continue;
      }
      if (wins(next, true)) return std::nullopt;
      next.parts.resize(sum.parts.size() - 1);
    }
  }
  for (const Game option : evaluator.games.options(sum.beside, sum.mover)) {
    ++cost;
    if (wins({sum.parts, option, opponent(sum.mover)}, false)) return std::nullopt;
  }
  return options;
}

// Listing the options may pause, so the search changes only after it.
void SumSearch::open(Sum sum, bool is_aside, Evaluator& evaluator) {
  std::uint64_t cost = 1;
  std::optional<std::vector<Sum>> options = open_options(sum, cost, evaluator);
  if (!is_aside) waiting_.pop_back();
  line_.push_back({std::move(sum), waiting_.size(), is_aside});
  moves_ += cost;
  if (options) {
    // A heap sorts with far less code than std::sort. The last part of the pair settles ties.
    std::vector<std::pair<std::uint64_t, std::size_t>> order;
    for (const Sum& option : *options) order.emplace_back(option.bulk, order.size());
    std::make_heap(order.begin(), order.end());
    for (auto end = order.end(); end != order.begin(); --end) {
      waiting_.push_back(std::move((*options)[order.front().second]));
      std::pop_heap(order.begin(), end);
    }
  } else {
    close(true, evaluator.games);
  }
  const Progress progress{++positions_, 0, "positions"};
  if (cost > 200) evaluator.work.checkpoint(progress);
  evaluator.work.tick(progress);
}

// Ends the last sum of the line. A loss there is a win for the one before it.
void SumSearch::close(bool wins, GameStore& games) {
  for (;; wins = true) {
    const Frame frame = std::move(line_.back());
    line_.pop_back();
    waiting_.resize(frame.first);
    if (table_.bytes() > most_table_bytes) table_ = {};
    table_.set(table_.id_of(key_of(frame.sum, games)), wins ? 1 : 0);
    if (frame.is_aside) return learn_nimber(frame.sum, wins, games);
    if (line_.empty()) result_ = wins;
    if (wins || line_.empty()) return;
  }
}

bool SumSearch::is_full() const {
  return line_.size() + waiting_.size() > most_sums_in_hand || parts.bytes() > most_part_bytes;
}

std::optional<bool> SumSearch::run(std::uint64_t most, Evaluator& evaluator) {
  GameStore& games = evaluator.games;
  while (!result_) {
    if (!line_.empty() && waiting_.size() == line_.back().first) {
      close(false, games);
      continue;
    }
    Sum sum = simplified(waiting_.back(), evaluator);
    if (const std::optional<bool> wins = known(sum, evaluator)) {
      if (line_.empty()) return wins;
      waiting_.pop_back();
      if (!*wins) close(true, games);
      continue;
    }
    if (moves_ >= most || is_full()) return std::nullopt;
    if (std::optional<Sum> aside = aside_for(sum, games); !aside) {
      open(std::move(sum), false, evaluator);
    } else if (const std::optional<bool> wins = known(*aside, evaluator)) {
      learn_nimber(*aside, *wins, games);
    } else {
      open(std::move(*aside), true, evaluator);
    }
  }
  return result_;
}

}  // namespace grundy
