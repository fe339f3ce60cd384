#include "rulesets/misere_sums.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "rulesets/search.hpp"

namespace grundy {
namespace {

struct Accounts {
  KeyTable spent;
};

bool all_heaps(const Trees& sum) { return std::all_of(sum.begin(), sum.end(), is_heap); }

// Sorts the sum, drops its empty heaps, and gathers the odd counters of the others on the largest.
void normalise(Trees& sum) {
  constexpr Tree one = tree_of_heap(1);
  Tree odd = 0;
  for (Tree& tree : sum) {
    if (!is_heap(tree)) continue;
    odd ^= tree & one;
    tree &= ~one;
  }
  std::erase(sum, tree_of_heap(0));
  std::sort(sum.begin(), sum.end());
  if (odd == 0) return;
  const auto largest = std::find_if(sum.rbegin(), sum.rend(), is_heap);
  if (largest == sum.rend()) {
    sum.push_back(one);
  } else {
    *largest |= one;
  }
}

std::string key_of(const Trees& sum) {
  std::string key;
  append_key(key, sum.size());
  for (const Tree tree : sum) append_key(key, tree);
  return key;
}

void take_sum(std::string_view& key, Trees& out) {
  for (std::uint64_t count = take_number(key); count > 0; --count) out.push_back(take_number(key));
}

class MisereTree final : public Measure {
 public:
  MisereTree(const Ruleset& ruleset, KeyTable& trees) : ruleset_(ruleset), trees_(trees) {}

  std::optional<std::uint64_t> directly(const Board& component) override {
    const std::optional<Heap> size = ruleset_.nim_heap(component);
    return size ? std::optional(tree_of_heap(*size)) : std::nullopt;
  }

  std::uint64_t of_impartial(Options options) override {
    std::vector<std::string> keys;
    std::vector<Nimber> heaps;
    bool small_heap = options.empty();
    Trees sum;
    for (const Tree part : options) {
      if (part != end_of_option) {
        sum.push_back(part);
        continue;
      }
      normalise(sum);
      keys.push_back(key_of(sum));
      if (sum.size() <= 1 && all_heaps(sum)) {
        const Heap size = sum.empty() ? 0 : size_of_heap(sum.front());
        heaps.push_back(Nimber{size});
        small_heap = small_heap || size <= 1;
      }
      sum.clear();
    }
    if (small_heap && heaps.size() == keys.size()) return tree_of_heap(index_of(mex(heaps)));
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return Tree{trees_.id_of(join(keys, ""))} * 2 + 1;
  }

  std::uint64_t of_partizan(Options /*left*/, Options /*right*/) override { fail_partizan(); }
  std::uint64_t negative(std::uint64_t measure) override { return measure; }

 private:
  const Ruleset& ruleset_;
  KeyTable& trees_;
};

}  // namespace

void fail_partizan() {
  fail_unsupported("Misère play is for impartial games, where both players have the same moves.");
}

void fail_misere_limit() {
  fail_limit(
      cat({"This position is too large for misère play, where any game but Nim has to be searched. The "
           "search stops after ",
           with_commas(most_misere_moves), " moves. Try smaller heaps, or fewer."}));
}

bool first_player_wins_misere_nim(const Trees& heaps) {
  Heap sum = 0;
  bool large = false;
  for (const Tree heap : heaps) {
    sum ^= size_of_heap(heap);
    large = large || size_of_heap(heap) > 1;
  }
  return large ? sum != 0 : sum == 0;
}

// A sum whose options are being tried, from its last part to its first. So a huge Nim heap comes first, and
// as it is tried from size 0 up, it is soon done with: some small size always wins.
struct MisereSums::Frame {
  KeyTable::Id id = 0;
  Trees sum;
  std::size_t part = 0;      // The one being moved in; the sum's size at first.
  Heap next_size = 0;        // If that is a heap.
  std::string_view options;  // Those still to try, if it is not.
  std::uint64_t tried = 0;
};

MisereSums::MisereSums(std::string_view account, const Evaluator& evaluator)
    : evaluator_(evaluator),
      trees_(evaluator.solved.table("misere trees")),
      outcomes_(evaluator.solved.table("misere outcomes")),
      accounts_(evaluator.work.kept<Accounts>().spent),
      account_(accounts_.id_of(account)) {
  evaluator_.patience = std::min(evaluator_.patience, most_misere_moves);
  if (accounts_.value(account_) == KeyTable::unset) accounts_.set(account_, 0);
}

void MisereSums::add_trees(const Ruleset& ruleset, const Board& board, Trees& sum) {
  if (const std::optional<Heap> size = ruleset.nim_heap(board)) {
    sum.push_back(tree_of_heap(*size));
    return;
  }
  std::vector<Board> components;
  ruleset.components(board, components);
  MisereTree measure(ruleset, trees_);
  KeyTable& table = evaluator_.solved.table(cat({"misere of ", ruleset.about().name}));
  for (const Board& component : components)
    sum.push_back(search(ruleset, component, measure, table, evaluator_));
}

// A sum of Nim heaps is solved as it is entered.
KeyTable::Id MisereSums::id_of(Trees sum) {
  normalise(sum);
  const std::size_t known = outcomes_.size();
  const KeyTable::Id id = outcomes_.id_of(key_of(sum));
  if (id < known) return id;
  if (all_heaps(sum)) outcomes_.set(id, first_player_wins_misere_nim(sum) ? 1 : 0);
  spend(1 + sum.size() / 4);
  return id;
}

void MisereSums::spend(std::uint64_t moves) { accounts_.set(account_, accounts_.value(account_) + moves); }

bool MisereSums::next_option(Frame& frame, Trees& option) const {
  const auto heap_left = [&] {
    return frame.part < frame.sum.size() && is_heap(frame.sum[frame.part]) &&
           frame.next_size < size_of_heap(frame.sum[frame.part]);
  };
  while (frame.options.empty() && !heap_left()) {
    if (frame.part == 0) return false;
    const Tree tree = frame.sum[--frame.part];
    const bool repeated = frame.part + 1 < frame.sum.size() && frame.sum[frame.part + 1] == tree;
    frame.next_size = repeated ? size_of_heap(tree) : 0;
    if (!repeated && !is_heap(tree)) frame.options = trees_.key(static_cast<KeyTable::Id>(tree / 2));
  }
  option = frame.sum;
  option[frame.part] = tree_of_heap(heap_left() ? frame.next_size++ : 0);
  if (!frame.options.empty()) take_sum(frame.options, option);
  ++frame.tried;
  return true;
}

bool MisereSums::first_player_wins(Trees sum) {
  if (all_heaps(sum)) return first_player_wins_misere_nim(sum);
  const KeyTable::Id root = id_of(std::move(sum));
  std::vector<Frame> stack;
  Trees option;
  // `id` is the sum that was last reached, by a move from the top of the stack.
  for (KeyTable::Id id = root; outcomes_.value(root) == KeyTable::unset;) {
    if (accounts_.value(account_) > evaluator_.patience) fail_misere_limit();
    const std::uint64_t reached = outcomes_.value(id);
    if (reached == KeyTable::unset) {
      Frame& entered = stack.emplace_back();
      std::string_view key = outcomes_.key(id);
      take_sum(key, entered.sum);
      entered.id = id;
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
    spend(frame.tried);
    stack.pop_back();
    evaluator_.work.tick({outcomes_.size(), 0, "positions"});
  }
  return outcomes_.value(root) == 1;
}

}  // namespace grundy
