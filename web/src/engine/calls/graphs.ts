import type { Message, Said } from '../../text/message';
import type { NimSum } from './nimbers';

/** `D` is a draw: best play goes on for ever. */
export type GraphOutcome = 'P' | 'N' | 'D';

export interface Vertex {
  name: string;
  /** Missing where a cycle can be reached. */
  value?: number;
  outcome: GraphOutcome;
  /** Smith's extended Grundy value: `2`, or `inf(0,1)` with the finite values of its options. */
  smith: string;
}

export interface GraphResult {
  /** In the order in which they were first named. */
  vertices: Vertex[];
  /** The names round one cycle. It is empty if the game always ends. */
  cycle: string[];
  /** Whatever in the text was left out or could have been meant otherwise, such as a header. */
  notes: string[];
}

/** A labelled graph as it crosses from the engine. A vertex is its index in the columns. */
export interface GraphColumns {
  /** Each is followed by a line end. */
  names: string;
  /** The options of v run from `starts[v]` to `starts[v + 1]` in `options`. */
  starts: Uint32Array;
  options: Uint32Array;
  /** 2³² − 1 stands for no value. */
  values: Uint32Array;
  /** A letter for each vertex. */
  outcomes: string;
  /** Each vertex comes after those that explain its label: terminals first, and draws last. */
  order: Uint32Array;
  cycle: Uint32Array;
  /** Missing if there is no cycle, where Smith's values are the Grundy values. */
  smith?: {
    /** The mex of the options' finite values, which is the vertex's own value if that is finite. */
    mexes: Uint32Array;
    /** The order in which the finite values are found. 2³² − 1 stands for an infinite one. */
    ranks: Uint32Array;
  };
  notes: string[];
  said: { notes: Message[] };
}

export interface LabelVerdict extends Said<'feedback'> {
  correct: boolean;
  /** What was missed, without the right label. */
  feedback: string;
  /** The option that the feedback speaks of. */
  witness?: number;
}

export interface TokenMove {
  from: number;
  to: number;
  leaves: GraphOutcome;
}

export interface GraphTurn extends Said<'reason'> {
  outcome: GraphOutcome;
  /** Every move, once each. A best one is first. */
  moves: TokenMove[];
  /** Missing if some token stands on a vertex that has no value. */
  sum?: NimSum;
  /** Of the tokens whose Smith values are finite. */
  finiteSum: NimSum;
  /** How the outcome follows from Smith's values. */
  reason: string;
}

/** The text of a graph, or of an impartial position. `position` insists on the second. */
export type GraphSource = { text: string } | { position: string };

export interface GraphCalls {
  labelGraph: { args: GraphSource; result: GraphColumns };
  /** The answer is a value in digits, an outcome, or `inf`. With `smith`, every vertex has a value. */
  judgeLabel: {
    args: GraphSource & { vertex: string; answer: string; smith?: boolean };
    result: LabelVerdict;
  };
  /** Why a vertex has its Smith value. */
  smithReason: { args: GraphSource & { vertex: string }; result: { reason: string } & Said<'reason'> };
  graphTurn: { args: GraphSource & { tokens: string[] }; result: GraphTurn };
}
