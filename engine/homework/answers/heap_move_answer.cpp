#include "homework/answers/heap_move_answer.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/phrase.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

constexpr auto move_words = std::to_array<Sense>({
    {'T', "take/takes/taking/remove/removes/removing/subtract/minus/-/pick/pick up/knock down/knock out"},
    {'F', "from/out of/off/off of/in/on"},
    {'H', "heap/pile/stack/row"},
    {'S',
     "heap of/heaps of/pile of/piles of/stack of/row of/rows of/heap with/pile with/1 with/1 of/heap of size/"
     "pile of size/heaps of size/heaps of sizes/heap size/heap containing/pile containing"},
    {'I', "heap number/pile number/heap no/heap no ./pile no ./heap #/pile #"},
    {'>',
     "into/->/-->/=>/>/=/:/leave/leaves/leaving/becomes/giving/getting/get/to leave/to get/to "
     "make"},
    {'t', "to/down to"},
    // A number after these is a place in the row, and no amount.
    {'?', "take pin/remove pin/knock down pin/take coin/remove coin/take counter/remove counter"},
    {'A', "all/all of/everything/whole/entire/empty/clear"},
    {'0', "nothing/none"},
    {'B', "both/each"},
    {'G', "largest/biggest/larger/bigger"},
    {'g', "smallest/smaller"},
    {'Z', "last/rightmost/right heap/right pile"},
    {'C', "middle heap/middle pile"},
    {'Y', "by"},
    {'L', "left/remaining/remain/remains"},
    {'1', "heap a/pile a/leftmost/left heap/left pile"},
    {'2', "heap b/pile b"},
    {'3', "heap c/pile c"},
    {'4', "heap d/pile d"},
    {',', "and/+/&/|"},
    {'(', "[/{"},
    {')', "]/}"},
    {Sense::filler,
     "a/i/id/we/you/would/should/can/first player/player 1/player i/move/moves/winning/go/play/reduce/lower/"
     "change/make/split/splitting/break/divide/rest/remainder/then/away/heaps/piles/position/new/counter/"
     "counters/stone/stones/chip/chips/token/tokens/coin/coins/bean/beans/match/matches/stick/sticks/pin/"
     "pins/"
     "tile/tiles/object/objects/queen/behind/either/only/just/*"},
});

// What a sentence says of its move. Any part may be missing.
struct Command {
  std::optional<Heap> taken;
  std::optional<Heap> size;
  std::optional<Heap> ordinal;
  std::optional<Heap> size_or_ordinal;  // As in "heap 2".
  bool takes = false;
  bool all = false;
  bool both = false;
  Heaps left;
};

class HeapMoveReader : PileMoves {
 public:
  HeapMoveReader(std::string_view text, const Position& position, Player player, Work& work)
      : PileMoves(position, player, work), in_(text, move_words) {
    for (const Heap number : in_.numbers) {
      if (number > largest_heap)
        fail_reading(fault("number-too-large", "This has a number that is larger than any heap."));
    }
    // "Take 7 down to 5" names a heap, where "take 7, leaving 5" names an amount.
    const std::size_t verb = in_.shape.find("T#t#");
    if (verb != std::string::npos && verb + 4 == in_.shape.size() && !in_.has('F') &&
        std::find(sizes_.begin(), sizes_.end(), in_.numbers[verb + 1]) != sizes_.end()) {
      in_.shape[verb] = 'S';
    }
    std::replace(in_.shape.begin(), in_.shape.end(), 't', '>');
  }

  TypedMove read() {
    if (in_.shape == "#") return read_bare_number(in_.numbers[0]);
    if (in_.shape == "#S#" && sizes_.size() == 1) {
      read_remainder();
      return follow_command();
    }
    const Heaps first = list();
    if (in_.at_end()) return to_heaps(first);
    if (first.size() > 1) {
      if (!std::is_permutation(first.begin(), first.end(), sizes_.begin(), sizes_.end()) ||
          !in_.accept(">")) {
        fail_move();
      }
      const Heaps second = list();
      if (!in_.at_end()) fail_move();
      return to_heaps(second);
    }
    if (!first.empty() && in_.sees("L")) in_.at = 0;
    if (in_.at > 0) (in_.sees("F") ? command_.taken : command_.size) = first[0];
    while (!in_.at_end()) read_detail();
    return follow_command();
  }

 private:
  TypedMove read_bare_number(Heap number) {
    if (sizes_.size() == 1 && sizes_[0] == 2 * number) return change(piles_[0], {number});
    fail_reading(fault("taken-or-left",
                       "{number} could be the amount taken or the amount left. Write “take {number}” or "
                       "“leave {number}”, and say which heap if there are several.",
                       {number}));
  }

  Heaps list() {
    const std::size_t start = in_.at;
    const bool bracketed = in_.accept("(");
    Heaps heaps;
    while (in_.accept("#") || in_.accept("0") ||
           (!heaps.empty() && (in_.accept(",#") || in_.accept(",S#")))) {
      heaps.push_back(in_.back());
    }
    if (bracketed && !in_.accept(")")) fail_move();
    if (heaps.empty()) in_.at = start;
    return heaps;
  }

  static void give(std::optional<Heap>& detail, Heap number) {
    if (detail && *detail != number) fail_move();
    detail = number;
  }

