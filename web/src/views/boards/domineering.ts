/** Domineering, and any other game in which a move covers two squares with a domino. */
import { css, html, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import type { Board, Scene } from './board';
import { editGrid, fewSquares, grid, sizeOf, twoPresses } from './grid';
import { colourOf, type Spot } from './spot';

const styles = css`
  .square.blocked {
    background: repeating-linear-gradient(45deg, var(--edge) 0 0.12em, var(--line) 0 0.42em);
    forced-color-adjust: none;
  }
  /* It lies on its first square and reaches over the second. */
  .domino {
    position: absolute;
    z-index: 1;
    top: 9%;
    left: 9%;
    width: calc(82% + var(--cell));
    height: 82%;
    border: 0.14em solid var(--own);
    border-radius: calc(var(--cell) / 5);
    background: var(--own);
    pointer-events: none;
    forced-color-adjust: none;
    animation: arrive 0.2s;
  }
  .domino.upright {
    width: 82%;
    height: calc(82% + var(--cell));
  }
  .domino::before {
    content: '';
    position: absolute;
    inset: 18% calc(50% - 0.05em);
    background: var(--own-soft);
  }
  .domino.upright::before {
    inset: calc(50% - 0.05em) 18%;
  }
  .domino.latest {
    box-shadow:
      0 0 0 0.1em var(--paper),
      0 0 0 0.24em var(--mark);
  }
  .domino.ghost {
    border-style: dashed;
    background: var(--own-soft);
    animation: none;
  }
`;

const bare = (cell: string): Spot =>
  cell === '.' ? { label: say('free') } : { label: say('blocked'), classes: 'blocked' };

function draw(scene: Scene): TemplateResult {
  const [rows, columns] = sizeOf(scene.part);
  const cells = scene.part.rows.join('');
  const actionAt = twoPresses(scene, 'either');
  const covering = new Map(
    scene.history.flatMap((past) => past.move.touch.map((cell) => [Number(cell), past])),
  );
  const square = (index: number): Spot => {
    const domino = (touch: string[], classes: string): unknown => {
      const [first = 0, second = 0] = touch.map(Number).sort((a, b) => a - b);
      const upright = second - first === columns ? 'upright' : '';
      return first === index ? html`<span class="domino ${upright} ${classes}"></span>` : undefined;
    };
    const played = covering.get(index);
    if (played) {
      const classes = `${colourOf(scene, played.role)} ${played === scene.latest ? 'latest' : ''}`;
      return { label: say('covered'), content: domino(played.move.touch, classes) };
    }
    const content = scene.aimed && domino(scene.aimed.touch, 'ghost');
    return { ...bare(cells.charAt(index)), ...actionAt(index), content };
  };
  return grid(scene, [rows, columns], square, colourOf(scene));
}

export const domineering: Board = {
  draw,
  hint: ({ term, role }) => {
    if (term.impartial) return say('Press two free squares, next to each other.');
    return role === 'left'
      ? say('Press two free squares, one above the other.')
      : say('Press two free squares, side by side.');
  },
  fits: fewSquares,
  edit: (scene, replace) =>
    editGrid(scene, replace, {
      alphabet: '.#',
      hint: say('Press a square to block or free it.'),
      square: bare,
    }),
  styles,
};
