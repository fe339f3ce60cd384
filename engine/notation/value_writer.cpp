#include "notation/value_writer.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"
#include "notation/operations.hpp"
#include "notation/uptimal_notation.hpp"

namespace grundy {
namespace {

using Kind = Form::Kind;

std::string format_chain(const std::vector<Form>& operands) {
  std::string text;
  for (const Form& operand : operands) text += cat({text.empty() ? "" : " : ", format_as_one_term(operand)});
  return text;
}

// Between commas, an ordinal sum needs no brackets.
std::string list_of(const std::vector<Form>& forms, std::string_view comma = ",") {
  std::string text;
  for (const Form& form : forms) {
    if (!text.empty()) text += comma;
    text += is_ordinal_sum(form) && !form.negated ? format_chain(form.left) : format(form);
  }
  return text;
}

void append_term(std::string& sum, const Form& term) {
  if (term.kind == Kind::compact && is_written_as_sum(term.value)) {
    // It reads back as two terms, so it is written as two.
    append_term(sum, Form(Compact{term.value.number}));
    append_term(sum, Form(Compact{0, term.value.ups, term.value.star}));
  } else if (sum.empty()) {
    sum = format(term);
  } else if (term.negated || term.value.number.sign() < 0) {
    sum += cat({" - ", format(negative_of(term))});
  } else {
    sum += cat({" + ", format(term)});
  }
}

std::string format_sum(const std::vector<Form>& terms) {
  std::string text;
  for (const Form& term : terms) append_term(text, term);
  return text;
}

std::string format_plus_minus(const std::vector<Form>& options) {
  if (options.size() != 1) return cat({"+-{", list_of(options), "}"});
  const Form& only = options.front();
  const bool bare = only.kind == Kind::compact ? only.value.is_number() && only.value.number.sign() >= 0
                                               : only.kind == Kind::braces && !only.negated;
  return cat({bare ? "+-" : "+-(", format(only), bare ? "" : ")"});
}

// Stops once the text is too long, as a small stored value can stand for an enormous tree.
class ValueWriter {
 public:
  ValueWriter(std::size_t longest, GameStore& store, Work& work)
      : longest_(longest), store_(store), work_(work) {}

  std::optional<std::string> text_of(Game game) {
    write(game);
    if (text_.size() > longest_) return std::nullopt;
    return std::move(text_);
  }

 private:
  void write(Game game) {
    if (text_.size() > longest_) return;
    if (const std::optional<Compact> value = store_.as_compact(game)) {
      text_ += format(*value);
    } else if (store_.negative(game, work_) == game) {
      write_switch(store_.options(game, Player::left));
    } else if (!write_tiny(game, Player::left) && !write_tiny(game, Player::right)) {
      text_ += '{';
      write_list(store_.options(game, Player::left));
      text_ += '|';
      write_list(store_.options(game, Player::right));
      text_ += '}';
    }
  }

  void write_list(const Games& games) {
    for (const Game game : games) {
      if (game != games.front()) text_ += ',';
      write(game);
    }
  }

  void write_switch(const Games& options) {
    const bool several = options.size() > 1;
    text_ += several ? "+-{" : "+-";
    const std::size_t start = text_.size();
    write_list(options);
    if (several) {
      text_ += '}';
    } else if (!store_.is_number(options.front()) && text_[start] != '{') {
      text_.insert(start, "(");
      text_ += ')';
    }
  }

  std::optional<Game> only_option(Game game, Player player) {
    if (store_.as_compact(game)) return std::nullopt;
    const Games options = store_.options(game, player);
    if (options.size() != 1) return std::nullopt;
    return options.front();
  }

  // x + Tiny(G) = {x | {x | x − G}} favours Left, and x + Miny(G) favours Right.
  bool write_tiny(Game game, Player favoured) {
    const std::optional<Game> base = only_option(game, favoured);
    const std::optional<Game> threat = only_option(game, opponent(favoured));
    if (!base || !threat || !store_.is_number(*base) || only_option(*threat, favoured) != base) return false;
    const std::optional<Game> loss = only_option(*threat, opponent(favoured));
    if (!loss || store_.stop(*loss, favoured) == store_.stop(*base, favoured)) return false;
    const bool is_tiny = favoured == Player::left;
    if (*base != Game{}) {
      write(*base);
      text_ += '+';
    }
    text_ += is_tiny ? "Tiny(" : "Miny(";
    write(is_tiny ? store_.difference(*base, *loss, work_) : store_.difference(*loss, *base, work_));
    text_ += ')';
    return true;
  }

  std::size_t longest_;
  GameStore& store_;
  Work& work_;
  std::string text_;
};

}  // namespace

bool is_written_as_sum(const Compact& value) { return value.number.sign() != 0 && std::abs(value.ups) > 2; }

std::string format(const Compact& value) {
  std::string text = value.number.sign() != 0 || value.is_number() ? value.number.to_string() : "";
  const std::int64_t count = std::abs(value.ups);
  const char arrow = value.ups > 0 ? '^' : 'v';
  if (is_written_as_sum(value)) text += '+';
  text += count > 2 ? cat({arrow, count}) : std::string(static_cast<std::size_t>(count), arrow);
  const std::uint64_t star = index_of(value.star);
  if (star > 0) text += star == 1 ? "*" : cat({"*", star});
  return text;
}

std::string format(const Form& form) {
  const std::string_view sign = form.negated ? "-" : "";
  switch (form.kind) {
    case Kind::compact:
      return is_written_as_sum(form.value) ? format_sum({form}) : format(form.value);
    case Kind::sum:
      return format_sum(form.left);
    case Kind::plus_minus:
      return format_plus_minus(form.left);
    case Kind::braces:
      return cat({sign, "{", list_of(form.left), "|", list_of(form.right), "}"});
    case Kind::guest:
      return cat({sign, form.text});
    case Kind::operation:
      return is_ordinal_sum(form) ? cat({sign, "(", format_chain(form.left), ")"})
                                  : cat({sign, form.text, "(", list_of(form.left, ", "), ")"});
    case Kind::uptimal:
      return format(Uptimal{form.value, form.digits});
    default:
      return cat({sign, form.kind == Kind::tiny ? "Tiny(" : "Miny(", list_of(form.left), ")"});
  }
}

std::string format_as_one_term(const Form& form) {
  const bool is_sum = form.kind == Kind::sum || (form.kind == Kind::compact && is_written_as_sum(form.value));
  return is_sum ? cat({"(", format(form), ")"}) : format(form);
}

std::string format_briefly(Game game, GameStore& store, Work& work) {
  constexpr std::size_t longest = 200;
  return format_within(longest, game, store, work).value_or("{…}");
}

std::optional<std::string> format_within(std::size_t longest, Game game, GameStore& store, Work& work) {
  return ValueWriter(longest, store, work).text_of(game);
}

std::string format(Game game, GameStore& store, Work& work) {
  std::optional<std::string> text = format_within(longest_value, game, store, work);
  if (!text) {
    fail_limit(fault("value-too-long",
                     "This value is too long to write out: it has more than {most, number} characters.",
                     {longest_value}));
  }
  return std::move(*text);
}

}  // namespace grundy
