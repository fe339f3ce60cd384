// What one binary holds. subjects.cpp is compiled once for each.
#pragma once

#include <vector>

#include "api/engine.hpp"

namespace grundy {

Engine* new_engine();

// Empty for the binary that holds them all.
std::vector<Engine::Subject> chosen_subjects();

}  // namespace grundy
