/** A class's marks from its hand-ins, for the marks page and for `grundy mark`. */
import type { Ask } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { currentLocale } from '../../text/language';
import { paragraph, say } from '../../text/say';
import { waitingNotices, withGivenMarks } from './by-hand';
import type { GivenMark } from './given-marks';
import { groupBy } from './group-by';
import type { Received } from './inbox';
import { markPaper, type MarkedAnswer, type Notice, type Paper } from './marked-paper';
import { placeOf } from './parts';
import type { Sheet, SheetQuestion } from './sheet';
import { likeness, studentKey } from './student';
import { pointsOf, total } from './work';

/** The hand-in that counts. */
export interface StudentMarks extends Paper {
  /** The student's other hand-ins, the latest first. */
  others: Omit<Paper, 'answers' | 'student'>[];
}

export interface QuestionMarks {
  /** Its number, with the letter of a part. */
  label: string;
  ask: Ask;
  outOf: number;
  /** Numbers of students. */
  answered: number;
  correct: number;
  correctAtOnce: number;
  /** The commonest first. A student counts once for each mistake, in whichever attempt. */
  mistakes: { id: string; title: string; students: number }[];
}

export interface Gradebook {
  outOf: number;
  students: StudentMarks[];
  questions: QuestionMarks[];
  notices: Notice[];
}

export interface MarkedPile {
  papers: Paper[];
  notices: Notice[];
}

function summary(question: SheetQuestion, label: string, answers: MarkedAnswer[]): QuestionMarks {
  const other = { id: 'other', title: say('Other wrong answers') };
  const unsimplified = { id: 'unsimplified', title: say('Not in its simplest form') };
  const mistakes = new Map<string, QuestionMarks['mistakes'][number]>();
  for (const { tries } of answers) {
    const made = tries.flatMap(({ verdict, mistake }) =>
      verdict === 'incorrect'
        ? (mistake ?? other)
        : verdict === 'unsimplified'
          ? (mistake ?? unsimplified)
          : [],
    );
    for (const [id, { title }] of new Map(made.map((mistake) => [mistake.id, mistake]))) {
      mistakes.set(id, { id, title, students: (mistakes.get(id)?.students ?? 0) + 1 });
    }
  }
  const isFull = ({ byHand }: MarkedAnswer): boolean => byHand?.given === pointsOf(question);
  const last = (id: string): number => Number(id === other.id);
  return {
    label,
    ask: question.ask,
    outOf: pointsOf(question),
    answered: answers.filter(({ tries }) => tries.length > 0).length,
    correct: answers.filter((each) => isFull(each) || each.tries.some(({ verdict }) => verdict === 'correct'))
      .length,
    correctAtOnce: answers.filter(({ tries }) => tries[0]?.verdict === 'correct').length,
    mistakes: [...mistakes.values()].sort((a, b) => last(a.id) - last(b.id) || b.students - a.students),
  };
}

/** A total that may still rise is never a bare number. */
export const totalOf = ({ points, final }: Pick<Paper, 'points' | 'final'>): number | string =>
  final ? points : say('{points} so far', { points });

const isBlank = ({ answers }: Paper): boolean => answers.every(({ tries }) => tries.length === 0);

/** Of one student's hand-ins, the chosen one counts, or else the latest that is not blank. */
function counting(own: Paper[], chosen: Set<string>, notices: Notice[]): StudentMarks[] {
  const papers = [...own].sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  const picked = papers.find(({ id }) => chosen.has(id));
  const kept = picked ?? papers.find((paper) => !isBlank(paper)) ?? papers[0];
  if (!kept) return [];
  const counted = { source: kept.source, points: totalOf(kept) };
  const which = picked
    ? say('The one that you chose counts: {source}, which scores {points}.', counted)
    : kept === papers[0]
      ? say('The latest under this name counts: {source}, which scores {points}.', counted)
      : say('The latest that is not blank counts: {source}, which scores {points}.', counted);
  const others = papers
    .filter((paper) => paper !== kept)
    .map((paper) => {
      const { student, answers, ...other } = paper;
      const message =
        JSON.stringify(kept.answers) === JSON.stringify(answers)
          ? say('The same answers as {source}, which counts.', counted)
          : paragraph(
              isBlank(paper)
                ? say('This is blank.')
                : say('This scores {points}.', { points: totalOf(other) }),
              which,
            );
      notices.push({ kind: 'duplicate', source: other.source, student, message });
      return other;
    });
  return [{ ...kept, others }];
}

