// Graphviz DOT. The moves are the arrows that Graphviz would draw, so `dir` and `style=invis` count.
#include <map>
#include <set>
#include <utility>

#include "notation/graph/dot_tokens.hpp"
#include "notation/graph/reader.hpp"

namespace grundy::graph_text {
namespace {

class DotReader final : public Reader {
 public:
  DotReader(Cursor body, std::optional<Stretch> title) : Reader(body) {
    if (title) note(*title, say("{text} is read as a title.", {in_.quote(*title)}));
    open_block();
  }

  bool step() override {
    skip_gaps(in_);
    if (blocks_.empty()) {
      in_.skip(bit(Sign::semicolon));
      skip_gaps(in_);
      if (in_.sign() == Sign::end) return false;
      const Stretch rest{in_.at(), in_.line_around(in_.at()).end};
      in_.fail(rest,
               fault("stray-text", "{text} comes after the '}' that ends the graph.", {in_.quote(rest)}));
    }
    if (in_.sign() == Sign::end)
      in_.fail(blocks_.back().brace, fault("unclosed-bracket", "this '{' is never closed."));
    const std::optional<Stretch> arrow = blocks_.back().arrow;
    if (arrow && (in_.peek() == '}' || (in_.sign() != Sign::letter && in_.sign() != Sign::quote))) {
      in_.fail(*arrow, fault("vertex-expected", "this arrow needs a vertex after it."));
    }
    if (in_.sign() == Sign::semicolon || in_.sign() == Sign::comma) {
      in_.advance();
    } else if (in_.peek() == '{') {
      open_block();
    } else if (in_.accept('}')) {
      close_block();
    } else {
      starting_with(expect_id());
    }
    return true;
  }

 private:
  struct Look {
    bool forward = true;
    bool back = false;
    bool invisible = false;
    Stretch place;  // The attribute that last changed it.
  };

  // A name that comes again inside the same graph opens the same subgraph, with all that it held before.
  struct Subgraph {
    std::set<Vertex> members;
    std::optional<Look> look;  // If it has set one.
    std::map<std::string, std::size_t> children;
  };

  // A graph or subgraph that is still open, and the chain of arrows that is being read in it.
  struct Block {
    Stretch brace;
    std::size_t first_member = 0;
    Look look;
    std::vector<Stretch> chain;           // Each operand, as a range of `members_`.
    std::optional<Stretch> arrow;         // One that waits for its head.
    std::optional<std::size_t> subgraph;  // Its place in `subgraphs_`, once it needs one.
  };

  Name expect_id() {
    if (in_.sign() == Sign::end) in_.fail(in_.here(), fault("ends-too-soon", "the text ends too soon."));
    const Stretch first = in_.here();
    Name id = read_id(in_);
    if (id.place.start == id.place.end) {
      in_.fail(first,
               fault("stray-text",
                     "{text} does not belong here. If it is part of a name, put the name in double quotes.",
                     {in_.quote(first)}));
    }
    return id;
  }

  bool accept(char letter) {
    if (!in_.accept(letter)) return false;
    skip_gaps(in_);
    return true;
  }

  void open_block() {
    if (in_.peek() != '{') in_.fail(in_.here(), fault("bracket-expected", "a '{' is missing here."));
    blocks_.push_back(
        {in_.here(), members_.size(), blocks_.empty() ? Look{} : blocks_.back().look, {}, {}, {}});
    in_.advance();
  }

  void open_subgraph(const std::string& name) {
    open_block();
    if (name.empty()) return;
    Block& parent = blocks_[blocks_.size() - 2];
    if (!parent.subgraph) {
      parent.subgraph = subgraphs_.size();
      subgraphs_.emplace_back();
    }
    const std::size_t place =
        subgraphs_[*parent.subgraph].children.emplace(name, subgraphs_.size()).first->second;
    if (place == subgraphs_.size()) subgraphs_.emplace_back();
    blocks_.back().subgraph = place;
    blocks_.back().look = subgraphs_[place].look.value_or(parent.look);
  }

  void close_block() {
    const std::size_t first = blocks_.back().first_member;
    const std::optional<std::size_t> subgraph = blocks_.back().subgraph;
    blocks_.pop_back();
    if (blocks_.empty()) return;
    if (subgraph) {
      std::set<Vertex>& all = subgraphs_[*subgraph].members;
      all.insert(members_.begin() + static_cast<std::ptrdiff_t>(first), members_.end());
      skip_gaps(in_);
      if (blocks_.back().arrow || in_.sign() == Sign::arrow) {
        members_.resize(first);
        members_.insert(members_.end(), all.begin(), all.end());
      }
    }
    after_operand(first);
  }

