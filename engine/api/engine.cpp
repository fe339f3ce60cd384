#include "api/engine.hpp"

#include <algorithm>
#include <utility>

#include "api/named_games.hpp"

namespace grundy {
namespace {

const Call& call_named(std::string_view name, const std::vector<Engine::Subject>& subjects) {
  for (const Engine::Subject subject : subjects) {
    for (const Call& call : subject()) {
      if (call.name == name) return call;
    }
  }
  fail_unsupported(fault("unknown-call", "The engine has no call named “{name}”.", {verbatim(name)}));
}

Data describe(const Error& error) {
  Data data = Data().set("code", name_of(error.code)).set("id", error.id).tell("message", error.said);
  if (error.span) data.set("span", Data().set("start", error.span->start).set("end", error.span->end));
  if (!error.argument.empty()) data.set("argument", error.argument);
  return data;
}

Data describe(const Progress& progress) {
  Data data = Data().set("done", progress.done).set("unit", progress.unit);
  if (progress.total != 0) data.set("total", progress.total);
  return data;
}

}  // namespace

Engine::Engine(std::vector<Subject> subjects) : subjects_(std::move(subjects)) {}

Data Engine::run(std::string_view name, const Data& args, Request& request, const Work& slice) {
  const Call& call = call_named(name, subjects_);
  try {
    const std::optional<Data> in_full = with_games_in_full(args);
    const Data& given = in_full ? *in_full : args;
    return request.run([&](Session& session, Work& work) { return call.run(given, session, work); }, session_,
                       slice);
  } catch (Error& error) {
    locate_in(args, error);
    throw;
  }
}

Data Engine::call(std::string_view name, const Data& args) {
  Request request;
  return run(name, args, request, Work());
}

Engine::JobId Engine::start(std::string name, Data args) {
  jobs_.emplace(++last_id_, Job{std::move(name), std::move(args), {}, {}, {}});
  return last_id_;
}

void Engine::advance(Job& job, Work::Clock::duration length) {
  Work slice;
  slice.begin_slice(length);
  try {
    job.ending = Data().set("result", run(job.name, job.args, job.request, slice));
  } catch (const Paused& paused) {
    job.progress = paused.progress;
  } catch (const Error& error) {
    job.ending = Data().set("error", describe(error));
  }
}

Data Engine::step(JobId id, Work::Clock::duration slice) {
  Job& job = jobs_.at(id);
  // There is memory for one session apart at a time, so such jobs give their slices to the oldest.
  const auto is_apart = [](const Job& each) { return each.request.is_apart() && !each.ending; };
  if (is_apart(job)) {
    advance(std::find_if(jobs_.begin(), jobs_.end(), [&](const auto& each) { return is_apart(each.second); })
                ->second,
            slice);
  } else if (!job.ending) {
    advance(job, slice);
  }
  if (!job.ending) return Data().set("progress", describe(job.progress));
  Data reply = std::move(*job.ending);
  cancel(id);
  return reply;
}

void Engine::cancel(JobId id) { jobs_.erase(id); }

}  // namespace grundy
