// The engine's front door: named requests in, results out, whole or a slice at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "api/data.hpp"
#include "core/work.hpp"

namespace grundy {

struct Session;

class Engine {
 public:
  using JobId = std::uint32_t;

  // Runs a request to its end. A failure is thrown as an `Error`.
  Data call(std::string_view name, const Data& args);

  JobId start(std::string name, Data args);
  // Works for about `slice`, and gives {progress}, {result} or {error}. The last two end the job.
  Data step(JobId id, Work::Clock::duration slice);
  void cancel(JobId id);

 private:
  struct Job {
    std::string name;
    Data args;
    std::shared_ptr<Session> session;
    Work work;
  };

  std::shared_ptr<Session> session_for_new_job();

  std::shared_ptr<Session> session_;
  std::map<JobId, Job> jobs_;
  JobId last_id_ = 0;
};

}  // namespace grundy