function lateness({ due = '' }: Sheet, { student, source, time, others }: StudentMarks): Notice {
  const minutes = Math.ceil((Date.parse(time) - Date.parse(due)) / 60_000);
  const args = { minutes, hours: Math.floor(minutes / 60), days: Math.floor(minutes / 1440) };
  const delay =
    minutes < 120
      ? say('Late by {minutes, plural, one {# minute} other {# minutes}}, by the student’s clock.', args)
      : args.hours < 48
        ? say('Late by {hours, plural, one {# hour} other {# hours}}, by the student’s clock.', args)
        : say('Late by {days, plural, one {# day} other {# days}}, by the student’s clock.', args);
  const timely = others.find(({ late }) => !late);
  const instead =
    timely &&
    say('In time was {source}, which scores {points}.', { source: timely.source, points: totalOf(timely) });
  return { kind: 'late', source, student, message: paragraph(delay, instead) };
}

/** "Jo Smith" and "Smith Jo" have different numbers, so each keeps a row. Only the teacher knows who they are. */
function similarNames(students: StudentMarks[]): Notice[] {
  return [...groupBy(students, ({ student }) => likeness(student)).values()].flatMap((alike) =>
    alike.flatMap(({ student, source }, index) => {
      const other = alike[index === 0 ? 1 : 0];
      if (!other) return [];
      const message = say('“{student}” may be the same student. Each name is marked in a row of its own.', {
        student: other.student,
      });
      return { kind: 'similar-name', source, student, message };
    }),
  );
}

export function damageIn(inbox: Received[]): Notice[] {
  return inbox.flatMap((item) =>
    'problem' in item ? { kind: 'damaged', source: item.source, message: item.problem } : [],
  );
}

export async function markPile(
  sheet: Sheet,
  inbox: Received[],
  engine: Engine,
  { signal, onProgress }: CallOptions = {},
): Promise<MarkedPile> {
  const pile: MarkedPile = { papers: [], notices: damageIn(inbox) };
  for (const [done, item] of inbox.entries()) {
    if ('problem' in item) continue;
    const { student, title } = item.handIn;
    if (item.handIn.sheet !== sheet.id) {
      const message = title
        ? say('This is for another sheet, “{title}”.', { title })
        : say('This is for another sheet.');
      pile.notices.push({ kind: 'other-sheet', source: item.source, student, message });
      continue;
    }
    const options = {
      signal,
      onProgress: () => onProgress?.({ done, total: inbox.length, unit: 'hand-ins' }),
    };
    options.onProgress();
    const { paper, notices } = await markPaper(sheet, item, engine, options);
    pile.papers.push(paper);
    pile.notices.push(...notices);
  }
  return pile;
}

/** `chosen` has the ids of the hand-ins that the teacher wants to count, and `given` their own marks. */
export function gradebookOf(
  sheet: Sheet,
  pile: MarkedPile,
  chosen: string[] = [],
  given: GivenMark[] = [],
): Gradebook {
  const notices = [...pile.notices];
  const ids = new Set(chosen);
  const { compare } = new Intl.Collator(currentLocale(), { numeric: true });
  const papers = withGivenMarks(sheet, pile.papers, given);
  const students = [...groupBy(papers, ({ student }) => studentKey(student)).values()]
    .flatMap((own) => counting(own, ids, notices))
    .sort((a, b) => compare(a.student, b.student));
  notices.push(...waitingNotices(sheet, students), ...similarNames(students));
  for (const marks of students) if (marks.late) notices.push(lateness(sheet, marks));
  const questions = sheet.questions.map((question, index) =>
    summary(
      question,
      placeOf(sheet.questions, index).label,
      students.flatMap(({ answers }) => answers[index] ?? []),
    ),
  );
  return { outOf: total(sheet.questions.map(pointsOf)), students, questions, notices };
}
