/** A gradebook beside the class list, and as a spreadsheet. */
import { toCsv } from '../csv';
import type { Gradebook } from './gradebook';
import { grouped } from './grouped';
import { likeness, studentKey } from './student';
import { countedTry } from './work';

/** Of one student, in the CSV. */
const MOST_NOTES = 10;

export interface Attendance {
  /** On the list, with no hand-in. */
  missing: string[];
  /** Handed in under a name that the list does not have. */
  unlisted: string[];
  /** Handed in under a name that is like just one of those left on the list. */
  respelt: { student: string; listed: string }[];
}

export const NO_LIST: Attendance = { missing: [], unlisted: [], respelt: [] };

/** One hand-in ticks off one name at most, and where it could be either of two, neither. */
export function attendance({ students }: Pick<Gradebook, 'students'>, classList: string[]): Attendance {
  if (classList.length === 0) return NO_LIST;
  const without = (names: string[], others: string[]): string[] => {
    const known = new Set(others.map(studentKey));
    return names.filter((name) => !known.has(studentKey(name)));
  };
  const handed = students.map(({ student }) => student);
  const [absent, strangers] = [without(classList, handed), without(handed, classList)];
  const alike = grouped(absent, likeness);
  const respelt = strangers.flatMap((student) => {
    const [listed, rival] = alike.get(likeness(student)) ?? [];
    return listed && !rival ? { student, listed } : [];
  });
  const matched = respelt.flatMap(({ student, listed }) => [student, listed]);
  return { missing: without(absent, matched), unlisted: without(strangers, matched), respelt };
}

export const respeltNote = (listed: string): string =>
  `Taken to be “${listed}” on the class list. A key printed from the list may not fit.`;

/** A row for each student. One who is missing has blanks, not zeros. */
export function marksCsv(gradebook: Gradebook, classList: string[] = []): string {
  const { outOf, students, questions, notices } = gradebook;
  const { missing, unlisted, respelt } = attendance(gradebook, classList);
  const numbered = (suffix: string): string[] => questions.map((_, index) => `Q${index + 1}${suffix}`);
  const header = [
    'Student',
    'Points',
    'Out of',
    'Percent',
    ...numbered(''),
    ...numbered(' answer'),
    'Handed in',
    'Notes',
  ];
  const notes = grouped(
    [
      ...missing.map((student) => ({ student, note: 'No hand-in.' })),
      ...unlisted.map((student) => ({ student, note: 'Not on the class list.' })),
      ...respelt.map(({ student, listed }) => ({ student, note: respeltNote(listed) })),
      ...notices.map(({ student = '', source, message }) => ({ student, note: `${source}: ${message}` })),
    ],
    ({ student }) => studentKey(student),
  );
  const noted = (student: string): string =>
    (notes.get(studentKey(student)) ?? [])
      .slice(0, MOST_NOTES)
      .map(({ note }) => note)
      .join(' ');
  const rows = students.map(({ student, points, answers, time }) => [
    student,
    points,
    outOf,
    outOf > 0 ? Number(((100 * points) / outOf).toFixed(1)) : '',
    ...answers.map((answer) => answer.points ?? ''),
    ...answers.map(({ tries }) => tries[countedTry(tries)]?.answer ?? ''),
    new Date(time).toUTCString().slice(5),
    noted(student),
  ]);
  const blanks = header.slice(2).fill('');
  return toCsv([header, ...rows, ...missing.map((student) => [student, ...blanks, noted(student)])]);
}
