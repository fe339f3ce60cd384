/** Chomp: a bar of chocolate, which keeps the outline that it began with. */
import { css, html, type TemplateResult } from 'lit';
import type { Part } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { byTouch, type Board, type Scene } from './board';
import { grid, LONGEST_EDITED_SIDE, MOST_SQUARES } from './grid';
import { sizeSteppers, typedMove } from './inputs';
import type { Spot } from './spot';

const styles = css`
  .chomp .square {
    border-color: transparent;
    background: none;
  }
  .chomp .chocolate {
    margin: 1px;
    border: calc(var(--cell) / 9) solid;
    border-color: #a9744f #5c351c #5c351c #a9744f;
    border-radius: 12%;
    background: #7d4b2a;
    color: #fff;
    forced-color-adjust: none;
  }
  .chomp .chocolate.going {
    border-style: dotted;
    background: var(--paper);
  }
  .chomp .bitten {
    margin: 12%;
    border: 0.12em dashed var(--mark);
    background: var(--mark-soft);
  }
  .poison {
    width: 80%;
    fill: currentColor;
    fill-rule: evenodd;
  }
`;

const SKULL = html`<svg class="poison" viewBox="0 0 20 20" aria-hidden="true">
  <path
    d="M6 14A7.5 7 0 1 1 14 14V18H12V16H11V18H9V16H8V18H6ZM5 9a2 2 0 1 0 0-.1ZM11 9a2 2 0 1 0 0-.1ZM9 13H11L10 11Z"
  />
</svg>`;

const sides = ({ numbers }: Part): [number, number] => [numbers.length, Number(numbers[0])];
const isDrawn = (part: Part): boolean => sides(part)[0] * sides(part)[1] <= MOST_SQUARES;

/** Bites stay: a new row repeats the last, and only whole rows reach into a new column. */
function resized({ numbers }: Part, rows: number, columns: number): number[] {
  return Array.from({ length: rows }, (_, row) => {
    const length = numbers[row] ?? numbers.at(-1);
    return length === numbers[0] ? columns : Math.min(Number(length), columns);
  });
}

function draw(scene: Scene): TemplateResult {
  const { part, history, latest, aimed } = scene;
  const [rows, columns] = sides(history.map(({ before }) => before).find(isDrawn) ?? part);
  const moveAt = byTouch(scene);
  const square = (index: number): Spot => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const has = (bar?: Part): boolean => column < Number(bar?.numbers[row]);
    if (index === 0) return { label: say('poisoned'), classes: 'chocolate', content: SKULL };
    if (!has(part)) return { label: say('eaten'), classes: has(latest?.before) ? 'bitten' : '' };
    const going = row >= Number(aimed?.touch[0]) && column >= Number(aimed?.touch[1]);
    const move = moveAt(row, column);
    return { label: say('chocolate'), classes: `chocolate ${going ? 'going' : ''}`, move };
  };
  return grid(scene, [rows, columns], square, 'chomp');
}

export const chomp: Board = {
  draw,
  hint: () => say('Press a square to eat it, with all below it and to its right.'),
  fits: ({ parts }) => parts.every(isDrawn),
  // A reader counts rows and columns from 1, and a touch from 0.
  typed: (scene) =>
    typedMove(scene, 0, [say('Bite at row'), say('Column')], (texts) =>
      texts.map((text) => Number(text) - 1),
    ),
  edit(scene, replace) {
    const resize = (rows: number, columns: number): void =>
      replace(`chomp(${resized(scene.part, rows, columns).join()})`);
    return html`<div class="board">${draw(scene)}</div>
      ${sizeSteppers(sides(scene.part), LONGEST_EDITED_SIDE, resize)}`;
  },
  styles,
};
