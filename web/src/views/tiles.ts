/** A table of coloured numbers as one SVG picture: wrapped values, proof windows and heat maps. */
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { cssVars } from './css-vars';
import { moveInTable, type Cell } from './keys';

export interface Tile {
  text: string;
  /** Without one the tile is grey. */
  hue?: number;
  /** Any of `zero`, `faint`, `ringed` and `dashed`. */
  look?: string;
}

export interface Tiles {
  description: string;
  corner?: string;
  columns: string[];
  rows: { label: string; tiles: Tile[] }[];
  chosen?: Cell;
}

/** In the picture's units, of which 14 make an em. */
const HEIGHT = 28;
const DIGIT = 8.5;
const HEADING_DIGIT = 7;

export const tileStyles = css`
  .tiles {
    display: block;
    width: calc(var(--ems) * 1.1em);
    min-width: calc(var(--ems) * 0.7em);
    max-width: 100%;
    fill: var(--ink);
    text-anchor: middle;
  }
  .tiles text {
    font-size: 14px;
  }
  .tiles .heading {
    fill: var(--muted);
    font-size: 12px;
  }
  .tiles rect {
    fill: var(--panel);
  }
  .tiles .hued {
    fill: hsl(var(--hue) 85% 55%);
    fill-opacity: 0.36;
  }
  .tiles .zero {
    fill: var(--p-soft);
    fill-opacity: 1;
    stroke: var(--p);
  }
  .tiles .faint {
    fill-opacity: 0.08;
    stroke: var(--edge);
    stroke-dasharray: 1 2;
  }
  .tiles .dashed {
    stroke: var(--ink);
    stroke-dasharray: 4 3;
  }
  .tiles .ringed {
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-dasharray: none;
  }
  .tiles .cursor {
    fill: var(--accent);
    fill-opacity: 0.22;
    pointer-events: none;
    stroke: var(--accent);
    stroke-width: 3.5;
  }
  .picker [data-column] {
    cursor: pointer;
  }
  @media print {
    .tiles {
      min-width: 0;
    }
  }
  @media (forced-colors: active) {
    svg {
      background: var(--paper);
      forced-color-adjust: none;
    }
  }
`;

/** A Grundy value. Hues a golden angle apart keep small values distinct. */
export function valueTile(value: number, look = '', colourBy = value): Tile {
  return {
    text: String(value),
    hue: (colourBy * 137.5 + 80) % 360,
    look: value === 0 ? `zero ${look}` : look,
  };
}

function tiles({ description, corner = '', columns, rows, chosen }: Tiles): TemplateResult {
  const longest = (texts: string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 0);
  const texts = rows.flatMap((row) => row.tiles.map((tile) => tile.text));
  const side = Math.max(HEIGHT, DIGIT * longest(texts) + 6, HEADING_DIGIT * longest(columns) + 6);
  const left = HEADING_DIGIT * longest([corner, ...rows.map(({ label }) => label)]) + 10;
  const [width, height] = [left + side * columns.length + 2, HEIGHT * (rows.length + 1) - 6];
  const baseline = (row: number): number => HEIGHT * (row + 1) - 3;
  const cell = ({ text, hue, look = '' }: Tile, column: number): unknown => {
    const x = left + side * column;
    return svg`<g data-column=${column}><rect class="${hue === undefined ? '' : 'hued'} ${look}" x=${x + 1.5}
      y="-18" width=${side - 3} height=${HEIGHT - 3} rx=${look.includes('zero') ? 13 : 3} ${cssVars({ hue: hue ?? 0 })}
      /><text x=${x + side / 2}>${text}</text></g>`;
  };
  const label = (text: string): unknown =>
    svg`<text class="heading" x=${left - 5} text-anchor="end">${text}</text>`;
  const cursor = ([row, column]: Cell): unknown =>
    svg`<rect class="cursor no-export" x=${left + side * column} y=${baseline(row) - 19.5} width=${side} height=${HEIGHT} rx="5" />`;
  return html`<svg
    class="tiles"
    viewBox="0 -14 ${width} ${height + 6}"
    role="img"
    aria-label=${description}
    ${cssVars({ ems: width / 14 })}
  >
    ${label(corner)}
    ${columns.map((text, column) => svg`<text class="heading" x=${left + side * (column + 0.5)}>${text}</text>`)}
    ${rows.map(
      (row, index) =>
        svg`<g data-row=${index} transform="translate(0 ${baseline(index)})">${label(row.label)}${row.tiles.map(cell)}</g>`,
    )}
    ${chosen ? cursor(chosen) : nothing}
  </svg>`;
}

/** A picture that may be wider than the widget, and so must be scrollable by keyboard. */
export const scrollingTiles = (picture: Tiles): TemplateResult =>
  html`<div class="scroll" tabindex="0">${tiles(picture)}</div>`;

export interface Picking {
  /** What the tiles are, for a screen reader. */
  label: string;
  onChoose: (cell: Cell) => void;
}

/** A picture in which a touch or the arrow keys choose a tile. */
export function tilePicker(picture: Tiles, { label, onChoose }: Picking): TemplateResult {
  const { rows, columns, chosen } = picture;
  const onKey = (event: KeyboardEvent): void => {
    moveInTable(event, chosen ?? [0, 0], [rows.length, columns.length], (target) => {
      const [row, column] = chosen ? target : [0, 0];
      onChoose([row, column]);
      (event.currentTarget as Element)
        .querySelector(`[data-row="${row}"] [data-column="${column}"]`)
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  };
  const onClick = ({ target }: Event): void => {
    const tile = (target as Element).closest<SVGElement>('[data-column]');
    if (tile) onChoose([Number(tile.parentElement?.dataset.row), Number(tile.dataset.column)]);
  };
  return html`<div
    class="scroll picker"
    role="application"
    tabindex="0"
    aria-label=${label}
    @keydown=${onKey}
    @click=${onClick}
  >
    ${tiles(picture)}
  </div>`;
}
