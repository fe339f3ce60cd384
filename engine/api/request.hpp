// One question to the engine, answered as if nothing had been asked before it: see core/budget.hpp.
#pragma once

#include <functional>
#include <memory>

#include "api/data.hpp"
#include "core/work.hpp"

namespace grundy {

class Session;

class Request {
 public:
  using Answer = std::function<Data(Session&, Work&)>;

  // Runs from the top, and may pause as `outer` would. The request first uses the `shared` session, and
  // replaces it if that is too worn. If others wear out the new one too, it takes one of its own.
  Data run(const Answer& answer, std::shared_ptr<Session>& shared, const Work& outer);

  // Whether it has a session of its own, which may take as much memory again.
  [[nodiscard]] bool is_apart() const { return fresh_starts_ > 1; }

 private:
  Data try_in_session(const Answer& answer);

  std::shared_ptr<Session> session_;
  Work work_;
  unsigned fresh_starts_ = 0;
};

}  // namespace grundy
