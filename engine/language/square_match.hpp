// The lines of a grid, and the ways in which a pattern such as "o" x "." fits along one.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "language/mover.hpp"

namespace grundy::language {

// A row, a column or a diagonal, from edge to edge in one direction.
struct Track {
  [[nodiscard]] std::size_t cell(std::size_t at) const {
    return static_cast<std::size_t>(first + static_cast<std::ptrdiff_t>(at) * step);
  }

  std::ptrdiff_t first = 0;
  std::ptrdiff_t step = 1;
  std::size_t length = 0;
  bool is_row = true;
  bool is_ray = false;  // It runs from one square to the edge, and a pattern must start on that square.
};

// Those along which the line is read. A board with no squares is one empty row.
void list_tracks(const Line& line, std::size_t rows, std::size_t columns, std::vector<Track>& out);
// The same from one square.
void list_rays(const Line& line, std::size_t rows, std::size_t columns, std::size_t cell,
               std::vector<Track>& out);

class SquareMatch {
 public:
  struct Stretch {
    std::size_t from = 0;
    std::size_t to = 0;
  };

  SquareMatch(Chooser& chooser, Steps& steps) : chooser_(chooser), steps_(steps) {}

  // Calls `visit(stretch)` for each way, with the chooser's letters set. With `blind`, any squares fit.
  template <class Visit>
  void each(const Line& line, std::string_view squares, const Track& track, bool blind, const Visit& visit) {
    line_ = &line;
    blind_ = blind;
    text_.resize(track.length);
    for (std::size_t at = 0; !blind && at < track.length; ++at) text_[at] = squares[track.cell(at)];
    chooser_.total = static_cast<Whole>(squares.size());
    const std::size_t last_start = line.from_edge || track.is_ray ? 0 : text_.size();
    for (start_ = 0; start_ <= last_start; ++start_) scan(0, start_, 0, visit);
  }

  // The squares along the track, and where the match has one of the runs.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string_view run(std::size_t index) const {
    return {text_.data() + runs_[index].from, runs_[index].to - runs_[index].from};
  }
  // What a pattern or a result stands for in the match at hand. Without runs, their squares are '\0'.
  void spell(const Items& items, bool with_runs, std::string& out) const;

 private:
  [[nodiscard]] bool reads(std::size_t at, std::string_view squares) const {
    if (squares.size() > text_.size() - at) return false;
    for (std::size_t i = 0; !blind_ && i < squares.size(); ++i) {
      if (text_[at + i] != squares[i]) return false;
    }
    return true;
  }

  [[nodiscard]] Whole times_of(const Item& item) const {
    return item.number == no_expr ? 1 : chooser_.value(item.number);
  }

  // Runs are numbered as they first appear, so those below `bound` are known.
  template <class Visit>
  void scan(std::size_t item, std::size_t at, std::size_t bound, const Visit& visit) {
    const Items& pattern = line_->pattern;
    steps_.take(2);
    for (; item < pattern.size(); ++item) {
      const Item& next = pattern[item];
      if (next.kind == Item::Kind::run && next.index == bound) {
        for (std::size_t end = at; end <= text_.size(); ++end) {
          runs_[bound] = {at, end};
          scan(item + 1, end, bound + 1, visit);
        }
        return;
      }
      const std::string_view wanted =
          next.kind == Item::Kind::run ? run(next.index) : std::string_view(next.squares);
      if (next.least) {
        for (Whole times = 0;; ++times, at += wanted.size()) {
          chooser_.letters[chooser_.pool()[next.number].letter] = times;
          if (times >= *next.least) scan(item + 1, at, bound, visit);
          if (!reads(at, wanted)) return;
        }
      }
      for (Whole times = times_of(next); times > 0; --times, at += wanted.size()) {
        if (!reads(at, wanted)) return;
      }
    }
    if (line_->to_edge && at != text_.size()) return;
    for (const Measure& measure : line_->measures) {
      const std::string_view squares = run(measure.run);
      steps_.take(measure.square == '\0' ? 1 : squares.size());
      chooser_.letters[measure.letter] = measure.square == '\0'
                                             ? static_cast<Whole>(squares.size())
                                             : std::count(squares.begin(), squares.end(), measure.square);
    }
    visit(Stretch{start_, at});
  }

  Chooser& chooser_;
  Steps& steps_;
  const Line* line_ = nullptr;
  bool blind_ = false;
  std::string text_;
  std::size_t start_ = 0;
  std::array<Stretch, longest_pattern> runs_{};
};

}  // namespace grundy::language
