// Reads a line back in plain words, so that its author sees what the engine took it to mean.
#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "language/rulebook.hpp"

namespace grundy::language {
namespace {

class Narrator {
 public:
  Narrator(const Rulebook& book, const Line& line) : pool_(book.pool), line_(line) {}

  [[nodiscard]] Message words() const {
    switch (line_.kind) {
      case Line::Kind::any_order:
        return say("The order of the numbers does not matter.");
      case Line::Kind::name:
        return say("The game is called {name}.", {verbatim(line_.pattern[0].squares)});
      case Line::Kind::about:
        return say("Players are told: {rules}", {verbatim(line_.pattern[0].squares)});
      case Line::Kind::start:
        return say("A game that is written {before} starts as {after}.", {shown(line_.pattern), results()});
      default:
        return paragraph({side(), action(), runs(), repeats(), choices(), condition(), directions()});
    }
  }

 private:
  [[nodiscard]] std::string spelling(const Item& item) const {
    switch (item.kind) {
      case Item::Kind::number:
        return pool_.spelling(item.number, line_.names);
      case Item::Kind::rest:
        return "…";
      case Item::Kind::squares:
        return cat({"\"", item.squares, "\"", item.number == no_expr ? "" : exponent(item.number)});
      case Item::Kind::run:
        return line_.runs[item.index];
      default:
        return cat({"flip(", line_.runs[item.index], ")"});
    }
  }

  [[nodiscard]] std::string exponent(Expr times) const {
    const std::string text = pool_.spelling(times, line_.names);
    return pool_[times].op == Op::letter ? cat({"^", text}) : cat({"^(", text, ")"});
  }

  [[nodiscard]] Message shown(const Items& items) const {
    std::vector<std::string> texts;
    for (const Item& item : items) texts.push_back(spelling(item));
    if (line_.on_squares) return verbatim(join(texts, " "));
    const bool bare = items.size() == 1 && items[0].kind == Item::Kind::number;
    return verbatim(bare ? texts[0] : cat({"(", join(texts, ", "), ")"}));
  }

  [[nodiscard]] Message results() const {
    return any_of(each(line_.results, [&](const Result& result) {
      const Messages parts = each(result.parts, [&](const Part& part) {
        if (part.copies == no_expr) return shown(part.items);
        return say("{count} separate copies of {position}",
                   {verbatim(pool_.spelling(part.copies, line_.names)), shown(part.items)});
      });
      return parts.size() == 1 ? parts[0] : say("the separate games {parts}", {all_of(parts)});
    }));
  }

  [[nodiscard]] Message side() const {
    return line_.side && line_.kind != Line::Kind::then ? say("For {player} only:", {*line_.side})
                                                        : Message();
  }

  [[nodiscard]] Message action() const {
    const Message before = shown(line_.pattern);
    if (line_.kind == Line::Kind::then) {
      return say(
          "Then, in the same move and starting on the last of those squares, replace {before} by {after}.",
          {before, results()});
    }
    if (line_.another) return say("No move may make another {pattern} on the board.", {before});
    if (line_.kind == Line::Kind::never) {
      return line_.on_squares ? say("No move may leave {pattern} on the board.", {before})
                              : say("No move may lead to {pattern}.", {before});
    }
    return line_.on_squares ? say("Replace {before} by {after}.", {before, results()})
                            : say("From {before}, move to {after}.", {before, results()});
  }

  [[nodiscard]] Message runs() const {
    if (line_.runs.empty()) return {};
    return say(
        "{runs} {count, plural, one {is any run of squares} other {are any runs of squares}}, perhaps empty.",
        {all_of(each(line_.runs, verbatim)), line_.runs.size()});
  }

  [[nodiscard]] Message repeats() const {
    Messages sentences;
    for (const Item& item : line_.pattern) {
      if (!item.least) continue;
      sentences.push_back(
          say("{pattern} is “{squares}” repeated {letter} times, where {letter} is {least} or more.",
              {shown({item}), verbatim(item.squares), verbatim(line_.names[pool_[item.number].letter]),
               *item.least}));
    }
    return paragraph(std::move(sentences));
  }

  [[nodiscard]] Message choices() const {
    Letters unranged = 0;
    for (const Result& result : line_.results) {
      for (const Plan::Watched& each : result.plan.watched) unranged |= only(each.letter);
    }
    Messages counting;
    Messages ranged;
    for (Letter letter = 0; letter < line_.names.size(); ++letter) {
      if ((line_.given & only(letter)) != 0) continue;
      ((unranged & only(letter)) != 0 ? counting : ranged).push_back(verbatim(line_.names[letter]));
    }
    if (line_.kind == Line::Kind::never) {
      return counting.empty() ? Message()
                              : say("Here {letters} may be any of 1, 2, 3, …", {all_of(counting)});
    }
    return paragraph({counting.empty()
                          ? Message()
                          : say("The mover chooses {letters} from 1, 2, 3, …", {all_of(counting)}),
                      ranged.empty() ? Message() : say("The mover chooses {letters}.", {all_of(ranged)})});
  }

  [[nodiscard]] Message condition() const {
    if (line_.condition == no_expr) return {};
    const Message said = pool_.words(line_.condition, line_.names);
    return line_.kind == Line::Kind::never ? say("That applies where {condition}.", {said})
                                           : say("That is allowed only where {condition}.", {said});
  }

  [[nodiscard]] Message edges() const {
    if (line_.from_edge && line_.to_edge) return say("The pattern must reach from edge to edge.");
    if (line_.from_edge) return say("The pattern must start at an edge.");
    return line_.to_edge ? say("The pattern must end at an edge.") : Message();
  }

  [[nodiscard]] Message directions() const {
    if (!line_.on_squares) return {};
    Messages ways;
    if (line_.across) ways.push_back(say("a row"));
    if (line_.down) ways.push_back(say("a column"));
    if (line_.diagonally) ways.push_back(say("a diagonal"));
    return paragraph({edges(), ways.empty()
                                   ? say("It is read along a row, from left to right.")
                                   : say("It is read along {lines}, in either direction.", {any_of(ways)})});
  }

  const Expressions& pool_;
  const Line& line_;
};

}  // namespace

Message line_in_words(const Rulebook& book, const Line& line) { return Narrator(book, line).words(); }

}  // namespace grundy::language
