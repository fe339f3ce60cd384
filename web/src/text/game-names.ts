/** Games of one's own in the engine's spelling, which puts a name first: `game{name "Divisors"; …}(12)`. */

/** A whole `game{…}`, with its name if it has one. */
export const OWN_GAME = /game\{(?:name "([^"]*)")?(?:"[^"]*"|\{[^{}"]*\}|[^{}"])*\}/g;

export const hasOwnGame = (text: string): boolean => text.search(OWN_GAME) >= 0;

/** With each named game shown by its name: `Divisors(12)`. */
export const byName = (text: string): string => text.replace(OWN_GAME, (game, name?: string) => name ?? game);

/** Rewrites the text around such games. Their lines have signs of their own, which are no values. */
export function aroundGames(text: string, rewrite: (between: string) => string): string {
  let [result, at] = ['', 0];
  for (const { 0: game, 1: name, index } of text.matchAll(OWN_GAME)) {
    result += rewrite(text.slice(at, index)) + (name ?? game);
    at = index + game.length;
  }
  return result + rewrite(text.slice(at));
}

/** What stands between the brackets of a position of one such game. */
export const bracketed = (position: string): string => position.replace(OWN_GAME, '').slice(1, -1);

/** Without the `name` and `about` lines of its games. */
export const withoutTitles = (text: string): string =>
  text.replace(/(?<=game\{)(?:(?:name|about) "[^"]*"; *)+/g, '');

/** For a place with no room for the lines: each game is its name, or else `game{…}`. */
export const abridged = (text: string): string =>
  text.replace(OWN_GAME, (_, name?: string) => name ?? 'game{…}');
