/** A table of values too large for numbers, painted in colours that suit light and dark paper alike. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { holds, placeOf, positionAt } from './frame';
import { entryAt, hueScale, isWrong, optionMarks, type TablePicture } from './picture';

const PIXELS = 1000;
/** A kind of cell with a smaller share of the table is drawn as dots, which can be seen at any zoom. */
const SPARSE = 0.04;
const LEAST_RADIUS = 3.6;

const INKS = {
  P: '#00a08a',
  L: '#3d7fe866',
  R: '#e5484d66',
  D: '#d99a1e99',
  N: undefined,
  none: '#82879a55',
  wrong: '#e5282f',
};

/** The cells of each colour, as `row * side + column`. Those that matter most come last, to lie on top. */
function byColour(picture: TablePicture): Map<string, number[]> {
  const { frame } = picture;
  const hue = hueScale(picture);
  const groups = new Map<string, number[]>();
  for (let cell = 0; cell < frame.side ** 2; cell++) {
    const at = positionAt(frame, [Math.floor(cell / frame.side), cell % frame.side]);
    const entry = entryAt(picture, at);
    const tint = hue(entry?.nimber);
    const own = tint ? `hsl(${tint} 85% 62% / 0.42)` : entry && INKS[entry.outcome ?? 'none'];
    const ink = isWrong(picture, at) ? INKS.wrong : own;
    if (ink) (groups.get(ink) ?? groups.set(ink, []).get(ink))?.push(cell);
  }
  const rank = (ink: string): number => [INKS.P, INKS.wrong].indexOf(ink);
  return new Map([...groups].sort(([a], [b]) => rank(a) - rank(b)));
}

function paint(canvas: HTMLCanvasElement, picture: TablePicture): void {
  const { side } = picture.frame;
  const unit = Math.ceil(PIXELS / side);
  canvas.width = canvas.height = side * unit;
  const context = canvas.getContext('2d');
  if (!context) return;
  const radius = Math.max(LEAST_RADIUS, unit * 0.6);
  for (const [ink, cells] of byColour(picture)) {
    const dotted = (ink === INKS.P || ink === INKS.wrong) && cells.length < SPARSE * side ** 2;
    context.fillStyle = ink;
    for (const cell of cells) {
      const [x, y] = [(cell % side) * unit, Math.floor(cell / side) * unit];
      if (!dotted) {
        context.fillRect(x, y, unit, unit);
        continue;
      }
      context.beginPath();
      // Wrong cells stay square, and so differ from P by more than colour.
      const corner = unit / 2 - radius;
      context.roundRect(x + corner, y + corner, 2 * radius, 2 * radius, ink === INKS.P ? radius : 0);
      context.fill();
    }
  }
}

/** The chosen cell and its options, which change without a new painting. */
function overlay(picture: TablePicture): TemplateResult {
  const { frame, chosen } = picture;
  const options = [...optionMarks(picture).keys()].map((part) => part.split(',').map(Number));
  const dots = options
    .filter((at) => holds(frame, at))
    .map((at) => placeOf(frame, at))
    .map(([row, column]) => `M${column + 0.5} ${row + 0.5}h0`);
  const [row, column] = placeOf(frame, chosen);
  const radius = Math.max(0.8, frame.side / 70);
  const ring = svg`<circle cx=${column + 0.5} cy=${row + 0.5} r=${radius} stroke-width=${radius / 2.5} />`;
  return html`<svg viewBox="0 0 ${frame.side} ${frame.side}" aria-hidden="true">
    <path d=${dots.join('')} stroke-width=${Math.max(0.35, frame.side / 400)} />
    ${holds(frame, chosen) ? ring : nothing}
  </svg>`;
}

export function mosaic(picture: TablePicture): TemplateResult {
  const { frame, table, wrong, byValue, revealed } = picture;
  const canvas = guard(
    [frame.side, frame.from.join(), table?.data, wrong?.data, byValue, revealed],
    () =>
      html`<canvas ${ref((element) => element && paint(element as HTMLCanvasElement, picture))}></canvas>`,
  );
  return html`${canvas}${overlay(picture)}`;
}
