import type { Message, Said } from '../../text/message';
import type { Decimal, Outcome, Player } from './common';
import type { OtherNames } from './positions';

/** A value's name, or null where it is too long to show or is not known. */
export type Name = string | null;

export interface ValuedPosition {
  text: string;
  value: Name;
}

/** What happens when one player moves first. */
export interface Start {
  wins: boolean;
  /** The player has no move at all. */
  stuck?: boolean;
  /** One winning move, unless the moves are too many to look through. */
  move?: ValuedPosition & Said<'words'>;
}

export interface ValueFacts {
  /** A tepid game is a number other than 0, plus an infinitesimal. */
  kind: 'number' | 'nimber' | 'infinitesimal' | 'tepid' | 'hot';
  birthday: Decimal;
  leftStop: string;
  rightStop: string;
  mean: string;
  temperature: string;
}

export interface ValueSummary extends Record<Player, Start>, OtherNames {
  /** The canonical spelling of the position. */
  text: string;
  outcome: Outcome;
  /** Some term is a heap or a board. */
  hasBoard: boolean;
  /** Both are missing where the value is out of reach, or is pending. */
  value?: Name;
  facts?: ValueFacts;
  /** `winnerFirst` has left out the winning moves, and any slow values. */
  pending?: true;
  /** The parts of a sum of 2 to 12. */
  parts: ValuedPosition[];
  /** How many of those are hot. */
  hotParts: number;
  impartial: boolean;
  /** It is one Hackenbush picture that the colon principle can be shown on. */
  isTree: boolean;
  /** The value is too long for its atomic weight or reduced form to be found unasked. */
  isLong?: true;
  /** The whole position is one function, or an ordinal sum, whose name is a colon. */
  operation?: { name: string; operands: string[] };
}

/** An operation's rule, applied to one game. A value that is too long to show is written `{…}`. */
export interface OperationStep {
  /** Such as `cool({4|1}, 1)`. */
  subject: string;
  /** What the rule gives, and then simpler forms of that. */
  forms: string[];
  value: string;
  /** Whether the forms equal the value. If not, the reasons lead from the one to the other. */
  isEquation: boolean;
  reasons: string[];
  said: { reasons: Message[] };
  /** The least and greatest integers, where a remote star chooses an atomic weight among several. */
  fitting?: [string, string];
}

/** An index into a working's `names`. */
export type ValueId = number;

/** `struck` and `by` are places among the player's options. */
interface Removal {
  player: Player;
  struck: number[];
}

/** `left` and `right` are the form before the step. */
export type WorkingStep = Record<Player, ValueId[]> &
  (
    | ({ kind: 'repeated' } & Removal)
    | ({ kind: 'dominated'; by: number } & Removal)
    | ({ kind: 'reversible'; reply: ValueId; replacements: ValueId[] } & Removal)
    | { kind: 'number' }
    | { kind: 'canonical' }
  );

/** `left` and `right` are the options as positions. Their values are the first step's form. */
export interface Working extends Record<Player, string[]> {
  steps: WorkingStep[];
  value: ValueId;
  names: Name[];
}

/** An exact number, and where to draw it. The origin and the unit of `at` are the picture's own. */
export interface Mark {
  text: string;
  at: number;
}

/** One end of the numbers that a player's options allow, and the option that sets it. */
export interface Bound extends Mark {
  included: boolean;
  option: Name;
}

/** A number in the tree of birthdays. */
export interface Birth extends Mark {
  /** Its birthday, if it is on the way down to the value. */
  day?: Decimal;
  /** None, or the lesser and the greater. */
  children: Birth[];
}

export interface NumberLine {
  low: Bound | null;
  high: Bound | null;
  /** Only if the game is a number, which is then at 0. The root is the first of the last `days` of the descent. */
  births?: Birth;
}

/** A wall runs straight from corner to corner, and straight up from the last. */
export type Wall = { score: Mark; tax: Mark }[];

/** The mean is at 0. */
export interface Thermograph extends Record<Player, Wall> {
  mean: string;
  temperature: string;
  /** For a hot game, the inner walls of its first few canonical options. */
  options: { player: Player; value: Name; wall: Wall }[];
  /** For a hot game, the taxes at which a control comes to rest, from 0 to a little past the temperature. */
  taxes: Mark[];
}

/** A game under a tax. The marks are those of its thermograph: `left` and `right` are the stops. */
export interface Cooled extends Record<Player, Mark> {
  tax: Mark;
  phase: 'hot' | 'freezing' | 'frozen';
  step: OperationStep;
}

/** The root comes first, and is its own parent. Every other node comes after its parent. */
export interface TreeNode extends ValuedPosition {
  outcome: Outcome;
  parent: number;
  mover: Player;
  /** All its moves are in the tree, up to symmetry. */
  whole: boolean;
}

export interface ValueCalls {
  valueSummary: { args: { position: string; winnerFirst?: boolean }; result: ValueSummary };
  valueWorking: { args: { position: string }; result: Working };
  numberLine: { args: { position: string; days?: number }; result: NumberLine };
  thermograph: { args: { position: string }; result: Thermograph };
  cooling: { args: { position: string; tax: string }; result: Cooled };
  gameTree: { args: { position: string }; result: TreeNode[] };
}
