// A question as its teacher wrote it: a kind, and the texts that the kind uses.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/outcome.hpp"

namespace grundy {

// Slots are drawn in this order, so that of the fields which any one kind uses must never change. The last
// two draw nothing: like the teacher's wording, they only repeat named slots.
enum class Field : std::uint8_t {
  slots,
  set,
  rule,
  count,
  position,
  a,
  b,
  by,
  from,
  to,
  value,
  game,
  graph,
  needs,
  options,
  key
};

inline constexpr auto field_names =
    std::to_array<std::string_view>({"slots", "set", "rule", "count", "position", "a", "b", "by", "from",
                                     "to", "value", "game", "graph", "needs", "options", "key"});

struct Question {
  [[nodiscard]] const std::string& operator[](Field field) const {
    return texts[static_cast<std::size_t>(field)];
  }
  std::string& operator[](Field field) { return texts[static_cast<std::size_t>(field)]; }

  // Parses a field that must not be blank, so that an error says which field it is about.
  template <class Parse>
  auto read(Field field, Parse parse) const {
    try {
      return parse(required(field));
    } catch (Error& error) {
      error.argument = field_names[static_cast<std::size_t>(field)];
      throw;
    }
  }
  [[nodiscard]] const std::string& required(Field field) const;
  [[nodiscard]] bool has(Field field) const;

  std::string ask;
  std::array<std::string, field_names.size()> texts;
  bool outcomes = false;
  Convention convention = Convention::normal;
  Player player = Player::left;
  // Whether it is one variant among many. The search for its period then has a fixed, nearer end.
  bool drawn = false;

  // These change what is said, and never which variant a seed gives.
  bool winning_words = false;  // W and L for N and P.
  bool hidden = false;
  std::vector<std::string> own_hints;
  std::string own_solution;
};

// A question whose fields may hold slots.
struct Template {
  Question question;
  std::string where;
  std::string prompt;
};

// An error about one field as a whole.
[[noreturn]] void fail_field(ErrorCode code, std::string_view field, const Fault& problem);

}  // namespace grundy
