#include "partizan/uptimal.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "partizan/temperature.hpp"
#include "partizan/transform.hpp"

namespace grundy {
namespace {

// How many copies of ↑[n] it takes, for n from 1.
std::int64_t copies_of_run(const UpDigits& digits, std::size_t n) {
  return digits[n - 1] - (n < digits.size() ? digits[n] : 0);
}

bool is_quick_to_build(const UpDigits& digits) {
  constexpr std::int64_t most_copies = 24;
  std::int64_t copies = 0;
  for (std::size_t n = 1; n <= digits.size() && copies <= most_copies; ++n)
    copies += std::abs(copies_of_run(digits, n));
  return copies <= most_copies && digits.size() <= highest_up_power;
}

// If the last digit of u is positive and counts ↑ⁿ, for n > 1, Right's move in ↑ⁿ dominates all his others,
// and is not reversible. So his one canonical option is u − ↑[n] + *, and some option has at least n − 1
// digits. That leaves two guesses for each player, and each is checked by building it.
class UptimalFinder {
 public:
  UptimalFinder(GameStore& store, Work& work) : store_(store), work_(work) {}

  std::optional<Uptimal> find(Game game) {
    if (const std::optional<Compact> value = store_.as_compact(game))
      return Uptimal{{value->number, 0, value->star}, UpDigits(value->ups != 0 ? 1 : 0, value->ups)};
    if (const auto known = found_.find(game); known != found_.end()) return known->second;
    return found_[game] = from_options(game);
  }

 private:
  std::optional<Uptimal> from_options(Game game) {
    if (is_hot(game, store_)) return std::nullopt;
    std::size_t longest = 1;
    for (const Player player : {Player::left, Player::right}) {
      for (const Game option : store_.options(game, player)) {
        const std::optional<Uptimal> uptimal = find(option);
        if (!uptimal) return std::nullopt;
        longest = std::max(longest, uptimal->digits.size());
      }
    }
    for (const Player player : {Player::left, Player::right}) {
      const Games options = store_.options(game, player);
      for (std::size_t n = std::max<std::size_t>(longest, 2); options.size() == 1 && n <= longest + 1; ++n) {
        Uptimal guess = find(options.front()).value();
        guess.rest.star = nim_sum(guess.rest.star, Nimber{1});
        guess.digits.resize(n);
        for (std::int64_t& digit : guess.digits) digit += player == Player::right ? 1 : -1;
        const bool fits = guess.digits.back() != 0 && is_quick_to_build(guess.digits);
        if (fits && value_of(guess, store_, work_) == game) return guess;
      }
    }
    return std::nullopt;
  }

  GameStore& store_;
  Work& work_;
  std::map<Game, std::optional<Uptimal>> found_;
};

}  // namespace

Game value_of(const Uptimal& uptimal, GameStore& store, Work& work) {
  const Games star(1, store.nimber(Nimber{1}));
  Game run{};
  Game total{};
  for (std::size_t n = 1; n <= uptimal.digits.size(); ++n) {
    run = store.make(Games(1, run), star, work);
    total = store.sum(total, multiple_of(run, copies_of_run(uptimal.digits, n), store, work), work);
  }
  return store.sum(total, store.compact(uptimal.rest), work);
}

std::optional<Uptimal> as_uptimal(Game game, GameStore& store, Work& work) {
  return UptimalFinder(store, work).find(game);
}

}  // namespace grundy
