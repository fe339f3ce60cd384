#include "language/square_parts.hpp"

#include <algorithm>
#include <utility>

namespace grundy::language {

SquareParts::SquareParts(const Rulebook& book) {
  const std::string characters = book.characters();
  if (characters.size() > 32 || !rewrites_in_place(book)) return;
  // A ban judges a whole move, and here each step stands alone.
  if (book.has(Line::Kind::then) && book.has(Line::Kind::never)) return;
  for (std::size_t i = 0; i < characters.size(); ++i)
    bits_[static_cast<unsigned char>(characters[i])] = 1U << i;
  for (const Line& line : book.lines) {
    // One player could make what the other may not, and that would stop the other everywhere.
    if (line.kind == Line::Kind::never && line.side) return;
    if (!line.on_squares) continue;
    reaches_far_ = reaches_far_ || (line.kind == Line::Kind::move && !line.runs.empty());
    crops_ = crops_ && !line.from_edge && !line.to_edge;
    // A run at an end of a pattern can feel for the edge by its length.
    for (const Item* end : {&line.pattern.front(), &line.pattern.back()})
      crops_ = crops_ && !end->squares.empty() && (end->number == no_expr || line.runs.empty());
    note_characters(line);
  }
  for (const char wall : std::string_view("#~_@")) {
    if (wall_ == '\0' && (bit(wall) & read_) == 0) wall_ = wall;
  }
}

void SquareParts::note_characters(const Line& line) {
  bool repeats = false;
  const auto squares_in = [&](const Items& items) {
    std::string text;
    for (const Item& item : items) {
      text += item.squares;
      repeats = repeats || item.number != no_expr;
    }
    return text;
  };
  const std::string before = squares_in(line.pattern);
  for (const char square : before) read_ |= bit(square);
  for (const Result& result : line.results) {
    if (result.parts.empty()) continue;
    const std::string after = squares_in(result.parts[0].items);
    for (std::size_t at = 0; at < before.size(); ++at)
      changeable_ |= repeats || after[at] != before[at] ? bit(before[at]) : 0;
  }
}

bool SquareParts::might_fit(const Placement& placement) const {
  for (const Placements::Square& square : (*laid_)[placement]) {
    if ((possible_[square.cell] & bit(square.before)) == 0) return false;
  }
  return true;
}

// A ban that the move would complete with characters that no move ever rewrites.
const Placements::Placement* SquareParts::lasting_ban_on(const Placement& move) const {
  const std::span<const Placements::Square> made = (*laid_)[move];
  const auto would_hold = [&](const Placements::Square& wanted) {
    for (const Placements::Square& square : made) {
      if (square.cell == wanted.cell) return square.after == wanted.before;
    }
    return board_[wanted.cell] == wanted.before && (bit(wanted.before) & changeable_) == 0;
  };
  for (const Placements::Square& square : made) {
    for (const std::uint32_t index : laid_->bans_at[square.cell]) {
      if (!laid_->bans[index].heeds(square)) continue;
      const std::span<const Placements::Square> ban = (*laid_)[laid_->bans[index]];
      if (std::all_of(ban.begin(), ban.end(), would_hold)) return &laid_->bans[index];
    }
  }
  return nullptr;
}

// Goes round the moves until none that might fit is new. A move that changes nothing still makes its cells
// live.
void SquareParts::spread() {
  waiting_.clear();
  for (const Placement& move : laid_->moves) waiting_.push_back(&move);
  for (bool grew = true; std::exchange(grew, false);) {
    std::size_t left = 0;
    for (const Placement* move : waiting_) {
      if (!might_fit(*move)) {
        waiting_[left++] = move;
      } else if (const Placement* ban = laid_->bans.empty() ? nullptr : lasting_ban_on(*move)) {
        blocked_.push_back({move, ban});
      } else {
        active_.push_back(move);
        bool changes = false;
        for (const Placements::Square& square : (*laid_)[*move]) {
          if (square.after == square.before) continue;
          changes = true;
          grew =
              grew || ((possible_[square.cell] & bit(square.after)) == 0 && (bit(square.after) & read_) != 0);
          possible_[square.cell] |= bit(square.after);
          class_[square.cell] = square.cell;
        }
        if (move->line->continues) class_[move->last_cell] = move->last_cell;
        if (!changes) class_[(*laid_)[*move].front().cell] = (*laid_)[*move].front().cell;
      }
    }
    waiting_.resize(left);
  }
}

std::uint16_t SquareParts::root_of(std::uint16_t cell) {
  while (class_[cell] != cell) cell = class_[cell] = class_[class_[cell]];
  return cell;
}

void SquareParts::join(const Placement& placement) {
  std::uint16_t root = fixed;
  for (const Placements::Square& square : (*laid_)[placement]) {
    if (!is_live(square.cell)) continue;
    if (root == fixed) root = root_of(square.cell);
    class_[root_of(square.cell)] = root;
  }
}

std::size_t SquareParts::find(const Placements& laid, std::string_view board) {
  laid_ = &laid;
  board_ = board;
  possible_.resize(board.size());
  class_.resize(board.size());
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    possible_[cell] = bit(board[cell]);
    class_[cell] = fixed;
  }
  active_.clear();
  blocked_.clear();
  spread();
  for (const Placement& ban : laid.bans) {
    if (might_fit(ban)) active_.push_back(&ban);
  }
  for (const Placement* placement : active_) join(*placement);
  roots_.clear();
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (!is_live(cell)) continue;
    class_[cell] = root_of(static_cast<std::uint16_t>(cell));
    if (class_[cell] == cell) roots_.push_back(class_[cell]);
  }
  return roots_.size();
}

void SquareParts::keep(const Placement& placement) {
  for (const Placements::Square& square : (*laid_)[placement]) kept_[square.cell] = 1;
}

std::size_t SquareParts::write(std::size_t part, std::size_t columns, std::string& out) {
  kept_.assign(board_.size(), 0);
  const auto is_own = [&](const Placements::Square& square) { return class_[square.cell] == roots_[part]; };
  const auto is_kept = [&](const Placements::Square& square) { return kept_[square.cell] != 0; };
  for (const Placement* placement : active_) {
    const std::span<const Placements::Square> squares = (*laid_)[*placement];
    if (std::any_of(squares.begin(), squares.end(), is_own)) keep(*placement);
  }
  // A move that the part has room for must stay blocked there.
  for (bool grew = true; std::exchange(grew, false);) {
    for (const auto& [move, ban] : blocked_) {
      if (!std::all_of((*laid_)[*move].begin(), (*laid_)[*move].end(), is_kept)) continue;
      grew = grew || !std::all_of((*laid_)[*ban].begin(), (*laid_)[*ban].end(), is_kept);
      keep(*ban);
    }
  }

  std::size_t top = SIZE_MAX;
  std::size_t bottom = 0;
  std::size_t left = columns;
  std::size_t right = 0;
  for (std::size_t row = 0, cell = 0; cell < board_.size(); ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      if (kept_[cell++] == 0 && crops_) continue;
      top = std::min(top, row);
      bottom = row;
      left = std::min(left, column);
      right = std::max(right, column);
    }
  }
  out.resize((bottom - top + 1) * (right - left + 1));
  char* next = out.data();
  for (std::size_t row = top; row <= bottom; ++row) {
    for (std::size_t cell = row * columns + left; cell <= row * columns + right; ++cell)
      *next++ = kept_[cell] != 0 ? board_[cell] : wall_;
  }
  return right - left + 1;
}

}  // namespace grundy::language
