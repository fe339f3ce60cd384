#include "homework/answers/spanish.hpp"

#include <algorithm>
#include <cstddef>

#include "core/text.hpp"
#include "notation/plain_text.hpp"
#include "notation/scanner.hpp"

namespace grundy {
namespace {

constexpr std::string_view spanish_accents =
    "así=asi/sí=verdadero/Sí=verdadero/á=a/é=e/í=i/ó=o/ú=u/Á=A/É=E/Í=I/Ó=O/Ú=U/¿=/¡=/«=/»=";

// The longest that fits wins. None is an English word, and what is left out stays unknown to the readers.
constexpr std::string_view spanish_words =
    // Numbers.
    "cero=zero/un=one/uno=one/una=one/dos=two/tres=three/cuatro=four/cinco=five/seis=six/siete=seven/"
    "ocho=eight/nueve=nine/diez=ten/menos=minus/medio=half/medios=halves/un cuarto=one quarter/"
    "cuartos=quarters/un octavo=one eighth/octavos=eighths/estrella=star/arriba=up/abajo=down/"
    // Who wins, and how games compare.
    "primer=first/primero=first/primera=first/segundo=second/segunda=second/tercer=third/tercero=third/"
    "jugador=player/siguiente=next/previo=previous/anterior=previous/izquierda=left/derecha=right/"
    "gana=wins/pierde=loses/ganadora=winning/perdedora=losing/posicion=position/una posicion=a position/"
    "empiece quien empiece=no matter who starts/empate=draw/igual=equal/iguales=equal/mayor que=greater than/"
    "menor que=less than/confuso=confused/confusos=confused/confuso con=confused with/difuso=fuzzy/"
    "verdadero=true/falso=false/manso=tame/mansa=tame/salvaje=wild/"
    // Moves.
    "quitar=take/quito=take/quita=take/dejar=leave/dejo=leave/deja=leave/dejando=leaving/dividir=split/"
    "monton=heap/montones=heaps/monton de=heap of/ficha=counter/fichas=counters/ambos=both/"
    "ninguna=none/ninguno=none/ninguna jugada ganadora=no winning move/"
    "no hay ninguna=none/no hay jugada ganadora=no winning move/"
    // Rules for heaps.
    "par=even/pares=even/impar=odd/impares=odd/multiplos de=multiples of/multiplo de=multiple of/"
    "excepto=except/salvo=except/tambien=also/modulo=mod/periodo=period/preperiodo=preperiod/"
    // What joins them.
    "el mex=the mex/el=the/la=the/los=the/las=the/es=is/de=from/del=from the/valor=value/respuesta=answer/"
    "porque=because/ya que=because/asi que=so/pero=but/si=if/a=to/y=and/o=or";

bool is_in_word(char letter) { return is_letter(letter) || letter == '_' || (letter & 0x80) != 0; }

// "y" joins two things in "3 y 5", and is a letter in "x + y". "a" is one too, unless a number follows.
bool joins_two(std::string_view text, std::size_t at) {
  const std::string_view before = trimmed(text.substr(0, at), " ,");
  const std::string_view after = trimmed(text.substr(at + 1));
  if (before.empty() || after.empty() || text[at - 1] != ' ' || text[at + 1] != ' ') return false;
  const bool follows = is_letter(before.back()) || is_digit(before.back()) || before.back() == ')';
  return follows && (is_digit(after[0]) || after[0] == '(' || (text[at] != 'a' && is_letter(after[0])));
}

// The entry of `spanish_words` that stands at this place, or nothing.
std::string_view spanish_entry_at(std::string_view text, std::size_t at) {
  if (!is_letter(text[at]) || (at > 0 && is_in_word(text[at - 1]))) return {};
  std::string_view best;
  std::size_t longest = 0;
  for (const std::string_view entry : split(spanish_words, "/")) {
    const std::size_t length = entry.find('=');
    if (length <= longest || text.substr(at, length) != entry.substr(0, length)) continue;
    // Before a bracket it names a game.
    const char next = at + length < text.size() ? text[at + length] : ' ';
    if (is_in_word(next) || next == '(' || (length == 1 && !joins_two(text, at))) continue;
    best = entry;
    longest = length;
  }
  return best;
}

std::size_t count_digits(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

}  // namespace

std::string from_spanish(std::string_view typed) {
  const std::string text = rewritten(typed, spanish_accents);
  const std::string lower = lower_case(text);
  std::string english;
  bool is_spanish = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view entry = spanish_entry_at(lower, at);
    if (entry.empty()) {
      english += text[at++];
      continue;
    }
    const std::size_t length = entry.find('=');
    // A word of one or two letters could be notation, but for one between two numbers.
    is_spanish |= length > 2 || (length == 1 && is_digit(text[at - 2]) && is_digit(text[at + 2]));
    english += entry.substr(length + 1);
    at += length;
  }
  return is_spanish ? english : std::string(typed);
}

std::vector<std::string> other_numerals(std::string_view typed) {
  std::string decimals;
  std::string thousands;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const std::size_t digits = i > 0 && is_digit(typed[i - 1]) ? count_digits(typed.substr(i + 1)) : 0;
    // The decimals of a game's value end in 5.
    decimals += typed[i] == ',' && digits > 0 && typed[i + digits] == '5' ? '.' : typed[i];
    if (typed[i] != '.' || digits != 3) thousands += typed[i];
  }
  std::vector<std::string> others{decimals, thousands};
  std::erase(others, typed);
  return others;
}

}  // namespace grundy
