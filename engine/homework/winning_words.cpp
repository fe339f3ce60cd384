#include "homework/winning_words.hpp"

#include <array>
#include <utility>

namespace grundy {
namespace {

struct Twin {
  std::string_view usual;  // A contract test checks that the catalogue still has each of these.
  Message (*winning)(const Messages& arguments);
};

constexpr auto twins = std::to_array<Twin>({
    {"Label each vertex of the graph P or N, or D for a draw.",
     [](const Messages&) {
       return say(
           "Label each vertex of the graph W (winning for the player to move), L (losing) or D (a draw).");
     }},
    {"Label each vertex of the graph P or N.",
     [](const Messages&) {
       return say("Label each vertex of the graph W (winning for the player to move) or L (losing).");
     }},
    {"Type a letter for each vertex, in order or by name, as in “x = P, y = N”.",
     [](const Messages&) {
       return say("Type a letter for each vertex, in order or by name, as in “x = L, y = W”.");
     }},
    {"Type “first player” (N) or “second player” (P).",
     [](const Messages&) { return say("Type “first player” (W) or “second player” (L)."); }},
    {"Type “Left”, “Right”, “first player” (N) or “second player” (P).",
     [](const Messages&) { return say("Type “Left”, “Right”, “first player” or “second player”."); }},
    {"Check the value, and what it means: at 0 the player to move loses, and that is called P.",
     [](const Messages&) {
       return say("Check the value, and what it means: at 0 the player to move loses.");
     }},
    {"Two N-positions need not add up to a P-position. Nim-add their values.",
     [](const Messages&) {
       return say("Two winning positions need not add up to a losing one. Nim-add their values.");
     }},
    {"Two N-positions may add up to either outcome, so find the Grundy values first.",
     [](const Messages&) {
       return say("Two winning positions may add up to either outcome, so find the Grundy values first.");
     }},
    {"A winning move is a move to a P-position.",
     [](const Messages&) { return say("A winning move leaves your opponent a losing position."); }},
    {"{position} is a P-position.",
     [](const Messages& a) {
       return say("{position} is a losing position for the player to move.", {a[0]});
     }},
    {"Type P or N for each heap, from heap 0 on.",
     [](const Messages&) { return say("Type W or L for each heap, from heap 0 on."); }},
    {"Write P or N for heaps 0 to {last} in {rule}.",
     [](const Messages& a) {
       return say("Write W (winning for the player to move) or L (losing) for heaps 0 to {last} in {rule}.",
                  {a[0], a[1]});
     }},
    {"Write P or N for heaps 0 to {last} in {rule} under misère play (whoever makes the last move loses).",
     [](const Messages& a) {
       return say(
           "Write W (winning for the player to move) or L (losing) for heaps 0 to {last} in {rule} under "
           "misère play (whoever makes the last move loses).",
           {a[0], a[1]});
     }},
    {"Each entry must be P or N.", [](const Messages&) { return say("Each entry must be W or L."); }},
    {"Every move leads to an N-position, so it is P.",
     [](const Messages&) { return say("Every move leads to a winning position, so it is L."); }},
    {"Some move leads to a P-position, so it is N.",
     [](const Messages&) { return say("Some move leads to a losing position, so it is W."); }},
    {"No move leads to a P-position, but one leads to a draw, so it is D.",
     [](const Messages&) {
       return say("No move leads to a losing position, but one leads to a draw, so it is D.");
     }},
    {"Check what the letters mean: in a P-position the previous player wins, not the one to move.",
     [](const Messages&) {
       return say("Check what the letters mean: W and L are about the player who is to move.");
     }},
    {"Under misère play a position is N if it has no move, or a move to a P-position.",
     [](const Messages&) {
       return say("Under misère play a position is W if it has no move, or a move to a losing position.");
     }},
    {"A position is N if some move leads to a P-position, and P if every move leads to an N-position.",
     [](const Messages&) {
       return say("A position is W if some move leads to an L, and L if every move leads to a W.");
     }},
    {"The P-positions repeat so, but the values do not.",
     [](const Messages&) { return say("The losing positions repeat so, but the values do not."); }},
    {"Which single heaps are the P-positions of {rule} under misère play (whoever makes the last move "
     "loses)?",
     [](const Messages& a) {
       return say(
           "Which single heaps are losing for the player to move in {rule} under misère play (whoever makes "
           "the last move loses)?",
           {a[0]});
     }},
    {"Which single heaps are the P-positions of {rule}?",
     [](const Messages& a) {
       return say("Which single heaps are losing for the player to move in {rule}?", {a[0]});
     }},
    {"A heap with no move is N under misère play. Any other is P if every move leads to an N.",
     [](const Messages&) {
       return say("A heap with no move is W under misère play. Any other is L if every move leads to a W.");
     }},
    {"A heap is a P-position if no move leads from it to a P-position. Work up from heap 0.",
     [](const Messages&) {
       return say("A heap is losing if no move leads from it to a losing heap. Work up from heap 0.");
     }},
    {"Mark each heap P or N until the pattern comes round again, and take its length as the modulus.",
     [](const Messages&) {
       return say(
           "Mark each heap W or L until the pattern comes round again, and take its length as the modulus.");
     }},
    {"Working up from heap 0, the first P-positions are {set}.",
     [](const Messages& a) {
       return say("Working up from heap 0, the first losing positions are {set}.", {a[0]});
     }},
    {"So the P-positions are: none.",
     [](const Messages&) { return say("So the losing positions are: none."); }},
    {"So the P-positions are: {heaps}.",
     [](const Messages& a) { return say("So the losing positions are: {heaps}.", {a[0]}); }},
    {"In a P-position, the player to move loses.",
     [](const Messages&) { return say("The positions wanted are those where the player to move loses."); }},
    {"Give the P-positions alone, without the N-positions.",
     [](const Messages&) { return say("Give the losing positions alone, without the winning ones."); }},
    {"This takes in every remainder. Give the P-positions alone, without the N-positions.",
     [](const Messages&) {
       return say(
           "This takes in every remainder. Give the losing positions alone, without the winning ones.");
     }},
    {"Work backwards. A position with no move is N, one with a move to a P-position is N, and any other is "
     "P.",
     [](const Messages&) {
       return say(
           "Work backwards. A position with no move is W, one with a move to an L is W, and any other is L.");
     }},
    {"A search of the whole game shows that some move leads to a P-position.",
     [](const Messages&) {
       return say("A search of the whole game shows that some move leads to a losing position.");
     }},
    {"A search of the whole game shows that every move leads to an N-position.",
     [](const Messages&) {
       return say("A search of the whole game shows that every move leads to a winning position.");
     }},
    {"Each square’s value is the mex of the values that a queen there can reach. The zeros are the "
     "P-positions: one in each row, each column and each diagonal.",
     [](const Messages&) {
       return say(
           "Each square’s value is the mex of the values that a queen there can reach. The zeros are the "
           "losing positions: one in each row, each column and each diagonal.");
     }},
    {"The P-positions lie along two lines, of slopes φ and 1/φ, where φ = (1 + √5)/2 is the golden ratio. "
     "The one whose heaps differ by k has the smaller heap ⌊kφ⌋.",
     [](const Messages&) {
       return say(
           "The losing positions lie along two lines, of slopes φ and 1/φ, where φ = (1 + √5)/2 is the "
           "golden ratio. The one whose heaps differ by k has the smaller heap ⌊kφ⌋.");
     }},
    {"The smaller heap is {heap}, so this is a P-position.",
     [](const Messages& a) {
       return say("The smaller heap is {heap}, so this is a losing position.", {a[0]});
     }},
    {"The smaller heap is {heap}, so this is an N-position.",
     [](const Messages& a) {
       return say("The smaller heap is {heap}, so this is a winning position.", {a[0]});
     }},
    {"A bar of two rows, or two columns, is a P-position just when the first is one square longer.",
     [](const Messages&) {
       return say(
           "A bar of two rows, or two columns, is a losing position just when the first is one square "
           "longer.");
     }},
    {"P and N swapped", [](const Messages&) { return say("W and L swapped"); }},
    {"N + N taken to be P", [](const Messages&) { return say("W + W taken to be L"); }},
    {"At {place} the condition fails, but that is a P-position.",
     [](const Messages& a) {
       return say("At {place} the condition fails, but that is a losing position.", {a[0]});
     }},
    {"At {place} the condition holds, but that is not a P-position.",
     [](const Messages& a) {
       return say("At {place} the condition holds, but that is not a losing position.", {a[0]});
     }},
    {"Give a condition on {letters} for the P-positions of {game}.",
     [](const Messages& a) {
       return say(
           "Give a condition on {letters} for the positions of {game} that are losing for the player to "
           "move.",
           {a[0], a[1]});
     }},
    {"The first P-positions are {positions}.",
     [](const Messages& a) { return say("The first losing positions are {positions}.", {a[0]}); }},
    {"How many P-positions has {game}, for {range}?",
     [](const Messages& a) {
       return say("How many positions of {game} are losing for the player to move, for {range}?",
                  {a[0], a[1]});
     }},
    {"Write P or N for each position of {game}, for {range}.",
     [](const Messages& a) {
       return say(
           "Write W (winning for the player to move) or L (losing) for each position of {game}, for {range}.",
           {a[0], a[1]});
     }},
    {"Type P or N for each cell, row by row.",
     [](const Messages&) { return say("Type W or L for each cell, row by row."); }},
    {"{game} is a P-position", [](const Messages& a) { return say("{game} is a losing position", {a[0]}); }},
    {"{game} is an N-position",
     [](const Messages& a) { return say("{game} is a winning position", {a[0]}); }},
});

}  // namespace

Message in_winning_words(Message message) {
  for (Message& part : message.parts) part = in_winning_words(std::move(part));
  for (const Twin& twin : twins) {
    if (message.kind == Message::Kind::sentence && message.text == twin.usual)
      return twin.winning(message.parts);
  }
  return message;
}

}  // namespace grundy
