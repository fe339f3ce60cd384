/** What the widget asks of the engine, besides the summary. */
import type { NumberLine, Thermograph, TreeNode, ValueSummary, Working } from '../../engine/calls/values';
import { GrundyError } from '../../engine/error';
import { reasonOf } from '../../text/message';
import type { Comparison } from '../../views/value/comparison';
import type { Task } from '../base/computation';
import { TOPICS } from './topics/index';
import type { TopicContext } from './topics/topic';

export interface ViewRequest {
  mode: 'working' | 'number' | 'tree' | 'thermograph';
  position: string;
  days?: number;
}

/** One of these is set. */
export interface View {
  working?: Working;
  line?: NumberLine;
  tree?: TreeNode[];
  graph?: Thermograph;
  /** The game has a value, but is too large for this view. */
  refusal?: string;
}

const isLimit = (error: unknown): error is GrundyError =>
  error instanceof GrundyError && error.code === 'limit';

export const fetchView: Task<ViewRequest, View> = async ({ mode, ...args }, engine, options) => {
  try {
    if (mode === 'working') return { working: await engine.call('valueWorking', args, options) };
    if (mode === 'number') return { line: await engine.call('numberLine', args, options) };
    if (mode === 'tree') return { tree: await engine.call('gameTree', args, options) };
    return { graph: await engine.call('thermograph', args, options) };
  } catch (error) {
    if (isLimit(error)) return { refusal: reasonOf(error) };
    throw error;
  }
};

/** Gives what draws the topic, or else the error that says why it does not apply to this game. */
export const fetchTopic: Task<
  { mode: string; game: ValueSummary },
  ((context: TopicContext) => unknown) | GrundyError | undefined
> = async ({ mode, game }, engine, options) => {
  try {
    return await TOPICS.find((topic) => topic.mode === mode)?.fetch(game, engine, options);
  } catch (error) {
    if (error instanceof GrundyError && (error.code === 'limit' || error.code === 'unsupported'))
      return error;
    throw error;
  }
};

const OUTCOMES = { '=': 'P', '||': 'N', '>': 'L', '<': 'R' } as const;

/** The first game is in the engine's own spelling, and the second as it was typed. */
export const fetchComparison: Task<readonly [string, string], Comparison> = async (
  [a, typed],
  engine,
  options,
) => {
  const { text: b } = await engine.call('describePosition', { position: typed }, options);
  const position = `${a} - (${b})`;
  try {
    const difference = await engine.call('valueSummary', { position }, options);
    return { a, b, text: difference.text, outcome: difference.outcome, difference };
  } catch (error) {
    if (!isLimit(error)) throw error;
    return { a, b, text: position, outcome: OUTCOMES[await engine.compare(a, b, options)] };
  }
};
