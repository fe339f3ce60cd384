/** Finds the calls of `say` and `fault` in C++. */
import type { Found } from './found';

/** A comment, a string, a character, a word or number, or a sign. */
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|\w[\w']*|\S/g;

/** The tokens of each item, from the bracket at `open` to the one that closes it. */
function itemsFrom(tokens: string[], open: number): string[][] {
  const items: string[][] = [[]];
  for (let at = open + 1, depth = 0; ; at += 1) {
    const token = tokens[at] ?? ')';
    if ('([{'.includes(token)) depth += 1;
    if (')]}'.includes(token)) depth -= 1;
    if (depth < 0) return items.filter((item) => item.length > 0);
    if (token === ',' && depth === 0) items.push([]);
    else items.at(-1)?.push(token);
  }
}

function literal(tokens: string[] = []): string | undefined {
  if (tokens.length === 0 || !tokens.every((token) => token.startsWith('"'))) return undefined;
  return tokens.map((token) => JSON.parse(token) as string).join('');
}

export function foundInCpp(file: string, source: string): Found[] {
  const matches = [...source.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]/.test(token));
  const tokens = matches.map(([token]) => token);
  return matches.flatMap(({ 0: name, index }, at) => {
    if ((name !== 'say' && name !== 'fault') || tokens[at + 1] !== '(') return [];
    const isFault = name === 'fault';
    const items = itemsFrom(tokens, at + 1);
    const [pattern, args = ['{', '}']] = items.slice(isFault ? 1 : 0);
    return {
      place: `${file}:${source.slice(0, index).split('\n').length}`,
      pattern: literal(pattern),
      id: isFault ? literal(items[0]) : undefined,
      isFault,
      args: itemsFrom(args, 0).length,
    };
  });
}
