/** What the two drawings of a table of values are drawn from. */
import type { Outcome } from '../../engine/calls/common';
import type { CellOption, ValueTable } from '../../engine/calls/own-games';
import { holds, indexOf, type At, type Frame } from './frame';

/** Something known about each cell of a frame, which while the view moves is not the frame on show. */
export interface Layer<Data> {
  frame: Frame;
  data: Data;
}

export interface TablePicture {
  frame: Frame;
  letters: string[];
  table?: Layer<ValueTable>;
  /** 1 for each cell that a guess gets wrong. */
  wrong?: Layer<Uint8Array>;
  byValue: boolean;
  /** If answers are hidden: the positions that have been revealed, each with its numbers joined by commas. */
  revealed?: readonly string[];
  chosen: At;
  options: readonly CellOption[];
}

export interface Entry {
  /** Missing where there is no position. */
  outcome?: Outcome | 'D';
  nimber?: number;
  /** A partizan value. */
  name?: string;
}

const OUTCOMES = ['P', 'N', 'L', 'R', 'D'] as const;

/** Nothing, while the cell is unknown or hidden. */
export function entryAt({ table, revealed, byValue }: TablePicture, at: At): Entry | undefined {
  if (!table || !holds(table.frame, at) || revealed?.includes(at.join()) === false) return undefined;
  const { outcomes, values, names } = table.data;
  const index = indexOf(table.frame, at);
  const outcome = OUTCOMES[outcomes[index] ?? -1];
  const value = outcome && byValue ? values?.[index] : undefined;
  return names ? { outcome, name: names[value ?? -1] } : { outcome, nimber: value };
}

export const isWrong = ({ wrong }: TablePicture, at: At): boolean =>
  wrong !== undefined && holds(wrong.frame, at) && wrong.data[indexOf(wrong.frame, at)] === 1;

/**
 * Few values get hues far apart, and many get a gradient. None is near the teal of P. While cells are against
 * a guess, the others have no hue, so that those stand out.
 */
export function hueScale({ table, wrong }: TablePicture): (nimber?: number) => number | undefined {
  if (wrong?.data.includes(1)) return () => undefined;
  let largest = 1;
  for (const value of table?.data.values ?? []) largest = Math.max(largest, value);
  const share = (nimber: number): number => (largest <= 8 ? ((nimber - 1) * 0.382) % 1 : nimber / largest);
  return (nimber) => (nimber ? Math.round(205 + 215 * share(nimber)) : undefined);
}

/** Each position that the chosen cell's moves leave, with the class that marks it. */
export function optionMarks({ options }: TablePicture): Map<string, string> {
  const marks = new Map<string, string>();
  for (const { parts, player } of options) {
    for (const part of parts) {
      const earlier = marks.get(part.join());
      const mark = player ? `by-${player}` : 'by-both';
      marks.set(part.join(), earlier && earlier !== mark ? 'by-both' : mark);
    }
  }
  return marks;
}
