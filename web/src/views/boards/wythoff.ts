/** Wythoff's game: a queen on her way to the corner. The analysis adds the values and the P-positions. */
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type { Part } from '../../engine/calls/positions';
import { grouped } from '../../text/format';
import { say } from '../../text/say';
import { byTouch, sameMove, type Board, type Scene } from './board';
import { grid, type Square } from './grid';
import { typedMove } from './inputs';

const LARGEST_DRAWN_HEAP = 24;
const SHORTEST_SIDE = 6;

const styles = css`
  .queen {
    width: 80%;
    fill: var(--ink);
  }
  .latest .queen {
    animation: arrive 0.25s;
  }
  .wythoff small {
    position: absolute;
    bottom: 0.15em;
    left: 0.2em;
    color: var(--muted);
    font-size: max(9px, var(--cell) / 4);
  }
  .wythoff .can:not(.target)::before {
    content: '';
    border: calc(var(--cell) / 9) solid var(--own);
    border-radius: 50%;
  }
  .wythoff.values {
    --cell: min(2.2em, (100cqi - 1.2em) / var(--columns));
  }
  .wythoff .grundy {
    font-size: min(1em, var(--cell) * 0.48);
  }
  .golden {
    width: min(20em, 100cqi - 1em);
    fill: var(--p);
  }
  .golden text {
    fill: var(--ink);
    font-size: 5px;
  }
  .golden path {
    fill: none;
    stroke: var(--muted);
    stroke-width: 0.3;
  }
  .golden .here {
    fill: none;
    stroke: var(--accent);
  }
`;

const QUEEN = html`<svg class="queen" viewBox="0 0 20 20" aria-hidden="true">
  <path d="M4 15L1 5L6 10L7 2L10 9L13 2L14 10L19 5L16 15ZM4 16H16V18H4Z" />
</svg>`;

const heapsOf = ({ numbers }: Part): [number, number] => [Number(numbers[0]), Number(numbers[1])];
const isDrawn = (part: Part): boolean => Math.max(...heapsOf(part)) <= LARGEST_DRAWN_HEAP;

/** The first heap runs to the right, and the second upwards. */
function squares(
  scene: Scene,
  [columns = 0, rows = 0]: number[],
  square: (x: number, y: number, queen: boolean) => Square,
  classes = '',
): TemplateResult {
  const [a, b] = heapsOf(scene.part);
  const at = (index: number): Square => {
    const [x, y] = [index % columns, rows - 1 - Math.floor(index / columns)];
    return square(x, y, x === a && y === b);
  };
  return grid(scene, [rows, columns], at, `wythoff for-both ${classes}`);
}

/** The marks of the table are its side, and then its values, a column at a time. */
function valueAt([side, ...values]: readonly string[], x: number, y: number): string | undefined {
  return Math.max(x, y) < Number(side) ? values[x * Number(side) + y] : undefined;
}

const numeral = (value?: string): TemplateResult =>
  html`<span class="grundy ${value === '0' ? 'outcome P' : ''}">${value}</span>`;

function chessboard(scene: Scene): TemplateResult {
  const { part, history, latest, explained } = scene;
  const first = [...history.map(({ before }) => before), part].find(isDrawn) ?? part;
  const sides = heapsOf(first).map((heap) => Math.max(heap + 1, SHORTEST_SIDE));
  const [a, b] = heapsOf(part);
  const moveTo = byTouch(scene);
  const valued = valueAt(explained, a, b) !== undefined;
  return squares(scene, sides, (x, y, queen) => {
    const move = moveTo(x, y);
    const passed = latest && (queen || latest.before.numbers.join() === `${x},${y}`);
    const lit = sameMove(scene.aimed, move) ? 'lit' : passed ? 'latest' : '';
    const value = valued && x <= a && y <= b ? valueAt(explained, x, y) : undefined;
    const axis = x * y === 0 ? html`<small>${x + y}</small>` : nothing;
    return {
      place: say('{x} across, {y} up', { x, y }),
      label: queen ? say('the queen') : value ? say('value {value}', { value }) : '',
      classes: `${lit} ${value && move ? 'target' : ''}`,
      content: queen ? QUEEN : value ? numeral(value) : axis,
      move,
    };
  });
}

const valueTable = (scene: Scene, side: number): TemplateResult =>
  squares(
    scene,
    [side, side],
    (x, y, queen) => ({ label: '', content: numeral(valueAt(scene.marks, x, y)), held: queen }),
    'values',
  );

/** `heaps` holds the P-positions two by two. Each line runs from the corner to the last of them. */
function goldenLines(scene: Scene, heaps: number[]): TemplateResult {
  const [low = 0, high = 1] = heaps.slice(-2);
  const scale = 100 / high;
  const dot = (x: number, y: number, radius: number, classes = ''): TemplateResult =>
    svg`<circle class=${classes} cx=${x * scale} cy=${-y * scale} r=${radius} />`;
  const [a, b] = heapsOf(scene.part);
  return html`<svg class="golden" viewBox="-12 -105 118 115">
    <path d="M0 -100V0H100M${low * scale} -100L0 0L100 ${-low * scale}" />
    ${heaps.map((heap, index) => dot(heap, heaps[index ^ 1] ?? 0, Math.min(1.3, scale / 1.5)))}
    ${Math.max(a, b) <= high ? dot(a, b, 2.6, 'here') : nothing}
    <text x="-5" y="7">0</text>
    <text x="96" y="7">${high}</text>
    <text x="-11" y="-98">${high}</text>
  </svg>`;
}

export const wythoff: Board = {
  draw(scene) {
    const [side, ...marked] = scene.marks.map(Number);
    if (side !== undefined) return side > 0 ? valueTable(scene, side) : goldenLines(scene, marked);
    if (isDrawn(scene.part)) return chessboard(scene);
    const { numbers } = scene.part;
    const toTouch = (texts: string[]): string[] => texts.map((text, heap) => text || (numbers[heap] ?? ''));
    return html`<div class="stack written">
      <b class="number">(${numbers.map(grouped).join(', ')})</b>
      ${scene.live ? typedMove(scene, 0, [say('First'), say('Second')], toTouch) : nothing}
    </div>`;
  },
  hint: ({ part }) =>
    isDrawn(part)
      ? say('Press a marked square to move the queen there.')
      : say('Type what to leave in one heap, or in both.'),
  styles,
};
