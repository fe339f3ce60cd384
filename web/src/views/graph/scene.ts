/** What is shown on a graph at one moment, whether as a picture, a table or a file. */
import type { GraphOutcome } from '../../engine/calls/graphs';
import type { LabelledGraph } from '../../engine/graph';
import { say } from '../../text/say';
import { VERTEX_HEIGHT } from './geometry';

export type Ends = readonly [from: number, to: number];

export interface Marks {
  /** Whether a vertex's label may be seen. */
  labelled: (vertex: number) => boolean;
  /** The reader's own label for a vertex whose true one is not shown. */
  written?: (vertex: number) => Label | undefined;
  /** It is ringed, and its arrows stand out. */
  chosen?: number;
  /** A vertex that the last step labelled. */
  latest?: number;
  /** One arrow that stands out. */
  arrow?: Ends;
  /** A vertex for each token. */
  tokens?: readonly number[];
}

export interface Scene extends Marks {
  graph: LabelledGraph;
  /** P and N, instead of values. */
  outcomes: boolean;
  /** Smith's values, which the vertices that can reach a cycle have too. */
  smith?: boolean;
  marked: readonly number[];
}

export interface Label {
  text: string;
  /** Of ∞. */
  subscript?: string;
  outcome: GraphOutcome;
}

export function labelOf(
  { graph, labelled, written, outcomes, smith }: Scene,
  vertex: number,
): Label | undefined {
  if (!labelled(vertex)) return written?.(vertex);
  const outcome = graph.outcome(vertex);
  const value = smith ? graph.smith(vertex) : graph.value(vertex);
  if (smith && value === undefined) return { text: '∞', subscript: graph.subscripts(vertex).join(), outcome };
  return { text: String((outcomes ? undefined : value) ?? outcome), outcome };
}

/** On one line, as it is typed. */
export const labelText = ({ text, subscript }: Label): string => (subscript ? `${text}(${subscript})` : text);

export function outcomeInWords(outcome: GraphOutcome): string {
  return { P: say('P-position'), N: say('N-position'), D: say('drawn') }[outcome];
}

/** P is round and N is square, as in every widget. */
export function cornerRadius(scene: Scene, vertex: number): number {
  const outcome = labelOf(scene, vertex)?.outcome;
  return outcome === 'P' ? VERTEX_HEIGHT / 2 : outcome === 'N' ? 5 : 16;
}

export function tokensOn({ tokens = [] }: Scene, vertex: number): number {
  return tokens.filter((token) => token === vertex).length;
}
