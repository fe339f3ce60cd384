#include "api/data.hpp"

#include <cmath>

#include "core/error.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr double first_inexact_integer = 0x1p53;

[[noreturn]] void fail_type(const Fault& problem) { fail_syntax(problem, {}); }

}  // namespace

Data::Data() = default;
Data::Data(const Data& other) = default;
Data::Data(Data&& other) noexcept = default;
Data& Data::operator=(const Data& other) = default;
Data& Data::operator=(Data&& other) noexcept = default;
Data::~Data() = default;
Data::Data(bool flag) : content_(flag) {}
Data::Data(double number) : content_(number) {}
Data::Data(const char* text) : Data(std::string_view(text)) {}
Data::Data(std::string_view text) : content_(std::string(text)) {}
Data::Data(const std::string& text) : content_(text) {}
Data::Data(List items) : content_(std::move(items)) {}
Data::Data(Record fields) : content_(std::move(fields)) {}
Data::Data(std::vector<std::uint8_t> numbers) : content_(std::move(numbers)) {}
Data::Data(std::vector<std::uint16_t> numbers) : content_(std::move(numbers)) {}
Data::Data(std::vector<std::uint32_t> numbers) : content_(std::move(numbers)) {}

Data Data::decimal(std::uint64_t number) { return std::to_string(number); }

double Data::exact(double integer) {
  if (std::abs(integer) >= first_inexact_integer)
    fail_limit(fault("result-too-large", "A result is too large to be given exactly."));
  return integer;
}

Data& Data::set(std::string_view name, Data value) & {
  if (is_null()) content_ = Record{};
  std::get<Record>(content_).push_back({std::string(name), std::move(value)});
  return *this;
}

Data&& Data::set(std::string_view name, Data value) && { return std::move(set(name, std::move(value))); }

void Data::push(Data item) {
  if (is_null()) content_ = List{};
  std::get<List>(content_).push_back(std::move(item));
}

bool Data::is_null() const { return std::holds_alternative<std::monostate>(content_); }

const std::string& Data::as_text(std::string_view name) const {
  const auto* text = std::get_if<std::string>(&content_);
  if (text == nullptr) fail_type(fault("wrong-type", "“{name}” must be text.", {verbatim(name)}));
  return *text;
}

std::uint64_t Data::as_whole(std::string_view name) const {
  if (const auto* digits = std::get_if<std::string>(&content_)) {
    Scanner scanner(*digits);
    const std::uint64_t number = scanner.whole(say("“{text}”", {verbatim(name)}), INT64_MAX);
    scanner.expect_end();
    return number;
  }
  const auto* number = std::get_if<double>(&content_);
  if (number == nullptr || *number < 0 || *number != std::floor(*number)) {
    fail_type(fault("wrong-type", "“{name}” must be a whole number, 0 or more.", {verbatim(name)}));
  }
  if (*number >= first_inexact_integer)
    fail_limit(fault("number-too-large", "“{name}” is too large.", {verbatim(name)}));
  return static_cast<std::uint64_t>(*number);
}

const Data* Data::find(std::string_view name) const {
  if (const auto* fields = std::get_if<Record>(&content_)) {
    for (const Field& field : *fields) {
      if (field.name == name && !field.value.is_null()) return &field.value;
    }
  }
  return nullptr;
}

bool Data::has(std::string_view name) const { return find(name) != nullptr; }

const Data& Data::at(std::string_view name) const {
  const Data* field = find(name);
  if (field == nullptr) fail_type(fault("missing-argument", "“{name}” must be given.", {verbatim(name)}));
  return *field;
}

const std::string& Data::text(std::string_view name) const { return at(name).as_text(name); }

std::uint64_t Data::whole(std::string_view name) const { return at(name).as_whole(name); }

std::uint64_t Data::whole_or(std::string_view name, std::uint64_t fallback) const {
  return has(name) ? whole(name) : fallback;
}

const Data::List& Data::list(std::string_view name) const {
  const auto* items = std::get_if<List>(&at(name).content_);
  if (items == nullptr) fail_type(fault("wrong-type", "“{name}” must be a list.", {verbatim(name)}));
  return *items;
}

bool Data::flag(std::string_view name) const {
  if (!has(name)) return false;
  const auto* flag = std::get_if<bool>(&at(name).content_);
  if (flag == nullptr) fail_type(fault("wrong-type", "“{name}” must be true or false.", {verbatim(name)}));
  return *flag;
}

}  // namespace grundy
