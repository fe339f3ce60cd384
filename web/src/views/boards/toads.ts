/** Toads and Frogs: a strip on which toads go right and frogs go left. */
import { css, html } from 'lit';
import { say } from '../../text/say';
import { highlight, touches, type Board } from './board';
import { editGrid, fewSquares, grid, sizeOf, squareWords } from './grid';
import { colourOf, type Spot } from './spot';

const styles = css`
  .animal {
    width: 92%;
    fill: var(--own);
    forced-color-adjust: none;
  }
  .animal.for-right g {
    transform: translateX(40px) scaleX(-1);
  }
  .animal text,
  .animal .eye {
    fill: var(--paper);
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
  .square:not(.can, .latest) .animal.stuck {
    opacity: 0.7;
  }
  .latest .animal {
    animation: arrive 0.25s;
  }
`;

/** Crouching, and facing right. */
const BODY =
  'M3 30C2 19 11 13 21 12C21 5 31 4 32 11C36 12 39 15 38 18C37 21 33 23 31 26L31 32L36 33V35H27L25 31' +
  'C23 32 21 32 19 32L22 33V35H8C5 35 3 33 3 30Z';

function animal(cell: string, stuck = false): Spot {
  if (cell === '.') return { label: say('empty') };
  const toad = cell === 'T';
  const content = html`<svg
    class="animal for-${toad ? 'left' : 'right'} ${stuck ? 'stuck' : ''}"
    viewBox="0 0 40 40"
    aria-hidden="true"
  >
    <g>
      <path d=${BODY} />
      <circle class="eye" cx="26.7" cy="11" r="3" />
      <circle cx="27.7" cy="11" r="1.5" />
    </g>
    <text x=${toad ? 17 : 23} y="29">${cell}</text>
  </svg>`;
  return { label: toad ? say('toad') : say('frog'), content };
}

export const toads: Board = {
  draw(scene) {
    const cells = scene.part.rows.join('');
    const square = (index: number): Spot => {
      const move = scene.moves.find((move) => touches(move, index));
      const landing = move?.touch[1] === String(index);
      return {
        ...animal(cells.charAt(index), scene.moves.length > 0),
        move,
        begins: landing ? [] : undefined,
        classes: `${landing ? 'target' : ''} ${highlight(scene, index)}`,
      };
    };
    return grid(scene, sizeOf(scene.part), square, colourOf(scene));
  },
  hint: ({ role }) =>
    role === 'left' ? say('Press a toad (T) to move it right.') : say('Press a frog (F) to move it left.'),
  fits: fewSquares,
  edit: (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: '.TF',
      hint: say('Press a square to change it: toad, then frog, then empty.'),
      square: animal,
      strip: squareWords,
    }),
  styles,
};
