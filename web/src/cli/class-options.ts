/** The options of `grundy mark` that make the choices which the page offers about a class list. */
import {
  arranged,
  asideReason,
  columnsNamed,
  labelOf,
  readings,
  repeatNotes,
  rowText,
  type ClassList,
  type ListChoices,
} from '../state/homework/class-list';
import { readTable, type Row } from '../state/homework/list-table';
import type { Register } from '../state/homework/matching';
import { LARGEST_FILE } from '../state/homework/sheet';
import { studentKey } from '../state/homework/student';
import type { Arguments, Option } from './arguments';
import { InputError, UsageError } from './failure';
import { readText } from './input';

export const CLASS_OPTIONS: Record<string, Option> = {
  class: { value: 'FILE', help: 'a class list, to show who has not handed in' },
  encoding: { value: 'NAME', help: 'its encoding, such as windows-1250, if its letters come out wrong' },
  column: { value: 'NAME', help: 'its column that students typed, or two, as in “First + Last”' },
  rows: { value: 'ROWS', help: 'its rows that are students, as in 2-30,32 or 2-' },
  match: { value: 'NAME=ROW', help: 'the row that a typed name is, or “none”; may be repeated' },
  gradebook: { help: 'print its identifying columns and the points, for Canvas or Moodle to import' },
  keep: { value: 'NAME', help: 'the last of those identifying columns' },
  into: { value: 'NAME', help: 'its column that takes the points, in place of a new one' },
};

function encodingOf(args: Arguments): string | undefined {
  const name = args.text('encoding');
  if (name === undefined) return undefined;
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new UsageError(`There is no encoding “${name}”. Try utf-8, windows-1252 or windows-1250.`);
  }
}

function rowChoices(text: string | undefined, rows: Row[]): ListChoices['rows'] {
  if (text === undefined) return undefined;
  const ranges = text.split(',').map((range) => {
    const [, first, dash, last] = /^\s*(\d+)(?:(-)(\d*))?\s*$/.exec(range) ?? [];
    const ends = { from: Number(first), to: dash ? Number(last) || Infinity : Number(first) };
    if (ends.from <= ends.to) return ends;
    throw new UsageError(`--rows takes rows and ranges, such as 2-30,32, and not “${range}”.`);
  });
  return Object.fromEntries(
    rows.map(({ id, number }) => [id, ranges.some(({ from, to }) => from <= number && number <= to)]),
  );
}

function matchChoices(texts: string[], { students }: ClassList): ListChoices['matches'] {
  const match = (text: string): [string, string] => {
    const [, name, row] = /^(.+)=\s*(\d+|none)$/i.exec(text) ?? [];
    if (!name || !row)
      throw new UsageError(`--match takes a name and a row, such as “Jo=12”, and not “${text}”.`);
    const id = /\d/.test(row) ? students.find(({ number }) => number === Number(row))?.id : '';
    if (id === undefined) throw new InputError(`Row ${row} of the class list is not a student.`);
    return [studentKey(name), id];
  };
  return Object.fromEntries(texts.map(match));
}

export async function classList(args: Arguments): Promise<ClassList | undefined> {
  const path = args.text('class');
  const [idle] = Object.keys(CLASS_OPTIONS).filter((name) => args.has(name));
  if (path === undefined) {
    if (idle) throw new UsageError(`--${idle} needs --class.`);
    return undefined;
  }
  const table = readTable(await readText(path, LARGEST_FILE, encodingOf(args)));
  const labels = { column: args.text('column'), keep: args.text('keep'), into: args.text('into') };
  const list = arranged(table, { ...labels, rows: rowChoices(args.text('rows'), table.rows) });
  if (list.students.length === 0) throw new InputError(`There are no names in “${path}”.`);
  for (const [option, label] of Object.entries(labels)) {
    const most = option === 'column' ? 2 : 1;
    if (label === undefined || (columnsNamed(list, label)?.length ?? Infinity) <= most) continue;
    const offered =
      option === 'column'
        ? readings(list)
        : (list.headings ?? list.rows[0])?.cells.map((_, column) => [column]);
    const known = offered?.map((columns) => `“${labelOf(list, columns)}”`).join(', ');
    throw new InputError(`The list has no such column as “${label}”. It has ${known ?? 'none'}.`);
  }
  return { ...list, choices: { ...list.choices, matches: matchChoices(args.all('match'), list) } };
}

/** A misspelt `--match` would otherwise do nothing. */
export function requireKnownNames({ choices }: ClassList, names: string[]): void {
  const keys = new Set(names.map(studentKey));
  const stranger = Object.keys(choices.matches ?? {}).find((key) => !keys.has(key));
  if (stranger) throw new InputError(`--match names “${stranger}”, and nobody handed in under that name.`);
}

/** Every row that was not taken as a student, and every name that stands twice. */
export function listReport({ list, columns, rowOf }: Register): string[] {
  const aside = list.rows.flatMap((row) => {
    const reason = list.aside.get(row);
    return reason && reason !== 'repeated'
      ? `Row ${row.number} of the class list (${rowText(row)}) is not a student: ${asideReason(reason)}.`
      : [];
  });
  const [first] = list.students;
  const mayBeHeadings =
    first && !list.headings && first === list.rows[0] && ![...rowOf.values()].includes(first);
  const doubt = mayBeHeadings
    ? [
        `Row ${first.number} of the class list (${rowText(first)}) is taken as a student. If it is the headings, add --rows ${first.number + 1}-.`,
      ]
    : [];
  return [...repeatNotes(list, columns), ...aside, ...doubt];
}
