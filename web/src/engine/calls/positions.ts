import type { Outcome, Player } from './common';

export interface Evaluation {
  outcome: Outcome;
  /** A misère result has an outcome alone. */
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

export interface PositionCalls {
  evaluate: { args: { position: string; misere?: boolean }; result: Evaluation };
  winningMoves: { args: { position: string; player?: Player; misere?: boolean }; result: Move[] };
  compare: { args: { a: string; b: string }; result: Order };
}
