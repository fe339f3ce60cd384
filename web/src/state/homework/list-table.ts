/** Splits a class list, pasted or saved by a spreadsheet, into rows and cells. Nothing is left out. */
import Papa from 'papaparse';

import { fault } from '../../text/say';
import { refuse } from './refusals';
import { tidyName } from './student';

export const MOST_STUDENTS = 5000;
/** Titles and headings stand within this many rows of the top. */
export const TOP_ROWS = 10;
/** A gradebook has a column for each assignment. Names are looked for only in the first few. */
const MOST_COLUMNS = 500;
export const NAME_COLUMNS = 30;
const NO_SEPARATOR = '\x1f';
/** Lines that only lay a table out: Excel's `sep=`, and Markdown's fences and rules. */
const LAYOUT = /^(?:sep=.$|```|[-:|\s,;"]*$)/;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Made of its cells, so that a choice about it outlasts an edit of the other rows. */
  id: string;
  /** As they came. */
  raw: string[];
  /** Tidied, as names are. */
  cells: string[];
}

export interface Table {
  rows: Row[];
  separator: string;
}

export const isComment = (text = ''): boolean => text.startsWith('# ');

/** One that splits most lines, perhaps under some titles. A tab or semicolon beats the comma of "Smith, Jo". */
function separatorOf(lines: string[]): string {
  const bare = lines.filter((line) => line && !isComment(line)).map((line) => line.replace(/"[^"]*"/g, ''));
  const splits = (sign: string): boolean => {
    const split = bare.filter((line) => line.includes(sign)).length;
    const titles = bare.findIndex((line) => line.includes(sign));
    return 2 * split > bare.length || (split > 1 && titles < TOP_ROWS && titles + split === bare.length);
  };
  return ['\t', ';', '|', ','].find(splits) ?? NO_SEPARATOR;
}

function requireRoom(rows: number): void {
  if (rows <= MOST_STUDENTS + TOP_ROWS) return;
  refuse(
    fault('list-too-long', 'This list is too long: the limit is {most, number} students.', {
      most: MOST_STUDENTS,
    }),
    'limit',
  );
}

export function readTable(text: string): Table {
  // DOS ended a file with a control character.
  if (/[^\P{Cc}\s\x7f-\x9f]/u.test(text.trim().slice(0, -1))) {
    refuse(
      fault(
        'list-not-text',
        'This list is not plain text, or is in another encoding. Save it as CSV in UTF-8, and open that.',
      ),
    );
  }
  const lines = text
    .replace(/^\ufeff/, '')
    .split(/\r\n|[\r\n\u2028]/)
    .map((line) => (LAYOUT.test(line) && line.split('"').length % 2 === 1 ? '' : line));
  requireRoom(lines.filter(Boolean).length);
  const separator = separatorOf(lines);
  const spaced = new RegExp(`(^|[${separator}]) +"`, 'g');
  const body = lines.map((line) => line.replace(spaced, '$1"')).join('\n');
  const { data, errors } = Papa.parse<string[]>(body, { delimiter: separator, newline: '\n' });
  if (errors[0])
    refuse(
      fault('list-stray-quote', 'Row {row} of the list has a quotation mark out of place.', {
        row: (errors[0].row ?? 0) + 1,
      }),
    );
  // One line of names with commas between is a list too, but a single "Smith, Jo" is not.
  const [only = [], second] = data.filter((raw) => raw.some(Boolean));
  const records = !second && only.length > 2 ? only.map((cell) => [cell]) : data;
  if (records !== data) requireRoom(records.length);
  const seen = new Map<string, number>();
  const rows = records.flatMap((raw, index): Row[] => {
    const cells = raw
      .slice(0, MOST_COLUMNS)
      .map((cell) => tidyName(cell).replace(/^(?:\d{1,3}[.)]|[-•*]) /, ''));
    if (!cells.some(Boolean)) return [];
    const content = cells.join('\t');
    const turn = (seen.get(content) ?? 0) + 1;
    seen.set(content, turn);
    return [{ number: index + 1, id: `${turn}\t${content}`, raw, cells }];
  });
  return { rows, separator };
}
