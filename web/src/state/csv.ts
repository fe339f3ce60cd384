/** Writes tables for spreadsheets. */
import Papa from 'papaparse';

/**
 * Numbers stay numbers. Text that a spreadsheet would run as a formula, or read as a date (`1/2`), gets a
 * leading apostrophe. The byte-order mark tells Excel that the file is UTF-8.
 */
export function toCsv(rows: (string | number)[][]): string {
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: /^(?:\s*[=+\-@]|[\t\r]|[\d\s]+[/-]\d)/ })}\r\n`;
}
