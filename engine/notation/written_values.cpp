#include "notation/written_values.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "impartial/nim_sequence.hpp"
#include "notation/operations.hpp"
#include "notation/position_notation.hpp"
#include "notation/value_writer.hpp"

namespace grundy {
namespace {

// A board is the text of a form.
Board board_of(const Form& form) { return Board::of_cells(format(form)); }
Form form_of(const Board& board) { return parse_position_form(board.cells); }

bool is_position(const Form& form) {
  return form.kind == Form::Kind::sum || form.kind == Form::Kind::guest ||
         (is_ordinal_sum(form) && form.negated);
}

// Moves are listed without a session, so a request that needs values for them keeps its own.
struct ValuesForMoves {
  SequenceCache sequences;
  Solved solved;
  Work work;
};

// The result of a function, or an uptimal, is played in its canonical form.
Form played_form_of(const Board& board, Work& work) {
  Form form = form_of(board);
  if (form.kind != Form::Kind::uptimal && (form.kind != Form::Kind::operation || is_ordinal_sum(form)))
    return form;
  auto& apart = work.kept<ValuesForMoves>();
  apart.work.share_slice(work);
  Evaluator evaluator(apart.sequences, apart.solved, apart.work);
  GameStore& store = evaluator.games;
  const Game value = value_of(form, evaluator);
  if (const std::optional<Compact> compact = store.as_compact(value)) return Form(*compact);
  Form braces;
  braces.kind = Form::Kind::braces;
  for (const Player player : {Player::left, Player::right}) {
    for (const Game option : store.options(value, player))
      (player == Player::left ? braces.left : braces.right)
          .push_back(parse_position_form(format(option, store, apart.work)));
  }
  return braces;
}

// Visits what each move in a sum or a board leaves. Gives false if it was told to stop.
bool visit_options(const Form& form, Player player, Work& work, Visitor<Position> visit) {
  const Position position = position_of(form);
  bool more = true;
  for (const Place place : places_of(position)) {
    for_each_move(position, place, player, work, [&](const Move& move) {
      more = more && visit(after(position, move));
      return more;
    });
  }
  return more;
}

// A move in one link of an ordinal sum leaves the links below it, and wipes out those above.
Board chain_after(Form chain, std::size_t link, const Position& left_of_link) {
  chain.left.resize(link + 1);
  chain.left.back() = parse_position_form(to_string(left_of_link));
  if (link > 0 && format(chain.left.back()) == "0") chain.left.pop_back();
  return board_of(chain.left.size() == 1 ? chain.left.front() : chain);
}

// For x + *n with n > 0, whose options x + *k are too many to list when n is large.
std::optional<Compact> starred(const Form& form) {
  const bool found = form.kind == Form::Kind::compact && form.value.ups == 0 && form.value.star != Nimber{};
  return found ? std::optional(form.value) : std::nullopt;
}

// n, for *n.
std::optional<Heap> lone_star(const Form& form) {
  const bool found = form.kind == Form::Kind::compact && form.value.is_nimber();
  return found ? std::optional(index_of(form.value.star)) : std::nullopt;
}

Option with_star(const Compact& value, Heap star) {
  return {{star}, {board_of(Form({value.number, 0, Nimber{star}}))}};
}

std::vector<std::string> spellings_of(const std::vector<Form>& forms) {
  std::vector<std::string> texts;
  texts.reserve(forms.size());
  for (const Form& form : forms) texts.push_back(format(form));
  std::sort(texts.begin(), texts.end());
  texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
  return texts;
}

bool is_impartial_form(const Form& whole) {
  for (std::vector<const Form*> pending{&whole}; !pending.empty();) {
    const Form& form = *pending.back();
    pending.pop_back();
    if (form.kind == Form::Kind::tiny || form.kind == Form::Kind::miny || form.kind == Form::Kind::uptimal)
      return false;
    if (form.kind == Form::Kind::operation && !is_ordinal_sum(form)) {
      if (form.text == signature_of(Operator::nim_product).name) continue;
      return false;
    }
    if (form.kind == Form::Kind::compact && !form.value.is_nimber()) return false;
    if (form.kind == Form::Kind::guest && !is_impartial(parse_position(form.text))) return false;
    if (form.kind == Form::Kind::braces && spellings_of(form.left) != spellings_of(form.right)) return false;
    for (const Form& inner : form.left) pending.push_back(&inner);
  }
  return true;
}

class WrittenValues final : public Ruleset {
 public:
  WrittenValues() : Ruleset("", Sides::partizan) {}

