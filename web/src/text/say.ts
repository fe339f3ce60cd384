/** The page's own words, as plain text. Each pattern is a literal, which a script gathers into the catalogue. */
import { filled, listed } from './format';

export type Args = Record<string, string | number | bigint>;

/** `say('Heap {heap} has {moves, plural, one {# move} other {# moves}}.', { heap, moves })`. */
export function say(pattern: string, args: Args = {}): string {
  return filled(pattern, args).join('');
}

/** Words in a table that outlives a change of language. */
export type Label = () => string;

/** What went wrong. Programs and tests know it by the id, which never changes, however it is worded. */
export interface Complaint {
  id: string;
  message: string;
}

export function fault(id: string, pattern: string, args: Args = {}): Complaint {
  return { id, message: filled(pattern, args).join('') };
}

/** Whole sentences, one after another. Those that are missing are left out. */
export const paragraph = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** "a, b and c". */
export const allOf = (items: readonly string[]): string => listed(items, 'all').join('');

/** "a, b or c". */
export const anyOf = (items: readonly string[]): string => listed(items, 'any').join('');

/** "a or b or c", for items that have commas of their own. */
export const eitherOf = ([head = '', ...rest]: readonly string[]): string =>
  rest.reduce((first, second) => say('{first} or {second}', { first, second }), head);

export const playerName = (player: 'left' | 'right'): string =>
  player === 'left' ? say('Left') : say('Right');
