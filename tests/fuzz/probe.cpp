#include "probe.hpp"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <variant>

namespace grundy::fuzz {
namespace {

// A slice of length 0 ends at the first checkpoint, so the work done does not depend on the clock.
constexpr int most_slices = 12;

struct Speller {
  void operator()(std::monostate /*nothing*/) { text += "null"; }
  void operator()(bool flag) { text += flag ? "true" : "false"; }
  void operator()(double number) { text += std::to_string(number); }
  void operator()(const std::string& words) { text.append("<").append(words).append(">"); }

  void operator()(const Data::List& items) {
    text += "[";
    for (const Data& item : items) std::visit(*this, item.content());
    text += "]";
  }

  void operator()(const Data::Record& fields) {
    for (const Data::Field& field : fields) {
      text.append(" ").append(field.name).append("=");
      std::visit(*this, field.value.content());
    }
  }

  template <class Number>
  void operator()(const std::vector<Number>& numbers) {
    for (const Number number : numbers) text.append(std::to_string(number)).append(",");
  }

  std::string text;
};

// As JavaScript counts it. Nothing if a character is cut short, or is none that JavaScript could send.
std::optional<std::size_t> utf16_length(std::string_view text) {
  constexpr std::uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
  std::size_t units = 0;
  for (std::size_t at = 0; at < text.size(); ++units) {
    const auto first = static_cast<unsigned char>(text[at++]);
    const int length = std::countl_one(first);
    if (length == 0) continue;
    if (length == 1 || length > 4) return std::nullopt;
    std::uint32_t code = first & (0x7FU >> length);
    for (int i = 1; i < length; ++i, ++at) {
      if (at == text.size() || (text[at] & 0xC0) != 0x80) return std::nullopt;
      code = code << 6U | (text[at] & 0x3FU);
    }
    if (code < least_code[length] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
      return std::nullopt;
    if (length == 4) ++units;
  }
  return units;
}

void check_error(const Data& error, const Data& args) {
  require(!error.text("id").empty() && !error.text("message").empty(), "An error has an id and a message",
          spelt(error));
  if (!error.has("span") || !error.has("argument") || !args.has(error.text("argument"))) return;
  const std::optional<std::size_t> length = utf16_length(args.text(error.text("argument")));
  const Data& span = error.at("span");
  require(!length || (span.whole("start") <= span.whole("end") && span.whole("end") <= *length),
          "A span lies within the text", spelt(error));
}

}  // namespace

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (holds) return;
  std::fprintf(stderr, "Broken: %s: %s\n", std::string(promise).c_str(), std::string(evidence).c_str());
  std::abort();
}

std::string spelt(const Data& data) {
  Speller speller;
  std::visit(speller, data.content());
  return speller.text;
}

Data Probe::reply_to(std::string_view call, const Data& args) {
  const Engine::JobId job = engine_.start(std::string(call), args);
  Data reply;
  int slices = 0;
  while (slices++ < most_slices && (reply = engine_.step(job, {})).has("progress")) continue;
  engine_.cancel(job);

  const std::string text = spelt(reply);
  require(utf16_length(text) || !utf16_length(spelt(args)), "A reply is whole characters", text);
  if (reply.has("error")) check_error(reply.at("error"), args);
  if (reply.has("result") && slices > 1) {
    require(spelt(Engine().call(call, args)) == spelt(reply.at("result")), "Pauses change no result", text);
  }
  return reply;
}

std::optional<Data> Probe::ask(std::string_view call, const Data& args) {
  const Data reply = reply_to(call, args);
  return reply.has("result") ? std::optional(reply.at("result")) : std::nullopt;
}

std::optional<Data> Probe::read_back(std::string_view call, const Data& args) {
  const Data reply = reply_to(call, args);
  require(!reply.has("error") || reply.at("error").text("code") != "syntax", "What is written can be read",
          spelt(args) + spelt(reply));
  return reply.has("result") ? std::optional(reply.at("result")) : std::nullopt;
}

}  // namespace grundy::fuzz
