#include "notation/own_notation.hpp"

#include <utility>

#include "own/own_game.hpp"

namespace grundy {

std::shared_ptr<const OwnGame> accept_own_game(Scanner& scanner) {
  const Scanner::Mark start = scanner.mark();
  if (!scanner.accept_word("game") || scanner.peek() != '{') {
    scanner.rewind(start);
    return nullptr;
  }
  scanner.advance();
  const Span opening = scanner.span_from(start);
  std::size_t at = scanner.typed_offset();
  language::Rulebook book = language::read_rulebook(scanner.typed(), at);
  if (at == scanner.typed().size())
    fail_syntax(fault("game-not-closed", "This game needs its closing brace."), opening);
  scanner.skip_typed(at + 1);
  return std::make_shared<OwnGame>(std::move(book));
}

std::shared_ptr<const OwnGame> parse_own_game(std::string_view text) {
  Scanner in(text);
  std::shared_ptr<const OwnGame> game = accept_own_game(in);
  if (!game) {
    std::size_t at = 0;
    game = std::make_shared<OwnGame>(language::read_rulebook(text, at));
    in.skip_typed(at);
  }
  in.expect_end();
  return game;
}

}  // namespace grundy
