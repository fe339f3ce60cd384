/** Konane: stones that jump, on a board of hollows. */
import { css } from 'lit';
import { say } from '../../text/say';
import type { Board } from './board';
import { pressesInTurn, squareTurned } from './changes';
import { fewSquares } from './grid';
import { editPieces, pieceBoard, stone } from './pieces';

const styles = css`
  .grid.konane {
    border-radius: 0.5em;
    outline: 0.12em solid var(--edge);
    background: var(--paper);
  }
  .konane .square {
    margin: 0;
    border-color: transparent;
    border-radius: 0.5em;
    background-image: radial-gradient(closest-side, var(--line) 44%, transparent 47%);
  }
  .konane .square.held {
    border-color: var(--own);
  }
  .konane .square.can:not(.target, .held) .stone {
    outline: calc(var(--cell) / 22) solid var(--own);
    outline-offset: calc(var(--cell) / 26);
  }
`;

export const konane: Board = {
  draw(scene) {
    const cells = scene.part.rows.join('');
    const own = scene.role === 'left' ? 'x' : 'o';
    return pieceBoard(scene, {
      classes: 'konane',
      look: (cell) => stone(cell),
      action: pressesInTurn(scene, (move) => [
        squareTurned(cells, move, own, '.'),
        squareTurned(cells, move, '.', own),
      ]),
    });
  },
  hint: ({ role }) =>
    role === 'left'
      ? say('Press a blue x stone with a ring, then the hollow where it ends its jumps.')
      : say('Press a red o stone with a ring, then the hollow where it ends its jumps.'),
  fits: fewSquares,
  edit: editPieces(stone),
  styles,
};
