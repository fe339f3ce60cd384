/** Clobber: stones that move onto their neighbours. */
import { css, html } from 'lit';
import { say } from '../../text/say';
import { highlight, type Board } from './board';
import { editGrid, fewSquares, grid, sizeOf, twoPresses } from './grid';
import { colourOf, type Spot } from './spot';

const styles = css`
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
`;

const CROSS = 'M2 2l6 6M8 2l-6 6';
const RING = 'M1.5 5a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0';

function stone(cell: string): Spot {
  if (cell === '.') return { label: say('empty') };
  const [colour, path] = cell === 'x' ? ['for-left', CROSS] : ['for-right', RING];
  const content = html`<span class="stone ${colour}">
    <svg viewBox="0 0 10 10" aria-hidden="true"><path d=${path} /></svg>
  </span>`;
  return { label: say('{letter} stone', { letter: cell }), content };
}

export const clobber: Board = {
  draw(scene) {
    const cells = scene.part.rows.join('');
    const actionAt = twoPresses(scene, 'from');
    const square = (index: number): Spot => {
      const action = actionAt(index);
      const classes = `${action.classes ?? ''} ${action.held ? '' : highlight(scene, index)}`;
      return { ...stone(cells.charAt(index)), ...action, classes };
    };
    return grid(scene, sizeOf(scene.part), square, colourOf(scene));
  },
  hint: ({ role }) =>
    role === 'left'
      ? say('Press a blue x stone, then a red o stone next to it.')
      : say('Press a red o stone, then a blue x stone next to it.'),
  fits: fewSquares,
  edit: (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: '.xo',
      hint: say('Press a square to change it: x, then o, then empty.'),
      square: stone,
    }),
  styles,
};
