/** A gradebook beside the class list, and as a spreadsheet. */
import { toCsv } from '../csv';
import { registerKey } from './class-list';
import type { Gradebook, MarkedAnswer } from './gradebook';
import { studentKey } from './student';

export interface Attendance {
  /** On the list, with no hand-in. */
  missing: string[];
  /** Handed in under a name that the list does not have. */
  unlisted: string[];
}

export function attendance({ students }: Gradebook, classList: string[]): Attendance {
  const lacking = (names: string[], among: string[]): string[] => {
    const known = new Set(among.map(registerKey));
    return names.filter((name) => !known.has(registerKey(name)));
  };
  const handed = students.map(({ student }) => student);
  return {
    missing: lacking(classList, handed),
    unlisted: classList.length > 0 ? lacking(handed, classList) : [],
  };
}

/** The attempt that earned the points, or else the last. */
function countedAnswer({ tries }: MarkedAnswer): string {
  const first = (wanted: string): string | undefined =>
    tries.find(({ verdict }) => verdict === wanted)?.answer;
  return first('correct') ?? first('unsimplified') ?? tries.at(-1)?.answer ?? '';
}

/** A row for each student. One who is `missing` has blanks, not zeros. */
export function marksCsv({ outOf, students, questions, notices }: Gradebook, missing: string[] = []): string {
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
  const notes = new Map<string, string[]>();
  for (const { student = '', source, message } of notices) {
    notes.set(studentKey(student), [
      ...(notes.get(studentKey(student)) ?? []).slice(0, 9),
      `${source}: ${message}`,
    ]);
  }
  const noted = (student: string): string => notes.get(studentKey(student))?.join(' ') ?? '';
  const rows = students.map(({ student, points, answers, time }) => [
    student,
    points,
    outOf,
    outOf > 0 ? Number(((100 * points) / outOf).toFixed(1)) : '',
    ...answers.map((answer) => answer.points ?? ''),
    ...answers.map(countedAnswer),
    new Date(time).toUTCString().slice(5),
    noted(student),
  ]);
  const blanks = header.slice(2).fill('');
  return toCsv([
    header,
    ...rows,
    ...missing.map((student) => [student, ...blanks, `No hand-in. ${noted(student)}`.trim()]),
  ]);
}
