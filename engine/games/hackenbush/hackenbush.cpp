// Hackenbush, on the pictures of games/hackenbush/picture.hpp. A touch is the number of the edge that is cut.
//
// By the colon principle, the value of a tree depends only on its trunk and on the value of its crown. So
// trees of any size are quick, as are green pictures. Only other pictures with cycles are searched.
#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "games/hackenbush/green_picture.hpp"
#include "games/hackenbush/picture.hpp"
#include "games/hackenbush/red_blue.hpp"
#include "partizan/ordinal_sum.hpp"
#include "positions/evaluator.hpp"
#include "positions/ruleset.hpp"

namespace grundy {
namespace {

constexpr bool may_cut(Player player, char colour) { return colour != (player == Player::left ? 'R' : 'B'); }

// A crown of value x on a blue trunk is worth (x + n) / 2^(n − 1), for the least n ≥ 1 with x + n > 1.
Dyadic number_on_trunk(char colour, const Dyadic& crown) {
  const Dyadic x = colour == 'B' ? crown : -crown;
  const std::int64_t n = x.sign() > 0 ? 1 : (-x).floor().to_integer().value() + 2;
  const Dyadic value = (x + n).scaled(static_cast<std::int32_t>(1 - n));
  return colour == 'B' ? value : -value;
}

// The ordinal sum of one edge and a crown: play in the crown, or cut the trunk and leave 0.
Game value_on_trunk(char colour, Game crown, Evaluator& evaluator) {
  const std::optional<Compact> parts = evaluator.games.as_compact(crown);
  if (colour != 'G' && parts && parts->ups == 0)
    return evaluator.games.compact({number_on_trunk(colour, parts->number), 0, parts->star});
  return OrdinalSum(edge_as_base(colour), evaluator.games, evaluator.work).of(crown);
}

// Folds a tree into its ground from the leaves down.
Game value_of_tree(const Board& tree, Evaluator& evaluator) {
  struct Vertex {
    std::size_t degree = 0;
    std::size_t edges = 0;  // The xor of their numbers, which at a leaf is its one edge.
    Dyadic number;          // The crown is this plus `rest`. Numbers stay out of the store, to spare it.
    Game rest{};
  };
  GameStore& games = evaluator.games;
  const auto crown_of = [&](const Vertex& vertex) {
    return games.sum(games.number(vertex.number), vertex.rest, evaluator.work);
  };
  std::vector<Vertex> vertices(tree.cells.size() + 1);
  for (std::size_t end = 0; end < tree.numbers.size(); ++end) {
    Vertex& vertex = vertices[static_cast<std::size_t>(tree.numbers[end])];
    ++vertex.degree;
    vertex.edges ^= end / 2;
  }
  for (std::size_t start = 1; start < vertices.size(); ++start) {
    for (std::size_t at = start; at != 0 && vertices[at].degree == 1;) {
      Vertex& leaf = vertices[at];
      const Edge edge = edge_of(tree, leaf.edges);
      at ^= edge.from ^ edge.to;
      Vertex& below = vertices[at];
      if (edge.colour != 'G' && leaf.rest == Game{}) {
        below.number = below.number + number_on_trunk(edge.colour, leaf.number);
      } else {
        below.rest =
            games.sum(below.rest, value_on_trunk(edge.colour, crown_of(leaf), evaluator), evaluator.work);
      }
      leaf.degree = 0;
      --below.degree;
      below.edges ^= leaf.edges;
    }
  }
  return crown_of(vertices.front());
}

// Berlekamp's rule, for a stalk of blue and red.
std::string stalk_as_sum(const std::string& colours) {
  const std::size_t run = std::min(colours.find_first_not_of(colours.front()), colours.size());
  std::string sum = cat({colours.front() == 'B' ? "" : "−", run});
  for (std::size_t i = run; i < colours.size(); ++i) {
    sum += cat({colours[i] == 'B' ? " + 1/" : " − 1/", std::uint64_t{2} << (i - run)});
  }
  return sum;
}

// A number is the stalk of its sign expansion, and *n is n green edges.
std::optional<Board> stalks_of(const Compact& value) {
  constexpr std::size_t longest_stalk = 200;
  if (value.ups != 0 || index_of(value.star) > longest_stalk) return std::nullopt;
  std::string signs;
  std::optional<Bound> low;
  std::optional<Bound> high;
  for (Dyadic reached; reached != value.number;
       reached = simplest_between(low, high).value_or(value.number)) {
    if (signs.size() == longest_stalk) return std::nullopt;
    signs += reached < value.number ? 'B' : 'R';
    (reached < value.number ? low : high) = Bound{reached, false};
  }
  std::array stalks{signs, std::string(index_of(value.star), 'G')};
  if (stalks[0].empty() && stalks[1].empty()) stalks = {"B", "R"};
  Board picture;
  for (const std::string& stalk : stalks) {
    const std::size_t before = picture.cells.size();
    for (std::size_t i = 0; i < stalk.size(); ++i)
      add_edge(picture, {stalk[i], i == 0 ? 0 : before + i, before + i + 1});
  }
  return picture;
}

class Hackenbush final : public Ruleset {
 public:
  Hackenbush() : Ruleset("hackenbush", Sides::partizan) {}

