/** A table of nim-sums or nim-products, coloured by value: with its numbers, or as a pattern alone. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { NimTable } from '../engine/calls/nimbers';
import { currentLanguage } from '../text/language';
import { say } from '../text/say';
import { cssVars } from './css-vars';
import { moveInTable, type Cell } from './keys';
import { numbers } from './numbers';
import { COLOURS } from './theme';

export interface NimGrid {
  table: NimTable;
  sign: string;
  chosen: Cell;
  masked: boolean;
  /** The chosen cell shows its entry, even if the table is masked. */
  revealed: boolean;
  onChoose: (cell: Cell) => void;
}

const [WIDEST_CELL_EMS, MOSAIC_EMS] = [2.6, 28];

/** The room that a table can use. */
export const widestEms = ({ size }: NimTable, isMosaic: boolean): number =>
  isMosaic ? MOSAIC_EMS : (size + 1.5) * WIDEST_CELL_EMS;

export const nimGridStyles = css`
  .nim-grid {
    --side: clamp(1.65em, 96cqw / (var(--size) + 1), ${WIDEST_CELL_EMS}em);
    border-collapse: collapse;
    line-height: 1;
    text-align: center;
  }
  .nim-grid.dense {
    font-size: 0.8em;
  }
  .nim-grid :is(th, td) {
    width: var(--side);
    min-width: var(--side);
    height: min(var(--side), 1.9em);
    padding: 0;
  }
  .nim-grid td {
    border: 1px solid var(--paper);
    background: hsl(var(--hue) 85% 55% / 0.33);
    cursor: pointer;
    /* Clear of the row's heading, which stays at the edge. */
    scroll-margin-left: var(--side);
  }
  .nim-grid.masked td {
    background: var(--panel);
  }
  .nim-grid td.zero {
    border-radius: 50%;
    background: var(--p-soft);
    box-shadow: inset 0 0 0 0.1em var(--p);
    color: var(--p);
    font-weight: 700;
  }
  .nim-grid th {
    position: sticky;
    left: 0;
    background: var(--paper);
    color: var(--muted);
  }
  .nim-grid th.chosen,
  .nim-grid td[aria-selected='true'] {
    border-radius: 0.25em;
    background: var(--ink);
    color: var(--paper);
    font-weight: 700;
  }
  .mosaic {
    position: relative;
    cursor: crosshair;
  }
  .mosaic canvas {
    display: block;
    width: 100%;
    image-rendering: pixelated;
  }
  .mosaic span {
    position: absolute;
    inset: calc(100% * var(--row) / var(--size)) auto auto calc(100% * var(--column) / var(--size));
    width: calc(100% / var(--size));
    aspect-ratio: 1;
    box-shadow: 0 0 0 0.12em var(--paper);
    outline: 0.15em solid var(--ink);
    outline-offset: 0.12em;
    pointer-events: none;
  }
  @media (forced-colors: active) {
    .nim-grid th.chosen,
    .nim-grid td[aria-selected='true'] {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
  /* Paper does not scroll. */
  @media print {
    .nim-grid.nim-grid {
      font-size: min(1em, 52cqw / (var(--size) + 1));
    }
  }
`;

const hueScale = ({ entries }: NimTable): ((value: number) => number) => {
  const largest = entries.reduce((a, b) => Math.max(a, b), 1);
  return (value) => Math.round(200 + (220 * value) / largest);
};

function onKey(event: KeyboardEvent, { table: { size }, chosen, onChoose }: NimGrid): void {
  moveInTable(event, chosen, [size, size], ([row, column]) => {
    onChoose([row, column]);
    const { rows } = event.currentTarget as Partial<HTMLTableElement>;
    rows?.[row + 1]?.cells[column + 1]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}

export function numberGrid(grid: NimGrid): TemplateResult {
  const { table, sign, chosen, masked, revealed } = grid;
  const indices = numbers(0, table.size);
  const hue = hueScale(table);
  const entry = (row: number, column: number): TemplateResult => {
    const value = table.entries[row * table.size + column] ?? 0;
    const selected = row === chosen[0] && column === chosen[1];
    const kind = value === 0 && !masked ? 'zero' : nothing;
    const id = selected ? 'chosen' : nothing;
    const text = !masked || (selected && revealed) ? value : selected ? '?' : '';
    return html`<td id=${id} class=${kind} aria-selected=${selected} ${cssVars({ hue: hue(value) })}>
      ${text}
    </td>`;
  };
  const heading = (index: number, scope: string, current: number): TemplateResult =>
    html`<th scope=${scope} class=${index === current ? 'chosen' : ''}>${index}</th>`;
  const line = (row: number): unknown =>
    guard(
      [table, masked, row === chosen[0] && chosen[1], row === chosen[0] && revealed, currentLanguage()],
      () =>
        html`<tr>
          ${heading(row, 'row', chosen[0])}${indices.map((column) => entry(row, column))}
        </tr>`,
    );
  const onClick = ({ target }: Event): void => {
    const cell = (target as Element).closest('td');
    if (cell)
      grid.onChoose([(cell.parentElement as HTMLTableRowElement).sectionRowIndex, cell.cellIndex - 1]);
  };
  return html`<div class="scroll">
    <table
      class="nim-grid ${table.size > 20 ? 'dense' : ''} ${masked ? 'masked' : ''}"
      role="grid"
      tabindex="0"
      aria-label=${say('The table. Arrow keys choose a cell.')}
      aria-activedescendant="chosen"
      ${cssVars({ size: table.size })}
      @click=${onClick}
      @keydown=${(event: KeyboardEvent) => onKey(event, grid)}
    >
      <thead>
        <tr>
          <th scope="col">${sign}</th>
          ${indices.map((column) => heading(column, 'col', chosen[1]))}
        </tr>
      </thead>
      <tbody>
        ${indices.map(line)}
      </tbody>
    </table>
  </div>`;
}

function paint(canvas: HTMLCanvasElement, table: NimTable): void {
  canvas.width = canvas.height = table.size;
  const context = canvas.getContext('2d');
  if (!context) return;
  const hue = hueScale(table);
  const paths: Path2D[] = [];
  table.entries.forEach((value, at) => {
    (paths[value] ??= new Path2D()).rect(at % table.size, Math.floor(at / table.size), 1, 1);
  });
  paths.forEach((path, value) => {
    context.fillStyle = value === 0 ? COLOURS.p[0] : `hsl(${hue(value)} 80% 62%)`;
    context.fill(path);
  });
}

export function mosaic(grid: NimGrid): TemplateResult {
  const { table, chosen } = grid;
  const onClick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const index = (share: number): number =>
      Math.max(0, Math.min(table.size - 1, Math.floor(share * table.size)));
    grid.onChoose([index((clientY - box.top) / box.height), index((clientX - box.left) / box.width)]);
  };
  return html`<div
    class="mosaic"
    role="application"
    tabindex="0"
    aria-label=${say('The table as colours. Arrow keys choose a cell.')}
    ${cssVars({ size: table.size, row: chosen[0], column: chosen[1] })}
    @click=${onClick}
    @keydown=${(event: KeyboardEvent) => onKey(event, grid)}
  >
    ${guard([table], () => html`<canvas ${ref((canvas) => canvas && paint(canvas as HTMLCanvasElement, table))}></canvas>`)}
    <span></span>
  </div>`;
}
