/** A gradebook beside the class list: who is missing, and whose name is not as it is listed. */
import { eitherOf, say } from '../../text/say';
import { nameIn, rowText } from './class-list';
import type { Register } from './matching';

export interface Attendance {
  /** On the list, with no hand-in. */
  missing: string[];
  /** Handed in under a name that fits no row, or more than one. */
  unlisted: string[];
  /** Handed in under a name that fits one row, but is not as the others typed theirs. */
  respelt: Register['respelt'];
}

export function attendance(register?: Register): Attendance {
  if (!register) return { missing: [], unlisted: [], respelt: [] };
  const { list, columns, rowOf, respelt, unlisted } = register;
  const present = new Set(rowOf.values());
  const missing = list.students.filter((row) => !present.has(row)).map((row) => nameIn(row, columns));
  return { missing, unlisted: [...unlisted.keys()], respelt };
}

export const respeltNote = (listed: string): string =>
  say('Taken to be “{listed}” on the class list. A key printed from the list may not fit.', { listed });

/** For a name that has no row: those that it could be, if any. */
export function candidatesNote(register: Register | undefined, student: string): string {
  const rows = register?.unlisted.get(student) ?? [];
  const named = rows
    .slice(0, 3)
    .map((row) => say('row {number} ({cells})', { number: row.number, cells: rowText(row) }));
  if (rows.length === 0) return '';
  const args = { rows: eitherOf(named) };
  return rows.length > 3 ? say('Could be {rows} or another.', args) : say('Could be {rows}.', args);
}
