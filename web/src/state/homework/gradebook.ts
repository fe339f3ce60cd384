/** Marks a class's hand-ins afresh, for the marks page and for `grundy mark`. */
import type { Ask, Marking, Submission } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { grouped } from './grouped';
import type { HandIn } from './hand-in';
import type { Received } from './inbox';
import { questionKeys, variantSeed, type Sheet, type SheetQuestion } from './sheet';
import { likeness, studentKey } from './student';
import { templateOf } from './variants';
import { earned, pointsOf, total, type Work } from './work';

/** Answers to a call. Progress is reported between calls. */
const BATCH = 500;

export interface MarkedAnswer {
  /** Null where the engine could not mark the question, which is not the student's fault. */
  points: number | null;
  /** The attempts that count, in order. */
  tries: ({ answer: string } & Pick<Marking, 'verdict' | 'feedback' | 'mistake'>)[];
  hints: number;
  solution: boolean;
}

export interface StudentMarks {
  student: string;
  source: string;
  time: string;
  points: number;
  answers: MarkedAnswer[];
}

export interface QuestionMarks {
  ask: Ask;
  outOf: number;
  /** Numbers of students. */
  answered: number;
  correct: number;
  correctAtOnce: number;
  /** The commonest first. A student counts once for each mistake, in whichever attempt. */
  mistakes: { id: string; title: string; students: number }[];
}

export interface Notice {
  kind: 'damaged' | 'other-sheet' | 'duplicate' | 'similar-name' | 'changed-question' | 'not-marked';
  source: string;
  student?: string;
  message: string;
}

export interface Gradebook {
  outOf: number;
  students: StudentMarks[];
  questions: QuestionMarks[];
  notices: Notice[];
}

type Result = Marking | { error: string };

const OTHER_MISTAKE = { id: 'other', title: 'Other wrong answers' };
const UNSIMPLIFIED = { id: 'unsimplified', title: 'Not in its simplest form' };

/** The work on each question of the sheet, without the attempts past its limit. */
function workOn(sheet: Sheet, keys: string[], { answers }: HandIn): Work[] {
  return keys.map((key, index) => {
    const work = answers.find(({ question }) => question === key) ?? { question: key, tries: [] };
    return { ...work, tries: work.tries.slice(0, sheet.questions[index]?.attempts) };
  });
}

async function checkAll(
  sheet: Sheet,
  submissions: Submission[],
  engine: Engine,
  options: CallOptions,
): Promise<Result[]> {
  const templates = sheet.questions.map(templateOf);
  const results: Result[] = [];
  for (let done = 0; done < submissions.length; done += BATCH) {
    const onProgress = (): void => options.onProgress?.({ done, total: submissions.length, unit: 'answers' });
    onProgress();
    const args = { templates, submissions: submissions.slice(done, done + BATCH) };
    results.push(...(await engine.call('checkAll', args, { signal: options.signal, onProgress })));
  }
  return results;
}

function markedAnswer(sheet: Sheet, question: SheetQuestion, work: Work, results: Result[]): MarkedAnswer {
  const tries = results.map((result, index) => {
    const { verdict, feedback, mistake }: Marking =
      'error' in result ? { verdict: 'unreadable', feedback: result.error } : result;
    return { answer: work.tries[index] ?? '', verdict, feedback, mistake };
  });
  const points = earned(sheet, question, tries);
  const unknown = points < pointsOf(question) && results.some((result) => 'error' in result);
  return { points: unknown ? null : points, tries, hints: work.hints ?? 0, solution: work.solution ?? false };
}

function summary(question: SheetQuestion, answers: MarkedAnswer[]): QuestionMarks {
  const mistakes = new Map<string, QuestionMarks['mistakes'][number]>();
  for (const { tries } of answers) {
    const made = tries.flatMap(({ verdict, mistake }) =>
      verdict === 'incorrect'
        ? (mistake ?? OTHER_MISTAKE)
        : verdict === 'unsimplified'
          ? (mistake ?? UNSIMPLIFIED)
          : [],
    );
    for (const [id, { title }] of new Map(made.map((mistake) => [mistake.id, mistake]))) {
      mistakes.set(id, { id, title, students: (mistakes.get(id)?.students ?? 0) + 1 });
    }
  }
  const last = (id: string): number => Number(id === OTHER_MISTAKE.id);
  return {
    ask: question.ask,
    outOf: pointsOf(question),
    answered: answers.filter(({ tries }) => tries.length > 0).length,
    correct: answers.filter(({ tries }) => tries.some(({ verdict }) => verdict === 'correct')).length,
    correctAtOnce: answers.filter(({ tries }) => tries[0]?.verdict === 'correct').length,
    mistakes: [...mistakes.values()].sort((a, b) => last(a.id) - last(b.id) || b.students - a.students),
  };
}

