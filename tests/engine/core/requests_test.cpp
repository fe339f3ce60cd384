// A used session may make a request quicker, and must change nothing else.
#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "api/request.hpp"
#include "api/session.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/catch.hpp"
#include "notation/position_notation.hpp"
#include "notation/value_writer.hpp"
#include "solvers/opponent.hpp"
#include "solvers/sums.hpp"

namespace grundy {
namespace {

// Low enough that about half of the positions below meet one.
Evaluator with_low_limits(Session& session, Work& work) {
  Evaluator evaluator = session.evaluator(work);
  work.budget().allowed = {3'000'000, 9'000, 4'000};
  work.budget().allowed_bytes = 600'000;
  evaluator.most_searched_moves = 3'000;
  return evaluator;
}

template <class Find>
std::string or_refusal(Find find) {
  try {
    return find();
  } catch (const Error& error) {
    return cat({"refused: ", error.id, " ", error.message});
  }
}

Request::Answer all_about(const std::string& text) {
  return [position = parse_position(text)](Session& session, Work& work) -> Data {
    Evaluator evaluator = with_low_limits(session, work);
    const std::string value =
        or_refusal([&] { return format(value_of(position, evaluator), evaluator.games, work); });
    const std::string move = or_refusal([&] {
      Random random(1);
      const auto best = best_move(position, Player::left, Convention::normal, random, evaluator);
      return best ? to_string(after(position, *best)) : "none";
    });
    return cat({value, "; ", move});
  };
}

std::vector<std::string> positions() {
  std::vector<std::string> texts{"Tiny(2) + *70", "Tiny(2) + *20", "0.007(300)",
                                 "0.007(4000)",   "0.6(900)",      "cram(3x4) + clobber(2x4)",
                                 "chomp(4x6)",    "chomp(5x6)"};
  for (int columns = 3; columns <= 6; ++columns) {
    for (const char* game : {"domineering(3x", "domineering(4x", "cram(3x", "clobber(2x"})
      texts.push_back(cat({game, columns, ")"}));
  }
  return texts;
}

}  // namespace

TEST_CASE("results and refusals are the same in a used session, in any order, whole or in turns") {
  std::vector<std::string> texts = positions();
  const auto alone = [](const std::string& text) {
    std::shared_ptr<Session> fresh;
    return Request().run(all_about(text), fresh, Work()).as_text("");
  };
  std::vector<std::string> wanted(texts.size());
  std::transform(texts.begin(), texts.end(), wanted.begin(), alone);
  const auto refused = std::count_if(wanted.begin(), wanted.end(),
                                     [](const std::string& reply) { return reply.starts_with("refused"); });
  CHECK(refused >= 5);
  CHECK(refused + 5 <= std::ssize(texts));

  Random random(7);
  std::shared_ptr<Session> used;
  for (int round = 0; round < 16; ++round) {
    // Three requests at once, of which the first never pauses.
    std::vector<std::pair<std::size_t, Request>> running(3);
    for (auto& [index, request] : running) index = random.below(texts.size());
    for (bool first = true; !running.empty(); first = false) {
      const auto turn = running.begin() + static_cast<std::ptrdiff_t>(random.below(running.size()));
      Work slice;
      if (!first) slice.begin_slice({});
      try {
        const Data reply = turn->second.run(all_about(texts[turn->first]), used, slice);
        INFO(texts[turn->first]);
        CHECK(reply.as_text("") == wanted[turn->first]);
        running.erase(turn);
      } catch (const Paused&) {
        continue;
      }
    }
  }
}

TEST_CASE("a used session still spares the work of a second request") {
  std::shared_ptr<Session> used;
  const auto moves_spent = [&] {
    const auto solve = [](Session& session, Work& work) -> Data {
      Evaluator evaluator = session.evaluator(work);
      const std::uint64_t before = work.budget().spent.moves;
      value_of(parse_position("domineering(3x4)"), evaluator);
      return work.budget().spent.moves - before;
    };
    return Request().run(solve, used, Work()).as_whole("");
  };
  CHECK(moves_spent() > 0);
  CHECK(moves_spent() == 0);
}

}  // namespace grundy
