#include "partizan/working.hpp"

#include <algorithm>

#include "engine/catch.hpp"
#include "lab.hpp"

using namespace grundy;
using testing::Lab;
using Kind = WorkingStep::Kind;

namespace {

Games option_values(Lab& lab, const Form& form, Player player) {
  Games values;
  for (const Form& option : options_of(form, player)) values.push_back(value_of(option, lab.store, lab.work));
  return values;
}

std::vector<WorkingStep> working(Lab& lab, const std::string& text) {
  const Form form = parse_form(text);
  return working_of(option_values(lab, form, Player::left), option_values(lab, form, Player::right),
                    lab.store, lab.work);
}

bool played_no_worse(Lab& lab, Game a, Game b, Player player) {
  if (player == Player::left) std::swap(a, b);
  return lab.plain.at_most(lab.tree_of(a), lab.tree_of(b));
}

bool same_set(const Games& a, const Games& b) {
  return std::is_permutation(a.begin(), a.end(), b.begin(), b.end());
}

}  // namespace

TEST_CASE("every step keeps the value, gives a true reason, and the last is the canonical form") {
  Lab lab;
  for (int round = 0; round < 200; ++round) {
    const std::string text = lab.random_text(3);
    INFO(text);
    const Game value = lab.read(text);
    for (const WorkingStep& step : working(lab, text)) {
      REQUIRE(lab.store.make(step.left, step.right, lab.work) == value);
      const Games& options = step.player == Player::left ? step.left : step.right;
      if (step.kind == Kind::dominated) {
        REQUIRE(options[step.by] != options[step.struck[0]]);
        REQUIRE(played_no_worse(lab, options[step.by], options[step.struck[0]], step.player));
      }
      if (step.kind == Kind::reversible)
        REQUIRE(played_no_worse(lab, step.reply, value, opponent(step.player)));
      if (step.kind == Kind::canonical) {
        REQUIRE(same_set(step.left, lab.store.options(value, Player::left)));
        REQUIRE(same_set(step.right, lab.store.options(value, Player::right)));
      }
    }
  }
}

TEST_CASE("a dominated option is compared with the one that stays") {
  Lab lab;
  const std::vector<WorkingStep> steps = working(lab, "{-3,1/2,7|}");
  REQUIRE(steps.size() == 3);
  CHECK(steps[0].by == 2);
  CHECK(steps[2].kind == Kind::number);
}

TEST_CASE("each number has two children, born the next day") {
  std::vector<Dyadic> born(1);
  for (int day = 1; day <= 7; ++day) {
    std::vector<Dyadic> next;
    for (const Dyadic& parent : born) {
      for (const bool greater : {false, true}) {
        const Dyadic child = child_of(parent, greater);
        REQUIRE((next.empty() || next.back() < child));
        REQUIRE((child > parent) == greater);
        REQUIRE(birthday_of(child) == day);
        REQUIRE(parent_of(child) == parent);
        next.push_back(child);
      }
    }
    born = next;
  }
  CHECK_FALSE(parent_of(0));
}
