/** What a student is told about the entry that they gave for a cell. */
import type { HeapMove } from '../../engine/calls/heaps';
import type { Engine } from '../../engine/engine';
import { leftOver, letterOf, outcomeReason, setText, worth, type Working } from './working';

export interface Attempt {
  heap: number;
  correct: boolean;
  words: string;
}

async function reachedBy(
  engine: Engine,
  rule: string,
  heap: number,
  value: number,
  describe = (move: HeapMove): string => `with value ${worth(move)}`,
): Promise<string> {
  const [move] = (await engine.call('heapOptions', { rule, heap, value, most: 1 })).moves;
  if (!move) return '';
  const action = move.taken ? `taking ${move.taken}` : 'splitting it';
  return `You missed a move: ${action} leaves ${leftOver(move)}, ${describe(move)}.`;
}

async function valueMistake(engine: Engine, rule: string, working: Working, value: number): Promise<string> {
  const { heap, reached } = working;
  if (reached.some(([first, last]) => first <= value && value <= last)) {
    return `${await reachedBy(engine, rule, heap, value)} The mex is a value that no move reaches.`;
  }
  if (reached.length === 0)
    return 'There is no move, so the set is empty. What is the least number not in it?';
  const hint =
    value === (reached.at(-1)?.[1] ?? 0) + 1
      ? 'The mex is not the largest value plus one. Count up from 0, and stop at the first gap.'
      : `No move reaches ${value}, but a smaller number is missing too. Count up from 0.`;
  return `The moves reach ${setText(reached)}. ${hint}`;
}

/** `answer` is a whole number, or P or N. */
export async function judge(
  engine: Engine,
  rule: string,
  working: Working,
  answer: string,
): Promise<Attempt> {
  const { heap, mex, misere, reached } = working;
  const right = (words: string): Attempt => ({ heap, correct: true, words: `Right: ${words}` });
  const wrong = (words: string): Attempt => ({ heap, correct: false, words: `Not ${answer}. ${words}` });
  if (answer === 'P' || answer === 'N') {
    if (answer === (misere?.outcome ?? letterOf(mex))) return right(`heap ${heap} is ${answer}.`);
    const missed =
      answer === 'P' && !misere ? await reachedBy(engine, rule, heap, 0, () => 'a P-position') : '';
    return wrong(missed || outcomeReason(working));
  }
  const digits = answer.normalize('NFKC').replace(/^[\s*∗]+|\s+$/g, '');
  if (!/^\d{1,9}$/.test(digits)) {
    return { heap, correct: false, words: 'A value is a whole number: 0, 1, 2 and so on.' };
  }
  if (Number(digits) === mex) return right(`G(${heap}) = mex ${setText(reached)} = ${mex}.`);
  return wrong(await valueMistake(engine, rule, working, Number(digits)));
}
