#include "api/named_games.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Definition {
  std::string word;
  std::string_view text;
};
using Definitions = std::vector<Definition>;

// A stretch of an argument that a game takes the place of.
struct Use {
  std::size_t from;
  std::size_t to;
  std::string_view game;
};

constexpr bool is_in_word(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

bool holds_notation(std::string_view field) {
  return contains(" rule position a b by to game answer answers ", cat({" ", field, " "}));
}

std::size_t quote_at(std::string_view text, std::size_t at) {
  return length_of_prefix(text.substr(at), "\"/“/”/„");
}

// The end of the game that starts here, if one does. Its name is then in `name`.
std::size_t end_of_game(std::string_view text, std::size_t at, std::string_view& name) {
  const std::size_t brace = text.find_first_not_of(' ', at + 4);
  if (to_lower(text[at]) != 'g' || lower_case(text.substr(at, 4)) != "game" || brace == nowhere ||
      text[brace] != '{')
    return nowhere;
  std::size_t quoted = nowhere;
  bool names = false;
  for (at = brace; at < text.size() && (text[at] != '}' || quoted != nowhere);) {
    const std::size_t mark = quote_at(text, at);
    if (mark > 0 && quoted == nowhere) {
      const std::string_view before = trimmed(text.substr(brace, at - brace), " :");
      names = before.size() > 4 && lower_case(before.substr(before.size() - 4)) == "name";
      quoted = at + mark;
    } else if (mark > 0) {
      if (names && name.empty()) name = text.substr(quoted, at - quoted);
      quoted = nowhere;
    }
    at += std::max<std::size_t>(mark, 1);
  }
  return std::min(at + 1, text.size());
}

void add_definitions(std::string_view text, Definitions& out) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::string_view name;
    const std::size_t end = end_of_game(text, at, name);
    if (end == nowhere) continue;
    if (!name_as_word(name).empty()) out.push_back({name_as_word(name), text.substr(at, end - at)});
    at = end - 1;
  }
}

// Calls `visit(field, text)` for each text within the data, until it answers true.
template <class Visit>
bool any_text(const Data& data, std::string_view field, const Visit& visit) {
  if (const auto* text = std::get_if<std::string>(&data.content())) return visit(field, *text);
  if (const auto* list = std::get_if<Data::List>(&data.content()))
    return std::any_of(list->begin(), list->end(),
                       [&](const Data& item) { return any_text(item, field, visit); });
  const auto* record = std::get_if<Data::Record>(&data.content());
  return record != nullptr && std::any_of(record->begin(), record->end(), [&](const Data::Field& each) {
           return any_text(each.value, each.name, visit);
         });
}

Definitions definitions_in(const Data& args) {
  Definitions found;
  if (!std::holds_alternative<Data::Record>(args.content())) return found;
  // The question's own spelling comes first, because its slots have been drawn.
  if (args.has("question") && args.has("answer")) {
    any_text(args.at("question"), {}, [&](std::string_view field, std::string_view text) {
      if (holds_notation(field)) add_definitions(text, found);
      return false;
    });
  }
  if (args.has("games")) add_definitions(args.text("games"), found);
  return found;
}

// Where the name ends, if the text has it here.
std::size_t end_of_name(std::string_view text, std::size_t at, std::string_view word) {
  for (const char letter : word) {
    if (letter != '_' && (at == text.size() || to_lower(text[at++]) != letter)) return nowhere;
    while (letter == '_' && at < text.size() && contains(" _-'.,:!?", text.substr(at, 1))) ++at;
  }
  return at < text.size() && is_in_word(text[at]) ? nowhere : at;
}

