#include "notation/own_notation.hpp"

#include <utility>
#include <vector>

#include "games/partizan_subtraction.hpp"
#include "notation/rule_notation.hpp"
#include "own/own_game.hpp"

namespace grundy {
namespace {

std::vector<Run> read_side(Scanner& in, std::string_view closing) {
  const Scanner::Mark start = in.mark();
  std::vector<Run> runs = read_amounts(in);
  if (runs.size() > most_partizan_runs) {
    fail_limit(fault("set-too-large", "A set can have at most {most, number} separate amounts or ranges.",
                     {most_partizan_runs}),
               in.span_from(start));
  }
  in.expect(closing,
            fault("comma-expected", "Expected a comma or a closing “{bracket}” here.", {verbatim(closing)}));
  return runs;
}

std::shared_ptr<const OwnGame> accept_partizan_subtraction(Scanner& in) {
  const Scanner::Mark start = in.mark();
  if ((in.accept_word("sub") || in.accept_word("subtraction")) && in.accept("{")) {
    const std::size_t end = in.folded().find_first_of("|}(", in.offset());
    if (end != std::string_view::npos && in.folded()[end] == '|') {
      const std::vector<Run> left = read_side(in, "|");
      return partizan_subtraction(left, read_side(in, "}"));
    }
  }
  in.rewind(start);
  return nullptr;
}

std::shared_ptr<const OwnGame> accept_lines(Scanner& scanner) {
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

}  // namespace

std::shared_ptr<const OwnGame> accept_own_game(Scanner& scanner) {
  std::shared_ptr<const OwnGame> game = accept_lines(scanner);
  return game ? game : accept_partizan_subtraction(scanner);
}

std::shared_ptr<const OwnGame> parse_own_game(std::string_view text) {
  Scanner in(text);
  std::shared_ptr<const OwnGame> game = accept_lines(in);
  if (!game) {
    std::size_t at = 0;
    game = std::make_shared<OwnGame>(language::read_rulebook(text, at));
    in.skip_typed(at);
  }
  in.expect_end();
  return game;
}

}  // namespace grundy
