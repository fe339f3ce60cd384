#include "homework/slots.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "homework/named_slots.hpp"
#include "notation/plain_text.hpp"

namespace grundy {
namespace {

constexpr std::size_t longest_field = 50'000;
constexpr unsigned deepest_slot = 8;

// The place of the bracket that closes the one at the start.
std::size_t closing_bracket(std::string_view text) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '[') ++depth;
    if (text[i] == ']' && --depth == 0) return i;
  }
  return std::string::npos;
}

std::vector<std::string_view> alternatives_in(std::string_view slot) {
  std::vector<std::string_view> alternatives;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < slot.size(); ++i) {
    depth += static_cast<int>(slot[i] == '[') - static_cast<int>(slot[i] == ']');
    if (depth != 0 || i < start || lower_case(slot.substr(i, 4)) != " or ") continue;
    alternatives.push_back(trimmed(slot.substr(start, i - start)));
    start = i + 4;
  }
  alternatives.push_back(trimmed(slot.substr(start)));
  return alternatives;
}

// The brackets of ^[3] and of ^[[2..4]] are notation, and no slot.
bool follows_arrow(std::string_view text) {
  return text.ends_with('^') || text.ends_with('v') || text.ends_with("↑") || text.ends_with("↓");
}

bool is_one_count(std::string_view inside) {
  if (inside.starts_with('[')) return closing_bracket(inside) == inside.size() - 1;
  return !inside.empty() && std::all_of(inside.begin(), inside.end(), is_digit);
}

// "1+" and then "-3" is 1 − 3, and not the switch 1 ± 3.
void append_filling(std::string& text, std::string_view filling) {
  const std::size_t last = text.find_last_not_of(' ');
  if (filling.starts_with('-') && last != std::string::npos && text[last] == '+') {
    text[last] = '-';
    filling.remove_prefix(1);
  }
  text += filling;
}

class Filler {
 public:
  Filler(Variant before, Random* random, const Choices& given)
      : random_(random), given_(given), variant_(std::move(before)) {}

  Variant fill(const Question& pattern) {
    variant_.question = pattern;
    for (std::size_t i = 0; i < static_cast<std::size_t>(Field::options); ++i) {
      field_ = i;
      whole_ = pattern.texts[i];
      variant_.question.texts[i] = filled(whole_, 0);
    }
    variant_.question[Field::options] = fill_wording(pattern[Field::options], variant_.names);
    variant_.question[Field::key] = fill_key(pattern, variant_.names);
    variant_.question.drawn = !variant_.choices.empty();
    return std::move(variant_);
  }

 private:
  [[noreturn]] void fail(ErrorCode code, std::string_view at, const Fault& problem) const {
    const std::size_t start = utf16_length(whole_.substr(0, at.data() - whole_.data()));
    Error error(code, problem, Span{start, start + utf16_length(at)});
    error.argument = field_names[field_];
    throw Error(error);
  }

  std::uint64_t choose(std::uint64_t count, std::string_view slot) {
    const std::size_t place = variant_.choices.size();
    if (place == most_slots)
      fail(ErrorCode::limit, slot,
           fault("too-many-slots", "A question can have at most {most} slots.", {most_slots}));
    std::uint64_t index = 0;
    if (count == 0) {
      variant_.possible = false;
    } else if (random_ != nullptr) {
      index = random_->below(count);
    } else if (place < given_.size()) {
      index = given_[place].index;
    }
    variant_.choices.push_back({index, count});
    return index;
  }

