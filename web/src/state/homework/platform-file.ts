/**
 * The teacher's own export with one column of points, for Canvas or Moodle to import. Canvas wants its columns
 * from `Student` to `Section` in their order. Moodle wants one row of headings, and stops at any row that is
 * not one of its users. Both match cells letter for letter, so nothing in them is tidied or guarded.
 */
import Papa from 'papaparse';
import { say } from '../../text/say';
import { guarded } from '../csv';
import { columnsNamed, labelOf, type ClassList } from './class-list';
import type { Gradebook } from './gradebook';
import { widthOf } from './list-shape';
import type { Row } from './list-table';
import type { Register } from './matching';
import type { Sheet } from './sheet';
import { studentKey } from './student';

/** The one row that Canvas's importer reads under the headings, and knows by these words in every language. */
const POINTS_POSSIBLE = 'Points Possible';
/** Canvas and Moodle export marks with decimals, and Moodle a dash for none. */
const MARK = /^(?:-|-?\d+[.,]\d+ ?%?)$/;

export interface Layout {
  /** How many columns, from the left, say who a student is. */
  kept: number;
  /** The list's own column for this sheet, if it has one. */
  into?: number;
}

/** The columns before the first of marks, without those at the end that tell nobody apart. */
function identifyingColumns({ rows, students, aside }: ClassList): number {
  const all = [...Array(widthOf(rows)).keys()];
  const describing = rows.filter((row) => aside.get(row) === 'describes');
  const described = all.find((column) => column > 0 && describing.some(({ cells }) => cells[column]));
  if (described) return described;
  const cellsOf = (column: number): string[] => students.flatMap(({ cells }) => cells[column] || []);
  const isMarks = (column: number): boolean =>
    cellsOf(column).length > 0 && cellsOf(column).every((cell) => MARK.test(cell));
  const identifies = (column: number): boolean =>
    cellsOf(column).some((cell) => /\p{L}/u.test(cell)) ||
    2 * new Set(cellsOf(column)).size > students.length;
  return Math.max(all.slice(0, all.find(isMarks)).findLastIndex(identifies) + 1, 1);
}

export function layoutOf({ list, columns }: Register, { id, title = '' }: Sheet): Layout {
  const { keep, intoFor = id } = list.choices;
  const into = intoFor === id ? list.choices.into : undefined;
  const [last] = columnsNamed(list, keep) ?? [];
  // Canvas puts an assignment's number after its title.
  const isOwn = (heading: string, column: number): boolean =>
    column > Math.max(last ?? 0, ...columns) &&
    [heading, heading.replace(/ \(\d+\)$/, '')].some(
      (text) => text && studentKey(text) === studentKey(title),
    );
  const own = into === undefined ? list.headings?.cells.findIndex(isOwn) : columnsNamed(list, into)?.[0];
  const kept = last === undefined ? identifyingColumns(list) : last + 1;
  return own && own > 0 ? { kept: Math.min(kept, own), into: own } : { kept };
}

export const pointsHeading = ({ title }: Sheet): string => (title?.trim() ? title.trim() : 'Homework');

export function platformFile(gradebook: Gradebook, register: Register, sheet: Sheet): string {
  const { list, rowOf } = register;
  const { kept, into } = layoutOf(register, sheet);
  const columns = [...Array(kept).keys()];
  const identity = ({ raw }: Row): string[] => columns.map((column) => raw[column] ?? '');
  // A blank would wipe out a mark that the gradebook has already.
  const before = (row?: Row): string | undefined => (into === undefined ? undefined : row?.raw[into]);
  // A gradebook cannot say that a total may still rise.
  const finished = gradebook.students.filter(({ final }) => final);
  const points = new Map(finished.map(({ student, points }) => [rowOf.get(student), points]));
  const possible = list.rows.filter((row) => list.aside.has(row) && row.cells[0] === POINTS_POSSIBLE);
  const headings = list.headings ? identity(list.headings) : columns.map((column) => labelOf(list, [column]));
  const rows = [
    [...headings, before(list.headings) ?? guarded(pointsHeading(sheet))],
    ...possible.map((row) => [...identity(row), gradebook.outOf]),
    ...list.students.map((row) => [...identity(row), points.get(row) ?? before(row) ?? '']),
  ];
  // With no byte-order mark, which Canvas would take for a part of the first heading.
  return `${Papa.unparse(rows, { delimiter: list.separator === ';' ? ';' : ',' })}\r\n`;
}

/** What the file cannot say. */
export function platformWarnings({ students }: Gradebook, { list, unlisted }: Register): string[] {
  const some = (names: string[]): string => names.slice(0, 10).join('; ') + (names.length > 10 ? '; …' : '');
  const partial = students.filter(({ final }) => !final);
  const late = students.filter((marks) => marks.late);
  return [
    unlisted.size > 0 &&
      say('Not in the gradebook file, because they have no row on the class list: {names}.', {
        names: some([...unlisted.keys()]),
      }),
    partial.length > 0 &&
      say('No points in the gradebook file until you have marked all their answers: {names}.', {
        names: some(partial.map(({ student }) => student)),
      }),
    late.length > 0 &&
      say('Late, and with all their points in the gradebook file: {names}.', {
        names: some(late.map(({ student }) => student)),
      }),
    !list.headings &&
      say(
        'No row of the class list is taken as its headings, so the gradebook file has “Column 1” and so on.',
      ),
  ].filter((warning) => warning !== false);
}
