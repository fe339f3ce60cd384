// Numbers each distinct string of bytes from 0, and keeps one 64-bit value beside it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace grundy {

class KeyTable {
 public:
  using Id = std::uint32_t;
  // The value of a key that has just been added.
  static constexpr std::uint64_t unset = UINT64_MAX;

  KeyTable();
  KeyTable(KeyTable&& other) noexcept;
  KeyTable& operator=(KeyTable&& other) noexcept;
  ~KeyTable();

  // Adds the key if it is new.
  Id id_of(std::string_view key);
  // The same for many keys, in far less time where the table is large. It must hold no empty key.
  void ids_of(std::span<const std::string_view> keys, std::vector<Id>& ids);
  // Whether it was new.
  bool add(std::string_view key);
  [[nodiscard]] std::optional<Id> find(std::string_view key) const;

  // Good for as long as the table.
  [[nodiscard]] std::string_view key(Id id) const { return entries_[id].key; }
  [[nodiscard]] std::uint64_t value(Id id) const { return entries_[id].value; }
  void set(Id id, std::uint64_t value) { entries_[id].value = value; }

  [[nodiscard]] Id size() const { return static_cast<Id>(entries_.size()); }
  [[nodiscard]] std::size_t bytes() const;

 private:
  static constexpr Id free = UINT32_MAX;

  struct Entry {
    std::string_view key;
    std::uint64_t value;
  };
  struct Slot {
    std::uint32_t hash = 0;
    Id id = free;
  };

  [[nodiscard]] std::size_t slot_of(std::string_view key, std::uint32_t hash) const;
  std::string_view keep(std::string_view key);
  void grow();

  std::vector<Entry> entries_;
  std::vector<Slot> slots_;                // Open addressing, at most half full.
  std::vector<std::vector<char>> blocks_;  // Never resized, so that keys do not move.
  std::size_t used_of_block_ = 0;
  std::size_t key_bytes_ = 0;
};

// Tables by name.
class Tables {
 public:
  // Empty at first. The reference is good for as long as the whole.
  KeyTable& of(std::string_view name);
  [[nodiscard]] std::size_t bytes() const;

 private:
  KeyTable names_;
  std::vector<std::unique_ptr<KeyTable>> tables_;
};

}  // namespace grundy
