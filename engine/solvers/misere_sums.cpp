#include "solvers/misere_sums.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "solvers/search.hpp"

namespace grundy {
namespace {

// Which options a search tries first hangs on how the trees are numbered, and so does what it costs. So these
// are a request's own, and never a session's.
struct MisereTables : Tables {};

KeyTable& table_of(std::string_view name, Work& work) { return work.kept<MisereTables>().of(name); }

bool all_heaps(const Trees& sum) { return std::all_of(sum.begin(), sum.end(), is_heap); }

// Bouton's rule.
bool first_player_wins_nim(const Trees& heaps) {
  Heap sum = 0;
  bool large = false;
  for (const Tree heap : heaps) {
    sum ^= size_of_heap(heap);
    large = large || size_of_heap(heap) > 1;
  }
  return large ? sum != 0 : sum == 0;
}

constexpr KeyTable::Id place_of(Tree tree) { return static_cast<KeyTable::Id>(tree / 2); }

// Under normal play.
Nimber value_of(std::span<const Tree> sum, const KeyTable& trees) {
  std::uint64_t value = 0;
  for (const Tree tree : sum) value ^= is_heap(tree) ? size_of_heap(tree) : trees.value(place_of(tree));
  return Nimber{value};
}

class MisereTree final : public Valuation {
 public:
  MisereTree(const Ruleset& ruleset, KeyTable& trees, Evaluator& evaluator)
      : ruleset_(ruleset), trees_(trees), evaluator_(evaluator) {}

  std::optional<std::uint64_t> directly(const Board& component) override {
    const std::optional<Heap> size = ruleset_.misere_heap(component, evaluator_);
    return size ? std::optional(tree_of_heap(*size)) : std::nullopt;
  }

  std::uint64_t of_impartial(Options options) override {
    const std::vector<Trees> sums = distinct_sums(options);
    std::vector<Nimber> values;
    bool only_heaps = true;
    bool small_heap = sums.empty();
    for (const Trees& sum : sums) {
      values.push_back(value_of(sum, trees_));
      only_heaps = only_heaps && sum.size() <= 1 && all_heaps(sum);
      small_heap = small_heap || values.back() <= Nimber{1};
    }
    const std::uint64_t value = index_of(mex(values));
    if (only_heaps && small_heap) return tree_of_heap(value);
    Key key;
    for (const Trees& sum : sums) add_sum(key, sum);
    const KeyTable::Id place = trees_.id_of(key.bytes());
    trees_.set(place, value);
    return Tree{place} * 2 + 1;
  }

  std::uint64_t of_partizan(Options /*left*/, Options /*right*/) override { fail_partizan(); }
  std::uint64_t negative(std::uint64_t value) override { return value; }

 private:
  // In an order that does not depend on the order given.
  static std::vector<Trees> distinct_sums(Options options) {
    std::vector<Trees> sums;
    Trees sum;
    for (const Tree part : options) {
      if (part != end_of_option) {
        sum.push_back(part);
        continue;
      }
      normalise(sum);
      sums.push_back(std::exchange(sum, {}));
    }
    std::sort(sums.begin(), sums.end());
    sums.erase(std::unique(sums.begin(), sums.end()), sums.end());
    return sums;
  }

