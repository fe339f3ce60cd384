#include "api/request.hpp"

#include "api/session.hpp"

namespace grundy {

Data Request::run(const Answer& answer, std::shared_ptr<Session>& shared, const Work& outer) {
  for (;;) {
    if (!session_) {
      if (!shared || shared->is_full()) shared = std::make_shared<Session>();
      session_ = is_apart() ? std::make_shared<Session>() : shared;
    }
    work_.share_slice(outer);
    try {
      return try_in_session(answer);
    } catch (const StartAfresh&) {
      if (++fresh_starts_ == 1 && shared == session_) shared.reset();
      work_ = {};
      session_.reset();
    }
  }
}

// What came from a cache met no limit on the way, so the totals are looked at once more.
Data Request::try_in_session(const Answer& answer) {
  Data result;
  try {
    result = answer(*session_, work_);
  } catch (const Error&) {
    work_.budget().doubt(session_->is_worn());
    throw;
  }
  work_.budget().doubt(session_->is_worn());
  return result;
}

}  // namespace grundy
