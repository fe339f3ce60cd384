/** Moves and positions as text. */
import { html, type TemplateResult } from 'lit';
import type { PlayMove, PositionDescription, RulesetInfo } from '../../engine/calls/positions';
import { byName } from '../../text/game-names';
import { textOf } from '../../text/message';
import { say } from '../../text/say';
import { spoken, typeset } from '../typeset';

const LONGEST_SHOWN = 600;
export const LONGEST_LABEL = 26;

/** A named game is shown by its name. */
export function shortened(whole: string, longest = LONGEST_SHOWN): string {
  const text = byName(whole);
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** A value on one line, with words for a screen reader, which would skip its signs. */
export const formula = (ascii: string, longest?: number): TemplateResult =>
  html`<span class="math" role="math" aria-label=${shortened(spoken(ascii))}
    >${shortened(typeset(ascii), longest)}</span
  >`;

export const worthBadge = (value: string): TemplateResult =>
  html`<span class="worth">${formula(value, 60)}</span>`;

/** A move's words are a whole command, which takes a capital where it stands alone. */
export const asCaption = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The engine's words for a move, with any values in them typeset, or else spelt out by `spoken`. */
export const wordsOf = ({ said }: PlayMove, render = typeset): string => textOf(said.words, render);

export const titleOf = ({ said }: RulesetInfo): string => textOf(said.title);

/** In a sum of different games, the words alone may not say where a move is. A value's moves name it. */
export function wordsIn({ terms }: PositionDescription, move: PlayMove, render = typeset): string {
  const term = terms[move.term];
  const named = term && term.kind !== 'value' && terms.some(({ name }) => name !== term.name);
  const words = wordsOf(move, render);
  return named
    ? say('{move} ({game})', { move: words, game: shortened(titleOf(term), LONGEST_LABEL) })
    : words;
}