  const Ruleset& ruleset_;
  KeyTable& trees_;
  Evaluator& evaluator_;
};

}  // namespace

void normalise(Trees& sum) {
  constexpr Tree one = tree_of_heap(1);
  Tree odd = 0;
  std::size_t kept = 0;
  // By insertion, since a move disturbs a sorted sum in only a few places.
  for (Tree tree : sum) {
    if (is_heap(tree)) {
      odd ^= tree & one;
      tree &= ~one;
    }
    if (tree == tree_of_heap(0)) continue;
    std::size_t place = kept++;
    for (; place > 0 && sum[place - 1] > tree; --place) sum[place] = sum[place - 1];
    sum[place] = tree;
  }
  sum.resize(kept);
  if (odd == 0) return;
  const auto largest = std::find_if(sum.rbegin(), sum.rend(), is_heap);
  if (largest == sum.rend()) {
    sum.push_back(one);
  } else {
    *largest |= one;
  }
}

void add_sum(Key& key, const Trees& sum) {
  key.add(sum.size());
  for (const Tree tree : sum) key.add(tree);
}

void take_sum(std::string_view& key, Trees& out) {
  for (std::uint64_t count = take_number(key); count > 0; --count) out.push_back(take_number(key));
}

void fail_partizan() {
  fail_unsupported(fault("misere-partizan",
                         "Misère play is for impartial games, where both players have the same moves."));
}

void fail_misere_limit() {
  fail_limit(
      fault("misere-too-large",
            "This position is too large for misère play, where a game has to be searched unless it is Nim or "
            "a subtraction game. The search stops after {most, number} moves. Try smaller heaps, or fewer.",
            {most_misere_moves}));
}

// A sum whose options are being tried, from its last part to its first. So a huge Nim heap comes first, and
// as it is tried from size 0 up, it is soon done with: some small size always wins.
//
// Most misère P-positions have the value 0 in normal play, so a first round tries only the moves to that.
struct MisereSums::Frame {
  KeyTable::Id id = 0;
  Trees sum;
  Nimber value{};
  bool first_round = false;
  std::size_t part = 0;  // The one being moved in; the sum's size at the start of a round.
  Heap next_size = 0;    // If that is a heap, the sizes still to try.
  Heap end_size = 0;
  std::string_view options;  // If it is not, the options still to try.
  std::uint64_t tried = 0;
  std::uint64_t passed_over = 0;
};

MisereSums::MisereSums(std::string_view account, const Evaluator& evaluator)
    : evaluator_(evaluator),
      trees_(table_of("trees", evaluator.work)),
      outcomes_(table_of("outcomes", evaluator.work)),
      accounts_(table_of("accounts", evaluator.work)),
      account_(accounts_.id_of(account)) {
  evaluator_.most_searched_moves = std::min(evaluator_.most_searched_moves, most_misere_moves);
  if (accounts_.value(account_) == KeyTable::unset) accounts_.set(account_, 0);
}

void MisereSums::add_trees(const Ruleset& ruleset, const Board& board, Trees& sum) {
  if (const std::optional<Heap> size = ruleset.misere_heap(board, evaluator_)) {
    sum.push_back(tree_of_heap(*size));
    return;
  }
  std::vector<Board> components;
  ruleset.components(board, components);
  MisereTree valuation(ruleset, trees_, evaluator_);
  KeyTable& table = table_of(cat({"trees of ", ruleset.key()}), evaluator_.work);
  for (const Board& component : components)
    sum.push_back(search(ruleset, component, valuation, table, evaluator_));
}

std::string_view MisereSums::options_of(Tree tree) const { return trees_.key(place_of(tree)); }

// A sum of Nim heaps is solved as it is entered.
KeyTable::Id MisereSums::id_of(Trees& sum) {
  normalise(sum);
  key_.clear();
  add_sum(key_, sum);
  const KeyTable::Id known = outcomes_.size();
  const KeyTable::Id id = outcomes_.id_of(key_.bytes());
  if (id < known) return id;
  if (all_heaps(sum)) outcomes_.set(id, first_player_wins_nim(sum) ? 1 : 0);
  spend(1 + sum.size() / 4);
  return id;
}

void MisereSums::spend(std::uint64_t moves) { accounts_.set(account_, accounts_.value(account_) + moves); }

bool MisereSums::next_in_part(Frame& frame, Trees& option) const {
  while (frame.next_size < frame.end_size || !frame.options.empty()) {
    option.clear();
    if (frame.options.empty()) {
      option.push_back(tree_of_heap(frame.next_size++));
    } else {
      take_sum(frame.options, option);
    }
    const std::span<const Tree> moved(&frame.sum[frame.part], 1);
    if (frame.first_round && nim_sum(value_of(option, trees_), value_of(moved, trees_)) != frame.value) {
      ++frame.passed_over;
      continue;
    }
    for (std::size_t part = 0; part < frame.sum.size(); ++part) {
      if (part != frame.part) option.push_back(frame.sum[part]);
    }
    ++frame.tried;
    return true;
  }
  return false;
}

bool MisereSums::next_option(Frame& frame, Trees& option) const {
  while (!next_in_part(frame, option)) {
    if (frame.part == 0) {
      if (!std::exchange(frame.first_round, false)) return false;
      frame.part = frame.sum.size();
    }
    const Tree tree = frame.sum[--frame.part];
    if (frame.part + 1 < frame.sum.size() && frame.sum[frame.part + 1] == tree) continue;
    if (is_heap(tree)) {
      const Heap size = size_of_heap(tree);
      frame.next_size = frame.first_round ? size ^ index_of(frame.value) : 0;
      frame.end_size = frame.first_round ? std::min(size, frame.next_size + 1) : size;
    } else {
      frame.options = options_of(tree);
    }
  }
  return true;
}

bool MisereSums::first_player_wins(Trees sum) {
  if (all_heaps(sum)) return first_player_wins_nim(sum);
  const KeyTable::Id root = id_of(sum);
  std::vector<Frame> stack;
  Trees option;
  // `id` is the sum that was last reached, by a move from the top of the stack.
  for (KeyTable::Id id = root; outcomes_.value(root) == KeyTable::unset;) {
    if (accounts_.value(account_) > evaluator_.most_searched_moves) fail_misere_limit();
    const std::uint64_t reached = outcomes_.value(id);
    if (reached == KeyTable::unset) {
      Frame& entered = stack.emplace_back();
      std::string_view key = outcomes_.key(id);
      take_sum(key, entered.sum);
      entered.id = id;
      entered.value = value_of(entered.sum, trees_);
      entered.first_round = entered.value != Nimber{};
      entered.part = entered.sum.size();
    }
    Frame& frame = stack.back();
    if (reached != 0 && next_option(frame, option)) {
      id = id_of(option);
      continue;
    }
    // The sum has a tree that is no Nim heap, so it has a move: it is won only by a move to a lost sum.
    id = frame.id;
    outcomes_.set(id, reached == 0 ? 1 : 0);
    spend(frame.tried + frame.passed_over / 4);
    stack.pop_back();
    evaluator_.work.tick({outcomes_.size(), 0, "positions"});
  }
  return outcomes_.value(root) == 1;
}

}  // namespace grundy
