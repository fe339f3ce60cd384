// The Embind boundary: plain JavaScript values to `Data` and back, and the engine's three methods.
#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <emscripten/val.h>

#include <chrono>
#include <exception>
#include <new>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "api/engine.hpp"
#include "subjects.hpp"

namespace {

using emscripten::val;
using grundy::Data;
using grundy::Engine;

// Embind's own conversion writes to address 0 when memory is refused, where this throws `bad_alloc`.
std::string text_from_js(const val& value) {
  static const val encoder = val::global("TextEncoder").new_();
  const val bytes = encoder.call<val>("encode", value);
  std::string text(bytes["length"].as<std::size_t>(), '\0');
  val(emscripten::typed_memory_view(text.size(), text.data())).call<void>("set", bytes);
  return text;
}

// The caller has made the value plain and bounded its depth: see web/src/engine/plain.ts.
Data from_js(const val& value) {
  if (value.isString()) return text_from_js(value);
  if (value.isNumber()) return value.as<double>();
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isNull() || value.isUndefined()) return {};
  const bool is_list = value.isArray();
  const val keys = is_list ? value : val::global("Object").call<val>("keys", value);
  Data data = is_list ? Data(Data::List{}) : Data(Data::Record{});
  const auto length = keys["length"].as<unsigned>();
  for (unsigned i = 0; i < length; ++i) {
    if (is_list) {
      data.push(from_js(value[i]));
    } else {
      data.set(keys[i].as<std::string>(), from_js(value[keys[i]]));
    }
  }
  return data;
}

val to_js(const Data& data);

struct ToJs {
  val operator()(std::monostate /*nothing*/) const { return val::null(); }
  val operator()(bool flag) const { return val(flag); }
  val operator()(double number) const { return val(number); }
  val operator()(const std::string& text) const { return val(text); }

  val operator()(const Data::List& items) const {
    val array = val::array();
    for (unsigned i = 0; i < items.size(); ++i) array.set(i, to_js(items[i]));
    return array;
  }

  val operator()(const Data::Record& fields) const {
    val object = val::object();
    for (const auto& [name, value] : fields) object.set(name, to_js(value));
    return object;
  }

  // A copy, because a view of WebAssembly memory dies when that memory grows.
  template <class Number>
  val operator()(const std::vector<Number>& numbers) const {
    return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
  }
};

val to_js(const Data& data) { return std::visit(ToJs{}, data.content()); }

// JavaScript cannot look inside a C++ exception, so it is thrown a string: see web/src/engine/host/runner.ts.
template <class Action>
val guarded(const Action& action) {
  val failure = val::undefined();
  try {
    return action();
  } catch (const std::bad_alloc&) {
    failure = val("out of memory");
  } catch (const std::exception& exception) {
    failure = val(exception.what());
  }
  failure.throw_();
  return failure;
}

val start(Engine& engine, std::string name, const val& args) {
  return guarded([&] { return val(engine.start(std::move(name), from_js(args))); });
}

val step(Engine& engine, Engine::JobId id, unsigned milliseconds) {
  return guarded([&] { return to_js(engine.step(id, std::chrono::milliseconds(milliseconds))); });
}

val call_names() {
  Data names = Data::List{};
  for (const auto subject : grundy::chosen_subjects()) {
    for (const grundy::Call& call : subject()) names.push(std::string(call.name));
  }
  return to_js(names);
}

}  // namespace

EMSCRIPTEN_BINDINGS(grundy) {
  emscripten::class_<Engine>("Engine")
      .constructor(&grundy::new_engine, emscripten::allow_raw_pointers())
      .function("start", &start)
      .function("step", &step)
      .function("cancel", &Engine::cancel);
  emscripten::function("memoryBytes", &emscripten_get_heap_size);
  emscripten::function("callNames", &call_names);
}