  std::string filled(std::string_view text, unsigned depth) {
    std::string out;
    while (true) {
      if (text.size() + out.size() > longest_field || depth > deepest_slot) {
        fail(ErrorCode::limit, whole_,
             fault("text-too-long", "A field can have {most, number} characters, and slots {depth} deep.",
                   {longest_field, deepest_slot}));
      }
      const std::size_t open = text.find('[');
      out += text.substr(0, open);
      if (open == std::string::npos) return out;
      text.remove_prefix(open);
      const std::size_t close = closing_bracket(text);
      if (close == std::string::npos)
        fail(ErrorCode::syntax, text.substr(0, 1),
             fault("unclosed-bracket", "This slot needs its closing ]."));
      const std::string_view inside = text.substr(1, close - 1);
      if (follows_arrow(out) && is_one_count(inside)) {
        out += cat({"[", filled(inside, depth + 1), "]"});
      } else {
        append_filling(out, filling_of(text.substr(0, close + 1), depth));
      }
      text.remove_prefix(close + 1);
    }
  }

  std::string filling_of(std::string_view slot, unsigned depth) {
    std::string_view inside = slot.substr(1, slot.size() - 2);
    std::string name = lower_case(trimmed(inside.substr(0, inside.find('='))));
    if (contains(inside, "=") && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos) {
      inside.remove_prefix(inside.find('=') + 1);
    } else {
      name.clear();
    }
    const Field field{static_cast<std::uint8_t>(field_)};
    const bool attribute = field == Field::graph && !name.empty() && contains(inside, "\"");
    const std::vector<std::string_view> alternatives = alternatives_in(inside);
    std::string text;
    if (attribute) return std::string(slot);
    if (alternatives.size() > 1) {
      text = filled(alternatives[choose(alternatives.size(), slot)], depth + 1);
    } else if (contains(inside, "..") || contains(inside, "…")) {
      text = number_from(inside, slot);
    } else if (const std::optional<std::string> again = repeated(inside, variant_.names)) {
      text = *again;
    } else if (field == Field::graph || (field == Field::set && slot.size() == trimmed(whole_).size())) {
      return cat({"[", filled(slot.substr(1, slot.size() - 2), depth + 1), "]"});
    } else {
      fail(ErrorCode::syntax, slot,
           fault("slot-expected",
                 "A slot is a range such as [3..9], a choice such as [2 or 5], or a name that [n=3..9] gave "
                 "before."));
    }
    if (slot_named(variant_.names, name) != nullptr) {
      fail(ErrorCode::syntax, slot,
           fault("slot-named-twice", "Two slots are named {name}. To repeat the first, write [{name}].",
                 {verbatim(name)}));
    }
    if (!name.empty()) variant_.names.push_back({name, text});
    return text;
  }

  std::string number_from(std::string_view range, std::string_view slot) {
    std::optional<std::int64_t> low;
    std::optional<std::int64_t> high;
    std::int64_t step = 1;
    try {
      Scanner in(range);
      Arithmetic arithmetic(in, variant_.names);
      low = arithmetic.expression().to_integer();
      if (!in.accept("...")) in.expect("..", fault("range-expected", "Write a range as [3..9]."));
      high = arithmetic.expression().to_integer();
      if (in.accept_word("by")) step = arithmetic.expression().to_integer().value_or(0);
      in.expect_end();
    } catch (const Error& error) {
      fail(error.code, slot, error.cause());
    }
    if (!low || !high || step <= 0) {
      fail(ErrorCode::syntax, slot,
           fault("not-whole", "A range needs whole numbers for its ends, and a positive step."));
    }
    if (*high < *low && variant_.names.empty())
      fail(ErrorCode::syntax, slot, fault("backward-range", "A range must go upwards."));
    const std::uint64_t count = *high < *low ? 0 : (*high - *low) / step + 1;
    const std::int64_t number = *low + step * static_cast<std::int64_t>(choose(count, slot));
    variant_.numbers.push_back(number);
    return cat({number});
  }

  Random* random_;
  const Choices& given_;
  Variant variant_;
  std::size_t field_ = 0;
  std::string_view whole_;
};

}  // namespace

Variant variant_after(Variant before, const Question& pattern, Random* random, const Choices& given) {
  return Filler(std::move(before), random, given).fill(pattern);
}

bool advance(Choices& choices) {
  while (!choices.empty() && ++choices.back().index >= choices.back().count) choices.pop_back();
  return !choices.empty();
}

}  // namespace grundy
