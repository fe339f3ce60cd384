/** Moves and positions as text. */
import type { PlayMove } from '../../engine/calls/positions';
import { typeset } from '../typeset';

const LONGEST_SHOWN = 600;

export const shortened = (text: string, longest = LONGEST_SHOWN): string =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

export const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The engine's words for a move, with any values in them typeset. */
export const wordsOf = ({ words }: PlayMove): string => words.replace(/\S*[*^{]\S*|(?<= )-\d\S*/g, typeset);
