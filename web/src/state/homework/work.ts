/** What a student has done on one question, and what it earns. */
import type { Marking } from '../../engine/calls/homework';
import { Fields } from './fields';
import { LONGEST_LINE, MOST_ATTEMPTS, MOST_HINTS, type SheetQuestion } from './sheet';

export const LONGEST_ANSWER = 20_000;

export interface Work {
  /** The key of the question. */
  question: string;
  /** The answers that were checked, in order. */
  tries: string[];
  /** How many hints were opened. */
  hints?: number;
  /** Whether the worked solution was opened. */
  solution?: boolean;
  /** What is typed and not yet checked. It is never handed in. */
  draft?: string;
}

export function readWork(value: unknown, index: number): Work {
  const fields = new Fields(value, `Answer ${index + 1}`);
  const isAnswer = (text: unknown): text is string =>
    typeof text === 'string' && text.length <= LONGEST_ANSWER;
  const tries = fields.list('tries', MOST_ATTEMPTS);
  return {
    question: fields.text('question', LONGEST_LINE) ?? fields.wrong('question', 'given'),
    tries: tries.every(isAnswer) ? tries : fields.wrong('tries', 'a list of answers as text'),
    hints: fields.number('hints', 0, MOST_HINTS),
    solution: fields.flag('solution'),
    draft: fields.text('draft', LONGEST_ANSWER),
  };
}

export const pointsOf = (question: SheetQuestion): number => question.points ?? 1;

/** The best of the attempts that the teacher allows: all the points if correct, and half if unsimplified. */
export function earned(question: SheetQuestion, markings: Pick<Marking, 'verdict'>[]): number {
  const verdicts = markings.slice(0, question.attempts).map(({ verdict }) => verdict);
  return (
    pointsOf(question) * (verdicts.includes('correct') ? 1 : verdicts.includes('unsimplified') ? 0.5 : 0)
  );
}

/** The index of the attempt that earned the points, or else of the last. */
export function countedTry(markings: Pick<Marking, 'verdict'>[]): number {
  const verdicts = markings.map(({ verdict }) => verdict);
  const best = (['correct', 'unsimplified'] as const).find((verdict) => verdicts.includes(verdict));
  return best ? verdicts.indexOf(best) : verdicts.length - 1;
}

export function isFinished(question: SheetQuestion, work: Work, markings: Marking[]): boolean {
  const spent = work.tries.length >= (question.attempts ?? Infinity);
  return spent || work.solution === true || markings.some(({ verdict }) => verdict === 'correct');
}

/** Where attempts are unlimited, a long run of them loses an early one that earned nothing. */
export function withTry(tries: string[], answer: string, markings: Marking[]): string[] {
  if (tries.length < MOST_ATTEMPTS) return [...tries, answer];
  const spare = markings.findIndex(({ verdict }, index) => index > 0 && verdict === 'incorrect');
  return [...tries.filter((_, index) => index !== Math.max(spare, 1)), answer];
}

/** The work of two devices on one question. No attempt is lost, and none is handed back. */
export function mergedWork(own: Work, other: Work): Work {
  const added = other.tries.filter((answer) => !own.tries.includes(answer));
  const isAhead = own.tries.every((answer, index) => answer === other.tries[index]);
  return {
    question: own.question,
    tries: isAhead ? other.tries : [...own.tries, ...added].slice(0, MOST_ATTEMPTS),
    hints: (other.hints ?? 0) > (own.hints ?? 0) ? other.hints : own.hints,
    solution: own.solution ?? other.solution,
    draft: added.length > 0 ? undefined : own.draft,
  };
}

/** A sum of points, without the dust of binary fractions. */
export function total(points: number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toFixed(6));
}
