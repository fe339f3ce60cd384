/** The working of cooling, atomic weights and ordinal sums, and play in a sum of hot games. */
import type { Said } from '../../text/message';
import type { Player } from './common';
import type { Name, OperationStep, ValuedPosition } from './values';

/** The last step is about the whole game. */
export interface OperationWorking extends Said<'rule'> {
  steps: OperationStep[];
}

/** What the weight alone tells of one player, and that player's stop in the weight, to draw it by. */
export interface Lead {
  wins: 'always' | 'first' | null;
  stop: number;
}

export interface WeightWorking extends OperationWorking, Record<Player, Lead> {
  weight: string;
  /** A remote star, and how the game compares with it. */
  star: string;
  order: '<' | '>' | '||';
  /** The weight of each part of a sum, if all have one. */
  parts: ValuedPosition[];
}

/** `left` and `right` are the incentives, unless they are too many. */
export interface HotPart extends ValuedPosition, Partial<Record<Player, Name[]>> {
  mean: string;
  temperature: string;
  /** Its temperature as a share of the highest. */
  heat: number;
}

export interface HotMove {
  player: Player;
  part: number;
  to: Name;
  /** By how much it falls short of the best move. */
  loss?: string;
}

export interface LineOfPlay {
  moves: HotMove[];
  stop: string;
}

/** The player who starts follows each strategy, and the other plays perfectly. */
export interface HottestPlay extends Record<Player, Record<'hottest' | 'perfect', LineOfPlay>> {
  parts: HotPart[];
}

export interface ColonEdge {
  colour: string;
  /** The lower joint and the upper. The ground is 0, and edge i ends at joint i + 1. */
  ends: [number, number];
  /** The value of all that stands on it. */
  crown: string;
  /** The ordinal sum of the edge and its crown. */
  step: OperationStep;
}

export interface ColonWorking {
  edges: ColonEdge[];
  value: string;
}

export interface TheoryCalls {
  operationWorking: { args: { position: string }; result: OperationWorking };
  reducedWorking: { args: { position: string }; result: OperationWorking };
  weightWorking: { args: { position: string }; result: WeightWorking };
  hottestPlay: { args: { position: string }; result: HottestPlay };
  colonWorking: { args: { position: string }; result: ColonWorking };
}
