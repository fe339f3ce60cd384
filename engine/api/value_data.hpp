// What the calls about values share: the position asked about, its options, and names short enough to show.
#pragma once

#include <cstddef>
#include <vector>

#include "api/data.hpp"
#include "api/session.hpp"
#include "positions/position.hpp"

namespace grundy {

inline std::string_view key_for(Player player) { return player == Player::left ? "left" : "right"; }

Position position_in(const Data& args);

// The positions that the player can move to. It stops once there are more than `most`.
std::vector<Position> options_up_to(std::size_t most, const Position& position, Player player, Work& work);

// Null if the name is too long to show in a list or a picture.
Data short_name(Game game, Evaluator& evaluator);

Data number_line_call(const Data& args, Session& session, Work& work);
Data thermograph_call(const Data& args, Session& session, Work& work);
Data game_tree_call(const Data& args, Session& session, Work& work);

}  // namespace grundy
