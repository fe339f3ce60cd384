// What the calls about values share: the position asked about, its options, and names short enough to show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "api/data.hpp"
#include "api/session.hpp"
#include "core/dyadic.hpp"
#include "positions/position.hpp"

namespace grundy {

struct OperationStep;

inline constexpr std::size_t most_listed_parts = 12;
inline constexpr std::size_t most_colon_edges = 40;

inline std::string_view key_for(Player player) { return player == Player::left ? "left" : "right"; }

Position position_in(const Data& args);

// The positions that the player can move to. It stops once there are more than `most`.
std::vector<Position> options_up_to(std::size_t most, const Position& position, Player player, Work& work);

// Each heap, board and value of a sum by itself. None if there is one only, or more than are listed.
std::vector<Position> listed_parts(const Position& position);

// Whether it is one Hackenbush picture, written as trees, that is small enough to work through.
bool is_drawn_as_trees(const Position& position);

// Null if the name is too long to show in a list or a picture.
Data short_name(Game game, Evaluator& evaluator);

// Whether the value is short enough for its atomic weight and reduced form to be found unasked.
bool is_quickly_named(Game game, Evaluator& evaluator);
// Sets `name`, `atomicWeight` and `reduced`, each where it applies.
void set_other_names(Data& record, Game game, Evaluator& evaluator);

Data describe_operation_step(const OperationStep& step);

// Places exact numbers on a page. It measures from an origin, in a unit near a power of 2, so that the
// differences that matter survive as doubles however long the numbers are.
class Ruler {
 public:
  Ruler(Dyadic origin, const Dyadic& unit);

  [[nodiscard]] Dyadic unit() const { return Dyadic(1).scaled(-power_); }
  [[nodiscard]] double length(const Dyadic& distance) const;
  [[nodiscard]] Data mark(const Dyadic& number) const;

 private:
  Dyadic origin_;
  std::int32_t power_ = 0;
};

Data number_line_call(const Data& args, Session& session, Work& work);
Data thermograph_call(const Data& args, Session& session, Work& work);
Data cooling_call(const Data& args, Session& session, Work& work);
Data game_tree_call(const Data& args, Session& session, Work& work);

}  // namespace grundy
