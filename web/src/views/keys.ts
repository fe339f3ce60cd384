/** The keys that move about a picture. */

export type Cell = readonly [row: number, column: number];

/** The key's name, or nothing if it is part of a shortcut: Alt with an arrow is the browser's Back. */
export const plainKey = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): string =>
  altKey || ctrlKey || metaKey ? '' : key;

/** Arrows, Home and End in a table. It chooses the cell that the key leads to, if there is one. */
export function moveInTable(
  event: KeyboardEvent,
  [row, column]: Cell,
  [rows, columns]: Cell,
  onChoose: (cell: Cell) => void,
): void {
  const targets: Record<string, Cell> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, columns - 1],
  };
  const target = targets[plainKey(event)];
  if (!target) return;
  event.preventDefault();
  if (Math.min(...target) >= 0 && target[0] < rows && target[1] < columns) onChoose(target);
}