/** Of one student's hand-ins the latest counts. Each of the others becomes a notice. */
function latestOfEach(rows: StudentMarks[], notices: Notice[]): StudentMarks[] {
  const latest = new Map<string, StudentMarks>();
  for (const row of [...rows].sort((a, b) => Date.parse(b.time) - Date.parse(a.time))) {
    const { student, source, points } = row;
    const kept = latest.get(studentKey(student));
    if (kept) {
      const message =
        JSON.stringify(kept.answers) === JSON.stringify(row.answers)
          ? `The same answers as ${kept.source}, which counts.`
          : `This scores ${points}. The latest under this name counts: ${kept.source}, which scores ${kept.points}.`;
      notices.push({ kind: 'duplicate', source, student, message });
    } else latest.set(studentKey(student), row);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...latest.values()].sort((a, b) => compare(a.student, b.student));
}

/** "Jo Smith" and "Smith Jo" have different numbers, so each keeps a row. Only the teacher knows who they are. */
function similarNames(students: StudentMarks[]): Notice[] {
  return [...grouped(students, ({ student }) => likeness(student)).values()].flatMap((alike) =>
    alike.flatMap(({ student, source }, index) => {
      const other = alike[index === 0 ? 1 : 0];
      if (!other) return [];
      const message = `“${other.student}” may be the same student. Each name is marked in a row of its own.`;
      return { kind: 'similar-name', source, student, message };
    }),
  );
}

/** What shows that a hand-in was made on another version of the sheet, and may have lost points by it. */
function differences(sheet: Sheet, keys: string[], { answers }: HandIn): string[] {
  const stray = answers.filter(({ question, tries }) => tries.length > 0 && !keys.includes(question)).length;
  const what =
    stray === 1 ? 'One answer is to a question that has' : `${stray} answers are to questions that have`;
  const own = keys.map((key) => answers.find(({ question }) => question === key));
  const unseen = own.flatMap((work, index) => (work ? [] : `Q${index + 1}`));
  const overrun = sheet.questions.flatMap(({ attempts = Infinity }, index) =>
    (own[index]?.tries.length ?? 0) > attempts ? `Q${index + 1}` : [],
  );
  return [
    stray > 0 && `${what} since been changed or removed.`,
    unseen.length > 0 && `This student’s sheet did not have the present ${unseen.join(', ')}.`,
    overrun.length > 0 && `Attempts past the limit do not count in ${overrun.join(', ')}.`,
  ].filter((difference) => difference !== false);
}

export function damageIn(inbox: Received[]): Notice[] {
  return inbox.flatMap((item) =>
    'problem' in item ? { kind: 'damaged', source: item.source, message: item.problem } : [],
  );
}

function sortOut(
  sheet: Sheet,
  keys: string[],
  inbox: Received[],
  notices: Notice[],
): { source: string; handIn: HandIn }[] {
  return inbox.flatMap((item) => {
    if ('problem' in item) return [];
    const { source } = item;
    const { student, title } = item.handIn;
    if (item.handIn.sheet !== sheet.id) {
      const message = `This is for another sheet${title ? `, “${title}”` : ''}.`;
      notices.push({ kind: 'other-sheet', source, student, message });
      return [];
    }
    const message = differences(sheet, keys, item.handIn).join(' ');
    if (message) notices.push({ kind: 'changed-question', source, student, message });
    return item;
  });
}

export async function markClass(
  sheet: Sheet,
  inbox: Received[],
  engine: Engine,
  options: CallOptions = {},
): Promise<Gradebook> {
  const keys = questionKeys(sheet.questions);
  const notices = damageIn(inbox);
  const papers = sortOut(sheet, keys, inbox, notices).map(({ source, handIn }) => ({
    source,
    ...handIn,
    work: workOn(sheet, keys, handIn),
  }));
  const submissions = papers.flatMap(({ student, work }) =>
    work.flatMap(({ question, tries }, template) => {
      const seed = variantSeed(sheet, student, question);
      return tries.map((answer) => ({ template, seed, answer }));
    }),
  );
  const results = await checkAll(sheet, submissions, engine, options);
  let next = 0;
  const rows = papers.map(({ student, source, time, work }) => {
    const answers = sheet.questions.map((question, index) => {
      const done = work[index] ?? { question: '', tries: [] };
      const own = results.slice(next, (next += done.tries.length));
      const answer = markedAnswer(sheet, question, done, own);
      const [reason] = own.flatMap((result) => ('error' in result ? result.error : []));
      if (answer.points === null) {
        notices.push({
          kind: 'not-marked',
          source,
          student,
          message: `Question ${index + 1} could not be marked. ${reason ?? ''}`,
        });
      }
      return answer;
    });
    return { student, source, time, points: total(answers.map(({ points }) => points ?? 0)), answers };
  });
  const students = latestOfEach(rows, notices);
  notices.push(...similarNames(students));
  const questions = sheet.questions.map((question, index) =>
    summary(
      question,
      students.flatMap(({ answers }) => answers[index] ?? []),
    ),
  );
  return { outOf: total(sheet.questions.map(pointsOf)), students, questions, notices };
}
