/** What a student is told about the entry that they gave for a cell. */
import type { HeapMove } from '../../engine/calls/heaps';
import type { Engine } from '../../engine/engine';
import { textOf } from '../../text/message';
import { paragraph, say } from '../../text/say';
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

/** A move that reaches the value. */
async function moveTo(
  value: number,
  engine: Engine,
  rule: string,
  heap: number,
): Promise<HeapMove | undefined> {
  return (await engine.call('heapOptions', { rule, heap, value, most: 1 })).moves[0];
}

function missedValue(move: HeapMove): string {
  const args = { taken: move.taken, left: leftOver(move), value: worth(move) };
  const moral = say('The mex is a value that no move reaches.');
  if (move.text !== undefined)
    return paragraph(
      say('You missed the move to {left}, with value {value}.', { left: args.left, value: args.value }),
      moral,
    );
  const missed = move.taken
    ? say('You missed a move: taking {taken} leaves {left}, with value {value}.', args)
    : say('You missed a move: splitting it leaves {left}, with value {value}.', args);
  return paragraph(missed, moral);
}

function missedWin(move: HeapMove): string {
  const [taken, left] = [move.taken, leftOver(move)];
  if (move.text !== undefined) return say('You missed the move to {left}, a P-position.', { left });
  return taken
    ? say('You missed a move: taking {taken} leaves {left}, a P-position.', { taken, left })
    : say('You missed a move: splitting it leaves {left}, a P-position.', { left });
}

export const judgeValue: Judge = async (engine, rule, { heap, reached }, answer) => {
  const { value, correct, ...mistake } = await engine.call('scaleAnswer', { rule, heap, answer });
  const set = setText(reached);
  if (correct)
    return { heap, correct, words: say('Right: G({heap}) = mex {set} = {value}.', { heap, set, value }) };
  const move = mistake.reached ? await moveTo(Number(value), engine, rule, heap) : undefined;
  const reach = reached.length > 0 ? say('The moves reach {set}.', { set }) : say('There is no move.');
  const reason = move ? missedValue(move) : paragraph(reach, mistake.said && textOf(mistake.said.advice));
  return { heap, correct, words: paragraph(say('Not {answer}.', { answer: value }), reason) };
};

/** The answer is P or N. */
export const judgeOutcome: Judge = async (engine, rule, working, answer) => {
  const { heap, misere } = working;
  const correct = answer === outcomeOf(working);
  if (correct) return { heap, correct, words: say('Right: heap {heap} is {answer}.', { heap, answer }) };
  const move = answer === 'P' && !misere ? await moveTo(0, engine, rule, heap) : undefined;
  const reason = move ? missedWin(move) : outcomeReason(working);
  return { heap, correct, words: paragraph(say('Not {answer}.', { answer }), reason) };
};
