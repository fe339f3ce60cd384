#include "homework/answers/game_answer.hpp"

#include <array>

#include "core/text.hpp"
#include "homework/answers/clauses.hpp"
#include "homework/answers/gist.hpp"
#include "homework/answers/phrase.hpp"
#include "notation/plain_text.hpp"
#include "notation/position_notation.hpp"

namespace grundy {
namespace {

constexpr auto number_words = std::to_array<Sense>({
    {'-', "minus/negative"},
    {'2', "half/halves"},
    {'4', "quarter/quarters/fourth/fourths"},
    {'8', "eighth/eighths"},
    {'1', "a"},
    {'+', "and"},
    {Sense::filler, "number"},
});

// "two and a half" as "2 1/2".
std::optional<std::string> in_figures(std::string_view text) {
  Phrase in = if_readable([&] { return Phrase(text, number_words); }).value_or(Phrase("", number_words));
  std::string figures = in.accept("-") ? "-" : "";
  if (in.accept("#+")) figures += cat({in.back(2), " "});
  const bool counted = in.accept("#");
  figures += cat({counted ? in.back() : 1});
  if (in.at_end()) return counted && !in.has('+') ? std::optional(figures) : std::nullopt;
  in.accept("1");
  if (in.accept("2") || in.accept("4") || in.accept("8")) figures += cat({"/", in.shape[in.at - 1]});
  return in.at_end() && contains(figures, "/") ? std::optional(figures) : std::nullopt;
}

}  // namespace

std::vector<std::string> spellings_of(std::string_view answer) {
  std::vector<std::string> spellings{std::string(answer)};
  const std::string gist = gist_of(answer);
  std::string shape = gist;
  std::erase_if(shape, [](char letter) { return letter >= '0' && letter <= '9'; });
  if (shape == "-/" && gist.front() != '-') {
    fail_reading(fault("ambiguous", "This could be {mixed}, or {whole} minus {fraction}.",
                       {verbatim(replaced(gist, "-", " ")), verbatim(gist.substr(0, gist.find('-'))),
                        verbatim(gist.substr(gist.find('-') + 1))}));
  }
  // The gist has + for ⊕, which would make 8 of 3 ⊕ 5.
  if (trimmed(shape, " +").empty() && contains_any(answer, "⊕/\\oplus")) return spellings;
  const std::string signed_gist =
      rewritten(replaced(gist, "+/-", "+-"), "plus or minus=+-/ plus =+/nimber =*/the switch =");
  const std::string conclusion = conclusion_of(signed_gist);
  for (const std::string& text :
       {gist, conclusion, in_figures(conclusion).value_or(replaced(conclusion, "minus ", "-"))}) {
    // Folding turns what it does not know into one mark, which would make a poor error.
    if (text != spellings.back() && !contains(text, "\x7F")) spellings.push_back(text);
  }
  return spellings;
}

std::optional<Position> read_arguments_of(std::string_view game, std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  for (const std::string_view quote : {"", "\""}) {
    try {
      return parse_position(cat({game, "(", quote, text, quote, ")"}));
    } catch (const Error& error) {
      if (error.code == ErrorCode::limit) throw;
    }
  }
  return std::nullopt;
}

}  // namespace grundy
