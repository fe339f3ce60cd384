// Numbers each distinct string of bytes from 0, and keeps one 64-bit value beside it: a transposition table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

class KeyTable {
 public:
  using Id = std::uint32_t;
  // The value of a key that has just been added.
  static constexpr std::uint64_t unset = UINT64_MAX;

  KeyTable();
  KeyTable(const KeyTable&) = delete;
  KeyTable& operator=(const KeyTable&) = delete;
  ~KeyTable();

  // Adds the key if it is new.
  Id id_of(std::string_view key);
  // Whether it was new.
  bool add(std::string_view key);

  // Good for as long as the table.
  [[nodiscard]] std::string_view key(Id id) const { return entries_[id].key; }
  [[nodiscard]] std::uint64_t value(Id id) const { return entries_[id].value; }
  void set(Id id, std::uint64_t value) { entries_[id].value = value; }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Entry {
    std::string_view key;
    std::uint64_t value;
  };
  struct Slot {
    std::uint32_t hash = 0;
    Id id = UINT32_MAX;
  };

  std::string_view keep(std::string_view key);
  void grow();

  std::vector<Entry> entries_;
  std::vector<Slot> slots_;
  std::vector<std::string> blocks_;  // Never filled past their capacity, so that keys do not move.
  std::size_t key_bytes_ = 0;
};

}  // namespace grundy
