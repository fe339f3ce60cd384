#include "rulesets/search.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace grundy {
namespace {

using Id = KeyTable::Id;
constexpr Id end_mark = UINT32_MAX;
constexpr std::size_t cells_to_a_move = 32;
constexpr std::size_t most_new_bytes = std::size_t{128} << 20U;
// Reached only when one request makes several large searches.
constexpr std::size_t most_bytes = std::size_t{384} << 20U;

// A component that waits for those of its options.
struct Frame {
  Id id = 0;
  bool impartial = false;
  std::vector<Id> followers;  // Left's options and then Right's, each closed by `end_mark`.
  std::size_t right_start = 0;
  std::size_t next = 0;  // The followers before this one are solved.
};

// One unfinished search. One that has failed stays, so that it fails at once when the request runs again.
struct Trail {
  const KeyTable* table = nullptr;
  Id root = 0;
  std::size_t bytes_at_start = 0;
  std::uint64_t moves = 0;
  std::uint64_t solved = 0;
  std::vector<Frame> stack;
};

struct Trails {
  std::vector<std::unique_ptr<Trail>> all;
};

class Search {
 public:
  Search(const Ruleset& ruleset, Measure& measure, KeyTable& table, Evaluator& evaluator)
      : ruleset_(ruleset), measure_(measure), table_(table), evaluator_(evaluator) {}

  std::uint64_t run(const Board& component) {
    const Id root = id_of(component);
    if (is_solved(root) || solve_directly(root, component)) return table_.value(root);

    Trail& trail = trail_for(root);
    if (trail.stack.empty()) descend(trail, root, component);
    for (std::uint32_t steps = 0; !trail.stack.empty();) {
      if (steps++ % 16 == 0) check_limits(trail);
      step(trail);
      const Progress progress{trail.solved, 0, "positions"};
      if (std::exchange(heavy_, false)) evaluator_.work.checkpoint(progress);
      evaluator_.work.tick(progress);
    }
    std::erase_if(evaluator_.work.kept<Trails>().all,
                  [&](const auto& other) { return other.get() == &trail; });
    return table_.value(root);
  }

 private:
  Id id_of(const Board& board) {
    key_.clear();
    append_key(key_, board);
    return table_.id_of(key_);
  }

  [[nodiscard]] Board board_of(Id id) const {
    std::string_view key = table_.key(id);
    return take_board(key);
  }

  [[nodiscard]] bool is_solved(Id id) const { return table_.value(id) != KeyTable::unset; }

  bool solve_directly(Id id, const Board& board) {
    const std::optional<std::uint64_t> known = measure_.directly(board);
    if (known) table_.set(id, *known);
    return known.has_value();
  }

  Trail& trail_for(Id root) {
    auto& trails = evaluator_.work.kept<Trails>().all;
    for (const auto& trail : trails) {
      if (trail->table == &table_ && trail->root == root) return *trail;
    }
    return *trails.emplace_back(std::make_unique<Trail>(Trail{&table_, root, bytes(), 0, 0, {}}));
  }

  [[nodiscard]] std::size_t bytes() const { return table_.bytes() + evaluator_.games.bytes(); }

  void check_limits(const Trail& trail) const {
    if (trail.moves > evaluator_.patience) {
      fail_limit(cat({"This position is too large to solve: the search stops after ",
                      with_commas(evaluator_.patience), " moves. Try a smaller one."}));
    }
    if (bytes() > std::min(trail.bytes_at_start + most_new_bytes, most_bytes)) {
      fail_limit(cat({"This position is too large to solve: the search stops when it has filled ",
                      most_new_bytes >> 20U, " MB. Try a smaller one."}));
    }
  }

  void step(Trail& trail) {
    Frame& frame = trail.stack.back();
    for (; frame.next < frame.followers.size(); ++frame.next) {
      const Id id = frame.followers[frame.next];
      if (id == end_mark || is_solved(id)) continue;
      const Board board = board_of(id);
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
    std::size_t moves = add_followers(board, Player::left);
    const std::size_t right_start = followers_.size();
    if (!impartial) moves += add_followers(board, Player::right);
    trail.stack.push_back({id, impartial, followers_, right_start, 0});

    const std::size_t cost =
        moves * (1 + (board.cells.size() + board.numbers.size()) / (cells_to_a_move + 1));
    trail.moves += cost;
    heavy_ = cost > 200;
  }

  std::size_t add_followers(const Board& board, Player player) {
    std::size_t moves = 0;
    try_moves(ruleset_, board, player, [&](const Option& option) {
      parts_.clear();
      for (const Board& result : option.results) ruleset_.components(result, parts_);
      for (const Board& part : parts_) followers_.push_back(id_of(part));
      followers_.push_back(end_mark);
      ++moves;
      return true;
    });
    return moves;
  }

  void finish(const Frame& frame) {
    measures_.clear();
    for (const Id id : frame.followers) {
      measures_.push_back(id == end_mark ? Measure::end_of_option : table_.value(id));
    }
    const Measure::Options options(measures_.data(), measures_.size());
    if (frame.impartial) {
      table_.set(frame.id, measure_.of_impartial(options));
      return;
    }
    const std::uint64_t result =
        measure_.of_partizan(options.first(frame.right_start), options.subspan(frame.right_start));
    table_.set(frame.id, result);
    if (const std::optional<Board> negative = ruleset_.negative(board_of(frame.id))) {
      const std::uint64_t opposite = measure_.negative(result);
      table_.set(id_of(*negative), opposite);
    }
  }

  const Ruleset& ruleset_;
  Measure& measure_;
  KeyTable& table_;
  Evaluator& evaluator_;
  bool heavy_ = false;  // The last step was too slow for a mere tick.

  // Scratch space, so that the inner loops allocate little.
  std::string key_;
  std::vector<Board> parts_;
  std::vector<Id> followers_;
  std::vector<std::uint64_t> measures_;
};

}  // namespace

std::uint64_t search(const Ruleset& ruleset, const Board& component, Measure& measure, KeyTable& table,
                     Evaluator& evaluator) {
  return Search(ruleset, measure, table, evaluator).run(component);
}

}  // namespace grundy
