/** The part of a table of values that is on show, and where each position lies in it. */

/** A position's numbers: two, or one in a table of heaps. */
export type At = readonly number[];

export interface Frame {
  /** The cells along each edge. */
  side: number;
  /** The least position on show. */
  from: At;
}

/** A cell's place on the screen, from the top left corner. It may be outside the frame. */
export type Place = readonly [row: number, column: number];

/** The steps of the zoom. */
const SIDES = [6, 8, 10, 12, 16, 24, 32, 50, 80, 120, 200, 320, 500];
export const LARGEST_NUMBER = 999_999;

export const largestSide = (letters: number): number => (letters === 1 ? 120 : 500);

export const regionOf = ({ side, from }: Frame): { size: number[]; from: number[] } => ({
  size: from.length === 1 ? [side * side] : [side, side],
  from: [...from],
});

/** Heaps are wrapped like text. Of two numbers, the first runs to the right and the second upwards. */
export function placeOf({ side, from: [left = 0, foot] }: Frame, [x = 0, y = 0]: At): Place {
  if (foot !== undefined) return [side - 1 - (y - foot), x - left];
  const row = Math.floor((x - left) / side);
  return [row, x - left - row * side];
}

export const positionAt = ({ side, from: [left = 0, foot] }: Frame, [row, column]: Place): At =>
  foot === undefined ? [left + row * side + column] : [left + column, foot + side - 1 - row];

export const holds = (frame: Frame, at: At): boolean =>
  at.length === frame.from.length && placeOf(frame, at).every((each) => each >= 0 && each < frame.side);

/** Where the engine lists a position that the frame holds. */
export const indexOf = ({ side, from: [left = 0, foot] }: Frame, [x = 0, y = 0]: At): number =>
  foot === undefined ? x - left : (x - left) * side + y - foot;

const inRange = (at: At): At => at.map((each) => Math.max(0, Math.min(LARGEST_NUMBER, each)));

/** The frame moved down and to the right. Heaps move by whole rows. */
export function moved(frame: Frame, [rows, columns]: Place): Frame {
  const [left = 0, foot] = frame.from;
  const from = foot === undefined ? [left + rows * frame.side] : [left + columns, foot - rows];
  return { ...frame, from: inRange(from) };
}

/** The nearest frame that holds a position. */
export function showing(frame: Frame, at: At): Frame {
  const [row, column] = placeOf(frame, at);
  const beyond = (place: number): number => Math.min(place, 0) + Math.max(place - frame.side + 1, 0);
  return moved(frame, [beyond(row), beyond(column)]);
}

/** One step in or out, about a position. A corner at 0 or 1 stays for as long as that position is on show. */
export function zoomed(frame: Frame, way: 'in' | 'out', at: At): Frame | undefined {
  const sides = SIDES.filter((each) => each <= largestSide(at.length));
  const side =
    way === 'in' ? sides.findLast((each) => each < frame.side) : sides.find((each) => each > frame.side);
  if (side === undefined) return undefined;
  const cornered = { side, from: frame.from.map((least) => (least === 1 ? 1 : 0)) };
  if (holds(cornered, at)) return cornered;
  const half = Math.floor(side / 2);
  const [row, column] = placeOf(cornered, at);
  return moved(cornered, [row - half, column - half]);
}

/** `12`, or `(3, 4)`. */
export const written = (at: At): string => (at.length === 1 ? at.join() : `(${at.join(', ')})`);
