import type { Message, Said } from '../../text/message';
import type { Decimal, Outcome, Player } from './common';

/** Each is there only where it applies. The last two are found only for a value of up to 400 characters. */
export interface OtherNames {
  /** The value as an uptimal, such as `^[2]*`, where `value` needs braces for it. */
  name?: string;
  /** Of an infinitesimal that is no nimber, and has one. */
  atomicWeight?: string;
  /** The reduced canonical form of a hot game, where it differs from the value. */
  reduced?: string;
}

export interface Evaluation<Letter = Outcome> extends OtherNames {
  /** D, a draw, is only for a game of one's own in which play can repeat. Such a game has a `cycle` and no value. */
  outcome: Letter;
  cycle?: string[];
  /** Missing under misère play, and where the value is out of reach or too long to write. */
  value?: string;
  mean?: string;
  temperature?: string;
  leftStop?: string;
  rightStop?: string;
}

export interface Move {
  to: string;
}

export type Order = '=' | '<' | '>' | '||';

export interface RulesetInfo extends Said<'title' | 'rules'> {
  /** As it is typed: `domineering`, `sub{1,2}`. Empty for a value. */
  name: string;
  /** `heaps`, `value`, a kind of own-games.ts, or the name again: it picks the board to draw. */
  kind: string;
  title: string;
  /** The rules, in two sentences. */
  rules: string;
  /** For a game that is written in the rule language: the same game as `game{…}`. */
  lines?: string;
}

/**
 * One heap, value or board. Each ruleset says what its numbers and cells mean, and what a move touches.
 * Cells count from 0, row by row.
 *
 * | kind        | numbers                      | rows                  | touch                             |
 * |-------------|------------------------------|-----------------------|-----------------------------------|
 * | heaps       | the size                     |                       | the amount taken, each heap left  |
 * | value       |                              |                       | which option                      |
 * | domineering |                              | `.` free, `#` blocked | the two cells                     |
 * | toads       |                              | one, of `T` `F` `.`   | from, to                          |
 * | clobber     |                              | `x` `o` `.`           | from, to                          |
 * | cutcake     | rows, columns                |                       | 0 and the rows above the cut, or 1 and the columns left of it |
 * | hackenbush  | each edge's ends; 0 = ground | one, `B` `R` `G` an edge | which edge                     |
 * | wythoff     | the two heaps                |                       | the two heaps left                |
 * | fibonacci_nim | the heap, the most to take |                       | the amount taken                  |
 * | turtles, mock_turtles, ruler |             | one, of `H` `T`       | the coins turned, left to right   |
 * | chomp       | the rows' lengths            |                       | the row and column bitten         |
 * | northcott   |                              | `x` `o` `.`           | from, to                          |
 * | cram        |                              | `.` free, `#` blocked | the two cells                     |
 */
export interface Part {
  /** The part as a position of its own, without the term's sign. */
  text: string;
  numbers: Decimal[];
  rows: string[];
}

export interface Term extends RulesetInfo {
  /** Without the sign. */
  text: string;
  /** In a negated term the players change places. */
  negated: boolean;
  impartial: boolean;
  /** One, except that a term of heaps has a part for each heap. */
  parts: Part[];
}

export interface PositionDescription {
  /** The canonical spelling. */
  text: string;
  impartial: boolean;
  terms: Term[];
}

export interface Place {
  term: number;
  part: number;
}

export interface PlayMove extends Move, Place, Said<'words'> {
  touch: Decimal[];
  /** A command in lower case: "take 2 from the heap of 10, leaving 8". */
  words: string;
  /** What the part becomes, as a position of its own. */
  result: string;
}

export interface Turn {
  position: string;
  /** Who is to move; Left if missing. */
  player?: Player;
  misere?: boolean;
}

export interface LegalMoves {
  moves: PlayMove[];
  /** Parts with too many moves to list (over 2,000). `makeMove` checks a typed one. */
  unlisted: Place[];
  /** Set when the player cannot move, so that the game is over. */
  winner?: Player;
}

/** One step of a ruleset's own account of a position, such as a Zeckendorf sum or a fusion. */
export interface ExplanationStep extends Said<'text'> {
  text: string;
  /** The position to draw beside the text, and what to mark on it, in the ruleset's terms. */
  position?: string;
  marks: Decimal[];
}

export interface PartAnalysis extends Place {
  text: string;
  /** With the term's sign. Missing under misère play, or where only the outcome is known. */
  value?: string;
  /** n, where the value is ∗n. */
  nimber?: Decimal;
  steps: ExplanationStep[];
}

export interface Analysis {
  parts: PartAnalysis[];
  value?: string;
  /** The nim-sum, where every part is a nimber. */
  nimber?: Decimal;
  outcome: Outcome | 'D';
  cycle?: string[];
  /** Whether the player to move can force a win. */
  wins: boolean;
  /** The first 200. */
  winningMoves: PlayMove[];
  /** False if there are, or may be, more winning moves than those listed. */
  complete: boolean;
  /** `winnerFirst` has left out values that are worth asking for. */
  pending?: true;
  /** Under misère play, or with a cycle: how the outcome was decided, in a sentence. */
  reason?: string;
  said?: { reason: Message };
}

export interface MoveReview {
  /** Whether the mover could force a win before the move, and still can after it. */
  couldWin: boolean;
  stillWins: boolean;
  /** A winning move, where this one threw the game away. */
  better?: PlayMove;
}

export interface PositionCalls {
  outcome: { args: { position: string; misere?: boolean }; result: { outcome: Outcome | 'D' } };
  evaluate: { args: { position: string; misere?: boolean }; result: Evaluation<Outcome | 'D'> };
  winningMoves: { args: { position: string; player?: Player; misere?: boolean }; result: Move[] };
  compare: { args: { a: string; b: string }; result: Order };

  /** Every game but the heap rules, with a position worth playing. */
  rulesets: { args: object; result: (RulesetInfo & { example: string; impartial: boolean })[] };
  /** What to draw. It computes no value, so it is always quick. */
  describePosition: { args: { position: string }; result: PositionDescription };
  legalMoves: { args: Turn; result: LegalMoves };
  /**
   * The move with this touch, or a `syntax` error that says why there is none. For a heap, the last heap left
   * may be omitted: [3] takes 3, and [3, 10] takes 3 and splits off 10.
   */
  makeMove: { args: Turn & Place & { touch: (Decimal | number)[] }; result: PlayMove };
  /**
   * The engine's move; none if the game is over. `mistakes` is the percentage of turns on which it moves at
   * random. `perfect` is false after such a turn, and where the position is too large to solve.
   */
  chooseMove: {
    args: Turn & { mistakes?: number; seed?: string };
    result: { move?: PlayMove; perfect: boolean };
  };
  /** With `winnerFirst`, it does not wait for the value of a large board. */
  analyse: { args: Turn & { winnerFirst?: boolean }; result: Analysis };
  /** Whether `player`, in moving from `position` to `to`, threw the game away. */
  reviewMove: { args: Turn & { to: string }; result: MoveReview };
  /** The misère outcomes of single heaps from 0: 1 for N, 0 for P. Shorter than `count` past the limit. */
  misereRow: { args: { rule: string; count: number }; result: Uint8Array };
}
