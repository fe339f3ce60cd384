#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/catch.hpp"
#include "engine/failure.hpp"
#include "engine/homework/classroom.hpp"
#include "games/registry.hpp"
#include "homework/answers/heap_set_answer.hpp"

using namespace grundy;
using namespace grundy::testing;

namespace {

using Amounts = std::vector<int>;

std::string rule_of(const Amounts& amounts) {
  std::vector<std::string> texts;
  for (const int amount : amounts) texts.push_back(cat({amount}));
  return cat({"sub{", join(texts, ","), "}"});
}

// Whether the player to move wins two heaps, each under its own subtraction set, by plain search.
struct TwoHeaps {
  bool wins(int a, int b) {
    if (const auto found = known.find({a, b}); found != known.end()) return found->second;
    bool moved = false;
    bool won = false;
    for (const int amount : first) {
      moved = moved || amount <= a;
      won = won || (amount <= a && !wins(a - amount, b));
    }
    for (const int amount : second) {
      moved = moved || amount <= b;
      won = won || (amount <= b && !wins(a, b - amount));
    }
    return known[{a, b}] = moved ? won : convention == Convention::misere;
  }

  Amounts first;
  Amounts second;
  Convention convention;
  std::map<std::pair<int, int>, bool> known;
};

Amounts some_amounts(Random& random) {
  Amounts amounts;
  while (amounts.empty()) {
    for (int amount = 1; amount <= 7; ++amount) {
      if (random.below(3) == 0) amounts.push_back(amount);
    }
  }
  return amounts;
}

}  // namespace

TEST_CASE("a move is marked correct just when it is legal and plain search says that it wins") {
  Classroom room;
  Random random(1);
  for (int round = 0; round < 24; ++round) {
    TwoHeaps game{some_amounts(random), some_amounts(random), static_cast<Convention>(round % 2), {}};
    const int a = static_cast<int>(random.between(8, 11));
    const int b = static_cast<int>(random.between(12, 15));
    if (game.first == game.second) continue;
    const std::string position =
        cat({rule_of(game.first), "(", a, ") + ", rule_of(game.second), "(", b, ")"});
    INFO(position << (round % 2 == 1 ? " misère" : ""));
    const auto one =
        make_exercise(ask("move", {{Field::position, position}}, game.convention), room.evaluator());
    std::vector<std::string> winners;
    for (int taken = 1; taken <= 8; ++taken) {
      const bool in_first =
          std::count(game.first.begin(), game.first.end(), taken) > 0 && !game.wins(a - taken, b);
      const bool in_second =
          std::count(game.second.begin(), game.second.end(), taken) > 0 && !game.wins(a, b - taken);
      const auto verdict = [](bool wins) { return wins ? Verdict::correct : Verdict::incorrect; };
      CHECK(one->mark(cat({"(", a - taken, ", ", b, ")"})).verdict == verdict(in_first));
      CHECK(one->mark(cat({"take ", taken, " from the heap of ", b})).verdict == verdict(in_second));
      if (in_first) winners.push_back(cat({a, " -> ", a - taken}));
      if (in_second) winners.push_back(cat({b, " -> ", b - taken}));
    }
    CHECK((one->mark("none").verdict == Verdict::correct) == !game.wins(a, b));
    CHECK(room.accepts(ask("outcome", {{Field::position, position}}, game.convention),
                       game.wins(a, b) ? "N" : "P"));
    if (winners.empty()) continue;
    const Question all = ask("moves", {{Field::position, position}}, game.convention);
    CHECK(room.accepts(all, join(winners, ", ")));
    winners.pop_back();
    CHECK(!room.accepts(all, join(winners, ", ")));
  }
}

