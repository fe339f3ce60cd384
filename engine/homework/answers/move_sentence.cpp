#include "homework/answers/move_sentence.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/phrase.hpp"
#include "homework/answers/pile_moves.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

// A piece has the letter that it has on its board.
constexpr auto sentence_words = std::to_array<Sense>({
    {'.', "domino"},
    {'S', "stone"},
    {'T', "toad"},
    {'F', "frog"},
    {'B', "blue edge"},
    {'R', "red edge"},
    {'G', "green edge"},
    {'H', "coin/coins"},
    {'K', "cake"},
    {'P', "piece/pieces"},
    {'D', "down from step/from step"},
    {'I', "bite"},
    {'O', "option"},
    {'r', "row/rows"},
    {'c', "column/columns"},
    {'t', "to"},
    {'1', "first heap"},
    {'2', "second heap"},
    {'b', "both heaps"},
    {Sense::filler,
     "a/move/jump/place/cut/turn/choose/take/at/in/into/of/on/onto/from/after/square/and/x/more fall/"
     "more falls/leaving/under the minus sign/,/(/)"},
});

std::string packed(std::string_view text) {
  return rewritten(lower_case(text), "under the minus sign=/ the =/ =/,=");
}

}  // namespace

MoveSentence::MoveSentence(std::string_view text) : packed_(packed(text)) {
  const std::optional<Phrase> phrase = if_readable([&] { return Phrase(text, sentence_words); });
  if (phrase) shape_ = phrase->shape;
  for (std::size_t i = 0; i < shape_.size(); ++i) {
    if (shape_[i] == '#') numbers_.push_back(phrase->numbers[i]);
  }
}

bool MoveSentence::tells(const Position& position, const Move& move) const {
  const Board& board = board_at(position, move.place);
  const std::vector<Heap>& touch = move.option.touch;
  const std::vector<Heap>& n = numbers_;
  const Position part = part_at(position, move.place);
  const auto is = [&](std::initializer_list<Heap> said) { return touch == std::vector<Heap>(said); };
  if (is_written_value(part.terms[0])) {
    const std::string& to = move.option.results.front().cells;
    if (shape_ == "O#") return is({n[0] - 1});
    return packed_ == packed(cat({"move from ", board.cells, " to ", to})) ||
           (board.cells.size() > 40 && packed_ == packed(cat({"move to ", to})));
  }
  if (const auto words = part.terms[0].ruleset->typed_words(board, move.option)) {
    const MoveSentence own(*words);
    return packed_ == own.packed_ || (!shape_.empty() && shape_ == own.shape_ && n == own.numbers_);
  }
  if (const Heaps heaps = heap_sizes(part); !heaps.empty()) {
    if (heaps.size() != 2 || !contains(" #1 #2 #b #1## #2## #b## ", cat({" ", shape_, " "}))) return false;
    return is({heaps[0] - (shape_[1] == '2' ? 0 : n[0]), heaps[1] - (shape_[1] == '1' ? 0 : n[0])}) &&
           (n.size() == 1 || is({n[1], n[2]}));
  }
  if (board.cells.empty()) {
    if (is_impartial(part)) return shape_ == "Ir#c#" && is({n[0] - 1, n[1] - 1});
    return (shape_ == "##Kr#" || shape_ == "##Kc#") && board.numbers == Heaps{n[0], n[1]} &&
           is({shape_[3] == 'r' ? 0U : 1U, n[2]});
  }
  const auto cell = [&](Heap row, Heap column) {
    return column - 1 < board.columns ? (row - 1) * board.columns + column - 1 : UINT64_MAX;
  };
  if (touch.empty() || std::max(touch.front(), touch.back()) >= board.cells.size()) return false;
  const char piece = board.cells[shape_.starts_with('H') ? touch.back() : touch.front()];
  if (shape_ == "Sr#c#r#c#")
    return (piece == 'x' || piece == 'o') && is({cell(n[0], n[1]), cell(n[2], n[3])});
  if (!shape_.starts_with(piece) || n.empty()) return false;
  if (shape_ == ".c#r##") return is({cell(n[1], n[0]), cell(n[2], n[0])});
  if (shape_ == ".r#c##") return is({cell(n[0], n[1]), cell(n[0], n[2])});
  if (shape_ == "H#t#")
    return touch.size() == n[1] - n[0] + 1 && touch.front() + 1 == n[0] && touch.back() + 1 == n[1];
  if (contains(" B## R## G## ", cat({" ", shape_, " "}))) {
    return is({n[0] - 1}) && board.cells.size() - move.option.results.front().cells.size() == n[1] + 1;
  }
  const auto counted_from_one = [](Heap place, Heap said) { return place + 1 == said; };
  return piece != '.' && std::equal(touch.begin(), touch.end(), n.begin(), n.end(), counted_from_one);
}

}  // namespace grundy
