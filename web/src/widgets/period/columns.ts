/** The values wrapped at a width. At a multiple of the period, the columns line up. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Values } from '../../engine/calls/common';
import type { PeriodDetails } from '../../engine/calls/heaps';
import { faultNote } from '../../views/fault';
import { count, numbers, plural } from '../../views/numbers';
import { scrollingTiles, valueTile, type Tiles } from '../../views/tiles';
import { saveSvgButton, wholeAttribute, wholeField, type Panel } from './panel';

const ROWS = 9;
const MOST_COLUMNS = 60;
/** With a period, the width starts as its first multiple from here on. */
const WIDTH_WITHOUT_PERIOD = 10;
const LISTED_EXCEPTIONS = 20;

interface Wrap {
  from: number;
  width: number;
}

export function wrappedTiles(rows: Values[], { from, width }: Wrap, found?: PeriodDetails): Tiles {
  const exceptions = new Set(found?.exceptions);
  const modulus = found?.kind === 'arithmetic' && found.saltus ? found.saltus : Infinity;
  const tile = (value: number, heap: number): ReturnType<typeof valueTile> => {
    const look = heap >= (found?.preperiod ?? 0) ? '' : exceptions.has(heap) ? 'faint ringed' : 'faint';
    return valueTile(value, look, value % modulus);
  };
  return {
    description: `Values from ${from}, in rows of ${width}: ${rows.map((row) => row.join(' ')).join('; ')}`,
    columns: numbers(0, Math.min(width, MOST_COLUMNS)).map((column) => `+${column}`),
    rows: rows.map((row, index) => {
      const first = from + index * width;
      return {
        label: String(first),
        tiles: Array.from(row.slice(0, MOST_COLUMNS), (value, at) => tile(value, first + at)),
      };
    }),
  };
}

export function preperiodNote({
  preperiod,
  exceptions = new Uint32Array(),
  exceptionCount = 0,
}: Partial<PeriodDetails>): unknown {
  if (!preperiod) return nothing;
  const listed = Array.from(exceptions.slice(-LISTED_EXCEPTIONS)).join(', ');
  return html`<p class="small muted">
    Dotted cells are the preperiod. Ringed ones break the pattern: ${plural(exceptionCount, 'exception')}, at
    ${exceptionCount > LISTED_EXCEPTIONS ? '…, ' : ''}${listed}.
  </p>`;
}

function alignment(width: number, { period, status }: PeriodDetails): string {
  if (!period) return '';
  const name = status === 'proved' ? 'period' : 'observed period';
  if (width % period !== 0) return `${count(width)} is not a multiple of the ${name}, so the columns drift.`;
  return `${count(width)} is ${width === period ? '' : `${width / period} times `}the ${name}, so the columns line up.`;
}

export const columnsPanel: Panel = (desk) => {
  const told = (): PeriodDetails | undefined => (desk.element.masked ? undefined : desk.search()?.found);

  const wrap = (): Wrap => {
    const { period = WIDTH_WITHOUT_PERIOD, preperiod = 0 } = told() ?? {};
    const width = Math.max(
      1,
      wholeAttribute(desk, 'width') ?? period * Math.ceil(WIDTH_WITHOUT_PERIOD / period),
    );
    // A long preperiod is entered near its end.
    const row = Math.floor(preperiod / width);
    return { width, from: wholeAttribute(desk, 'from') ?? (row > ROWS - 3 ? (row - 3) * width : 0) };
  };

  const values = desk.compute(
    () => {
      const search = desk.search();
      return search && { rule: search.rule, ...wrap() };
    },
    ({ rule, from, width }, engine, options) => {
      const row = (index: number): Promise<Values> =>
        engine.values(rule, Math.min(width, MOST_COLUMNS), { ...options, from: from + index * width });
      return Promise.all(numbers(0, ROWS).map(row));
    },
  );

  const controls = ({ from, width }: Wrap): unknown => {
    const slide = (event: Event): void => desk.change({ width: (event.target as HTMLInputElement).value });
    return html`<div class="row tools no-print">
      ${wholeField(desk, 'Width', 'width', width)}
      <input
        class="grow"
        type="range"
        min="1"
        max=${MOST_COLUMNS}
        aria-label="Drag the width"
        .value=${live(String(width))}
        @input=${slide}
      />
      ${wholeField(desk, 'From heap', 'from', from)} ${saveSvgButton(desk, 'values')}
    </div>`;
  };

  return () => {
    const { value: rows, input } = values;
    const found = input?.rule === desk.search()?.rule ? told() : undefined;
    const picture =
      rows && input
        ? html`${scrollingTiles(wrappedTiles(rows, input, found))}
            <p class="alignment">
              ${found ? alignment(input.width, found) : 'Drag the width until the columns line up.'}
              ${input.width > MOST_COLUMNS ? `The first ${MOST_COLUMNS} columns are shown.` : nothing}
            </p>
            ${preperiodNote(found ?? {})}`
        : nothing;
    return html`${desk.hides('controls') ? nothing : controls(wrap())} ${faultNote(values.error)} ${picture}`;
  };
};
