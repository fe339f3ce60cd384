// The plain values that requests and results are made of: JSON's, and arrays of small whole numbers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "core/error.hpp"

namespace grundy {

class Data {
 public:
  struct Field;
  using List = std::vector<Data>;
  using Record = std::vector<Field>;
  // The last three reach JavaScript as typed arrays.
  using Content =
      std::variant<std::monostate, bool, double, std::string, List, Record, std::vector<std::uint8_t>,
                   std::vector<std::uint16_t>, std::vector<std::uint32_t>>;

  // These are all out of line: inlined, they would be a large share of the WebAssembly.
  Data();
  Data(const Data& other);
  Data(Data&& other) noexcept;
  Data& operator=(const Data& other);
  Data& operator=(Data&& other) noexcept;
  ~Data();
  Data(bool flag);
  Data(double number);
  Data(const char* text);
  Data(std::string_view text);
  Data(const std::string& text);
  Data(List items);
  Data(Record fields);
  Data(std::vector<std::uint8_t> numbers);
  Data(std::vector<std::uint16_t> numbers);
  Data(std::vector<std::uint32_t> numbers);

  // A JavaScript number, so at most 2^53. Send anything that may be larger as a `decimal`.
  template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
  Data(Integer number) : Data(exact(static_cast<double>(number))) {}
  static Data decimal(std::uint64_t number);

  template <class Range, class Describe>
  static Data list_of(const Range& items, Describe describe) {
    Data list = List{};
    for (const auto& item : items) list.push(describe(item));
    return list;
  }
  template <class Range>
  static Data list_of(const Range& items) {
    return list_of(items, [](const auto& item) { return Data(item); });
  }

  // Data().set("period", 3).set("kind", "periodic") builds a record.
  Data& set(std::string_view name, Data value) &;
  Data&& set(std::string_view name, Data value) &&;
  // Sets the field to the English, and the same field of the record `said` to the message itself.
  Data& tell(std::string_view name, const Message& message) &;
  Data&& tell(std::string_view name, const Message& message) &&;
  Data& tell(std::string_view name, const Messages& messages) &;
  Data&& tell(std::string_view name, const Messages& messages) &&;
  void push(Data item);

  [[nodiscard]] const Content& content() const { return content_; }
  [[nodiscard]] bool is_null() const;

  // This value as a given type, or a syntax error that calls it `name`.
  [[nodiscard]] const std::string& as_text(std::string_view name) const;
  // A non-negative integer, from a number or its decimal digits.
  [[nodiscard]] std::uint64_t as_whole(std::string_view name) const;

  // The fields of a record. A field that is missing or of another type is a syntax error.
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] const Data& at(std::string_view name) const;
  [[nodiscard]] const std::string& text(std::string_view name) const;
  [[nodiscard]] std::uint64_t whole(std::string_view name) const;
  [[nodiscard]] std::uint64_t whole_or(std::string_view name, std::uint64_t fallback) const;
  [[nodiscard]] const List& list(std::string_view name) const;
  // False if missing.
  [[nodiscard]] bool flag(std::string_view name) const;

  // Parses a text field, so that an error says which argument its span points into.
  template <class Parse>
  auto read(std::string_view name, Parse parse) const {
    try {
      return parse(text(name));
    } catch (Error& error) {
      error.argument = name;
      throw;
    }
  }

 private:
  static double exact(double integer);
  Data& said();
  [[nodiscard]] const Data* find(std::string_view name) const;

  Content content_;
};

struct Data::Field {
  std::string name;
  Data value;
};

}  // namespace grundy