TEST_CASE("a rule for P-positions is accepted just when it agrees with plain search, in either convention") {
  Classroom room;
  Random random(2);
  constexpr int settled = 60;
  for (int round = 0; round < 40; ++round) {
    TwoHeaps game{some_amounts(random), {}, static_cast<Convention>(round % 2), {}};
    INFO(rule_of(game.first) << (round % 2 == 1 ? " misère" : ""));
    int period = 1;
    for (int heap = settled; heap < 4 * settled; ++heap) {
      if (game.wins(heap, 0) == game.wins(heap + period, 0)) continue;
      ++period;
      heap = settled - 1;
    }
    std::vector<std::string> parts;
    for (int heap = 0; heap < settled + period; ++heap) {
      if (!game.wins(heap, 0)) parts.push_back(heap < settled ? cat({heap}) : cat({period, "k + ", heap}));
    }
    const auto exercise = make_exercise(
        ask("p-positions", {{Field::rule, rule_of(game.first)}}, game.convention), room.evaluator());
    CHECK(exercise->mark(join(parts, "; ")).verdict == Verdict::correct);
    CHECK(exercise->mark(exercise->solve().key).verdict == Verdict::correct);
    parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(random.below(parts.size())));
    CHECK(exercise->mark(join(parts, "; ")).verdict == Verdict::incorrect);
  }
}

TEST_CASE("misère P-positions of all-but and octal games agree with the search of single heaps") {
  Classroom room;
  for (const char* rule :
       {"nim", "allbut{1}", "allbut{1,2,4}", "allbut{2,3}", "0.32", "0.123", "0.202", "0.01"}) {
    const std::string key =
        make_exercise(ask("p-positions", {{Field::rule, rule}}, Convention::misere), room.evaluator())
            ->solve()
            .key;
    INFO(rule << ": " << key);
    const PPositions set = read_heap_set_answer(key);
    for (Heap heap = 0; heap < 25; ++heap) {
      const Question who =
          ask("outcome", {{Field::position, cat({rule, "(", heap, ")"})}}, Convention::misere);
      CHECK(room.accepts(who, set.contains(heap) ? "P" : "N"));
    }
  }
}

TEST_CASE("nothing is marked against a period that is not proved") {
  Classroom room;
  for (const char* kind : {"period", "preperiod", "p-positions"}) {
    for (const char* rule : {"officers", "grundy", "sub{squares}", "0.F6"}) {
      Question question = ask(kind, {{Field::rule, rule}});
      question.drawn = true;
      CHECK(error_of([&] { room.mark(question, "43"); }).code == ErrorCode::unsupported);
    }
  }
  const Question splitting = ask("p-positions", {{Field::rule, "kayles"}}, Convention::misere);
  CHECK(error_of([&] { room.mark(splitting, "1"); }).code == ErrorCode::unsupported);
}

TEST_CASE("in a row with one wrong cell, that cell is named, with the cells that it moves to") {
  Classroom room;
  const auto exercise =
      make_exercise(ask("values", {{Field::rule, "sub{2,3}"}, {Field::count, "11"}}), room.evaluator());
  for (std::size_t cell = 3; cell < 11; ++cell) {
    std::string row = "00112001120";
    row[cell] = '7';
    const Marking marking = exercise->mark(row);
    CHECK(marking.cell == cell);
    CHECK(marking.look_at == std::vector<std::size_t>{cell - 3, cell - 2});
  }
}

TEST_CASE("a fraction that is not in lowest terms is told so, and not about braces") {
  Classroom room;
  for (const auto& [position, answer] : {std::pair{"{3/4|3}", "4/4"}, std::pair{"{1,0|0}", "{2/2|0}"}}) {
    const Marking marking = room.mark(ask("value", {{Field::position, position}}), answer);
    CHECK(marking.feedback.english().find("lowest terms") != std::string::npos);
  }
}

TEST_CASE("a worked misère solution cites a theorem just where one decides the game") {
  Classroom room;
  const auto steps = [&](const char* position) {
    const Question who = ask("outcome", {{Field::position, position}}, Convention::misere);
    return paragraph(make_exercise(who, room.evaluator())->solve().steps).english();
  };
  CHECK(steps("sub{1,2}(4,1000000000)").find("Ferguson") != std::string::npos);
  CHECK(steps("kayles(5)").find("A search") != std::string::npos);
}

