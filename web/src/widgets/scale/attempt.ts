/** What a student is told about the entry that they gave for a cell. */
import type { HeapMove } from '../../engine/calls/heaps';
import type { Engine } from '../../engine/engine';
import {
  leftOver,
  outcomeOf,
  outcomeReason,
  setText,
  worth,
  type HeapWorking,
} from '../../views/heap-working';

export interface Attempt {
  heap: number;
  correct: boolean;
  words: string;
}

export type Judge = (engine: Engine, rule: string, working: HeapWorking, answer: string) => Promise<Attempt>;

/** Names a move that reaches the value, and goes on to `describe` what it leaves. */
async function missedMove(
  engine: Engine,
  question: { rule: string; heap: number; value: number },
  describe: (move: HeapMove) => string,
): Promise<string> {
  const [move] = (await engine.call('heapOptions', { ...question, most: 1 })).moves;
  if (!move) return '';
  const action = move.taken ? `taking ${move.taken}` : 'splitting it';
  return `You missed a move: ${action} leaves ${leftOver(move)}, ${describe(move)}.`;
}

export const judgeValue: Judge = async (engine, rule, { heap, reached }, answer) => {
  const { value, correct, ...mistake } = await engine.call('scaleAnswer', { rule, heap, answer });
  if (correct) return { heap, correct, words: `Right: G(${heap}) = mex ${setText(reached)} = ${value}.` };
  const explain = (move: HeapMove): string =>
    `with value ${worth(move)}. The mex is a value that no move reaches`;
  const reason = mistake.reached
    ? await missedMove(engine, { rule, heap, value: Number(value) }, explain)
    : `${reached.length > 0 ? `The moves reach ${setText(reached)}.` : 'There is no move.'} ${mistake.advice ?? ''}`;
  return { heap, correct, words: `Not ${value}. ${reason}` };
};

/** The answer is P or N. */
export const judgeOutcome: Judge = async (engine, rule, working, answer) => {
  const { heap, misere } = working;
  const correct = answer === outcomeOf(working);
  if (correct) return { heap, correct, words: `Right: heap ${heap} is ${answer}.` };
  const reason =
    answer === 'P' && !misere
      ? await missedMove(engine, { rule, heap, value: 0 }, () => 'a P-position')
      : outcomeReason(working);
  return { heap, correct, words: `Not ${answer}. ${reason}` };
};
