// Alone in its file, so that a linker which has another `accept_own_rule` never takes this one too.
#include "notation/own_notation.hpp"
#include "own/own_game.hpp"

namespace grundy {

std::optional<HeapRule> accept_own_rule(Scanner& scanner) {
  const Scanner::Mark start = scanner.mark();
  const std::shared_ptr<const OwnGame> game = accept_own_game(scanner);
  if (!game) return std::nullopt;
  if (!game->has_scale()) {
    fail_unsupported(fault("game-has-no-scale",
                           "Only an impartial game on one number has a row of Grundy values. Give this "
                           "one a position in brackets, or make a table of it."),
                     scanner.span_from(start));
  }
  return heap_rule_for(game);
}

}  // namespace grundy
