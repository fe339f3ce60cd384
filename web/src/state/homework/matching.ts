/** Finds the row of the class list that each student is, from the name that they typed. */
import { arranged, columnsNamed, nameIn, typedColumns, type ClassList, type Columns } from './class-list';
import { groupBy } from './group-by';
import { wordyColumns } from './list-shape';
import { NAME_COLUMNS, type Row } from './list-table';
import { likeness, studentKey } from './student';

export interface Register {
  list: ClassList;
  /** The columns that name a student to the teacher. */
  columns: Columns;
  /** By the name that was typed. No two names have one row. */
  rowOf: Map<string, Row>;
  /** Names that were not typed as the list has them, with what it has. */
  respelt: { student: string; listed: string }[];
  /** Names with no row, and the rows that each could be. */
  unlisted: Map<string, Row[]>;
}

interface Fit {
  row: Row;
  columns: Columns;
  exact: boolean;
}

/** Gives every cell, and every two cells of one row, that a name is like. */
function finder(rows: Row[]): (name: string) => Fit[] {
  const cells = rows.flatMap((row) =>
    row.cells.slice(0, NAME_COLUMNS).flatMap((cell, column) => (cell ? { row, column, cell } : [])),
  );
  const index = new Map(
    [...groupBy(cells, ({ cell }) => likeness(cell))].map(([key, alike]) => [
      key,
      groupBy(alike, ({ row }) => row),
    ]),
  );
  return (name) => {
    const key = studentKey(name);
    const fits = [...(index.get(likeness(name))?.values() ?? [])]
      .flat()
      .map(({ row, column }) => ({ row, columns: [column] }));
    // Anywhere but in a number, because Chinese and Japanese names have no space in them.
    for (let cut = 1; cut < key.length; cut++) {
      if (/^\d\d$/.test(key.slice(cut - 1, cut + 1))) continue;
      const starts = index.get(likeness(key.slice(0, cut)));
      const ends = starts && index.get(likeness(key.slice(cut)));
      if (!ends) continue;
      for (const row of (starts.size < ends.size ? starts : ends).keys()) {
        for (const { column: first } of starts.get(row) ?? []) {
          for (const { column } of ends.get(row) ?? [])
            if (column !== first) fits.push({ row, columns: [first, column] });
        }
      }
    }
    const distinct = new Map(fits.map((fit) => [`${fit.row.number} ${fit.columns.join()}`, fit]));
    return [...distinct.values()].map((fit) => ({
      ...fit,
      exact: studentKey(nameIn(fit.row, fit.columns)) === key,
    }));
  };
}

const rowsOf = (fits: Fit[]): Row[] => [...new Set(fits.map(({ row }) => row))];
const sameSet = (a: Columns, b: Columns): boolean =>
  a.every((column) => b.includes(column)) && b.every((column) => a.includes(column));

/** The columns that most students typed. */
function commonest(fits: Fit[][], proposed: Columns): Columns {
  const sure = fits.filter((own) => rowsOf(own).length === 1).flat();
  const votes = [...groupBy(sure, ({ columns }) => columns.join()).values()].map((alike) => {
    const columns = alike[0]?.columns ?? proposed;
    const exact = alike.filter((fit) => fit.exact).length;
    return { columns, votes: alike.length + exact + (sameSet(columns, proposed) ? 0.5 : 0) };
  });
  return votes.sort((a, b) => b.votes - a.votes)[0]?.columns ?? proposed;
}

/** A name takes a row only where it fits no other as well, and no other name fits that row as well. */
export function matchNames(given: ClassList, names: string[]): Register {
  const { choices } = given;
  const isDoubtful = (row: Row): boolean =>
    given.aside.get(row) !== 'repeated' && choices.rows?.[row.id] !== false;
  const find = finder(given.rows.filter((row) => !given.aside.has(row) || isDoubtful(row)));
  const found = names.map(find);
  // A row that was set aside is a student after all if someone typed its name, and no student's.
  const proposed = typedColumns(given);
  const known = found.flatMap((own) =>
    own.every(({ row }) => given.aside.has(row))
      ? rowsOf(own.filter(({ columns }) => columns.includes(proposed[0] ?? 0)))
      : [],
  );
  const list = known.length > 0 ? arranged(given, choices, known) : given;
  const fits = new Map(
    names.map((name, index) => [name, found[index]?.filter(({ row }) => !list.aside.has(row)) ?? []]),
  );
  const chosen = columnsNamed(list, choices.column);
  const typed = chosen ?? commonest([...fits.values()], proposed);

  const rowOf = new Map<string, Row>();
  const taken = new Set<Row>();
  const open = new Set(names);
  const settle = (candidates: (name: string, own: Fit[]) => Row[]): void => {
    const claims = [...open].flatMap((name) => {
      const [row, rival] = candidates(name, fits.get(name) ?? []);
      return row && !rival && !taken.has(row) ? { name, row } : [];
    });
    for (const [row, [claim, rival]] of groupBy(claims, ({ row }) => row)) {
      if (!claim || rival) continue;
      rowOf.set(claim.name, row);
      taken.add(row);
      open.delete(claim.name);
    }
  };
  const matches = new Map(Object.entries(choices.matches ?? {}));
  const byId = groupBy(list.students, ({ id }) => id);
  settle((name) => byId.get(matches.get(studentKey(name)) ?? '') ?? []);

  for (const name of names) if (matches.get(studentKey(name)) === '') open.delete(name);
  const isAsListed = (name: string, row: Row): boolean => studentKey(nameIn(row, typed)) === studentKey(name);
  settle((name, own) => rowsOf(own).filter((row) => isAsListed(name, row)));

  settle((_, own) => rowsOf(own.filter(({ row, columns }) => sameSet(columns, typed) && !taken.has(row))));
  settle((_, own) => rowsOf(own.filter(({ exact }) => exact)));
  settle((_, own) => rowsOf(own));

  const wordy = wordyColumns(list.students);
  const areNames =
    typed.every((column) => wordy.includes(column)) && typed.some((column) => proposed.includes(column));
  const columns = chosen ?? (areNames ? typed : proposed);
  return {
    list,
    columns,
    rowOf,
    respelt: [...rowOf].flatMap(([student, row]) =>
      isAsListed(student, row) ? [] : { student, listed: nameIn(row, columns) },
    ),
    unlisted: new Map(
      names.flatMap((name) => (rowOf.has(name) ? [] : [[name, rowsOf(fits.get(name) ?? [])]])),
    ),
  };
}
