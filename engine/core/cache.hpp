// What a session keeps from one request to the next, and can always compute again.
#pragma once

#include <cstddef>

namespace grundy {

class Cache {
 public:
  Cache() = default;
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;
  virtual ~Cache() = default;

  // About how much memory it holds.
  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

}  // namespace grundy
