#include "partizan/thermograph.hpp"

#include <cstddef>
#include <optional>

namespace grundy {
namespace {

// The piece of the wall that holds at this tax, cut to start there.
Segment piece_at(const Wall& wall, const Dyadic& tax) {
  std::size_t index = 0;
  while (index + 1 < wall.size() && wall[index + 1].from <= tax) ++index;
  const Segment& piece = wall[index];
  return {tax, piece.slope == 0 ? piece.score : piece.score - (tax - piece.from), piece.slope};
}

// The least tax above this one at which either wall bends.
std::optional<Dyadic> next_bend(const Wall& a, const Wall& b, const Dyadic& tax) {
  std::optional<Dyadic> next;
  for (const Wall* wall : {&a, &b}) {
    for (const Segment& piece : *wall) {
      if (piece.from > tax && (!next || piece.from < *next)) next = piece.from;
    }
  }
  return next;
}

void extend(Wall& wall, const Segment& piece) {
  if (wall.empty() || wall.back().slope != piece.slope) wall.push_back(piece);
}

Wall greater_of(const Wall& a, const Wall& b) {
  Wall greater;
  for (std::optional<Dyadic> tax = Dyadic(); tax;) {
    const Segment first = piece_at(a, *tax);
    const Segment second = piece_at(b, *tax);
    const bool first_leads =
        first.score == second.score ? first.slope >= second.slope : first.score > second.score;
    const Segment& ahead = first_leads ? first : second;
    const Segment& behind = first_leads ? second : first;
    extend(greater, ahead);
    tax = next_bend(a, b, *tax);
    if (ahead.slope < behind.slope) {
      const Dyadic crossing = ahead.from + (ahead.score - behind.score);
      if (!tax || crossing < *tax) tax = crossing;
    }
  }
  return greater;
}

// What the player gets by moving: the best of the opponent's stops in the options, less the tax.
Wall scaffold(const std::vector<const Thermograph*>& options, Player player) {
  Wall best;
  for (const Thermograph* option : options) {
    Wall taxed;
    for (const Segment& piece : option->wall(opponent(player))) {
      taxed.push_back({piece.from, -piece.score - piece.from, -piece.slope - 1});
    }
    best = best.empty() ? taxed : greater_of(best, taxed);
  }
  return best;
}

// Both scaffolds end by falling, so they do meet.
Dyadic meeting_tax(const Wall& left, const Wall& right) {
  for (Dyadic tax;;) {
    const Segment first = piece_at(left, tax);
    const Segment second = piece_at(right, tax);
    const Dyadic gap = first.score + second.score;
    if (gap.sign() <= 0) return tax;
    const int closing = -(first.slope + second.slope);
    const Dyadic met = tax + (closing == 2 ? gap.scaled(-1) : gap);
    const std::optional<Dyadic> bend = next_bend(left, right, tax);
    tax = !bend || (closing > 0 && met < *bend) ? met : *bend;
  }
}

Wall frozen_at(const Wall& scaffold, const Dyadic& temperature) {
  Wall wall;
  for (const Segment& piece : scaffold) {
    if (piece.from < temperature) wall.push_back(piece);
  }
  extend(wall, {temperature, piece_at(scaffold, temperature).score, 0});
  return wall;
}

}  // namespace

Thermograph mast_at(const Dyadic& mean, const Dyadic& temperature) {
  Thermograph mast{{}, {}, mean, temperature};
  extend(mast.left, {0, mean, 0});
  extend(mast.right, {0, -mean, 0});
  return mast;
}

Thermograph thermograph_from(const std::vector<const Thermograph*>& left,
                             const std::vector<const Thermograph*>& right) {
  const Wall left_scaffold = scaffold(left, Player::left);
  const Wall right_scaffold = scaffold(right, Player::right);
  const Dyadic temperature = meeting_tax(left_scaffold, right_scaffold);
  return {frozen_at(left_scaffold, temperature), frozen_at(right_scaffold, temperature),
          piece_at(left_scaffold, temperature).score, temperature};
}

}  // namespace grundy
