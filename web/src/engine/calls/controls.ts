/** How a question is answered by pointing. Each control says what it sends, which the engine always reads. */
import type { Said } from '../../text/message';
import type { Player } from './common';

export interface Choice extends Said<'label'> {
  send: string;
  /** An option that the teacher wrote is `verbatim`. */
  label: string;
}

export type Control =
  /** Sends the chosen one. With `several`, all the chosen with commas between, or `none`. */
  | { kind: 'choice'; choices: Choice[]; several?: true }
  /** Sends digits. If not `whole`, also a minus sign, and `/` or a decimal point. */
  | { kind: 'number'; whole: boolean }
  /** Sends a value in plain notation: `-3/4`, `^*`, `*2`, `{1|0}`. */
  | { kind: 'value' }
  /**
   * One entry for each of `cells`: one of the `choices`, or else a whole number, or with `values` a value with no
   * space in it. A table has `rows` and `columns`, which are headings, and `letters`, which name those two.
   */
  | {
      kind: 'cells';
      choices?: Choice[];
      values?: true;
      rows?: string[];
      columns?: string[];
      letters?: string[];
    }
  /** Sends the `to` of a move of `player`, or `none`. With `several`, one to a line. */
  | { kind: 'move'; position: string; player: Player; misere: boolean; several?: true }
  /** The student is `player`. See `first`. */
  | { kind: 'play'; position: string; player: Player; misere: boolean }
  /** Sends a formula, or a condition, in these letters. */
  | { kind: 'formula' | 'condition'; letters: string[] }
  /** A field for each name. Sends their texts, in this order, one to a line. */
  | { kind: 'positions'; names: string[] }
  /** A line of text, or a written answer of any number of lines. */
  | { kind: 'text' | 'written' };

export interface RulesShown extends Said<'title' | 'rules'> {
  title: string;
  /** They say which side is Left, if the game has sides. */
  rules: string;
}
