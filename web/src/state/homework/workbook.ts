/** The marks as an Excel workbook, whose numbers are numbers in every language, and whose text never runs. */
import writeExcelFile, { type Cell as SheetCell } from 'write-excel-file/universal';
import { say } from '../../text/say';
import type { Gradebook } from './gradebook';
import { marksRows, type Cell } from './marks-table';
import type { Register } from './matching';

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
/** Excel's limit. */
const LONGEST_CELL = 32_767;
const WIDEST_COLUMN = 40;
const TIME = 'yyyy-mm-dd hh:mm "UTC"';

function written(value: Cell, isHeading: boolean): SheetCell {
  if (value === '') return null;
  if (value instanceof Date) return { value, type: Date, format: TIME };
  if (typeof value === 'number') return { value, type: Number };
  // Excel reads `_x0041_` as “A”. The format keeps a cell text when it is edited.
  const text = value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_').slice(0, LONGEST_CELL);
  return { value: text, type: String, ...(isHeading ? { fontWeight: 'bold' } : { format: '@' }) };
}

function worksheet(sheet: string, rows: Cell[][]) {
  const width = (column: number): number =>
    rows.reduce(
      (most, { [column]: cell }) => Math.max(most, String(cell instanceof Date ? TIME : cell).length),
      4,
    );
  return {
    sheet,
    data: rows.map((row, index) => row.map((cell) => written(cell, index === 0))),
    columns: rows[0]?.map((_, column) => ({ width: Math.min(width(column) + 2, WIDEST_COLUMN) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  };
}

/** A second worksheet lists every notice, also those about files that name no student. */
export function marksWorkbook(gradebook: Gradebook, register?: Register): Promise<Blob> {
  const notices = gradebook.notices.map(({ source, student = '', message }) => [source, student, message]);
  return writeExcelFile([
    worksheet(say('Marks'), marksRows(gradebook, register)),
    worksheet(say('To look at'), [[say('File'), say('Student'), say('Note')], ...notices]),
  ]).toBlob();
}
