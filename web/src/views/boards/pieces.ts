/** What the games with x for Left and o for Right have in common: stones, holes, and a board of them. */
import { css, html, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import type { Board, Scene } from './board';
import { lighting } from './changes';
import { editGrid, grid, sizeOf } from './grid';
import { colourOf, type Spot } from './spot';

export const pieceStyles = css`
  .stone {
    display: grid;
    place-items: center;
    width: 74%;
    height: 74%;
    border: 0.1em solid var(--own);
    border-radius: 50%;
    background: var(--own);
    color: var(--paper);
    forced-color-adjust: none;
  }
  .stone svg {
    width: 52%;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
  }
  .latest .stone {
    animation: arrive 0.25s;
  }
  .hole {
    width: 100%;
    height: 100%;
    background: repeating-linear-gradient(135deg, var(--edge) 0 0.1em, var(--line) 0 0.45em);
    forced-color-adjust: none;
  }
  .chequered .square.dark:not(.held, .lit, .latest, .marked) {
    background: color-mix(in srgb, var(--edge) 16%, var(--paper));
  }
  .square.marked:not(.held, .lit) {
    background: var(--accent-soft);
  }
  .square.marked:not(.target)::before {
    content: '';
    position: absolute;
    inset: auto 0;
    border-top: calc(var(--cell) / 12) solid var(--accent);
  }
`;

const CROSS = 'M2 2l6 6M8 2l-6 6';
const RING = 'M1.5 5a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0';

export const sideOf = (cell: string): string => (cell === 'x' ? 'for-left' : 'for-right');

export function stone(cell: string, look = ''): Spot {
  if (cell === '.') return { label: say('empty') };
  if (cell === '#') return { label: say('blocked'), content: html`<span class="hole"></span>` };
  const content = html`<span class="stone ${sideOf(cell)} ${look}">
    <svg viewBox="0 0 10 10" aria-hidden="true"><path d=${cell === 'x' ? CROSS : RING} /></svg>
  </span>`;
  return { label: say('{letter} stone', { letter: cell }), content };
}

/** Whether the working points this square, or this step, out. */
export const isMarked = ({ marks, explained }: Scene, place: number): boolean =>
  marks.includes(String(place)) || explained.includes(String(place));

export interface PieceBoard {
  classes: string;
  look: (cell: string, square: number) => Spot;
  action: (square: number) => Partial<Spot>;
  /** By default the move's touch is that of the rule language. */
  light?: (square: number) => string;
}

export function pieceBoard(scene: Scene, board: PieceBoard): TemplateResult {
  const { look, action, light = lighting(scene) } = board;
  const [rows, columns] = sizeOf(scene.part);
  const cells = scene.part.rows.join('');
  const square = (index: number): Spot => {
    const press = action(index);
    const classes = [
      press.classes,
      !press.held && light(index),
      (Math.floor(index / columns) + (index % columns)) % 2 === 1 && 'dark',
      isMarked(scene, index) && 'marked',
    ];
    return { ...look(cells.charAt(index), index), ...press, classes: classes.filter(Boolean).join(' ') };
  };
  return grid(scene, [rows, columns], square, `${board.classes} ${colourOf(scene)}`);
}

export const editPieces =
  (square: (cell: string) => Spot): Board['edit'] =>
  (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: '.xo#',
      hint: say('Press a square to change it: x, then o, then blocked, then empty.'),
      square,
    });