  void read_detail() {
    if (in_.sees("F#L"))
      fail_reading(
          fault("heap-or-left", "Is the last number the heap that you take from, or what is left of it?"));
    if (in_.accept("T#") || in_.accept("Y#")) {
      give(command_.taken, in_.back());
    } else if (in_.accept("T")) {
      command_.takes = true;
    } else if (in_.accept("A")) {
      command_.all = true;
      if (in_.sees("#F") && in_.accept("#")) give(command_.taken, in_.back());
    } else if (in_.accept("I#") || in_.accept("@")) {
      give(command_.ordinal, in_.back());
    } else if (in_.accept("H#")) {
      give(command_.size_or_ordinal, in_.back());
    } else if (in_.accept("1") || in_.accept("2") || in_.accept("3") || in_.accept("4")) {
      give(command_.ordinal, in_.shape[in_.at - 1] - '0');
    } else if (command_.left.empty() && in_.accept("#L")) {
      command_.left = {in_.back(2)};
    } else if (in_.accept("S#") || in_.accept("#")) {
      give(command_.size, in_.back());
    } else if (in_.accept("G")) {
      give(command_.size, *std::max_element(sizes_.begin(), sizes_.end()));
    } else if (in_.accept("g")) {
      give(command_.size, *std::min_element(sizes_.begin(), sizes_.end()));
    } else if (in_.accept("Z")) {
      give(command_.ordinal, sizes_.size());
    } else if (sizes_.size() == 3 && in_.accept("C")) {
      give(command_.ordinal, 2);
    } else if (in_.accept("B")) {
      command_.both = true;
    } else if (in_.accept(">")) {
      read_remainder();
    } else if (in_.accept("(>")) {
      read_remainder();
      if (!in_.accept(")")) fail_move();
    } else if (in_.accept("(#)")) {
      give(command_.size, in_.back(2));
    } else if (!in_.accept("F") && !in_.accept("H") && !in_.accept(",")) {
      fail_move();
    }
  }

  void read_remainder() {
    if (!command_.left.empty()) fail_move();
    if (in_.accept("#S#")) {
      if (in_.back(3) > 3) fail_move();
      command_.left.assign(in_.back(3), in_.back());
    } else if (in_.sees("#>") && !command_.size) {
      // The first link was the colon of "heap 2: 6 -> 3".
      in_.accept("#");
      command_.size = in_.back();
    } else {
      in_.accept("S");
      command_.left = list();
      in_.accept("L");
    }
  }

  [[nodiscard]] bool is_named(std::size_t index) const {
    const Heap size = sizes_[index];
    const std::optional<Heap> either = command_.size_or_ordinal;
    return command_.size.value_or(size) == size && command_.ordinal.value_or(index + 1) == index + 1 &&
           (!either || *either == size || *either == index + 1);
  }

  TypedMove follow_command() {
    const Command& said = command_;
    const bool named = said.size || said.ordinal || said.size_or_ordinal;
    if (said.both) return take_from_both();
    if (!named && !said.taken && (said.left.size() > 1 || sizes_.size() == 1) && !said.left.empty()) {
      return to_heaps(said.left);
    }
    const bool all = said.all || (said.takes && named && !in_.has('F') && !said.taken && said.left.empty());
    if (!all && !said.taken && said.left.empty()) fail_move();
    if (!named && sizes_.size() > 1 && (said.left.empty() || !said.taken)) {
      fail_reading(fault("which-heap", "This does not say which heap to move in."));
    }
    std::vector<TypedMove> readings;
    bool found = false;
    for (std::size_t i = 0; i < piles_.size(); ++i) {
      if (!is_named(i)) continue;
      found = true;
      const Heap taken = said.taken.value_or(sizes_[i]);
      if (said.left.empty()) {
        readings.push_back(take(piles_[i], taken));
        continue;
      }
      Heap total = said.taken.value_or(0);
      Heaps whole = sizes_;
      whole[i] = said.left.size() == whole.size() && !said.taken && !all ? said.left[i] : whole[i] - taken;
      for (const Heap heap : said.left) total = std::min(total + heap, 2 * largest_heap);
      // What is left may be the whole position, or what is left of this heap.
      if (said.left == whole && sizes_.size() > 1) readings.push_back(change(piles_[i], {whole[i]}));
      const bool fits = said.taken ? total == sizes_[i] : total <= sizes_[i] || said.left.size() == 1;
      if (fits && (!all || total == said.taken.value_or(0))) readings.push_back(change(piles_[i], said.left));
    }
    if (!found)
      fail_reading(fault("no-such-part", "There is no such heap: the heaps are {heaps}.",
                         {series(each(sizes_, as_number))}));
    if (readings.empty())
      fail_reading(fault("parts-do-not-add-up", "What is taken and what is left do not add up to the heap."));
    return sole_reading(position_, readings);
  }

  TypedMove take_from_both() {
    if (sizes_.size() != 2 || !command_.taken) fail_move();
    const Heap taken = *command_.taken;
    const Reading reading{cat({"(-", taken, ", -", taken, ")"}),
                          say("take {taken} from both heaps", {taken})};
    if (piles_[1].index == 0)
      return {reading, {}, say("A move changes one heap, and leaves the other as it is.")};
    if (taken > std::min(sizes_[0], sizes_[1]))
      return {reading, {}, say("A heap has fewer counters than that.")};
    const Heaps left{sizes_[0] - taken, sizes_[1] - taken};
    if (!command_.left.empty() && command_.left != left) fail_move();
    return to_heaps(left);
  }

  Phrase in_;
  Command command_;
};

}  // namespace

TypedMove read_heap_move(std::string_view text, const Position& position, Player player, Work& work) {
  return HeapMoveReader(text, position, player, work).read();
}

}  // namespace grundy