  void starting_with(Name id) {
    if (is_keyword(id, " subgraph ")) {
      return open_subgraph(read_id(in_).text);
    }
    if (!blocks_.back().arrow) {
      if (is_keyword(id, " graph node edge ") && in_.peek() == '[') {
        const Look look = read_attributes();
        if (!is_keyword(id, " edge ")) return;
        blocks_.back().look = look;
        if (const std::optional<std::size_t> place = blocks_.back().subgraph) subgraphs_[*place].look = look;
        return;
      }
      if (in_.sign() == Sign::letter && accept('=')) {
        expect_id();
        return;
      }
    }
    const std::size_t first = members_.size();
    while (true) {
      in_.check_length(id);
      members_.push_back(vertex(id));
      // A port says only where on the vertex an arrow is drawn.
      while (accept(':')) expect_id();
      if (!accept(',') || in_.peek() == '}') break;
      id = expect_id();
    }
    after_operand(first);
  }

  Look read_attributes() {
    Look look = blocks_.back().look;
    for (Stretch open = in_.here(); accept('['); open = in_.here()) {
      while (!accept(']')) {
        if (in_.sign() == Sign::end || in_.peek() == '}')
          in_.fail(open, fault("unclosed-bracket", "this [ is never closed."));
        if (accept(',') || accept(';')) continue;
        const Name key = expect_id();
        if (!in_.accept('=')) continue;
        // A colour such as #ff0000 is no comment, even where its quotes were forgotten.
        in_.skip(blanks);
        if (!in_.accept('#')) skip_gaps(in_);
        const Name value = expect_id();
        if (key.text == "dir") {
          look.forward = !is_among(value.text, " back none ");
          look.back = is_among(value.text, " back both ");
        } else if (key.text == "style") {
          look.invisible = value.text.find("invis") != std::string::npos;
        } else {
          continue;
        }
        look.place = {key.place.start, value.place.end};
      }
    }
    return look;
  }

  void after_operand(std::size_t first) {
    Block& block = blocks_.back();
    block.chain.push_back({first, members_.size()});
    block.arrow.reset();
    skip_gaps(in_);
    if (in_.sign() == Sign::undirected) in_.fail_undirected(in_.here());
    if (in_.sign() == Sign::arrow) {
      block.arrow = in_.here();
      return in_.advance();
    }
    const Look look = read_attributes();
    if (block.chain.size() > 1) draw(block.chain, look);
    block.chain.clear();
    if (blocks_.size() == 1) members_.clear();
  }

  void draw(const std::vector<Stretch>& chain, const Look& look) {
    if (!look.invisible && !look.forward && !look.back) in_.fail_undirected(look.place);
    if ((look.invisible || look.back) && std::exchange(noted_, look.place.start) != look.place.start) {
      note(look.place, look.invisible
                           ? say("{text} hides arrows, so they are not moves.", {in_.quote(look.place)})
                           : say("{text} turns moves as it turns arrows.", {in_.quote(look.place)}));
    }
    for (std::size_t link = 1; link < chain.size() && !look.invisible; ++link) {
      for (std::size_t tail = chain[link - 1].start; tail < chain[link - 1].end; ++tail) {
        for (std::size_t head = chain[link].start; head < chain[link].end; ++head) {
          if (look.forward) builder_.arrow(members_[tail], members_[head]);
          if (look.back) builder_.arrow(members_[head], members_[tail]);
        }
      }
    }
  }

  std::vector<Block> blocks_;
  std::vector<Subgraph> subgraphs_;
  std::vector<Vertex> members_;  // Each vertex named in the outermost statement, in order.
  std::size_t noted_ = 0;
};

}  // namespace

std::unique_ptr<Reader> dot_reader(std::string_view text) {
  constexpr int most_title_lines = 5;
  Cursor line(text);
  std::optional<Stretch> title;
  for (int count = 0; count <= most_title_lines; ++count, line.skip_line()) {
    skip_gaps(line);
    Cursor in = line;
    Name word = in.sign() == Sign::letter && in.peek() != '<' ? read_id(in) : Name{};
    if (is_keyword(word, " strict ") && in.sign() == Sign::letter) word = read_id(in);
    if (is_keyword(word, " digraph graph ")) {
      const bool directed = is_keyword(word, " digraph ");
      const bool named = !read_id(in).text.empty();
      if (in.peek() == '{' && !directed) in.fail_undirected(word.place);
      if (in.peek() == '{' || (directed && named && count == 0))
        return std::make_unique<DotReader>(in, title);
    }
    if (!title) title = line.line_around(line.at());
  }
  return nullptr;
}

}  // namespace grundy::graph_text
