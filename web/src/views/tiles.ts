/** A table of coloured numbers as one SVG picture: wrapped values, proof windows and heat maps. */
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { cssVars } from './css-vars';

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
  rows: { label: string; tiles: (Tile | undefined)[] }[];
}

/** In the picture's units, of which 14 make an em. */
const HEIGHT = 28;
const DIGIT = 8.5;

export const tileStyles = css`
  .tiles {
    display: block;
    width: 100%;
    min-width: calc(var(--ems) * 0.7em);
    max-width: calc(var(--ems) * 1.1em);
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

export function tiles({ description, corner = '', columns, rows }: Tiles): TemplateResult {
  const longest = (texts: string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 0);
  const texts = rows.flatMap((row) => row.tiles.map((tile) => tile?.text ?? ''));
  const side = Math.max(HEIGHT, DIGIT * longest([...texts, ...columns]) + 6);
  const left = 7 * longest([corner, ...rows.map(({ label }) => label)]) + 10;
  const [width, height] = [left + side * columns.length + 2, HEIGHT * (rows.length + 1) - 6];
  const cell = (tile: Tile | undefined, column: number): unknown => {
    if (!tile) return nothing;
    const { text, hue, look = '' } = tile;
    const x = left + side * column;
    return svg`<g data-column=${column}><rect class="${hue === undefined ? '' : 'hued'} ${look}" x=${x + 1.5}
      y="-18" width=${side - 3} height=${HEIGHT - 3} rx=${look.includes('zero') ? 13 : 3} ${cssVars({ hue: hue ?? 0 })}
      /><text x=${x + side / 2}>${text}</text></g>`;
  };
  const label = (text: string): unknown =>
    svg`<text class="heading" x=${left - 5} text-anchor="end">${text}</text>`;
  return html`<svg
    class="tiles"
    viewBox="0 -14 ${width} ${height + 2}"
    role="img"
    aria-label=${description}
    ${cssVars({ ems: width / 14 })}
  >
    ${label(corner)}
    ${columns.map((text, column) => svg`<text class="heading" x=${left + side * (column + 0.5)}>${text}</text>`)}
    ${rows.map(
      (row, index) =>
        svg`<g data-row=${index} transform="translate(0 ${HEIGHT * (index + 1) - 3})">${label(row.label)}${row.tiles.map(cell)}</g>`,
    )}
  </svg>`;
}

/** A picture that may be wider than the widget, and so must be scrollable by keyboard. */
export const scrollingTiles = (picture: Tiles): TemplateResult =>
  html`<div class="scroll" tabindex="0">${tiles(picture)}</div>`;
