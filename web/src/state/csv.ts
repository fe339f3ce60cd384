/** Writes tables for spreadsheets. */
import Papa from 'papaparse';

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** Such as `1/2`, `2,5`, `3:10`, `1e5` and `(3)`, which would become a date or some other number. */
const LIKE_A_NUMBER = /^[\d\s]*[.,:/-]\s*\d|^\s*(?:\d+(?:e\d+|%)|\(\d+\))\s*$/i;
/** A student number would lose its first zeros, or its digits past the fifteenth. */
const LONG_DIGITS = /^\s*(?:0\d+|\d{16,})\s*$/;

/** Text that a spreadsheet would run as a formula, or rewrite, gets a leading apostrophe. */
export function guarded(cell: string): string {
  // Where the list separator is a semicolon, a spreadsheet starts a cell after one, even inside quotes.
  const text = cell.replace(/([;\t\r\n])(?=[ "]*[=+\-@])/g, "$1'");
  return [FORMULA, LIKE_A_NUMBER, LONG_DIGITS].some((kind) => kind.test(text)) ? `'${text}` : text;
}

/** Numbers stay numbers, and text stays text. The byte-order mark tells Excel that the file is UTF-8. */
export function toCsv(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : guarded(cell))));
  return `\ufeff${Papa.unparse(cells)}\r\n`;
}
