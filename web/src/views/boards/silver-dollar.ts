/** The Silver Dollar game: coins that slide towards a wall. */
import { css, html } from 'lit';
import { say } from '../../text/say';
import type { Board } from './board';
import { pressesInTurn, squareTurned } from './changes';
import { editGrid, fewSquares, squareWords } from './grid';
import { pieceBoard } from './pieces';
import type { Spot } from './spot';

const styles = css`
  .grid.walled {
    border-left: 0.3em solid var(--ink);
  }
  .dollar {
    width: 78%;
    height: 78%;
    border: calc(var(--cell) / 9) double var(--paper);
    border-radius: 50%;
    outline: calc(var(--cell) / 30) solid var(--accent);
    background: var(--accent);
    forced-color-adjust: none;
  }
  .latest .dollar {
    animation: arrive 0.25s;
  }
`;

const coin = (cell: string): Spot =>
  cell === 'o'
    ? { label: say('coin'), content: html`<span class="dollar"></span>` }
    : { label: say('empty') };

export const silverDollar: Board = {
  draw(scene) {
    const cells = scene.part.rows.join('');
    return pieceBoard(scene, {
      classes: 'walled',
      look: coin,
      action: pressesInTurn(scene, (move) => [
        squareTurned(cells, move, 'o', '.'),
        squareTurned(cells, move, '.', 'o'),
      ]),
    });
  },
  hint: () => say('Press a coin, then an empty square on its left.'),
  fits: fewSquares,
  edit: (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: '.o',
      hint: say('Press a square to add a coin or take it away.'),
      square: coin,
      strip: squareWords,
    }),
  styles,
};
