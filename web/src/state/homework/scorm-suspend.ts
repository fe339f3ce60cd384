/** The work as a learning platform keeps it, in `cmi.suspend_data`. */
import { pack, unpack } from './packing';
import { readProgress } from './progress';
import type { SheetQuestion } from './sheet';
import { countedTry, isWritten, mergedWork, withinLimit, withoutDrafts, type Mark, type Work } from './work';

/** The most that `cmi.suspend_data` holds. */
const ROOM = 4096;

/** Beside the answers. Data from before these fields has neither, and a reader may ignore both. */
interface Label {
  /** Tells one of the platform's attempts from the next, which SCORM does not. */
  attempt?: string;
  /** Differs each time, because Moodle does not send the same text twice. */
  serial?: number;
}

export function readSuspendData(data: string): { attempt: string; answers: Work[] } {
  const value = unpack(data, 'work');
  const answers = readProgress(value);
  const { attempt } = value as { attempt?: unknown };
  return { attempt: typeof attempt === 'string' ? attempt : '', answers };
}

/** The try that earned the points, and those that might have, or that would cost an attempt if they were blank. */
export function neededTries(question: SheetQuestion, marks: Mark[]): number[] {
  if (isWritten(question)) return [marks.length - 1];
  const counted = countedTry(withinLimit(question, marks));
  return marks.flatMap((mark, index) =>
    index === counted || !mark || mark.verdict === 'unmarked' ? index : [],
  );
}

/**
 * Drops drafts and the text of earlier tries, and only then the longest answers, until the work fits.
 * `needed` has, for each question, the indexes of the tries that its points depend on. They keep their text.
 */
export function suspendData(
  answers: Work[],
  needed = new Map<string, number[]>(),
  label: Label = {},
): { data: string; whole: boolean } {
  const packed = (kept: Work[]): string => pack({ version: 1, ...label, answers: kept });
  let data = packed(answers);
  if (data.length <= ROOM) return { data, whole: true };
  const size = (work: Work): number => work.tries.join('').length;
  const brief = answers
    .map(withoutDrafts)
    .map(({ tries, ...work }) => ({
      ...work,
      tries: tries.map((text, index) =>
        index === tries.length - 1 || needed.get(work.question)?.includes(index) ? text : '',
      ),
    }))
    .sort((a, b) => size(a) - size(b));
  while ((data = packed(brief)).length > ROOM) brief.pop();
  return { data, whole: brief.length === answers.length };
}

/** A try that lost its text for want of room is the same try as the one in its place in `other`. */
function restored(work: Work, other: Work): Work {
  return {
    ...work,
    tries: work.tries.map((text, index) => (text === '' ? (other.tries[index] ?? '') : text)),
  };
}

/** All the work of two copies, either of which may have been shortened by `suspendData`. */
export function joinedAnswers(own: Work[], others: Work[]): Work[] {
  const joined = new Map(others.map((work) => [work.question, work]));
  for (const work of own) {
    const other = joined.get(work.question);
    joined.set(work.question, other ? mergedWork(restored(work, other), restored(other, work)) : work);
  }
  return [...joined.values()];
}
