/** The marks as the rows of a spreadsheet, for a CSV file or a workbook. */
import { paragraph, say } from '../../text/say';
import { toCsv } from '../csv';
import { totalOf, type Gradebook } from './gradebook';
import { groupBy } from './group-by';
import type { Register } from './matching';
import { attendance, candidatesNote, respeltNote } from './register';
import { studentKey } from './student';
import { countedTry } from './work';

/** Of one student. */
const MOST_NOTES = 10;

export type Cell = string | number | Date;

/**
 * The headings, and a row for each student. One who is missing has blanks, not zeros.
 * Gradebooks and formulas know the columns by their headings, so no language changes those.
 */
export function marksRows({ outOf, students, questions, notices }: Gradebook, register?: Register): Cell[][] {
  const { missing, unlisted, respelt } = attendance(register);
  const numbered = (suffix: string): string[] => questions.map(({ label }) => `Q${label}${suffix}`);
  const hasComments = (_: unknown, index: number): boolean =>
    students.some(({ answers }) => answers[index]?.byHand?.comment);
  const header = [
    'Student',
    'Points',
    'Out of',
    'Percent',
    ...numbered(''),
    ...numbered(' answer'),
    ...numbered(' comment').filter(hasComments),
    'Handed in',
    'Notes',
  ];
  const notes = groupBy(
    [
      ...unlisted.map((student) => ({
        student,
        note: paragraph(say('Not on the class list.'), candidatesNote(register, student)),
      })),
      ...respelt.map(({ student, listed }) => ({ student, note: respeltNote(listed) })),
      ...notices.map(({ student = '', source, message }) => ({ student, note: `${source}: ${message}` })),
    ],
    ({ student }) => studentKey(student),
  );
  const noted = (student: string): string[] =>
    (notes.get(studentKey(student)) ?? []).slice(0, MOST_NOTES).map(({ note }) => note);
  const rows = students.map(({ student, points, final, answers, time }) => [
    student,
    totalOf({ points, final }),
    outOf,
    final && outOf > 0 ? Number(((100 * points) / outOf).toFixed(1)) : '',
    ...answers.map((answer) => answer.points ?? say('not marked')),
    ...answers.map(({ tries }) => tries[countedTry(tries)]?.answer ?? ''),
    ...answers.filter(hasComments).map(({ byHand }) => byHand?.comment ?? ''),
    new Date(time),
    paragraph(...noted(student)),
  ]);
  const blanks = header.slice(2).map(() => '');
  const absent = missing.map((student) => [
    student,
    ...blanks,
    paragraph(say('No hand-in.'), ...noted(student)),
  ]);
  return [header, ...rows, ...absent];
}

export function marksCsv(gradebook: Gradebook, register?: Register): string {
  const written = (cell: Cell): string | number =>
    cell instanceof Date ? cell.toUTCString().slice(5) : cell;
  return toCsv(marksRows(gradebook, register).map((row) => row.map(written)));
}
