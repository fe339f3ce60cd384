#include "rulesets/key_table.hpp"

#include <algorithm>
#include <cstring>

namespace grundy {
namespace {

constexpr std::size_t smallest_block = 256;
constexpr std::size_t largest_block = std::size_t{1} << 20U;

std::uint32_t hash_of(std::string_view key) {
  std::uint64_t hash = key.size();
  const auto mix = [&](std::uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32U;
  };
  std::uint64_t word = 0;
  for (; key.size() >= sizeof word; key.remove_prefix(sizeof word)) {
    std::memcpy(&word, key.data(), sizeof word);
    mix(word);
  }
  word = 0;
  for (const char byte : key) word = word << 8U | static_cast<unsigned char>(byte);
  mix(word);
  mix(0);
  return static_cast<std::uint32_t>(hash);
}

}  // namespace

KeyTable::KeyTable() : slots_(16) {}
KeyTable::~KeyTable() = default;

KeyTable::Id KeyTable::id_of(std::string_view key) {
  if (entries_.size() * 2 >= slots_.size()) grow();
  const std::uint32_t hash = hash_of(key);
  for (std::size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.id == Slot().id) {
      entries_.push_back({keep(key), unset});
      slot = {hash, static_cast<Id>(entries_.size() - 1)};
      return slot.id;
    }
    if (slot.hash == hash && entries_[slot.id].key == key) return slot.id;
  }
}

bool KeyTable::add(std::string_view key) {
  const std::size_t before = size();
  return id_of(key) == before;
}

std::size_t KeyTable::bytes() const {
  return key_bytes_ + entries_.size() * sizeof(Entry) + slots_.size() * sizeof(Slot);
}

std::string_view KeyTable::keep(std::string_view key) {
  if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < key.size()) {
    blocks_.emplace_back().reserve(key.size() + std::clamp(key_bytes_, smallest_block, largest_block));
    key_bytes_ += blocks_.back().capacity();
  }
  const std::string& block = blocks_.back().append(key);
  return std::string_view(block).substr(block.size() - key.size());
}

void KeyTable::grow() {
  std::vector<Slot> larger(slots_.size() * 2);
  const std::size_t mask = larger.size() - 1;
  for (const Slot& slot : slots_) {
    if (slot.id == Slot().id) continue;
    std::size_t at = slot.hash & mask;
    while (larger[at].id != Slot().id) at = (at + 1) & mask;
    larger[at] = slot;
  }
  slots_.swap(larger);
}

}  // namespace grundy