std::vector<Use> uses_in(std::string_view field, std::string_view text, const Definitions& games) {
  std::vector<Use> uses;
  for (std::size_t at = 0; holds_notation(field) && at < text.size();) {
    std::string_view name;
    std::size_t next = end_of_game(text, at, name);
    if (text[at] == '"') next = std::min(text.find('"', at + 1), text.size()) + 1;
    Use use{at, at, {}};
    for (const Definition& game : games) {
      const std::size_t end = next == nowhere && (at == 0 || !is_in_word(text[at - 1]))
                                  ? end_of_name(text, at, game.word)
                                  : nowhere;
      // In an answer or a position, a name that no bracket follows is just a word.
      const bool stands = end != nowhere && (field == "rule" || field == "game" ||
                                             length_of_prefix(trimmed(text.substr(end)), "(/]/or ") > 0);
      if (stands && end > use.to) use = {at, end, game.text};
    }
    if (use.to > at) uses.push_back(use);
    at = next != nowhere ? next : std::max(use.to, at + 1);
  }
  return uses;
}

Data in_full(const Data& data, std::string_view field, const Definitions& games) {
  if (const auto* list = std::get_if<Data::List>(&data.content()))
    return Data::list_of(*list, [&](const Data& item) { return in_full(item, field, games); });
  if (const auto* record = std::get_if<Data::Record>(&data.content())) {
    Data::Record fields;
    for (const Data::Field& each : *record)
      fields.push_back({each.name, in_full(each.value, each.name, games)});
    return fields;
  }
  const auto* text = std::get_if<std::string>(&data.content());
  if (text == nullptr) return data;
  std::string full;
  std::size_t at = 0;
  for (const Use& use : uses_in(field, *text, games)) {
    // The reader then refuses it as too long.
    if (full.size() > Scanner::longest_text) break;
    full += cat({std::string_view(*text).substr(at, use.from - at), use.game});
    at = use.to;
  }
  return full + text->substr(at);
}

void shift_span(Error& error, std::string_view text, const Definitions& definitions, std::string_view games) {
  Span& span = error.span.value();
  const std::vector<Use> uses = uses_in(error.argument, text, definitions);
  for (const Use& use : uses) {
    const std::size_t from = utf16_length(text.substr(0, use.from));
    const std::size_t to = utf16_length(text.substr(0, use.to));
    const std::size_t full_end = from + utf16_length(use.game);
    const std::size_t source = games.find(use.game);
    if (span.start > from && span.end <= full_end && source != nowhere) {
      const std::size_t base = utf16_length(games.substr(0, source));
      span = {base + span.start - from, base + span.end - from};
      error.argument = "games";
      return;
    }
    span.start = span.start >= full_end ? span.start - full_end + to : std::min(span.start, from);
    if (span.end > from) span.end = std::max(span.end, full_end) - full_end + to;
  }
}

}  // namespace

std::optional<Data> with_games_in_full(const Data& args) {
  const Definitions games = definitions_in(args);
  return games.empty() ? std::nullopt : std::optional(in_full(args, {}, games));
}

void locate_in(const Data& args, Error& error) {
  const std::string_view line = error.span ? std::string_view() : line_at_fault(error);
  const Definitions games = error.span ? definitions_in(args) : Definitions();
  any_text(args, {}, [&](std::string_view field, std::string_view text) {
    if (!games.empty() && field == error.argument) {
      shift_span(error, text, games, args.has("games") ? std::string_view(args.text("games")) : "");
      return true;
    }
    const bool has_lines = !line.empty() && (holds_notation(field) || field == "games" || field == "lines");
    const std::size_t at = has_lines ? rewritten(text, "\n= /\r= ").find(line) : nowhere;
    if (at == nowhere) return false;
    error.span = Span{utf16_length(text.substr(0, at)), utf16_length(text.substr(0, at + line.size()))};
    error.argument = field;
    return true;
  });
}

std::string_view line_at_fault(const Error& error) {
  const Message& said = error.said;
  if (said.kind != Message::Kind::sentence || said.parts.empty() ||
      said.parts[0].kind != Message::Kind::verbatim)
    return {};
  return said.argument_names()[0] == "line" ? std::string_view(said.parts[0].text) : std::string_view();
}

std::string name_as_word(std::string_view name) {
  std::string word;
  for (const char letter : name) {
    if (is_in_word(letter) && letter != '_') {
      word += to_lower(letter);
    } else if (!word.empty() && word.back() != '_') {
      word += '_';
    }
  }
  return std::string(trimmed(word, "_"));
}

}  // namespace grundy
