// Apart from engine.cpp, so that an engine of a few subjects links none of the others.
#include "api/engine.hpp"

namespace grundy {

Engine::Engine()
    : Engine({nimber_calls, nim_product_calls, genus_calls, heap_calls, period_calls, scale_calls,
              scale_answer_calls, position_calls, play_calls, value_calls, theory_calls, graph_calls,
              own_game_calls, table_calls, homework_calls}) {}

}  // namespace grundy
