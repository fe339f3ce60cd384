/** Text in columns, for a terminal. */

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/gu;

/** A name in a file must not be able to move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]/g, ' ').replace(/\p{Cc}/gu, '\ufffd');
}

/** The number of columns that a terminal gives to the text. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return text
    .replace(/[\p{Mn}\p{Cf}]/gu, '')
    .replace(WIDE, '__')
    .replace(/./gsu, '_').length;
}

export function table(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, widthOf(cell))));
  }
  const pad = (cell: string, i: number): string => cell + ' '.repeat((widths[i] ?? 0) - widthOf(cell));
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** A table of names and facts, without the facts that are missing. */
export function facts(named: Record<string, string | number | undefined>): string {
  return table(Object.entries(named).flatMap(([name, fact]) => (fact === undefined ? [] : [[name, fact]])));
}
