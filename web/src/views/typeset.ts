/** The engine's ASCII spelling of values and positions, as print shows it and as a voice says it. */
import { aroundGames } from '../text/game-names';
import { say } from '../text/say';

const FRACTIONS: Record<string, string> = { '1/2': '½', '1/4': '¼', '3/4': '¾' };

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** `^<3>` and `v[3]`, with the count of `2.^<3>`. */
const HIGHER_UP = /(?:(\d+)\.)?([v^])([<[])(\d+)[>\]]/.source;

/** A board in quotes, a power, a run of arrows with its count, a word, a fraction, a size, or a sign. */
const PLAIN =
  /"[^"]*"|\d+\^\d+|(\^+|v+(?![a-z]))(\d*)|[a-z_]+|\d+\/\d+(?:\^\d+)?|\d+x\d+|\d+|\+-|->| ?\|+ ?|[*{}-]/
    .source;

const TOKEN = new RegExp(`${HIGHER_UP}|${PLAIN}`, 'gi');

function rewrite(
  ascii: string,
  arrows: (up: boolean, count: string) => string,
  higher: (arrow: string, power: string, isSum: boolean) => string,
  other: (token: string) => string,
): string {
  const each = (
    token: string,
    ...[times, arrow, bracket, power, run, count]: (string | undefined)[]
  ): string => {
    if (power) {
      // Two of a higher up are no double arrow.
      const one = higher(arrows(arrow === '^', '1'), power, bracket === '[');
      return times ? `${times}·${one}` : one;
    }
    if (run) return arrows(run.startsWith('^'), count === '' ? String(run.length) : String(count));
    return token.startsWith('"') ? token : other(token);
  };
  return aroundGames(ascii, (between) => between.replace(TOKEN, each));
}

const SIGNS: Record<string, string> = { ...FRACTIONS, '*': '∗', '-': '−', '+-': '±', '->': '→' };

/** `{1/2^*|-2}` as `{½↑∗ | −2}`. The engine reads the result back as the same game. */
export function typeset(ascii: string): string {
  return rewrite(
    ascii,
    (up, count) => {
      if (count === '2') return up ? '⇑' : '⇓';
      return `${count === '1' ? '' : `${count}·`}${up ? '↑' : '↓'}`;
    },
    (arrow, power, isSum) =>
      `${arrow}${isSum ? `[${power}]` : power.replace(/\d/g, (digit) => RAISED.charAt(Number(digit)))}`,
    (token) => {
      if (token.includes('|')) return ` ${token.trim()} `;
      return Object.hasOwn(SIGNS, token) ? String(SIGNS[token]) : token.replace(/^(\d+)x/, '$1×');
    },
  );
}

const signNames = (): Record<string, string> => ({
  '*': say('star'),
  '-': say('minus'),
  '+-': say('plus or minus'),
  '->': say('to'),
  '{': say('open brace'),
  '}': say('close brace'),
  '|': say('bar'),
});

function arrowsName(up: boolean, count: string): string {
  if (count === '1') return up ? say('up') : say('down');
  return up ? say('{count} times up', { count }) : say('{count} times down', { count });
}

/** `{^*|-2}` as "open brace up star bar minus 2 close brace": screen readers skip most of these signs. */
export function spoken(ascii: string): string {
  const names = signNames();
  return rewrite(
    ascii,
    (up, count) => ` ${arrowsName(up, count)} `,
    (arrow, power, isSum) =>
      ` ${isSum ? say('{arrow} summed to the power {power}', { arrow, power }) : say('{arrow} to the power {power}', { arrow, power })} `,
    (token) => (Object.hasOwn(names, token.trim()) ? ` ${String(names[token.trim()])} ` : token),
  )
    .replace(/ +/g, ' ')
    .replaceAll(' ,', ',')
    .trim();
}
