/**
 * Proposes which rows of a class list are not students, and which columns hold their names. It goes by the
 * table's shape and knows no word of any language. The teacher sees what it proposes, and has the last word.
 */
import { isComment, TOP_ROWS, type Row } from './list-table';
import { studentKey } from './student';

const IDENTIFIER = /[\d@]/;
/** What most cells of a column may have, and its heading lack: a digit, an @, or no letter. */
const SURE_TRAITS = [/\d/, /@/, /^\P{L}*$/u];
/** The same, but a name may lack it too: a comma, a second word, or a capital on its last word. */
const WEAK_TRAITS = [/,/, / /, /(?:^| )\p{Lu}\S*$/u];

export const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
export const widthOf = (rows: Row[]): number => Math.max(0, ...rows.map(({ cells }) => cells.length));
const cellsOf = (rows: Row[], column: number): string[] => rows.flatMap(({ cells }) => cells[column] || []);
const mostHave = (cells: string[], trait: RegExp): boolean =>
  3 * cells.filter((cell) => trait.test(cell)).length >= 2 * Math.max(cells.length, 1);

function looksLikeHeadings({ cells }: Row, below: Row[]): boolean {
  // As “First Name” and “Last Name” have, over names of one word.
  const hasMoreWords = (cell: string, column: number): boolean =>
    cell.includes(' ') && mostHave(cellsOf(below, column), /^\S+$/);
  if (cells.length > 1 && cells.every(hasMoreWords)) return true;
  return cells.some((cell, column) => {
    const others = cellsOf(below, column);
    const traits = others.length > 1 ? [...SURE_TRAITS, ...WEAK_TRAITS] : SURE_TRAITS;
    return /\p{L}/u.test(cell) && traits.some((trait) => !trait.test(cell) && mostHave(others, trait));
  });
}

/** How many rows stand above the students: any titles, and the headings. */
function topOf(rows: Row[]): number {
  const usual = rows.map(filled).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const top = rows.slice(0, TOP_ROWS);
  const first = top.findIndex((row) => filled(row) >= usual);
  // Over a single column, only an empty row sets a title apart.
  const parted = top.findIndex(({ number }, index) => number > (top[index - 1]?.number ?? Infinity) + 1);
  const headings = [...(usual === 1 ? [parted] : []), first].find((index) => {
    const row = top[index];
    return row && looksLikeHeadings(row, rows.slice(index + 1));
  });
  if (headings !== undefined) return headings + 1;
  return first === 1 && rows[0] && filled(rows[0]) === 1 ? 1 : 0;
}

/**
 * How many rows under the headings describe the columns, as the dates and the points possible do in a
 * gradebook. They have a label, no student's number or address, and something further along.
 */
function describingRows(rows: Row[]): number {
  const key = [...Array(widthOf(rows)).keys()].find((column) => mostHave(cellsOf(rows, column), IDENTIFIER));
  if (!key) return 0;
  const end = rows.findIndex(({ cells }) => cells.slice(1, key + 1).some(Boolean));
  return rows.slice(0, end).some(({ cells }) => cells.slice(key + 1).some(Boolean)) ? end : 0;
}

export type Aside = 'above' | 'describes' | 'comment' | 'repeated';

export function rowsAside(all: Row[]): Map<Row, Aside> {
  const aside = new Map<Row, Aside>();
  const rows = all.filter((row) => !isComment(row.cells[0]));
  for (const row of all) if (isComment(row.cells[0])) aside.set(row, 'comment');
  const top = topOf(rows);
  const start = top > 0 ? top + describingRows(rows.slice(top)) : 0;
  const seen = new Set<string>();
  rows.forEach((row, index) => {
    const content = row.cells.map(studentKey).join('\t').trimEnd();
    if (index < start) aside.set(row, index < top ? 'above' : 'describes');
    else if (seen.has(content)) aside.set(row, 'repeated');
    seen.add(content);
  });
  return aside;
}

/** The columns that hold words, and not numbers or addresses. */
export function wordyColumns(students: Row[]): number[] {
  return [...Array(widthOf(students)).keys()].filter(
    (column) =>
      2 * cellsOf(students, column).filter((cell) => /^\p{L}[^\d@]*$/u.test(cell)).length >=
      Math.max(students.length, 1),
  );
}

/** The first column of words, with its neighbour unless it has whole names already. */
export function nameColumns(students: Row[]): number[] {
  const [first, second] = wordyColumns(students);
  if (first === undefined) return [Math.max(students[0]?.cells.findIndex(Boolean) ?? 0, 0)];
  return second === first + 1 && !mostHave(cellsOf(students, first), / /) ? [first, second] : [first];
}
