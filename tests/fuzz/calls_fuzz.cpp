// Feeds typed text to every parser, through the engine's front door. seeds.txt describes an input.
#include <array>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "probe.hpp"

namespace grundy::fuzz {
namespace {

class Fields {
 public:
  explicit Fields(std::string_view input) {
    constexpr std::string_view line_end = "⏎";
    if (input.ends_with('\n')) input.remove_suffix(1);
    for (std::size_t at = 0; at < input.size(); ++at) {
      if (input[at] == '`') {
        texts_.emplace_back();
      } else if (input.substr(at).starts_with(line_end)) {
        texts_.back() += '\n';
        at += line_end.size() - 1;
      } else {
        texts_.back() += input[at];
      }
    }
  }

  std::string operator[](std::size_t index) const { return index < texts_.size() ? texts_[index] : ""; }
  [[nodiscard]] bool mentions(std::size_t index, std::string_view word) const {
    return (*this)[index].find(word) != std::string::npos;
  }

 private:
  std::vector<std::string> texts_{1};
};

// The call writes a field that it can take as its argument, and must then write the same again.
void round_trip(Probe& probe, std::string_view call, std::string_view argument, std::string_view field,
                const std::string& typed) {
  const std::optional<Data> first = probe.ask(call, Data().set(argument, typed));
  if (!first || !first->has(field)) return;
  const std::optional<Data> second = probe.read_back(call, Data().set(argument, first->text(field)));
  if (!second) return;
  require(second->text(field) == first->text(field), "What is written reads back the same",
          first->text(field) + " became " + second->text(field));
}

void rule(Probe& probe, const Fields& in) {
  round_trip(probe, "rule", "rule", "text", in[1]);
  probe.ask("periodDetails", Data().set("rule", in[1]).set("maxHeap", 60));
  probe.ask("proofSteps", Data().set("rule", in[1]).set("maxHeap", 60));
  probe.ask("heapOptions", Data().set("rule", in[1]).set("heap", in[2]).set("most", 5));
  probe.ask("scaleAnswer", Data().set("rule", in[1]).set("heap", 9).set("answer", in[2]));
}

void family(Probe& probe, const Fields& in) {
  const Data range = Data::List{1, 2};
  probe.ask("family", Data().set("family", in[1]).set("ranges", Data::List{range, range}).set("maxHeap", 20));
}

void numbers(Probe& probe, const Fields& in) {
  probe.ask("classify", Data().set("text", in[1]));
  probe.ask("nimSum", Data().set("heaps", in[1]));
  probe.ask("nimProductWorking", Data().set("factors", in[1]));
  probe.ask("scaleHeap", Data().set("heap", in[1]));
}

void position(Probe& probe, const Fields& in) {
  round_trip(probe, "describePosition", "position", "text", in[1]);
  if (in.mentions(2, "misere")) probe.ask("genusWorking", Data().set("position", in[1]));
  const Data turn = Data()
                        .set("position", in[1])
                        .set("misere", in.mentions(2, "misere"))
                        .set("player", in.mentions(2, "right") ? "right" : "left");
  const std::optional<Data> analysis = probe.ask("analyse", turn);
  if (!analysis || analysis->list("winningMoves").empty()) return;
  const Data move = Data(turn).set("to", analysis->list("winningMoves").front().text("to"));
  const std::optional<Data> review = probe.read_back("reviewMove", move);
  require(!review || review->flag("stillWins"), "A winning move wins", spelt(move));
}

void game(Probe& probe, const Fields& in) {
  round_trip(probe, "describeGame", "lines", "rule", in[1]);
  Data lines = Data().set("lines", in[1]);
  probe.ask("previewGame", in[2].empty() ? lines : lines.set("at", in[2]));
}

void guess(Probe& probe, const Fields& in) {
  for (const Data::List& size : {Data::List{12}, Data::List{5, 5}}) {
    const Data region = Data().set("rule", in[1]).set("size", size).set("games", in[3]);
    probe.ask("valueTable", region);
    for (const char* kind : {"formula", "condition"}) probe.ask("testGuess", Data(region).set(kind, in[2]));
  }
}

void value(Probe& probe, const Fields& in) {
  round_trip(probe, "evaluate", "position", "value", in[1]);
  if (!in[2].empty()) probe.ask("compare", Data().set("a", in[1]).set("b", in[2]));
}

void pictures(Probe& probe, const Fields& in) {
  for (const char* call : {"valueSummary", "valueWorking", "numberLine", "thermograph", "gameTree"}) {
    if (!probe.ask(call, Data().set("position", in[1]))) return;
  }
}

void graph(Probe& probe, const Fields& in) {
  if (!probe.ask("labelGraph", Data().set("text", in[1])) || in[2].empty()) return;
  probe.ask("judgeLabel", Data().set("text", in[1]).set("vertex", in[2]).set("answer", in[3]));
  probe.ask("smithReason", Data().set("text", in[1]).set("vertex", in[2]));
  probe.ask("graphTurn", Data().set("text", in[1]).set("tokens", Data::List{in[2], in[2]}));
}

// A kind reads only its own fields, so the two texts go into all that they could be.
Data question_in(const Fields& in) {
  const std::string ask = in[1].substr(0, in[1].find(' '));
  Data question = Data().set("ask", ask);
  for (const char* name : {"set", "rule", "position", "a", "graph", "needs", "options"})
    question.set(name, in[2]);
  if (ask != "count") question.set("value", in[2]);
  if (!ask.starts_with("choice")) question.set("slots", in[2]);
  for (const char* name : {"count", "b", "game", "to", "key"}) question.set(name, in[3]);
  return question.set("misere", in.mentions(1, "misere"))
      .set("outcomes", in.mentions(1, "outcomes"))
      .set("hidden", in.mentions(1, "hidden"))
      .set("letters", in.mentions(1, "WL") ? "WL" : "PN")
      .set("player", in.mentions(1, "right") ? "right" : "left");
}

void answer(Probe& probe, const Fields& in) {
  const Data args = Data().set("question", question_in(in)).set("answer", in[4]);
  const std::optional<Data> marking = probe.ask("check", args);
  const std::optional<Data> preview = marking ? probe.ask("readAnswer", args) : std::nullopt;
  if (!preview || !preview->has("problem")) return;
  require(marking->text("verdict") == "unreadable", "What cannot be read is not marked", spelt(*marking));
}

void sheet(Probe& probe, const Fields& in) {
  Data pattern = question_in(in).set("where", in[4]).set("prompt", in[5]);
  if (in.mentions(1, "parts"))
    pattern = Data().set("slots", in[6]).set("parts", Data::List{pattern, pattern});
  const std::optional<Data> posed = probe.ask("pose", Data().set("template", pattern).set("seed", "seed"));
  if (!posed) return;
  Data args = Data().set("question", posed->at("question"));
  const std::optional<Data> solution = probe.read_back("solve", args);
  if (!solution || solution->text("key").empty()) return;
  const std::optional<Data> marking = probe.read_back("check", args.set("answer", solution->text("key")));
  if (!marking) return;
  require(marking->text("verdict") == "correct", "The key is correct", spelt(args) + spelt(*marking));
}

struct Subject {
  std::string_view name;
  void (*run)(Probe& probe, const Fields& in);
};

constexpr auto subjects = std::to_array<Subject>({{"rule", rule},
                                                  {"family", family},
                                                  {"numbers", numbers},
                                                  {"position", position},
                                                  {"game", game},
                                                  {"guess", guess},
                                                  {"value", value},
                                                  {"pictures", pictures},
                                                  {"graph", graph},
                                                  {"answer", answer},
                                                  {"sheet", sheet}});

// A name that has been mutated still picks a subject, so that no input is wasted.
const Subject& subject_named(const std::string& name) {
  for (const Subject& subject : subjects) {
    if (subject.name == name) return subject;
  }
  return subjects[std::accumulate(name.begin(), name.end(), std::size_t{0}) % subjects.size()];
}

}  // namespace
}  // namespace grundy::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const grundy::fuzz::Fields in(std::string(bytes, bytes + size));
  grundy::fuzz::Probe probe;
  grundy::fuzz::subject_named(in[0]).run(probe, in);
  return 0;
}
