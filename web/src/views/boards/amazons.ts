/** Amazons: a move is three presses, on an amazon, where she goes, and where her arrow lands. */
import { css, html } from 'lit';
import { say } from '../../text/say';
import type { Board, Scene, Touch } from './board';
import { pickedIn, pressesInTurn, squareTurned } from './changes';
import { fewSquares } from './grid';
import { editPieces, pieceBoard, sideOf } from './pieces';
import type { Spot } from './spot';

const styles = css`
  .amazon,
  .burnt {
    width: 86%;
    fill: var(--own);
    forced-color-adjust: none;
  }
  .amazon .sign {
    fill: none;
    stroke: var(--paper);
    stroke-width: 2.2;
    stroke-linecap: round;
  }
  .burnt {
    border-radius: 14%;
    background: var(--edge);
    fill: none;
    stroke: var(--paper);
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .latest :is(.amazon, .burnt) {
    animation: arrive 0.25s;
  }
`;

const CROWN =
  'M9 31L4 13a2.3 2.3 0 1 1 2-.7L13.5 19L19 8a2.3 2.3 0 1 1 2 0L26.5 19L34 12.3a2.3 2.3 0 1 1 2 .7L31 31Z' +
  'M9 33h22v3.5H9Z';
const CROSS = 'M17 21.5l6 6M23 21.5l-6 6';
const RING = 'M16.5 24.5a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0';
const ARROW = 'M11 29L29 11M21 11h8v8M8 27h5v5M12 23h5v5';

function piece(cell: string): Spot {
  if (cell === '.') return { label: say('empty') };
  if (cell === '#') {
    const content = html`<svg class="burnt" viewBox="0 0 40 40" aria-hidden="true"><path d=${ARROW} /></svg>`;
    return { label: say('blocked'), content };
  }
  const content = html`<svg class="amazon ${sideOf(cell)}" viewBox="0 0 40 40" aria-hidden="true">
    <path d=${CROWN} />
    <path class="sign" d=${cell === 'x' ? CROSS : RING} />
  </svg>`;
  return { label: say('{letter} amazon', { letter: cell }), content };
}

const amazonOf = ({ role }: Scene): string => (role === 'left' ? 'x' : 'o');

/** The squares with the amazon in hand where she is to go. */
function halfway(scene: Scene): string[] {
  const cells = Array.from(scene.part.rows.join(''));
  const [from = 0, to] = pickedIn(scene);
  return to === undefined ? cells : cells.with(from, '.').with(to, amazonOf(scene));
}

function touchFor(before: string, after: string[]): Touch {
  const changes = after.flatMap((cell, square) =>
    cell === before[square] ? [] : [square, cell.charCodeAt(0)],
  );
  return [after.length, ...changes];
}

/** Where the moves are too many to list, any empty square may be tried, and the engine checks the move. */
function anyPress(scene: Scene, square: number): Partial<Spot> {
  const picked = pickedIn(scene);
  const cells = halfway(scene);
  const pick = (squares: number[]) => (): void => scene.note({ picked: squares.join() });
  if (square === picked.at(-1)) return { held: true, press: pick(picked.slice(0, -1)) };
  if (cells[square] === amazonOf(scene)) return { press: pick([square]) };
  if (cells[square] !== '.' || picked.length === 0) return {};
  if (picked.length === 1) return { press: pick([...picked, square]) };
  return { press: () => scene.play(touchFor(scene.part.rows.join(''), cells.with(square, '#'))) };
}

export const amazons: Board = {
  draw(scene) {
    const cells = scene.part.rows.join('');
    const shown = halfway(scene);
    const listed = pressesInTurn(scene, (move) => [
      squareTurned(cells, move, 'xo', '.#'),
      squareTurned(cells, move, '.', 'xo'),
      squareTurned(cells, move, '.xo', '#'),
    ]);
    return pieceBoard(scene, {
      classes: 'chequered',
      look: (_, square) => piece(shown[square] ?? '.'),
      action: scene.unlisted.length > 0 ? (square) => anyPress(scene, square) : listed,
    });
  },
  hint(scene) {
    const { length } = pickedIn(scene);
    if (length === 2) return say('Now press the square where her arrow lands.');
    if (length === 1) return say('Now press the square that she moves to.');
    return scene.role === 'left' ? say('Press a blue x amazon.') : say('Press a red o amazon.');
  },
  fits: fewSquares,
  edit: editPieces(piece),
  styles,
};
