/** Moves of games on squares that are written in the rule language, whose touches list what changes. */
import type { PlayMove } from '../../engine/calls/positions';
import { numbers } from '../numbers';
import type { Scene } from './board';
import type { Spot } from './spot';

/** What a move puts in each square that it changes. A move that changes a strip's length only names them. */
export function changesOf({ touch }: PlayMove, squares: number): Map<number, string | undefined> {
  const [left, ...rest] = touch.map(Number);
  if (left === squares) {
    const pairs = numbers(0, rest.length / 2).map((pair) => rest.slice(2 * pair, 2 * pair + 2));
    return new Map(pairs.map(([square = 0, code = 0]) => [square, String.fromCodePoint(code)]));
  }
  const [first = 0, replaced = 0] = rest;
  return new Map(numbers(first, replaced).map((square) => [square, undefined]));
}

/** Finds the square that a move turns from one of these characters to one of those. */
export const squareTurned = (cells: string, move: PlayMove, from: string, to: string): number =>
  [...changesOf(move, cells.length)].find(
    ([square, cell = '']) => from.includes(cells.charAt(square)) && to.includes(cell),
  )?.[0] ?? -1;

/** For each square, the class that says that the aimed move would change it, or that the latest one did. */
export function lighting({ part, aimed, latest }: Scene): (square: number) => string {
  const { length } = part.rows.join('');
  const coming = aimed && changesOf(aimed, length);
  const past = latest?.before.rows.join('').length === length ? changesOf(latest.move, length) : undefined;
  return (square) => (coming?.has(square) ? 'lit' : past?.has(square) ? 'latest' : '');
}

/** The squares that have been pressed towards a move. */
export const pickedIn = ({ draft }: Scene): number[] =>
  draft.picked ? draft.picked.split(',').map(Number) : [];

/**
 * Each square's part in moves that are made by pressing the squares of their path in turn. The square that was
 * pressed last takes that press back, and the start of another path begins afresh.
 */
export function pressesInTurn(
  scene: Scene,
  pathOf: (move: PlayMove) => number[],
): (square: number) => Partial<Spot> {
  const picked = pickedIn(scene);
  const paths = scene.moves.map((move) => ({ move, path: pathOf(move) }));
  const open = paths.filter(({ path }) => picked.every((square, step) => path[step] === square));
  const pick = (squares: number[]) => (): void => scene.note({ picked: squares.join() });
  return (square) => {
    if (square === picked.at(-1)) return { held: true, press: pick(picked.slice(0, -1)) };
    const next = open.filter(({ path }) => path[picked.length] === square);
    const [first] = next;
    if (!first) return paths.some(({ path }) => path[0] === square) ? { press: pick([square]) } : {};
    const classes = picked.length > 0 ? 'target' : '';
    return first.path.length === picked.length + 1
      ? { move: first.move, classes }
      : { begins: next.map(({ move }) => move), press: pick([...picked, square]), classes };
  };
}
