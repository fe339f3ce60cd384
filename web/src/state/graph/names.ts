/** Lists of vertex names in attributes: `b c`, `"1,2,3" a`, and `a 40 0, b 120 80` for places. */

export interface Point {
  x: number;
  y: number;
}

export type Places = ReadonlyMap<string, Point>;

/** A place further out would make the picture too large to draw. */
const FARTHEST = 20_000;

/** Words that the graph reader could take for a header, or for the start of DOT. */
const RESERVED = /^(?:from|source|vertex|node|position|graph|digraph|strict)$/i;

/** The name as both an attribute and the text of a graph read it back. */
export function spell(name: string): string {
  const plain = /^[\p{L}\p{M}\p{N}_]+$/u.test(name) && !RESERVED.test(name);
  return plain ? name : `"${name.replace(/["\\]/g, '\\$&')}"`;
}

export function parseNames(text: string | null): string[] {
  const found = (text ?? '').matchAll(/"((?:[^"\\]|\\.)*)"|“([^“”]*)”|[^\s,;]+/gsu);
  return Array.from(
    found,
    ([bare, straight, curly]) => straight?.replace(/\\(["\\])/g, '$1') ?? curly ?? bare,
  );
}

export function formatNames(names: readonly string[]): string {
  return names.map(spell).join(' ');
}

export function parsePlaces(text: string | null): Places {
  const words = parseNames(text);
  const places = new Map<string, Point>();
  for (let i = 0; i + 2 < words.length; i += 3) {
    const [name = '', ...numbers] = words.slice(i, i + 3);
    const [x = NaN, y = NaN] = numbers.map((number) => Number(number.replace(/[–−]/, '-')));
    if (Math.hypot(x, y) <= FARTHEST) places.set(name, { x, y });
  }
  return places;
}

export function formatPlaces(places: Places): string {
  return Array.from(places, ([name, { x, y }]) => `${spell(name)} ${Math.round(x)} ${Math.round(y)}`).join(
    ', ',
  );
}
