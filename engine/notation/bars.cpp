#include "notation/bars.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "notation/compact_reader.hpp"

namespace grundy {
namespace {

using Mark = Scanner::Mark;

std::size_t depth_of(const Form& form) {
  std::size_t depth = 0;
  for (const std::vector<Form>* side : {&form.left, &form.right}) {
    for (const Form& part : *side) depth = std::max(depth, depth_of(part));
  }
  return depth + static_cast<std::size_t>(form.kind == Form::Kind::braces);
}

[[noreturn]] void fail_on_tie(const Scanner& in, Mark start, Mark first, Mark second) {
  constexpr std::size_t longest_shown = 60;
  const std::string text(in.folded().substr(start, in.offset() - start));
  if (text.size() > longest_shown) {
    fail_syntax(
        fault("ambiguous",
              "These bars can be read in two ways. Double the main one, as in '{1||2|3}' or '{1|2||3}'."),
        in.span(first, second + 1));
  }
  fail_ambiguous(
      in, start,
      say("For the first bar as the main one, write {text}.",
          {verbatim(std::string(text).insert(first - start, "|"))}),
      say("For the second, write {text}.", {verbatim(std::string(text).insert(second - start, "|"))}));
}

}  // namespace

bool bar_follows(const Scanner& in) {
  int level = 0;
  bool in_power = false;  // Of ^<2>.
  char last = ' ';
  for (const char next : in.folded().substr(in.offset())) {
    const bool opens_power = next == '<' && (last == '^' || last == 'v');
    last = next;
    if (std::exchange(in_power, opens_power || (in_power && is_digit(next))) && next == '>') continue;
    if (opens_power) continue;
    if (next == '{' || next == '(') ++level;
    if ((next == '}' || next == ')') && --level < 0) break;
    if (level > 0) continue;
    if (next == '|') return true;
    if (next == '>' || next == '<' || next == '=' || next == ';' || next == '"') break;
  }
  return false;
}

Form nest_by_bars(Scanner& in, std::span<Stretch> all, Mark start, std::size_t depth) {
  std::size_t main = 0;
  std::size_t rival = 0;
  for (std::size_t i = 1; i + 1 < all.size(); ++i) {
    if (all[i].bars > all[main].bars) main = rival = i;
    if (all[i].bars == all[main].bars && rival == main) rival = i;
  }
  if (all.size() == 1) in.fail(fault("bar-expected", "Expected a comma or a bar, |, here."));
  if (rival != main) fail_on_tie(in, start, all[main].bars_at, all[rival].bars_at);
  const auto side = [&](std::span<Stretch> part) {
    return part.size() == 1 ? std::move(part.front().options)
                            : terms_of(nest_by_bars(in, part, start, depth));
  };
  Form form;
  form.kind = Form::Kind::braces;
  form.left = side(all.first(main + 1));
  form.right = side(all.subspan(main + 1));
  if (all.size() == 2 && all[main].bars > 1 && form.left.empty() != form.right.empty()) {
    in.fail_from(start,
                 fault("unclear-bars",
                       "A double bar next to an empty side is unclear. Use one bar to each pair of braces."));
  }
  if (all.size() > 2 && depth + depth_of(form) > GameStore::deepest + 1) fail_too_deep(in, start);
  return form;
}

void fail_too_deep(const Scanner& in, Mark at) {
  fail_limit(fault("nested-too-deeply", "This game is nested too deeply: the limit is {most} levels.",
                   {GameStore::deepest}),
             in.span(at, at + 1));
}

}  // namespace grundy
