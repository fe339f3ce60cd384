/** Reads the students' names from a pasted list, or from a register that a spreadsheet saved. */
import Papa from 'papaparse';
import { GrundyError } from '../../engine/error';
import { refuse } from './fields';
import { studentKey, tidyName } from './student';

export const MOST_STUDENTS = 5000;
/** Title rows may stand above the header. */
const HEADER_WITHIN = 10;
const MOST_COLUMNS = 30;

const FIRST = /^(?:(?:first|given|fore|preferred) ?names?|first|prenom|vorname|nombre|nome|voornaam)$/;
const LAST =
  /^(?:(?:last|family|sur) ?names?|last|nom(?: de famille)?|nachname|apellidos?|cognome|achternaam)$/;
const FULL =
  /^(?:(?:full|student|students|pupil|display) ?)?names?$|^(?:students?|pupils?|naam|eleves?|etudiants?)$/;
const NUMBER =
  /^(?:(?:student|user|sis user|sis login|candidate) ?)?(?:id|number|no)(?: number)?$|^(?:user ?name|e ?mail(?: address)?)$/;

/** One way to take names from the list. */
export interface Column {
  label: string;
  names: string[];
  /** Names that stand in the list more than once. `names` has each once. */
  repeated: string[];
}

const plain = (heading: string): string =>
  heading
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
const isHeading = (cell: string): boolean =>
  [FIRST, LAST, FULL, NUMBER].some((kind) => kind.test(plain(cell)));

/** The separator that splits the most lines. A tab or semicolon beats the comma of "Smith, Jo". */
function separatorOf(lines: string[]): string {
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, ''));
  const headed = (sign: string): boolean =>
    lines.slice(0, HEADER_WITHIN).some((line) => line.includes(sign) && line.split(sign).some(isHeading));
  const split = (sign: string): number => bare.filter((line) => line.includes(sign)).length;
  return (
    ['\t', ';', '|', ','].find(
      (sign) => 2 * split(sign) > bare.length || (split(sign) > 1 && headed(sign)),
    ) ?? '\x1f'
  );
}

function tableOf(text: string): string[][] {
  const lines = text
    .replace(/^\ufeff/, '')
    .split(/\r\n|[\r\n\u2028]/)
    .filter((line) => /[^\s,;|"]/.test(line) && !/^(?:sep=.$|# |```|[-:| ]+$)/.test(line));
  if (lines.length > MOST_STUDENTS + HEADER_WITHIN) {
    const message = `This list is too long: the limit is ${MOST_STUDENTS.toLocaleString('en')} students.`;
    throw new GrundyError({ code: 'limit', message });
  }
  const delimiter = separatorOf(lines);
  const spaced = new RegExp(`(^|[${delimiter}]) +"`, 'g');
  const body = lines.map((line) => line.replace(spaced, '$1"')).join('\n');
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' });
  if (errors[0]) refuse(`Row ${(errors[0].row ?? 0) + 1} of the list has a quotation mark out of place.`);
  // One line of names with commas between is a list too, but a single "Smith, Jo" is not.
  const [only] = data;
  const rows =
    data.length === 1 && only && only.length > 2 && !only.some(isHeading) ? only.map((cell) => [cell]) : data;
  return rows.map((row) =>
    row.slice(0, MOST_COLUMNS).map((cell) => tidyName(cell).replace(/^(?:\d{1,3}[.)]|[-•*]) /, '')),
  );
}

function column(label: string, rows: string[][], indexes: number[]): Column {
  const names = new Map<string, string>();
  const repeated: string[] = [];
  for (const row of rows) {
    const name = tidyName(indexes.map((index) => row[index] ?? '').join(' '));
    const key = studentKey(name);
    // Canvas puts a row of points under its header.
    if (!key || key === 'points possible') continue;
    if (names.has(key)) repeated.push(name);
    else names.set(key, name);
  }
  return { label, names: [...names.values()], repeated };
}

function headedColumns(header: string[], rows: string[][]): Column[] {
  const find = (kind: RegExp): number => header.findIndex((cell) => kind.test(plain(cell)));
  const [first, full] = [find(FIRST), find(FULL)];
  // Beside "Vorname", "Name" is the family name.
  const last = find(LAST) >= 0 ? find(LAST) : full;
  const both = first >= 0 && last >= 0 ? [[first, last]] : [];
  const single = new Set([full, first, last, find(NUMBER), ...header.keys()].filter((index) => index >= 0));
  const label = (index: number): string => {
    const heading = header[index];
    return heading && header.indexOf(heading) === index ? heading : `Column ${index + 1}`;
  };
  const readings = [
    ...both,
    ...[...single].map((index) => [index]),
    ...both.map((pair) => [...pair].reverse()),
  ];
  return readings.map((indexes) => column(indexes.map(label).join(' + '), rows, indexes));
}

function bareColumns(rows: string[][]): Column[] {
  const all = [...Array(Math.max(0, ...rows.map((row) => row.length))).keys()];
  const wordy = all.filter(
    (index) => 2 * rows.filter((row) => /^\p{L}[^\d@]*$/u.test(row[index] ?? '')).length > rows.length,
  );
  const two = wordy.slice(0, 2);
  const readings = [
    ...(two.length === 2 ? [two, [...two].reverse()] : []),
    ...[...new Set([...wordy, ...all])].map((index) => [index]),
  ];
  return readings.map((indexes) =>
    column(`Column ${indexes.map((index) => index + 1).join(' + ')}`, rows, indexes),
  );
}

/** Each way to read the list, the likeliest first. There is none if the list is empty. */
export function readClassList(text: string): Column[] {
  const rows = tableOf(text);
  const headings = rows.slice(0, HEADER_WITHIN).map((row) => row.filter(isHeading).length);
  const at = headings.indexOf(Math.max(1, ...headings));
  const header = rows[at];
  const body = rows.slice(at + 1).filter((row) => row.join() !== header?.join());
  return (header ? headedColumns(header, body) : bareColumns(rows)).filter(({ names }) => names.length > 0);
}
