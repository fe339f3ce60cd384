/** A class list: its rows, kept whole, and what the teacher has chosen about them. */
import { say } from '../../text/say';
import { filled, nameColumns, rowsAside, widthOf, wordyColumns, type Aside } from './list-shape';
import { NAME_COLUMNS, TOP_ROWS, type Row, type Table } from './list-table';
import { studentKey, tidyName } from './student';

/** Whatever is absent is proposed from the list's shape, or from the hand-ins. */
export interface ListChoices {
  /** Whether a row is a student, by its id. */
  rows?: Record<string, boolean>;
  /** The label of the column, or the two columns, that students type. */
  column?: string;
  /** The id of the row that a student is, by the key of the name that they typed. Empty for no row. */
  matches?: Record<string, string>;
  /** For the gradebook: the labels of the last column that is kept, and of the one that takes the points. */
  keep?: string;
  into?: string;
  /** The id of the sheet that `into` was chosen for, so that next week's points do not land there too. */
  intoFor?: string;
}

export interface ClassList extends Table {
  choices: ListChoices;
  students: Row[];
  /** Why each of the other rows is not a student. */
  aside: Map<Row, Aside | 'unticked'>;
  headings?: Row;
}

/** One column, or two in the order in which they are joined. One column twice turns “Smith, Jo” round. */
export type Columns = number[];

/** Why a row is not a student. */
export const asideReason = (reason: Aside | 'unticked'): string =>
  ({
    above: say('a title or the headings'),
    describes: say('it describes the columns'),
    comment: say('a comment'),
    repeated: say('the same as an earlier row'),
    unticked: say('by your choice'),
  })[reason];

const columnsIn = (label: string, headings: string[]): Columns | undefined => {
  const columnOf = (part: string): number => {
    const named = headings.findIndex((heading) => heading && studentKey(heading) === studentKey(part));
    return named >= 0 ? named : Number(/^(?:column )?(\d+)$/i.exec(part.trim())?.[1] ?? 0) - 1;
  };
  return [[label], label.split(' + ')]
    .map((parts) => parts.map(columnOf))
    .find((columns) => columns.length <= 2 && columns.every((column) => column >= 0));
};

/** `known` are rows that someone has handed in under, and so are students unless the teacher says not. */
export function arranged(table: Table, choices: ListChoices = {}, known: Row[] = []): ClassList {
  const aside: ClassList['aside'] = rowsAside(table.rows);
  // To name a column by a cell at the top is to say that the headings are there.
  const { column } = choices;
  const top = table.rows.slice(0, TOP_ROWS);
  if (column && !columnsIn(column, [])) {
    const named = top.findIndex(({ cells }) => columnsIn(column, cells));
    const isHeading = named === 0 || top.slice(0, named).every((row) => aside.has(row));
    if (isHeading) for (const row of top.slice(0, named + 1)) aside.set(row, 'above');
  }
  for (const row of known) aside.delete(row);
  for (const row of table.rows) {
    const isStudent = choices.rows?.[row.id];
    if (isStudent) aside.delete(row);
    else if (isStudent === false && !aside.has(row)) aside.set(row, 'unticked');
  }
  const students = table.rows.filter((row) => !aside.has(row));
  const above = top.filter(
    (row) => row.number < (students[0]?.number ?? Infinity) && aside.get(row) !== 'comment',
  );
  const most = Math.max(Math.min(2, widthOf(students)), ...above.map(filled));
  const headings = above.findLast((row) => filled(row) === most);
  return { rows: table.rows, separator: table.separator, choices, students, aside, headings };
}

/** How a choice is stored, and given to the command, in any language. */
export function labelOf(
  { headings }: ClassList,
  columns: Columns,
  numbered = (number: string): string => `Column ${number}`,
): string {
  const label = (column: number): string => {
    const heading = headings?.cells[column];
    return heading && headings.cells.indexOf(heading) === column ? heading : numbered(String(column + 1));
  };
  return headings
    ? columns.map(label).join(' + ')
    : numbered(columns.map((column) => column + 1).join(' + '));
}

/** The same for the teacher to read. */
export const columnName = (list: ClassList, columns: Columns): string =>
  labelOf(list, columns, (number) => say('Column {number}', { number }));

/** Takes a heading, `Column 3` or `3`, or two of those with ` + ` between. */
export function columnsNamed({ rows, headings }: ClassList, label = ''): Columns | undefined {
  const columns = columnsIn(label, headings?.cells ?? []);
  return columns?.every((column) => column < widthOf(rows)) ? columns : undefined;
}

/** Each way to take names from the list that is worth offering, the likeliest first. */
export function readings({ students }: ClassList): Columns[] {
  const wordy = wordyColumns(students).slice(0, 4);
  const pairs = wordy.flatMap((first) =>
    wordy.flatMap((second) => (first === second ? [] : [[first, second]])),
  );
  const single = [...Array(Math.min(widthOf(students), NAME_COLUMNS)).keys()].filter((column) =>
    students.some(({ cells }) => cells[column]),
  );
  const turned = wordy.filter((column) => students.some(({ cells }) => cells[column]?.includes(',')));
  const likeliest = nameColumns(students);
  const all = [
    likeliest,
    [...likeliest].reverse(),
    ...turned.map((column) => [column, column]),
    ...single.map((column) => [column]),
    ...pairs,
  ];
  return [...new Map(all.map((columns) => [columns.join(), columns])).values()];
}

export const typedColumns = (list: ClassList): Columns =>
  columnsNamed(list, list.choices.column) ?? nameColumns(list.students);

function joinedCells({ cells }: Row, [first = 0, second]: Columns): string {
  const cell = cells[first] ?? '';
  return tidyName(
    first === second ? cell.replace(/^(.*?),(.*)/, '$2 $1') : `${cell} ${cells[second ?? -1] ?? ''}`,
  );
}

/** A student who has nothing in those columns goes by the rest of their row. */
export const nameIn = (row: Row, columns: Columns): string => joinedCells(row, columns) || rowText(row);

export const rowText = ({ cells }: Row): string => cells.filter(Boolean).slice(0, 4).join(', ');

/** Names that stand on the list more than once. */
export function repeatNotes(list: ClassList, columns: Columns): string[] {
  const seen = new Map<string, Row>();
  return list.rows.flatMap((row) => {
    const [reason, name] = [list.aside.get(row), nameIn(row, columns)];
    if (reason === 'repeated')
      return say('{name}: on the class list more than once, and taken once.', { name });
    if (reason) return [];
    const first = seen.get(studentKey(name));
    if (!first) seen.set(studentKey(name), row);
    return first
      ? say(
          '{name}: rows {first} and {second} of the class list share this name, and so their questions. Ask for student numbers.',
          { name, first: first.number, second: row.number },
        )
      : [];
  });
}
