// The engine's front door: named requests in, results out, whole or a slice at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/calls.hpp"
#include "api/data.hpp"
#include "api/request.hpp"
#include "core/work.hpp"

namespace grundy {

class Engine {
 public:
  using JobId = std::uint32_t;
  // One of the functions of api/calls.hpp.
  using Subject = std::span<const Call> (*)();

  // It answers every call.
  Engine();
  // It answers these alone, and a program that makes no other holds no other's code.
  explicit Engine(std::vector<Subject> subjects);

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
    Request request;
    Progress progress;
    std::optional<Data> ending;
  };

  Data run(std::string_view name, const Data& args, Request& request, const Work& slice);
  void advance(Job& job, Work::Clock::duration length);

  std::vector<Subject> subjects_;
  std::shared_ptr<Session> session_;
  std::map<JobId, Job> jobs_;
  JobId last_id_ = 0;
};

}  // namespace grundy
