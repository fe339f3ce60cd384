// The calls that the engine answers, in one file for each subject. A new subject goes into
// whole_engine.cpp, and into any smaller binary of wasm/CMakeLists.txt that should hold it.
#pragma once

#include <span>
#include <string_view>

#include "api/data.hpp"
#include "core/work.hpp"

namespace grundy {

class Session;

struct Call {
  std::string_view name;
  // Runs again from the top after each pause: see core/work.hpp.
  Data (*run)(const Data& args, Session& session, Work& work);
};

std::span<const Call> nimber_calls();
std::span<const Call> nim_product_calls();
std::span<const Call> heap_calls();
std::span<const Call> period_calls();
std::span<const Call> scale_calls();
// Apart, because it reads English, and the scale is drawn without that.
std::span<const Call> scale_answer_calls();
std::span<const Call> position_calls();
std::span<const Call> play_calls();
std::span<const Call> value_calls();
std::span<const Call> theory_calls();
std::span<const Call> graph_calls();
std::span<const Call> genus_calls();
std::span<const Call> own_game_calls();
std::span<const Call> table_calls();
std::span<const Call> homework_calls();

}  // namespace grundy
