/**
 * Games of one's own, `game{…}`: see docs/your-game.md. Such a game also goes wherever a rule or a position
 * does, so the scale, periods, play and homework need nothing from here.
 *
 * **Names.** The lines `name "Divisors"` and `about "Take a divisor of the heap."` give a game its `title` and
 * `rules`. The engine spells those lines first, as in `game{name "Divisors"; about "…"; n -> …}(12)`. Any call
 * may be given `games`, a text of such named games one after another. Its rules, positions and answers may
 * then say `divisors(12)`. Results spell the game in full, so they stand alone.
 *
 * **Boards.** A term's `name` is its `game{…}`, and its `kind` is one of these. A touch says what the move
 * leaves, so no two moves share one, and it does not depend on how the lines are written.
 *
 * | kind        | part                      | touch                                                        |
 * |-------------|---------------------------|--------------------------------------------------------------|
 * | own_number  | one number; many a term   | the numbers left, ascending                                  |
 * | own_tuple   | the numbers               | the numbers of each tuple left, one tuple after another      |
 * | own_list    | the numbers               | for each list left, its length and then its numbers          |
 * | own_squares | `rows`; none if empty     | the number of squares left. If that is unchanged: each changed cell, ascending, and its new character's code. If not: the first cell replaced, how many are, and the codes put in their place |
 *
 * Under `any order` the numbers keep their places. With `start`, a part has its hidden numbers too.
 */
import type { Said } from '../../text/message';
import type { Decimal, Outcome, Values } from './common';

export type GameShape = 'number' | 'tuple' | 'list' | 'strip' | 'grid';

export interface GameLine extends Said<'words'> {
  /** As it was typed, and where. */
  text: string;
  span: { start: number; end: number };
}

/** Why something could not be worked out, though the lines were read. */
export interface GameProblem extends Said<'message'> {
  id: string;
  /** The line at fault, if one is. */
  span?: { start: number; end: number };
}

export interface GameDescription {
  /** `game{…}`, to be used as a rule, or before a position in brackets. */
  rule: string;
  /** From the `name` and `about` lines. */
  title?: string;
  about?: string;
  /** A strip's lines name no direction but `across`. Both take any picture. */
  shape: GameShape;
  impartial: boolean;
  anyOrder: boolean;
  /** The names of a position's numbers. None for a list, strip or grid. */
  letters: string[];
  /** With a `start` line: the names of the numbers that one types. */
  startLetters?: string[];
  /** The characters that the lines of a strip or grid mention. */
  characters: string;
  /** Those of them that only Left ever puts down, and only Right. */
  pieces: { left: string; right: string };
  /** The name as one word, for a position: `empty_and_share`. The title is read too, in any case. */
  word?: string;
  /** Whether it can be the rule of a scale, and of a table. */
  hasScale: boolean;
  hasTable: boolean;
  /** The built-in rule that the lines are proved to be, such as `sub{1,2}` or `0.77`. */
  recognised?: string;
  lines: GameLine[];
  /** A position worth playing: what goes between the brackets. */
  sample: string;
}

/** Positions here are short, for display: `12`, `(3, 4)`, `2 and 5`, `"T.F"`. */
export interface GamePreview {
  /** The position in full, for `play` or `evaluate`, and in short. */
  position: string;
  from: string;
  /** One list for an impartial game, and otherwise Left's and Right's. Each has at most 24 moves. */
  moves: (Said<'words'> & { player?: 'left' | 'right'; to: string[]; more: boolean })[];
  outcome?: Outcome | 'D';
  value?: string;
  /** The first values: of heaps from 0, or else of the position's options. A draw has no value. */
  values: { of: string; outcome: Outcome | 'D'; value?: string }[];
  /** Positions that can repeat. The first comes again at the end. */
  cycle?: string[];
  /** What stopped the moves or the values. Whatever was found before it is still here. */
  problem?: GameProblem;
}

/** A `game{…}`, a heap rule, or `wythoff`, `fibonacci_nim`, `cutcake` or `chomp` (its bars of two rows). */
interface Tabled {
  rule: string;
  misere?: boolean;
}

/**
 * Each letter runs from `from` (0 if missing) through `size` numbers. There is an entry for each letter: one
 * for a row of heaps, two for a table. With `start`, either its letters or the whole tuple. At most 1,100,000
 * cells. They are listed with the last letter running fastest.
 */
interface Region extends Tabled {
  size: number[];
  from?: number[];
}

export interface ValueTable {
  letters: string[];
  impartial: boolean;
  /** The index in "PNLRD" of each cell's outcome, or 255 for a cell that is no position, or is refused. */
  outcomes: Uint8Array;
  /** Grundy values, or for a partizan game indices into `names`. Missing under misère play or with a cycle. */
  values?: Values;
  /** A value too long to show is the empty text. */
  names?: string[];
  pCount: number;
  cycle?: string[];
  /** Why the first refused cell was refused. */
  problem?: GameProblem;
}

export interface CellOption {
  /** In short, and the numbers of each part that the move leaves. They may lie outside the table. */
  text: string;
  parts: number[][];
  /** In a partizan game, whose move it is. */
  player?: 'left' | 'right';
  outcome: Outcome | 'D';
  value?: string;
  nimber?: Decimal;
}

export interface TableCell extends Said<'reason'> {
  /** In full, to play it. */
  position: string;
  outcome: Outcome | 'D';
  value?: string;
  /** The Grundy value, which is the least number that no option has. */
  mex?: Decimal;
  /** The first 2,000. */
  options: CellOption[];
  more: boolean;
}

export interface GuessResult extends Said<'verdict'> {
  letters: string[];
  /** 1 for each cell of the region that disagrees. */
  wrong: Uint8Array;
  wrongCount: number;
  /** How many cells were compared. */
  checked: number;
  /** The one with the least total. `verdict` says what is wrong there, and otherwise "agrees up to". */
  counterexample?: { at: number[]; cell: TableCell };
}

export interface StartingPoint extends Said<'title' | 'about'> {
  /** It never changes. */
  id: string;
  /** One to a line, without `game{}`. */
  lines: string;
  sample: string;
  shape: GameShape;
}

export interface OwnGameCalls {
  /** Reads lines, with or without `game{}` round them. It solves nothing, so it is quick at every key. */
  describeGame: { args: { lines: string }; result: GameDescription };
  /** `at` is what goes between the brackets, and is the sample if missing. It gives up after about a second. */
  previewGame: { args: { lines: string; at?: string }; result: GamePreview };
  /** It solves nothing. */
  describeTable: {
    args: { rule: string };
    result: Said<'words', 'title'> & Pick<GameDescription, 'letters' | 'startLetters' | 'impartial'>;
  };
  /** Progress is in positions. */
  valueTable: { args: Region; result: ValueTable };
  tableCell: { args: Tabled & { at: number[] }; result: TableCell };
  /** A formula for the value, or a condition for the P-positions. */
  testGuess: { args: Region & ({ formula: string } | { condition: string }); result: GuessResult };
  /** How many cells of a region are P-positions, and the first 100 of them. */
  countP: { args: Region; result: { count: number; of: number; first: number[][] } };
  startingPoints: { args: object; result: StartingPoint[] };
}
