/** Northcott's game: a counter of each player in each row. */
import { html } from 'lit';
import { say } from '../../text/say';
import { numbers } from '../numbers';
import { highlight, type Board, type Scene } from './board';
import { fewSquares, LONGEST_EDITED_SIDE, sizeOf, twoPresses } from './grid';
import { sizeSteppers } from './inputs';
import { pieceBoard, stone } from './pieces';
import type { Spot } from './spot';

/** The columns of x and of o. */
type Row = [number, number];

const draw = (scene: Scene, action: (square: number) => Partial<Spot>): unknown =>
  pieceBoard(scene, {
    classes: 'chequered',
    look: (cell) => stone(cell),
    action,
    light: (square) => highlight(scene, square),
  });

/** Counters beyond the last column are pushed back onto the board, in their order. */
function narrowed([x, o]: Row, columns: number): Row {
  return [Math.min(x, columns - (x < o ? 2 : 1)), Math.min(o, columns - (x < o ? 1 : 2))];
}

function edit(scene: Scene, replace: (text: string) => void): unknown {
  const [height, width] = sizeOf(scene.part);
  const rows = scene.part.rows.map((row): Row => [row.indexOf('x'), row.indexOf('o')]);
  const write = (written: Row[], columns: number): void => {
    const spell = ([x, o]: Row): string =>
      Array<string>(columns).fill('.').with(x, 'x').with(o, 'o').join('');
    replace(`northcott("${written.map(spell).join('|')}")`);
  };
  const resize = (down: number, across: number): void => {
    const columns = Math.max(2, across);
    const resized = numbers(0, down).map((row) => narrowed(rows[row] ?? [0, columns - 1], columns));
    write(resized, columns);
  };
  const bring = (square: number): Partial<Spot> => {
    const [row, column] = [Math.floor(square / width), square % width];
    const [x = 0, o = 0] = rows[row] ?? [];
    const moved: Row = Math.abs(column - x) <= Math.abs(column - o) ? [column, o] : [x, column];
    return { press: () => write(rows.with(row, moved), width) };
  };
  return html`<div class="board">${draw(scene, bring)}</div>
    <p class="hint">${say('Press a square to bring the nearer counter to it.')}</p>
    ${sizeSteppers([height, width], LONGEST_EDITED_SIDE, resize)}`;
}

export const northcott: Board = {
  draw: (scene) => draw(scene, twoPresses(scene, 'from')),
  hint: ({ role }) =>
    role === 'left'
      ? say('Press a blue x counter, then a square in its row.')
      : say('Press a red o counter, then a square in its row.'),
  fits: fewSquares,
  edit,
};