  [[nodiscard]] About about() const override {
    return {say("Hackenbush"),
            say("Left cuts a blue edge, Right cuts a red one, and either may cut a green one. Whatever is no "
                "longer joined to the ground falls away."),
            "hackenbush(\"B(RB,R),RB(B,R),BR\")"};
  }

  [[nodiscard]] Board parse(Arguments& arguments) const override { return parse_picture(arguments); }
  [[nodiscard]] std::string format(const Board& board) const override { return format_picture(board); }

  void moves(const Board& board, Player player, Work& /*work*/, Visitor<Option> visit) const override {
    Option option{{0}, {Board()}};
    for (std::size_t edge = 0; edge < board.cells.size(); ++edge) {
      if (!may_cut(player, board.cells[edge])) continue;
      option.touch.front() = edge;
      option.results.front() = after_cut(board, edge);
      if (!visit(option)) return;
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    const char colour = board.cells[static_cast<std::size_t>(option.touch.front())];
    const Heap edge = option.touch.front() + 1;
    const std::size_t fallen = board.cells.size() - option.results.front().cells.size() - 1;
    if (colour == 'B') {
      return say(
          "cut blue edge {edge}{fallen, plural, =0 {} one {, so that # more falls} other {, so that # more "
          "fall}}",
          {edge, fallen});
    }
    if (colour == 'R') {
      return say(
          "cut red edge {edge}{fallen, plural, =0 {} one {, so that # more falls} other {, so that # more "
          "fall}}",
          {edge, fallen});
    }
    return say(
        "cut green edge {edge}{fallen, plural, =0 {} one {, so that # more falls} other {, so that # more "
        "fall}}",
        {edge, fallen});
  }

  void components(const Board& board, std::vector<Board>& out) const override { append_plants(board, out); }

  [[nodiscard]] std::optional<Game> value(const Board& board, Evaluator& evaluator) const override {
    if (vertex_count(board) != board.cells.size() + 1) return std::nullopt;
    return value_of_tree(board, evaluator);
  }

  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override {
    const std::optional<Dyadic> number = red_blue_value(board, evaluator);
    return number ? std::optional(evaluator.games.number(*number)) : std::nullopt;
  }

  [[nodiscard]] std::optional<Nimber> nimber(const Board& board, Evaluator& /*evaluator*/) const override {
    return green_value(board);
  }

  [[nodiscard]] bool is_impartial(const Board& board) const override {
    return board.cells.find_first_not_of('G') == std::string::npos;
  }

  [[nodiscard]] std::optional<Heap> nim_heap(const Board& board) const override {
    return is_impartial(board) && is_stalk(board) ? std::optional<Heap>(board.cells.size()) : std::nullopt;
  }

  [[nodiscard]] std::optional<Board> example_of(const Compact& value) const override {
    return stalks_of(value);
  }

  [[nodiscard]] Message hint_for_examples() const override {
    return say(
        "In a stalk, each edge counts 1 until the colour first changes, and then 1/2, 1/4 and so on: up for "
        "blue and down for red.");
  }

  [[nodiscard]] std::vector<ExplanationStep> explain(const Board& board,
                                                     Evaluator& /*evaluator*/) const override {
    if (is_impartial(board)) return green_steps(board);
    constexpr std::size_t longest_explained = 20;
    const std::string& colours = board.cells;
    if (colours.size() > longest_explained || !is_stalk(board)) return {};
    if (colours.find('G') != std::string::npos) return {};
    return {{say("Up to the first change of colour each edge counts 1, and from there each counts half as "
                 "much as the one below. Blue adds and red subtracts: {sum}.",
                 {verbatim(stalk_as_sum(colours))}),
             std::nullopt,
             {}}};
  }
};

}  // namespace

Rules hackenbush_rules() { return std::make_shared<Hackenbush>(); }

}  // namespace grundy
