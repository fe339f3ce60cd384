#include "solvers/search.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "solvers/component_table.hpp"

namespace grundy {
namespace {

using Id = KeyTable::Id;
constexpr Id end_of_move = ComponentTable::end_of_move;

// A component that waits for those of its options. Its followers run up to those of the next frame.
struct Frame {
  Id id = 0;
  bool impartial = false;
  std::size_t left_start = 0;
  std::size_t right_start = 0;
  std::size_t next = 0;  // The followers before this one are solved.
};

// One unfinished search. One that has failed stays, so that it fails at once when the request runs again.
struct Unfinished {
  Unfinished(const KeyTable& of, Id from, std::uint64_t most) : table(&of), root(from), most_moves(most) {}

  const KeyTable* table;
  Id root;
  std::uint64_t most_moves;
  std::uint64_t moves = 0;
  std::uint64_t steps = 0;
  std::uint64_t solved = 0;
  std::optional<Error> refusal;
  std::vector<Frame> stack;
  std::vector<Id>
      followers;  // For each frame, Left's options and then Right's, each closed by `end_of_move`.
};

struct UnfinishedSearches {
  std::vector<std::unique_ptr<Unfinished>> all;
};

class Search {
 public:
  Search(const Ruleset& ruleset, Valuation& valuation, KeyTable& table, Evaluator& evaluator)
      : ruleset_(ruleset),
        valuation_(valuation),
        table_(table),
        components_(ruleset, table),
        evaluator_(evaluator) {}

  std::uint64_t run(const Board& component) {
    const Id root = components_.id_of(component);
    auto& searches = evaluator_.work.kept<UnfinishedSearches>().all;
    const std::uint64_t most = evaluator_.most_searched_moves;
    const auto is_this = [&](const auto& state) {
      return state->table == &table_ && state->root == root && state->most_moves == most;
    };
    if (const auto begun = std::find_if(searches.begin(), searches.end(), is_this); begun != searches.end()) {
      follow(**begun, component);
      std::erase_if(searches, is_this);
    } else if (!is_solved(root) && !solve_directly(root, component)) {
      follow(*searches.emplace_back(std::make_unique<Unfinished>(table_, root, most)), component);
      std::erase_if(searches, is_this);
    }
    doubt_moves();
    return table_.value(root);
  }

 private:
  [[nodiscard]] bool is_solved(Id id) const { return table_.value(id) != KeyTable::unset; }

  bool solve_directly(Id id, const Board& board) {
    const std::optional<std::uint64_t> known = valuation_.directly(board);
    if (known) table_.set(id, *known);
    return known.has_value();
  }

  void follow(Unfinished& state, const Board& root) {
    if (state.refusal) throw Error(*state.refusal);
    try {
      if (state.stack.empty() && state.steps == 0) descend(state, state.root, root);
      while (!state.stack.empty()) {
        if (state.steps % 16 == 0) check_limits(state);
        step(state);
        ++state.steps;
        const Progress progress{state.solved, 0, "positions"};
        if (std::exchange(heavy_, false)) evaluator_.work.checkpoint(progress);
        evaluator_.work.tick(progress);
      }
    } catch (const Error& error) {
      state.refusal = error;
      state.stack = {};
      state.followers = std::vector<Id>();
      throw;
    }
  }

  // No search has ever tried more moves than its whole session.
  void doubt_moves() const {
    const Budget& budget = evaluator_.work.budget();
    budget.doubt(budget.spent.moves > evaluator_.most_searched_moves);
  }

  void check_limits(const Unfinished& state) const {
    const Budget& budget = evaluator_.work.budget();
    doubt_moves();
    const bool alone = state.moves > evaluator_.most_searched_moves;
    if (alone || budget.exceeds(budget.spent.moves, budget.allowed.moves)) {
      fail_limit(fault("search-too-large",
                       "This position is too large to solve: the search stops after {most, number} moves. "
                       "Try a smaller one.",
                       {alone ? evaluator_.most_searched_moves : budget.allowed.moves}));
    }
    if (budget.exceeds(table_.bytes() + evaluator_.games.bytes(), budget.allowed_bytes)) {
      fail_limit(fault("memory-limit",
                       "This position is too large to solve: the search stops when it has filled {most} MB. "
                       "Try a smaller one.",
                       {budget.allowed_bytes >> 20U}));
    }
  }

  void step(Unfinished& state) {
    Frame& frame = state.stack.back();
    for (; frame.next < state.followers.size(); ++frame.next) {
      const Id id = state.followers[frame.next];
      if (id == end_of_move || is_solved(id)) continue;
      const Board board = components_.board_of(id);
      if (!solve_directly(id, board)) descend(state, id, board);
      return;
    }
    finish(state, frame);
    state.followers.resize(frame.left_start);
    state.stack.pop_back();
    ++state.solved;
  }

  void descend(Unfinished& state, Id id, const Board& board) {
    followers_.clear();
    const bool impartial = ruleset_.is_impartial(board);
    Work& work = evaluator_.work;
    std::uint64_t cost = components_.add_followers(id, Player::left, followers_, work);
    const std::size_t right_start = followers_.size();
    if (!impartial) cost += components_.add_followers(id, Player::right, followers_, work);
    // Listing may pause, so the search changes only after it.
    const std::size_t start = state.followers.size();
    state.followers.insert(state.followers.end(), followers_.begin(), followers_.end());
    state.stack.push_back({id, impartial, start, start + right_start, start});

    state.moves += cost;
    work.budget().spent.moves += cost;
    heavy_ = cost > 200;
  }

  void finish(const Unfinished& state, const Frame& frame) {
    values_.resize(state.followers.size() - frame.left_start);
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const Id id = state.followers[frame.left_start + i];
      values_[i] = id == end_of_move ? Valuation::end_of_option : table_.value(id);
    }
    const Valuation::Options options(values_.data(), values_.size());
    if (frame.impartial) {
      table_.set(frame.id, valuation_.of_impartial(options));
      return;
    }
    const std::size_t lefts = frame.right_start - frame.left_start;
    const std::uint64_t result = valuation_.of_partizan(options.first(lefts), options.subspan(lefts));
    table_.set(frame.id, result);
    const std::optional<Id> within = frame.id == state.root ? std::nullopt : std::optional(state.root);
    if (const std::optional<Id> negative = components_.negative_of(frame.id, within)) {
      table_.set(*negative, valuation_.negative(result));
    }
  }

  const Ruleset& ruleset_;
  Valuation& valuation_;
  KeyTable& table_;
  ComponentTable components_;
  Evaluator& evaluator_;
  bool heavy_ = false;  // The last step was too slow for a mere tick.

  // Scratch space, so that the inner loops allocate little.
  std::vector<Id> followers_;
  std::vector<std::uint64_t> values_;
};

}  // namespace

std::uint64_t search(const Ruleset& ruleset, const Board& component, Valuation& valuation, KeyTable& table,
                     Evaluator& evaluator) {
  return Search(ruleset, valuation, table, evaluator).run(component);
}

}  // namespace grundy