TEST_CASE("a won game whose record has the computer blunder back is not a win") {
  Classroom room;
  const Question game = ask("play", {{Field::position, "nim(2,3)"}});
  CHECK(room.accepts(game, "nim(2,2)\nnim(2,0)\nnim(0,0)"));
  CHECK(room.mark(game, "nim(2,1)\nnim(2,0)\nnim(0,0)").mistake == Mistake::losing_move);
  CHECK(room.mark(game, "nim(0,0)").mistake == Mistake::illegal_move);
  CHECK(room.mark(game, "nim(2,2)").verdict == Verdict::unreadable);
}

TEST_CASE("every game has examples of small values") {
  Classroom room;
  for (const Rules& ruleset : all_rulesets()) {
    INFO(ruleset->name());
    const bool has_no_numbers =
        ruleset->is_always_impartial() || ruleset->name() == "clobber" || ruleset->name() == "northcott";
    const char* value = has_no_numbers ? "*" : "1";
    const auto exercise = make_exercise(
        ask("example", {{Field::value, value}, {Field::game, ruleset->name()}}), room.evaluator());
    const std::string key = exercise->solve().key;
    CHECK(exercise->mark(key).verdict == Verdict::correct);
    CHECK(exercise->mark(cat({key, " + ", key})).verdict == Verdict::incorrect);
  }
}

TEST_CASE("an answer that is cut about is marked or refused, and reads as its preview says") {
  const std::vector<std::pair<Question, std::string>> cases{
      {ask("mex", {{Field::set, "0 1 3"}}), "mex{0,1,3} = *2 because 1,000"},
      {ask("values", {{Field::rule, "kayles"}, {Field::count, "3"}}), "G(0)=0, 1 -> *, 2: 2"},
      {ask("labels", {{Field::graph, "a -> b; c -> b"}}), "a = c = 1; b0"},
      {ask("period", {{Field::rule, "sub{2,4,7}"}}), "period 3, from 8"},
      {ask("p-positions", {{Field::rule, "sub{2,4,7}"}}), "0,1,6,... 3k-3 k>2 except n mod 3 = ±1 also 3|n"},
      {ask("outcome", {{Field::position, "{1|0}"}}), "Left wins, G > 0 (value 1)"},
      {ask("compare", {{Field::a, "^"}, {Field::b, "*"}}), "G || H"},
      {ask("moves", {{Field::position, "kayles(5,3)+nim(2)"}}),
       "1) take 1 from heap 2, leaving 1 and 1; 2) (5,3,2) -> (2,2,3,2) or 4"},
      {ask("move", {{Field::position, "domineering(2x2)"}}), "(1,1)-(2,1); ..|.. -> #.|#."},
      {ask("move", {{Field::position, "{1|0}+*"}}), "move from {1|0} to 1, 1*"},
      {ask("value", {{Field::position, "{2|3}"}}), "G = 2\\frac{1}{2} + {0|*}"},
      {ask("mex", {{Field::set, "0"}}), "Since 0, \\text{so} (G(1) = 1:2), so 1 (the value); x -> 1 != 0"},
      {ask("values", {{Field::rule, "nim"}, {Field::count, "2"}}, Convention::misere),
       "n 0 1\nN P; P: 1, N = 0"},
      {ask("p-positions", {{Field::rule, "nim"}}),
       "every 3 from 0 to 2, 0,1,...,4 n mod 5 < 2 odd 2k, k != 1"},
      {ask("example", {{Field::value, "3"}, {Field::game, "sub{1,2}"}}), "heaps of 1 and 2"},
  };
  Classroom room;
  Random random(3);
  for (const auto& [question, model] : cases) {
    const auto exercise = make_exercise(question, room.evaluator());
    for (int round = 0; round < 100; ++round) {
      std::string answer;
      for (std::uint64_t piece = random.below(3); piece < 3; ++piece) {
        answer += model.substr(random.below(model.size()), random.below(model.size()));
      }
      INFO(question.ask << ": " << answer);
      const Marking marking = exercise->mark(answer);
      CHECK(!marking.feedback.empty());
      if (marking.verdict != Verdict::unreadable) {
        CHECK(marking.reading.english() == exercise->reading_of(answer).english());
      }
    }
  }
}
