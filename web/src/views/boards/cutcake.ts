/** Cutcake: a piece of cake, with a knife line for each cut that the mover may make. */
import { css, html, type TemplateResult } from 'lit';
import type { Part, PlayMove } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import type { Board, Scene } from './board';
import { sizeSteppers, typedMove } from './inputs';
import { colourOf, spot } from './spot';

const LONGEST_DRAWN_SIDE = 32;

const styles = css`
  .cake {
    margin: 0.3em;
    border-radius: 0.35em;
    outline: 0.12em solid var(--mark);
    background:
      radial-gradient(circle, var(--mark) 0.1em, transparent 0.13em),
      linear-gradient(var(--paper) 0.06em, transparent 0 calc(100% - 0.06em), var(--paper) 0),
      linear-gradient(90deg, var(--paper) 0.06em, transparent 0 calc(100% - 0.06em), var(--paper) 0),
      var(--mark-soft);
    background-size: var(--cell) var(--cell);
    height: calc(var(--rows) * var(--cell));
    forced-color-adjust: none;
  }
  .spot.cut {
    position: absolute;
    inset: -0.4em auto -0.4em calc((var(--at) - 0.5) * var(--cell));
    width: var(--cell);
  }
  .spot.cut.across {
    inset: calc((var(--at) - 0.5) * var(--cell)) -0.4em auto;
    width: auto;
    height: var(--cell);
  }
  .cut::before {
    content: '';
    height: 100%;
    border-left: 0.2em dashed var(--own);
  }
  .cut.across::before {
    width: 100%;
    height: 0;
    border: none;
    border-top: 0.2em dashed var(--own);
  }
  .spot.cut.aimed::before {
    border: 0.18em solid var(--own);
  }
  .spot.cut.wins:not(.across)::after {
    right: calc(50% - 0.7em);
  }
  .spot.cut.wins.across::after {
    top: calc(50% - 0.7em);
  }
`;

const sides = ({ numbers }: Part): [number, number] => [Number(numbers[0]), Number(numbers[1])];

function draw(scene: Scene): TemplateResult {
  const [rows, columns] = sides(scene.part);
  // Every piece is drawn to the scale of the whole cake.
  const [wholeRows, wholeColumns] = sides(scene.start.parts[0] ?? scene.part);
  const cut = (move: PlayMove): TemplateResult => {
    const classes = `cut ${move.touch[0] === '0' ? 'across' : ''}`;
    return spot(scene, { label: '', classes, move, vars: { at: move.touch[1] ?? 0 } });
  };
  const scale = `calc((100cqi - 5.5em) / ${wholeColumns}), 18em / ${wholeRows}`;
  return html`<div
    class="grid cake ${colourOf(scene)}"
    ${cssVars({ rows, columns, 'largest-cell': `min(3em, ${scale})` })}
  >
    <span class="spoken">${say('A piece of {rows} by {columns}', { rows, columns })}</span
    >${scene.moves.map(cut)}
  </div>`;
}

export const cutcake: Board = {
  draw,
  hint: ({ role }) =>
    role === 'left'
      ? say('Press a dashed line to cut between two columns.')
      : say('Press a dashed line to cut between two rows.'),
  fits: ({ parts }) => parts.flatMap(sides).every((side) => side <= LONGEST_DRAWN_SIDE),
  typed(scene) {
    const [way, label] = scene.role === 'left' ? [1, say('Cut after column')] : [0, say('Cut after row')];
    return typedMove(scene, 0, [label], (texts) => [way, ...texts]);
  },
  edit(scene, replace) {
    const resize = (rows: number, columns: number): void => replace(`cutcake(${rows}x${columns})`);
    return html`<div class="board">${draw(scene)}</div>
      ${sizeSteppers(sides(scene.part), LONGEST_DRAWN_SIDE, resize)}`;
  },
  styles,
};
