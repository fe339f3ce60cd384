/**
 * This browser's copy of a student's attempts on a learning platform. The platform may lose a commit, and never
 * tells one tab of another, so each tab works on this copy and sends the whole of it.
 */
import * as v from 'valibot';
import { readProgress } from './progress';
import { joinedAnswers } from './scorm-suspend';
import type { Work } from './work';

/** An older tab may still be open on an earlier attempt. */
const MOST_KEPT = 3;

export interface Attempt {
  id: string;
  answers: Work[];
  /** The highest percentage so far. There is none until an answer is checked. */
  score?: number;
  completed?: boolean;
  /** Whether any commit of it seemed to arrive. */
  arrived?: boolean;
  /** Whether the latest commit failed, or was not seen to its end. */
  owed?: boolean;
}

export function higher(...scores: (number | undefined)[]): number | undefined {
  const given = scores.filter((score) => score !== undefined);
  return given.length > 0 ? Math.max(...given) : undefined;
}

export function joinedAttempt(own: Attempt, other: Attempt): Attempt {
  return {
    ...own,
    ...other,
    answers: joinedAnswers(own.answers, other.answers),
    score: higher(own.score, other.score),
    completed: own.completed === true || other.completed,
  };
}

/** Changes with whatever is worth a commit at once, as a draft is not. */
export function gist({ answers, score, completed }: Attempt): string {
  const rows = answers
    .filter(({ tries, hints, solution }) => tries.length > 0 || Boolean(hints) || solution)
    .map(({ question, tries, hints, solution }) => JSON.stringify([question, tries, hints, solution]));
  return JSON.stringify([rows.sort(), score, completed === true]);
}

const flag = v.optional(v.boolean());
const copySchema = v.object({
  version: v.literal(1),
  attempts: v.array(
    v.object({
      id: v.string(),
      answers: v.unknown(),
      score: v.optional(v.number()),
      completed: flag,
      arrived: flag,
      owed: flag,
    }),
  ),
});

/** The latest attempt comes last. */
export function readAttempts(text: string): Attempt[] {
  const { version, attempts } = v.parse(copySchema, JSON.parse(text));
  return attempts.map((each) => ({ ...each, answers: readProgress({ version, answers: each.answers }) }));
}

export class BrowserCopy {
  /** False once storage has failed. What cannot be read is never written over. */
  works = true;
  private readonly key: string;

  /** The page's path tells apart two activities that hold the same sheet. */
  constructor(sheetId: string, student: string) {
    this.key = `grundy:scorm:${JSON.stringify([location.pathname, sheetId, student])}`;
  }

  read(): Attempt[] {
    try {
      const text = this.works ? localStorage.getItem(this.key) : null;
      return text === null ? [] : readAttempts(text);
    } catch {
      this.works = false;
      return [];
    }
  }

  write(attempt: Attempt): void {
    const attempts = [...this.read().filter(({ id }) => id !== attempt.id), attempt].slice(-MOST_KEPT);
    try {
      if (this.works) localStorage.setItem(this.key, JSON.stringify({ version: 1, attempts }));
    } catch {
      this.works = false;
    }
  }
}
