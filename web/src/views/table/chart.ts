/** A table of values between its axes, and the key to its marks. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import { numbers } from '../numbers';
import { outcomeBadge, outcomeWords } from '../outcome';
import { cellRows, LARGEST_WITH_TEXT } from './cells';
import { holds, positionAt } from './frame';
import { mosaic } from './mosaic';
import type { TablePicture } from './picture';

/** How many digits, with a gap after each number, fit along an edge. */
const DIGITS_ALONG = 54;
const STEPS = [1, 2, 5, 10, 20, 25, 50, 100];

/** `labels` has a number for each row or column. Only round ones are written if there is no room for all. */
function axis(kind: string, labels: number[], every: (place: number) => number, sign = ''): TemplateResult {
  const digits =
    kind === 'up'
      ? labels.length > LARGEST_WITH_TEXT
        ? 4
        : 2
      : String(Math.max(...labels)).length + sign.length + 1;
  const step = STEPS.find((each) => (labels.length / each) * digits <= DIGITS_ALONG) ?? 200;
  const ticks = labels.flatMap((label, place) =>
    every(place) % step === 0 ? html`<span ${cssVars({ place })}>${sign}${label}</span>` : [],
  );
  return html`<div class="axis ${kind}" aria-hidden="true">${ticks}</div>`;
}

/** One element for both drawings, so that it keeps the focus through a zoom. */
function surface(picture: TablePicture): TemplateResult {
  const painted = picture.frame.side > LARGEST_WITH_TEXT;
  return html`<div
    class=${painted ? 'mosaic' : 'cells'}
    role=${painted ? 'application' : 'grid'}
    tabindex="0"
    aria-label=${say('The table of values. Arrow keys choose a cell, and plus and minus zoom.')}
    aria-activedescendant=${!painted && holds(picture.frame, picture.chosen) ? 'chosen' : nothing}
  >
    ${painted ? mosaic(picture) : cellRows(picture)}
  </div>`;
}

/** `attach` gets the square that holds the cells, to listen to it. */
export function chart(picture: TablePicture, attach: (element?: Element) => void): TemplateResult {
  const { frame, letters } = picture;
  const [across = '', up] = letters;
  const places = numbers(0, frame.side);
  const wrapped = up === undefined;
  const rows = places.map((row) => positionAt(frame, [row, 0]).at(-1) ?? 0);
  const columns = wrapped ? places : places.map((column) => positionAt(frame, [0, column])[0] ?? 0);
  const digits = String(Math.max(...rows)).length;
  return html`<div class="chart ${wrapped ? 'wrapped' : ''}" ${cssVars({ side: frame.side, digits })}>
    <i class="letter up" translate="no" aria-hidden="true">${wrapped ? across : `${up} ↑`}</i>
    ${axis('up', rows, (row) => (wrapped ? row : (rows[row] ?? 0)))}
    <div class="square" ${ref(attach)}>${surface(picture)}</div>
    ${axis('across', columns, (column) => columns[column] ?? 0, wrapped ? '+' : '')}
    ${wrapped ? nothing : html`<i class="letter across" translate="no" aria-hidden="true">${across} →</i>`}
  </div>`;
}

export function chartKey({ table, wrong, options }: TablePicture): TemplateResult {
  const partizan = table?.data.impartial === false;
  const outcomes = [
    ...(partizan ? (['L', 'R'] as const) : []),
    'P',
    'N',
    ...(table?.data.cycle ? ['D' as const] : []),
  ] as const;
  const item = (mark: unknown, words: string): TemplateResult => html`<li>${mark}${words}</li>`;
  const swatch = (look: string): TemplateResult => html`<span class="swatch ${look}"></span>`;
  const moves = partizan
    ? [item(swatch('by-left'), say('Left’s move')), item(swatch('by-right'), say('Right’s move'))]
    : item(swatch('by-both'), say('one move away'));
  return html`<ul class="key small muted">
    ${outcomes.map((outcome) => item(outcomeBadge(outcome), outcomeWords(outcome)))}
    ${options.length > 0 ? moves : nothing}
    ${wrong?.data.includes(1) ? item(swatch('wrong'), say('against the guess')) : nothing}
  </ul>`;
}
