/** Cutcake and Maundy Cake: a piece of cake, with a knife line for each cut that the mover may make. */
import { css, html, type TemplateResult } from 'lit';
import type { Part, PlayMove } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import { numbers } from '../numbers';
import type { Board, Scene } from './board';
import { sizeSteppers, typedMove } from './inputs';
import { colourOf, spot, type Spot } from './spot';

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
  .spot.cut.further {
    pointer-events: none;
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

const sides = (piece: Part): [number, number] => [Number(piece.numbers[0]), Number(piece.numbers[1])];

/** A knife line: whether it runs across, and how many rows or columns lie before it. */
type Line = [across: boolean, at: number];

const line = ([across, at]: Line): Pick<Spot, 'classes' | 'vars'> => ({
  classes: `cut ${across ? 'across' : ''}`,
  vars: { at },
});

/** A move is pressed at the first of its lines, and the others show while it is aimed at. */
function cake(scene: Scene, linesOf: (move: PlayMove) => Line[]): TemplateResult {
  const [rows, columns] = sides(scene.part);
  // Every piece is drawn to the scale of the whole cake.
  const [wholeRows, wholeColumns] = sides(scene.start.parts[0] ?? scene.part);
  const cut = (move: PlayMove): TemplateResult[] =>
    linesOf(move)
      .slice(0, 1)
      .map((first) => spot(scene, { label: '', move, ...line(first) }));
  const further = (each: Line): TemplateResult => {
    const { classes, vars = {} } = line(each);
    return html`<span class="spot further aimed ${classes}" ${cssVars(vars)}></span>`;
  };
  const scale = `calc((100cqi - 5.5em) / ${wholeColumns}), (var(--tallest) - 3em) / ${wholeRows}`;
  return html`<div
    class="grid cake ${colourOf(scene)}"
    ${cssVars({ rows, columns, 'largest-cell': `min(var(--largest-counter), ${scale})` })}
  >
    <span class="spoken">${say('A piece of {rows} by {columns}', { rows, columns })}</span
    >${scene.moves.map(cut)}${scene.aimed && linesOf(scene.aimed).slice(1).map(further)}
  </div>`;
}

/** What the two games share, given how a move cuts. */
function cakeBoard(linesOf: (move: PlayMove, piece: Part) => Line[]): Omit<Board, 'hint'> {
  const draw = (scene: Scene): TemplateResult => cake(scene, (move) => linesOf(move, scene.part));
  return {
    draw,
    fits: ({ parts }) => parts.flatMap(sides).every((side) => side <= LONGEST_DRAWN_SIDE),
    edit(scene, replace) {
      const resize = (rows: number, columns: number): void =>
        replace(`${scene.term.name}(${rows}x${columns})`);
      return html`<div class="board">${draw(scene)}</div>
        ${sizeSteppers(sides(scene.part), LONGEST_DRAWN_SIDE, resize)}`;
    },
    styles,
  };
}

export const cutcake: Board = {
  ...cakeBoard(({ touch: [way, at] }) => [[way === '0', Number(at)]]),
  hint: ({ role }) =>
    role === 'left'
      ? say('Press a dashed line to cut between two columns.')
      : say('Press a dashed line to cut between two rows.'),
  typed(scene) {
    const [way, label] = scene.role === 'left' ? [1, say('Cut after column')] : [0, say('Cut after row')];
    return typedMove(scene, 0, [label], (texts) => [way, ...texts]);
  },
};

/** A touch is the rows and columns of each of the equal pieces. */
function equalCuts({ touch }: PlayMove, piece: Part): Line[] {
  const across = touch[0] !== piece.numbers[0];
  const size = Number(touch[across ? 0 : 1]);
  return numbers(1, touch.length / 2 - 1).map((count) => [across, count * size]);
}

export const maundyCake: Board = {
  ...cakeBoard(equalCuts),
  hint: ({ role }) =>
    role === 'left'
      ? say('Press a dashed line to cut the whole piece into slices of that width.')
      : say('Press a dashed line to cut the whole piece into slices of that height.'),
};
