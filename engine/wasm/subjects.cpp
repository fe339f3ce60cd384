#include "subjects.hpp"

#include "api/calls.hpp"

namespace grundy {

// The linker keeps only the code that the named subjects reach.
#ifdef GRUNDY_SUBJECTS
std::vector<Engine::Subject> chosen_subjects() { return {GRUNDY_SUBJECTS}; }
Engine* new_engine() { return new Engine(chosen_subjects()); }
#else
std::vector<Engine::Subject> chosen_subjects() { return {}; }
Engine* new_engine() { return new Engine(); }
#endif

}  // namespace grundy
