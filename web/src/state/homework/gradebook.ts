/** A class's marks from its hand-ins, for the marks page and for `grundy mark`. */
import type { Ask } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { grouped } from './grouped';
import type { Received } from './inbox';
import { markPaper, type MarkedAnswer, type Notice, type Paper } from './marked-paper';
import type { Sheet, SheetQuestion } from './sheet';
import { likeness, studentKey } from './student';
import { pointsOf, total } from './work';

/** The hand-in that counts. */
export interface StudentMarks extends Paper {
  /** The student's other hand-ins, the latest first. */
  others: Omit<Paper, 'answers' | 'student'>[];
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

const OTHER_MISTAKE = { id: 'other', title: 'Other wrong answers' };
const UNSIMPLIFIED = { id: 'unsimplified', title: 'Not in its simplest form' };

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

const isBlank = ({ answers }: Paper): boolean => answers.every(({ tries }) => tries.length === 0);

/** Of one student's hand-ins, the chosen one counts, or else the latest that is not blank. */
function counting(own: Paper[], chosen: Set<string>, notices: Notice[]): StudentMarks[] {
  const papers = [...own].sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  const picked = papers.find(({ id }) => chosen.has(id));
  const kept = picked ?? papers.find((paper) => !isBlank(paper)) ?? papers[0];
  if (!kept) return [];
  const which = picked
    ? 'The one that you chose'
    : `The latest ${kept === papers[0] ? 'under this name' : 'that is not blank'}`;
  const others = papers
    .filter((paper) => paper !== kept)
    .map((paper) => {
      const { student, answers, ...other } = paper;
      const message =
        JSON.stringify(kept.answers) === JSON.stringify(answers)
          ? `The same answers as ${kept.source}, which counts.`
          : `This ${isBlank(paper) ? 'is blank' : `scores ${other.points}`}. ${which} counts: ${kept.source}, which scores ${kept.points}.`;
      notices.push({ kind: 'duplicate', source: other.source, student, message });
      return other;
    });
  return [{ ...kept, others }];
}

function lateness({ due = '' }: Sheet, { student, source, time, others }: StudentMarks): Notice {
  const minutes = Math.ceil((Date.parse(time) - Date.parse(due)) / 60_000);
  const [amount, unit] =
    minutes < 120 ? [minutes, 'minute'] : minutes < 2880 ? [minutes / 60, 'hour'] : [minutes / 1440, 'day'];
  const delay = new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(
    Math.floor(amount),
  );
  const timely = others.find(({ late }) => !late);
  const instead = timely ? ` In time was ${timely.source}, which scores ${timely.points}.` : '';
  return { kind: 'late', source, student, message: `Late by ${delay}, by the student’s clock.${instead}` };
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
      const message = `This is for another sheet${title ? `, “${title}”` : ''}.`;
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

/** `chosen` has the ids of the hand-ins that the teacher wants to count. */
export function gradebookOf(sheet: Sheet, pile: MarkedPile, chosen: string[] = []): Gradebook {
  const notices = [...pile.notices];
  const ids = new Set(chosen);
  const { compare } = new Intl.Collator('en', { numeric: true });
  const students = [...grouped(pile.papers, ({ student }) => studentKey(student)).values()]
    .flatMap((own) => counting(own, ids, notices))
    .sort((a, b) => compare(a.student, b.student));
  notices.push(...similarNames(students));
  for (const marks of students) if (marks.late) notices.push(lateness(sheet, marks));
  const questions = sheet.questions.map((question, index) =>
    summary(
      question,
      students.flatMap(({ answers }) => answers[index] ?? []),
    ),
  );
  return { outOf: total(sheet.questions.map(pointsOf)), students, questions, notices };
}
