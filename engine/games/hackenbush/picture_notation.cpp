#include <algorithm>

#include "core/text.hpp"
#include "games/hackenbush/picture.hpp"

namespace grundy {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr bool is_colour(char letter) { return letter == 'B' || letter == 'R' || letter == 'G'; }

Board parse_trees(const std::string& text, Arguments& arguments) {
  Board picture;
  std::vector<std::size_t> forks{0};
  std::size_t top = 0;
  char last = ',';
  for (std::size_t at = 0; at < text.size(); last = text[at++]) {
    const char letter = text[at];
    const bool after_branch = is_colour(last) || last == ')';
    if (is_colour(letter) && last != ')') {
      add_edge(picture, {letter, top, picture.cells.size() + 1});
      top = picture.cells.size();
    } else if (letter == '(' && is_colour(last)) {
      forks.push_back(top);
    } else if (letter == ',' && after_branch) {
      top = forks.back();
    } else if (letter == ')' && after_branch && forks.size() > 1) {
      forks.pop_back();
    } else {
      arguments.fail_at(at, at + 1,
                        fault("tree-expected",
                              "Write a tree as its trunk, and then its branches in brackets with commas "
                              "between, as in B(R,GB)."));
    }
  }
  if (forks.size() > 1)
    arguments.fail_at(text.size(), text.size(),
                      fault("unclosed-bracket", "A ) is missing after the last branch."));
  if (text.ends_with(','))
    arguments.fail_at(text.size() - 1, text.size(),
                      fault("tree-expected", "Expected a tree after this comma."));
  return picture;
}

Board parse_edges(const std::string& text, Arguments& arguments) {
  Board picture;
  std::vector<std::size_t> starts;
  std::size_t at = 0;
  const auto expect = [&](bool found) {
    if (found) return;
    arguments.fail_at(
        at, at + 1,
        fault("edge-expected", "Write an edge as its colour and its two ends, as in B0-1. The ground is 0."));
  };
  const auto vertex = [&] {
    const std::size_t start = at;
    std::size_t number = 0;
    for (; digits.find(text[at]) != std::string_view::npos; ++at) {
      number = std::min(number * 10 + static_cast<std::size_t>(text[at] - '0'), most_edges + 1);
    }
    expect(at > start);
    if (number > most_edges) {
      arguments.fail_at(
          start, at,
          fault("vertex-too-large", "Number the vertices from 0 to at most {most, number}.", {most_edges}));
    }
    return number;
  };
  while (at < text.size()) {
    starts.push_back(at);
    expect(is_colour(text[at]));
    const char colour = text[at++];
    const std::size_t from = vertex();
    expect(text[at] == '-');
    ++at;
    add_edge(picture, {colour, from, vertex()});
    if (text[at] == ',') ++at;
  }
  starts.push_back(at);

  const std::vector<std::size_t> least = least_joined(picture, [](std::size_t /*edge*/) { return true; });
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    if (least[edge_of(picture, i).from] == 0) continue;
    const std::size_t end = starts[i + 1] - (text[starts[i + 1] - 1] == ',' ? 1 : 0);
    arguments.fail_at(
        starts[i], end,
        fault("edge-not-grounded", "This edge is not joined to the ground, which is vertex 0."));
  }
  return picture;
}

std::string format_trees(const Board& picture) {
  std::vector<std::size_t> branches(picture.cells.size() + 1, 0);
  for (std::size_t i = 0; i < picture.cells.size(); ++i) ++branches[edge_of(picture, i).from];
  std::string text;
  const auto climb_down = [&](std::size_t from, std::size_t to) {
    for (; from > to; from = edge_of(picture, from - 1).from) text += branches[from] > 1 ? ")" : "";
  };
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    const Edge edge = edge_of(picture, i);
    climb_down(i, edge.from);
    text += cat({edge.from == i ? "" : ",", edge.colour, branches[edge.to] > 1 ? "(" : ""});
  }
  climb_down(picture.cells.size(), 0);
  return text;
}

}  // namespace

Board parse_picture(Arguments& arguments) {
  const std::string text = arguments.picture(
      cat({"BRG(),-", digits}), say("Write B for a blue edge, R for a red one and G for a green one."));
  if (static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_colour)) > most_edges) {
    arguments.fail(ErrorCode::limit, fault("board-too-large",
                                           "A picture can have at most {most, number} edges.", {most_edges}));
  }
  return text.find_first_of(digits) == std::string::npos ? parse_trees(text, arguments)
                                                         : parse_edges(text, arguments);
}

std::string format_picture(const Board& picture) {
  if (is_written_as_trees(picture)) return cat({"\"", format_trees(picture), "\""});
  std::vector<std::string> edges;
  for (std::size_t i = 0; i < picture.cells.size(); ++i) {
    const Edge edge = edge_of(picture, i);
    edges.push_back(cat({edge.colour, edge.from, "-", edge.to}));
  }
  return cat({"\"", join(edges, ", "), "\""});
}

}  // namespace grundy
