#include "rulesets/search.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "rulesets/component_table.hpp"

namespace grundy {
namespace {

using Id = KeyTable::Id;
constexpr Id end_of_move = ComponentTable::end_of_move;
constexpr std::size_t cells_to_a_move = 32;

// A component that waits for those of its options.
struct Frame {
  Id id = 0;
  bool impartial = false;
  std::vector<Id> followers;  // Left's options and then Right's, each closed by `end_of_move`.
  std::size_t right_start = 0;
  std::size_t next = 0;  // The followers before this one are solved.
};

// One unfinished search. One that has failed stays, so that it fails at once when the request runs again.
struct Trail {
  Trail(const KeyTable& of, Id from) : table(&of), root(from) {}

  const KeyTable* table;
  Id root;
  std::uint64_t moves = 0;
  std::uint64_t steps = 0;
  std::uint64_t solved = 0;
  std::optional<Error> refusal;
  std::vector<Frame> stack;
};

struct Trails {
  std::vector<std::unique_ptr<Trail>> all;
};

class Search {
 public:
  Search(const Ruleset& ruleset, Measure& measure, KeyTable& table, Evaluator& evaluator)
      : ruleset_(ruleset),
        measure_(measure),
        table_(table),
        components_(ruleset, table),
        evaluator_(evaluator) {}

  std::uint64_t run(const Board& component) {
    const Id root = components_.id_of(component);
    auto& trails = evaluator_.work.kept<Trails>().all;
    const auto is_this = [&](const auto& trail) { return trail->table == &table_ && trail->root == root; };
    if (const auto begun = std::find_if(trails.begin(), trails.end(), is_this); begun != trails.end()) {
      follow(**begun, component);
      std::erase_if(trails, is_this);
    } else if (!is_solved(root) && !solve_directly(root, component)) {
      follow(*trails.emplace_back(std::make_unique<Trail>(table_, root)), component);
      std::erase_if(trails, is_this);
    }
    doubt_patience();
    return table_.value(root);
  }

 private:
  [[nodiscard]] bool is_solved(Id id) const { return table_.value(id) != KeyTable::unset; }

  bool solve_directly(Id id, const Board& board) {
    const std::optional<std::uint64_t> known = measure_.directly(board);
    if (known) table_.set(id, *known);
    return known.has_value();
  }

  void follow(Trail& trail, const Board& root) {
    if (trail.refusal) throw Error(*trail.refusal);
    try {
      if (trail.stack.empty() && trail.steps == 0) descend(trail, trail.root, root);
      while (!trail.stack.empty()) {
        if (trail.steps % 16 == 0) check_limits(trail);
        step(trail);
        ++trail.steps;
        const Progress progress{trail.solved, 0, "positions"};
        if (std::exchange(heavy_, false)) evaluator_.work.checkpoint(progress);
        evaluator_.work.tick(progress);
      }
    } catch (const Error& error) {
      trail.refusal = error;
      trail.stack = {};
      throw;
    }
  }

  // No search has ever tried more moves than its whole session.
  void doubt_patience() const {
    const Budget& budget = evaluator_.work.budget();
    budget.doubt(budget.spent.moves > evaluator_.patience);
  }

  void check_limits(const Trail& trail) const {
    const Budget& budget = evaluator_.work.budget();
    doubt_patience();
    const bool alone = trail.moves > evaluator_.patience;
    if (alone || budget.exceeds(budget.spent.moves, budget.allowed.moves)) {
      fail_limit(cat({"This position is too large to solve: the search stops after ",
                      with_commas(alone ? evaluator_.patience : budget.allowed.moves),
                      " moves. Try a smaller one."}));
    }
    if (budget.exceeds(table_.bytes() + evaluator_.games.bytes(), budget.allowed_bytes)) {
      fail_limit(cat({"This position is too large to solve: the search stops when it has filled ",
                      budget.allowed_bytes >> 20U, " MB. Try a smaller one."}));
    }
  }

  void step(Trail& trail) {
    Frame& frame = trail.stack.back();
    for (; frame.next < frame.followers.size(); ++frame.next) {
      const Id id = frame.followers[frame.next];
      if (id == end_of_move || is_solved(id)) continue;
      const Board board = components_.board_of(id);
      if (!solve_directly(id, board)) descend(trail, id, board);
      return;
    }
    finish(frame);
    trail.stack.pop_back();
    ++trail.solved;
  }

  void descend(Trail& trail, Id id, const Board& board) {
    followers_.clear();
    const bool impartial = ruleset_.is_impartial(board);
    std::size_t moves = components_.add_followers(id, board, Player::left, followers_);
    const std::size_t right_start = followers_.size();
    if (!impartial) moves += components_.add_followers(id, board, Player::right, followers_);
    trail.stack.push_back({id, impartial, followers_, right_start, 0});

    const std::size_t cost =
        moves * (1 + (board.cells.size() + board.numbers.size()) / (cells_to_a_move + 1));
    trail.moves += cost;
    evaluator_.work.budget().spent.moves += cost;
    heavy_ = cost > 200;
  }

  void finish(const Frame& frame) {
    measures_.clear();
    for (const Id id : frame.followers) {
      measures_.push_back(id == end_of_move ? Measure::end_of_option : table_.value(id));
    }
    const Measure::Options options(measures_.data(), measures_.size());
    if (frame.impartial) {
      table_.set(frame.id, measure_.of_impartial(options));
      return;
    }
    const std::uint64_t result =
        measure_.of_partizan(options.first(frame.right_start), options.subspan(frame.right_start));
    table_.set(frame.id, result);
    if (const std::optional<Id> negative = components_.negative_of(frame.id)) {
      table_.set(*negative, measure_.negative(result));
    }
  }

  const Ruleset& ruleset_;
  Measure& measure_;
  KeyTable& table_;
  ComponentTable components_;
  Evaluator& evaluator_;
  bool heavy_ = false;  // The last step was too slow for a mere tick.

  // Scratch space, so that the inner loops allocate little.
  std::vector<Id> followers_;
  std::vector<std::uint64_t> measures_;
};

}  // namespace

std::uint64_t search(const Ruleset& ruleset, const Board& component, Measure& measure, KeyTable& table,
                     Evaluator& evaluator) {
  return Search(ruleset, measure, table, evaluator).run(component);
}

}  // namespace grundy
