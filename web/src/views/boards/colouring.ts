/** Col and Snort: squares to colour. */
import { css } from 'lit';
import { say } from '../../text/say';
import type { Board } from './board';
import { changesOf, pressesInTurn } from './changes';
import { fewSquares } from './grid';
import { editPieces, pieceBoard, stone } from './pieces';
import type { Spot } from './spot';

const styles = css`
  .stone.paint {
    width: 90%;
    height: 90%;
    border-radius: 12%;
  }
  .stone.paint svg {
    width: 40%;
  }
  .colouring .square.can:not(.lit)::before {
    content: '';
    position: absolute;
    inset: 41%;
    border-radius: 50%;
    background: var(--own);
    opacity: 0.55;
    forced-color-adjust: none;
  }
  .colouring .lit .stone {
    opacity: 0.55;
  }
`;

function paint(cell: string): Spot {
  const drawn = stone(cell, 'paint');
  if (cell === 'x') return { ...drawn, label: say('blue') };
  return cell === 'o' ? { ...drawn, label: say('red') } : drawn;
}

export const colouring: Board = {
  draw(scene) {
    const { length } = scene.part.rows.join('');
    const coming = scene.aimed && changesOf(scene.aimed, length);
    return pieceBoard(scene, {
      classes: 'colouring',
      look: (cell, square) => ({ ...paint(cell), content: paint(coming?.get(square) ?? cell).content }),
      action: pressesInTurn(scene, (move) => [...changesOf(move, length).keys()]),
    });
  },
  hint: ({ role }) =>
    role === 'left'
      ? say('Press a square with a dot to colour it blue.')
      : say('Press a square with a dot to colour it red.'),
  fits: fewSquares,
  edit: editPieces(paint),
  styles,
};