  [[nodiscard]] About about() const override {
    return {say("Value"),
            say("A game is written '{'Left’s options | Right’s options'}'. A move replaces it by one of the "
                "mover’s own options."),
            ""};
  }

  // A value has no brackets to put arguments in.
  [[nodiscard]] Board parse(Arguments& arguments) const override {
    arguments.fail(ErrorCode::syntax, fault("named-value", "A value is written without a name."));
    return {};
  }

  [[nodiscard]] std::string format(const Board& board) const override { return board.cells; }

  [[nodiscard]] std::string spelling(std::span<const Board> parts) const override {
    return parts.front().cells;
  }
  [[nodiscard]] std::string_view view() const override { return "value"; }
  [[nodiscard]] bool has_board() const override { return false; }

  // An option may be a sum, or hold a heap.
  [[nodiscard]] std::vector<Term> after(const Term& term, std::size_t /*part*/,
                                        const std::vector<Board>& results) const override {
    const Form form = form_of(results.front());
    return position_of(term.negated ? negative_of(form) : form).terms;
  }

  void moves(const Board& board, Player player, Work& work, Visitor<Option> visit) const override {
    const Form form = played_form_of(board, work);
    Heap count = 0;
    bool more = true;
    if (const std::optional<Compact> value = starred(form)) {
      while (more && count < index_of(value->star)) more = visit(with_star(*value, count++));
    } else if (is_position(form)) {
      visit_options(form, player, work, [&](const Position& option) {
        return visit({{count++}, {Board::of_cells(to_string(option))}});
      });
    } else if (is_ordinal_sum(form)) {
      for (std::size_t link = 0; more && link < form.left.size(); ++link) {
        more = visit_options(form.left[link], player, work, [&](const Position& option) {
          return visit({{count++}, {chain_after(form, link, option)}});
        });
      }
    } else {
      for (const Form& option : options_of(form, player))
        more = more && visit({{count++}, {board_of(option)}});
    }
  }

  [[nodiscard]] Message words(const Board& board, const Option& option) const override {
    constexpr std::size_t longest_quoted = 40;
    const std::string& result = option.results.front().cells;
    if (result.size() > longest_quoted) return say("choose option {option}", {option.touch.front() + 1});
    if (board.cells.size() > longest_quoted) return say("move to {to}", {as_position(result)});
    return say("move from {from} to {to}", {as_position(board.cells), as_position(result)});
  }

  void components(const Board& board, std::vector<Board>& out) const override {
    if (board.cells != "0") out.push_back(board);
  }

  [[nodiscard]] std::optional<Game> whole_value(const Board& board, Evaluator& evaluator) const override {
    return value_of(form_of(board), evaluator);
  }

  [[nodiscard]] bool is_impartial(const Board& board) const override {
    return is_impartial_form(form_of(board));
  }

  [[nodiscard]] std::optional<Heap> nim_heap(const Board& board) const override {
    const std::optional<Heap> size = lone_star(form_of(board));
    return size <= largest_nim_heap ? size : std::nullopt;
  }

  [[nodiscard]] std::optional<std::vector<Option>> moves_to(const Board& board, Nimber target,
                                                            std::size_t /*most*/,
                                                            Evaluator& /*evaluator*/) const override {
    const std::optional<Heap> size = lone_star(form_of(board));
    if (!size) return std::nullopt;
    return std::vector<Option>(index_of(target) < *size ? 1 : 0, with_star({}, index_of(target)));
  }

  [[nodiscard]] std::optional<Option> move_at(const Board& board, Player player,
                                              const std::vector<Heap>& touch, Work& work) const override {
    const std::optional<Compact> value = starred(played_form_of(board, work));
    if (!value) return Ruleset::move_at(board, player, touch, work);
    if (touch.size() != 1 || touch.front() >= index_of(value->star)) return std::nullopt;
    return with_star(*value, touch.front());
  }

  [[nodiscard]] std::optional<std::vector<Heap>> touch_for(const Board& board,
                                                           const std::vector<Board>& results) const override {
    if (!starred(form_of(board))) return std::nullopt;
    return std::vector<Heap>{results.empty() ? 0 : index_of(form_of(results.front()).value.star)};
  }
};

}  // namespace

Term value_term(const Form& form) {
  static const Rules rules = std::make_shared<WrittenValues>();
  return board_term(rules, board_of(form));
}

}  // namespace grundy
