// Reads one line of a game.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "language/expression_reader.hpp"
#include "language/rulebook.hpp"

namespace grundy::language {

class LineReader final : public Scope {
 public:
  LineReader(Tokens& in, Expressions& pool) : in_(in), pool_(pool), expressions_(in, pool, *this) {}

  // Its plans are not made yet. The quotation of a `name` or `about` line is its pattern's one item.
  Line read() &&;

  Letter letter(Tokens& in) override;
  Letter measure(Tokens& in) override;

 private:
  [[nodiscard]] bool sees_heading(std::string_view word) const;
  [[nodiscard]] bool sees_name() const;
  Letter letter_named(const std::string& name);
  void read_start();
  void read_rule();
  [[noreturn]] void fail_no_arrow() const;
  void add(Items& items, Item item) const;

  void read_number_pattern();
  [[nodiscard]] bool sees_tuple() const;
  Items numbers();
  void read_number_result();

  [[nodiscard]] bool sees_before_squares(std::string_view word) const;
  [[nodiscard]] std::size_t run_named(const std::string& name) const;
  std::size_t known_run();
  Item squares();
  Item repeated_squares(bool in_pattern);
  void read_square_pattern();
  void read_square_result();
  void read_directions();
  void apply_ranges();

  Tokens& in_;
  Expressions& pool_;
  ExpressionReader expressions_;
  Line line_;
};

}  // namespace grundy::language
