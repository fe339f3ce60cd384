/** What a student has done on one question, and what it earns. */
import * as v from 'valibot';
import type { Marking } from '../../engine/calls/homework';
import { say } from '../../text/say';
import { checked, flag, number, text } from './fields';
import { LONGEST_LINE, MOST_ATTEMPTS, MOST_HINTS, type Sheet, type SheetQuestion } from './sheet-schema';

export const LONGEST_ANSWER = 20_000;
/** Work on questions that the teacher has since changed is kept too, so there may be more than a sheet holds. */
export const MOST_WORK = 1000;

export interface Work {
  /** The key of the variant that was asked: see identity.ts. */
  question: string;
  /** The answers that were checked, in order. */
  tries: string[];
  /** How many hints were opened. */
  hints?: number;
  /** Whether the worked solution was opened. */
  solution?: boolean;
  /** What is typed and not yet checked. It is never handed in. */
  draft?: string;
  /** The text whose place work from another device has taken. A written answer offers it back. */
  displaced?: string;
}

export const workSchema = v.object({
  question: text(LONGEST_LINE),
  tries: v.message(
    v.pipe(v.array(v.pipe(v.string(), v.maxLength(LONGEST_ANSWER))), v.maxLength(MOST_ATTEMPTS)),
    () => say('a list of at most {most} answers as text', { most: MOST_ATTEMPTS }),
  ),
  hints: v.optional(number(0, MOST_HINTS)),
  solution: v.optional(flag),
  draft: v.optional(text(LONGEST_ANSWER)),
  displaced: v.optional(text(LONGEST_ANSWER)),
});

export const readWork = (value: unknown, index: number): Work =>
  checked(workSchema, value, say('Answer {number}', { number: index + 1 }));

export const pointsOf = (question: SheetQuestion): number => question.points ?? 1;

/** The teacher marks it, and the last try is the answer. */
export const isWritten = ({ ask }: Pick<SheetQuestion, 'ask'>): boolean => ask === 'written';

/** How a try was marked. Undefined while it waits for the engine, or if the engine failed on it. */
export type Mark = Pick<Marking, 'verdict' | 'credit' | 'reading'> | undefined;

const creditOf = (mark: Mark): number => mark?.credit ?? 0;

/** Whether an answer says what an earlier one did, as `None.` does after `none`. Every game is a new attempt. */
export function isRepeat(question: SheetQuestion, mark: Mark, earlier: Mark[]): boolean {
  if (question.ask === 'play' || mark?.reading === undefined) return false;
  return earlier.some((other) => other?.reading === mark.reading && other?.credit === mark.credit);
}

/** The indexes of the tries that use up an attempt. */
function attemptsIn(question: SheetQuestion, marks: Mark[]): number[] {
  return marks.flatMap((mark, index) =>
    mark?.verdict === 'unmarked' || isRepeat(question, mark, marks.slice(0, index)) ? [] : index,
  );
}

/** The tries up to the last attempt that the teacher allows. */
export function withinLimit<Each extends Mark>(question: SheetQuestion, marks: Each[]): Each[] {
  const last = question.attempts ? attemptsIn(question, marks)[question.attempts - 1] : undefined;
  return last === undefined ? marks : marks.slice(0, last + 1);
}

export function attemptsLeft(question: SheetQuestion, marks: Mark[]): number {
  return Math.max((question.attempts ?? Infinity) - attemptsIn(question, marks).length, 0);
}

/** The points of the best attempt that the teacher allows. `marks` has every try. */
export function earned(sheet: Pick<Sheet, 'halfMarks'>, question: SheetQuestion, marks: Mark[]): number {
  const credit = Math.max(0, ...withinLimit(question, marks).map(creditOf));
  return pointsOf(question) * (sheet.halfMarks === false ? Math.floor(credit) : credit);
}

/** The index of the attempt that earned the points, or else of the last. */
export function countedTry(marks: Mark[]): number {
  const credits = marks.map(creditOf);
  const best = Math.max(0, ...credits);
  return best > 0 ? credits.indexOf(best) : marks.length - 1;
}

export function isFinished(question: SheetQuestion, work: Work, marks: Mark[]): boolean {
  const spent = attemptsLeft(question, marks) === 0;
  return spent || work.solution === true || marks.some((mark) => mark?.verdict === 'correct');
}

/** A long run of tries loses one that cost no attempt, or else an early one. The best always stays. */
export function withTry(tries: string[], answer: string, marks: Mark[]): string[] {
  if (tries.length < MOST_ATTEMPTS) return [...tries, answer];
  const free = marks.findIndex((mark) => mark?.verdict === 'unmarked');
  const spare = free >= 0 ? free : countedTry(marks) === 1 ? 2 : 1;
  return [...tries.filter((_, index) => index !== spare), answer];
}

/** What the student last wrote, checked or not. */
export const latestText = ({ draft, tries }: Work): string | undefined =>
  draft?.trim() ? draft : tries.at(-1);

/** The work of two devices on one question. No attempt is lost, and none is handed back. */
export function mergedWork(own: Work, other: Work): Work {
  const added = other.tries.filter((answer) => !own.tries.includes(answer));
  const isAhead = own.tries.every((answer, index) => answer === other.tries[index]);
  const shown = latestText(own);
  const isDisplaced = added.length > 0 && shown && !other.tries.includes(shown);
  return {
    question: own.question,
    tries: isAhead ? other.tries : [...own.tries, ...added].slice(0, MOST_ATTEMPTS),
    hints: (other.hints ?? 0) > (own.hints ?? 0) ? other.hints : own.hints,
    solution: own.solution ?? other.solution,
    draft: added.length > 0 ? undefined : own.draft,
    displaced: isDisplaced ? shown : own.displaced,
  };
}

/** The work without any text that stands outside its tries. */
export const withoutDrafts = (work: Work): Work => ({ ...work, draft: undefined, displaced: undefined });

/** A sum of points, without the dust of binary fractions. */
export function total(points: number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toFixed(6));
}
