#include "api/engine.hpp"

#include <utility>

#include "api/calls.hpp"
#include "api/session.hpp"
#include "core/text.hpp"

namespace grundy {
namespace {

// A session that has grown past this is left to the jobs that still use it.
constexpr std::size_t largest_reused_session = std::size_t{128} << 20U;

const Call& call_named(std::string_view name) {
  for (const auto subject : {nimber_calls, heap_calls, period_calls, scale_calls, position_calls, play_calls,
                             value_calls, graph_calls, homework_calls}) {
    for (const Call& call : subject()) {
      if (call.name == name) return call;
    }
  }
  fail_unsupported(cat({"The engine has no call named “", name, "”."}));
}

Data describe(const Error& error) {
  Data data = Data().set("code", name_of(error.code)).set("message", error.message);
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

std::shared_ptr<Session> Engine::session_for_new_job() {
  if (!session_ || session_->bytes() > largest_reused_session) session_ = std::make_shared<Session>();
  return session_;
}

Data Engine::call(std::string_view name, const Data& args) {
  Work work;
  return call_named(name).run(args, *session_for_new_job(), work);
}

Engine::JobId Engine::start(std::string name, Data args) {
  jobs_.emplace(++last_id_, Job{std::move(name), std::move(args), session_for_new_job(), {}});
  return last_id_;
}

Data Engine::step(JobId id, Work::Clock::duration slice) {
  Job& job = jobs_.at(id);
  Data reply;
  try {
    job.work.begin_slice(slice);
    reply.set("result", call_named(job.name).run(job.args, *job.session, job.work));
  } catch (const Paused& paused) {
    return Data().set("progress", describe(paused.progress));
  } catch (const Error& error) {
    reply.set("error", describe(error));
  }
  cancel(id);
  return reply;
}

void Engine::cancel(JobId id) { jobs_.erase(id); }

}  // namespace grundy
