#include "core/key_table.hpp"

#include <algorithm>
#include <cstring>

namespace grundy {
namespace {

constexpr std::size_t smallest_block = 256;
constexpr std::size_t largest_block = std::size_t{1} << 20U;

using Word = std::uint64_t;

Word word_at(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// The bytes after the last whole word, with some before them.
Word tail_of(std::string_view key) {
  if (key.size() >= sizeof(Word)) return word_at(key.data() + key.size() - sizeof(Word));
  Word word = 0;
  for (const char byte : key) word = word << 8U | static_cast<unsigned char>(byte);
  return word;
}

std::uint32_t hash_of(std::string_view key) {
  Word hash = key.size();
  const auto mix = [&](Word word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32U;
  };
  for (std::size_t at = 0; at + sizeof(Word) < key.size(); at += sizeof(Word)) mix(word_at(key.data() + at));
  mix(tail_of(key));
  mix(0);
  return static_cast<std::uint32_t>(hash);
}

// Emscripten's memcmp goes a byte at a time.
bool same(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t at = 0; at + sizeof(Word) < a.size(); at += sizeof(Word)) {
    if (word_at(a.data() + at) != word_at(b.data() + at)) return false;
  }
  return tail_of(a) == tail_of(b);
}

}  // namespace

KeyTable::KeyTable() : slots_(16) {}
KeyTable::KeyTable(KeyTable&& other) noexcept = default;
KeyTable& KeyTable::operator=(KeyTable&& other) noexcept = default;
KeyTable::~KeyTable() = default;

std::size_t KeyTable::slot_of(std::string_view key, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash & mask;
  while (slots_[at].id != free && (slots_[at].hash != hash || !same(entries_[slots_[at].id].key, key))) {
    at = (at + 1) & mask;
  }
  return at;
}

KeyTable::Id KeyTable::id_of(std::string_view key) {
  if (entries_.size() * 2 >= slots_.size()) grow();
  const std::uint32_t hash = hash_of(key);
  Slot& slot = slots_[slot_of(key, hash)];
  if (slot.id == free) {
    entries_.push_back({keep(key), unset});
    slot = {hash, size() - 1};
  }
  return slot.id;
}

// The two middle loops never branch on what they load, so their waits for memory overlap.
void KeyTable::ids_of(std::span<const std::string_view> keys, std::vector<Id>& ids) {
  ids.assign(keys.size(), 0);
  if (keys.empty()) return;
  if (entries_.empty()) id_of(keys[0]);
  const std::size_t mask = slots_.size() - 1;
  const Id last = size() - 1;
  for (std::size_t i = 0; i < keys.size(); ++i) ids[i] = hash_of(keys[i]);
  for (Id& id : ids) id = std::min(slots_[id & mask].id, last);
  for (std::size_t i = 0; i < keys.size(); ++i) ids[i] = key(ids[i])[0] == keys[i][0] ? ids[i] : last;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (!same(key(ids[i]), keys[i])) ids[i] = id_of(keys[i]);
  }
}

bool KeyTable::add(std::string_view key) {
  const Id before = size();
  return id_of(key) == before;
}

std::optional<KeyTable::Id> KeyTable::find(std::string_view key) const {
  const Id id = slots_[slot_of(key, hash_of(key))].id;
  return id == free ? std::nullopt : std::optional(id);
}

std::size_t KeyTable::bytes() const {
  return key_bytes_ + entries_.size() * sizeof(Entry) + slots_.size() * sizeof(Slot);
}

std::string_view KeyTable::keep(std::string_view key) {
  if (blocks_.empty() || blocks_.back().size() - used_of_block_ < key.size()) {
    key_bytes_ +=
        blocks_.emplace_back(key.size() + std::clamp(key_bytes_, smallest_block, largest_block)).size();
    used_of_block_ = 0;
  }
  char* kept = blocks_.back().data() + used_of_block_;
  std::copy(key.begin(), key.end(), kept);
  used_of_block_ += key.size();
  return {kept, key.size()};
}

void KeyTable::grow() {
  std::vector<Slot> larger(slots_.size() * 2);
  const std::size_t mask = larger.size() - 1;
  for (const Slot& slot : slots_) {
    if (slot.id == free) continue;
    std::size_t at = slot.hash & mask;
    while (larger[at].id != free) at = (at + 1) & mask;
    larger[at] = slot;
  }
  slots_.swap(larger);
}

KeyTable& Tables::of(std::string_view name) {
  const KeyTable::Id id = names_.id_of(name);
  if (id == tables_.size()) tables_.push_back(std::make_unique<KeyTable>());
  return *tables_[id];
}

std::size_t Tables::bytes() const {
  std::size_t total = names_.bytes();
  for (const auto& table : tables_) total += table->bytes();
  return total;
}

}  // namespace grundy
