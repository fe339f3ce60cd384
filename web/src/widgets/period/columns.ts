/** The values wrapped at a width. At a multiple of the period, the columns line up. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Values } from '../../engine/calls/common';
import type { PeriodDetails } from '../../engine/calls/heaps';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { LISTED_MOVES, valueWorking } from '../../views/heap-working';
import type { Cell } from '../../views/keys';
import { numbers } from '../../views/numbers';
import { scrollingTiles, tilePicker, valueTile, type Tile, type Tiles } from '../../views/tiles';
import { wholeAttribute, wholeField, type Panel } from './panel';

const ROWS = 9;
const MOST_COLUMNS = 60;
/** The width to begin with, or with a period its first multiple from here on. */
const USUAL_WIDTH = 10;
const LISTED_EXCEPTIONS = 20;

interface Wrap {
  from: number;
  width: number;
}

export function wrappedTiles(rows: Values[], { from, width }: Wrap, found?: PeriodDetails): Tiles {
  const exceptions = new Set(found?.exceptions);
  const modulus = found?.kind === 'arithmetic' && found.saltus ? found.saltus : Infinity;
  const tile = (value: number, heap: number): Tile => {
    const look = heap >= (found?.preperiod ?? 0) ? '' : exceptions.has(heap) ? 'faint ringed' : 'faint';
    return valueTile(value, look, value % modulus);
  };
  return {
    description: say('Values from {from}, in rows of {width}: {rows}', {
      from,
      width,
      rows: rows.map((row) => row.join(' ')).join('; '),
    }),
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

function cellOf(heap: number | undefined, { from, width }: Wrap): Cell | undefined {
  const offset = (heap ?? -1) - from;
  const cell = [Math.floor(offset / width), offset % width] as const;
  return offset >= 0 && cell[0] < ROWS && cell[1] < MOST_COLUMNS ? cell : undefined;
}

export function preperiodNote({
  preperiod,
  exceptions = new Uint32Array(),
  exceptionCount = 0,
}: Partial<PeriodDetails>): unknown {
  if (!preperiod) return nothing;
  const listed = Array.from(exceptions.slice(-LISTED_EXCEPTIONS)).join(', ');
  return html`<p class="small muted">
    ${say('Faint cells are the preperiod. Ringed ones break the pattern: {count, plural, one {# exception} other {# exceptions}}, at {heaps}.', { count: exceptionCount, heaps: exceptionCount > LISTED_EXCEPTIONS ? `…, ${listed}` : listed })}
  </p>`;
}

function alignment(width: number, { period, preperiod = 0, status, searched }: PeriodDetails): string {
  if (!period) return '';
  const args = { width, times: width / period, preperiod, last: searched - 1 };
  if (width % period !== 0) {
    return status === 'proved'
      ? say('{width, number} is not a multiple of the period, so the columns drift.', { width })
      : say('{width, number} is not a multiple of the observed period, so the columns drift.', { width });
  }
  if (status === 'proved') {
    return preperiod > 0
      ? say(
          '{width, number} is {times, plural, =1 {the period} other {# times the period}}, so the columns line up from heap {preperiod, number}.',
          args,
        )
      : say(
          '{width, number} is {times, plural, =1 {the period} other {# times the period}}, so the columns line up.',
          args,
        );
  }
  return preperiod > 0
    ? say(
        '{width, number} is {times, plural, =1 {the observed period} other {# times the observed period}}, so the columns line up from heap {preperiod, number} as far as heap {last, number}.',
        args,
      )
    : say(
        '{width, number} is {times, plural, =1 {the observed period} other {# times the observed period}}, so the columns line up as far as heap {last, number}.',
        args,
      );
}

export const columnsPanel: Panel = (desk) => {
  const told = (): PeriodDetails | undefined => (desk.element.masked ? undefined : desk.search()?.found);

  const wrap = (): Wrap => {
    const { period = USUAL_WIDTH, preperiod = 0 } = told() ?? {};
    const width = Math.max(1, wholeAttribute(desk, 'width') ?? period * Math.ceil(USUAL_WIDTH / period));
    // A long preperiod is entered near its end.
    const row = Math.floor(preperiod / width);
    return { width, from: wholeAttribute(desk, 'from') ?? (row > ROWS - 3 ? (row - 3) * width : 0) };
  };

  const values = desk.compute(
    () => {
      const search = desk.search();
      return search && { rule: search.rule, maxHeap: search.maxHeap, ...wrap() };
    },
    ({ rule, maxHeap, from, width }, engine, options) => {
      const row = (index: number): Promise<Values> =>
        engine.values(rule, Math.min(width, MOST_COLUMNS), {
          ...options,
          maxHeap,
          from: from + index * width,
        });
      return Promise.all(numbers(0, ROWS).map(row));
    },
  );

  const working = desk.compute(
    () => {
      const [search, heap] = [desk.search(), wholeAttribute(desk, 'heap')];
      if (!search || heap === undefined || desk.hides('working')) return undefined;
      return { rule: search.rule, maxHeap: search.maxHeap, heap };
    },
    async (args, engine, options) => ({
      ...args,
      ...(await engine.call('heapOptions', { ...args, most: LISTED_MOVES }, options)),
    }),
  );

  const table = (rows: Values[], shown: Wrap, found?: PeriodDetails): unknown => {
    const picture = wrappedTiles(rows, shown, found);
    if (desk.hides('working')) return scrollingTiles(picture);
    const onChoose = ([row, column]: Cell): void =>
      desk.change({ heap: shown.from + row * shown.width + column });
    const chosen = cellOf(wholeAttribute(desk, 'heap'), shown);
    return tilePicker(
      { ...picture, chosen },
      { label: say('The values. Arrow keys choose a heap.'), onChoose },
    );
  };

  const workingPanel = (): unknown => {
    const why = wholeAttribute(desk, 'heap') === undefined ? undefined : working.kept(() => false);
    return html`<div class="stack why ${why ? 'panel' : 'no-print'}" aria-live="polite">
      ${why ? valueWorking(why, true) : html`<p class="small muted">${say('Choose a value to see the mex behind it.')}</p>`}
      ${faultNote(working.error)}
    </div>`;
  };

  const body = (rows: Values[], shown: Wrap, found?: PeriodDetails): unknown =>
    html`<div class="beside" ?inert=${values.stale}>
      <div class="stack wrapped">
        ${table(rows, shown, found)}
        <p class="alignment">
          ${found ? alignment(shown.width, found) : say('Drag the width until the columns line up.')}
          ${shown.width > MOST_COLUMNS ? say('The first {count} columns are shown.', { count: MOST_COLUMNS }) : nothing}
        </p>
        ${preperiodNote(found ?? {})}
      </div>
      ${desk.hides('working') ? nothing : workingPanel()}
    </div>`;

  const controls = ({ from, width }: Wrap): unknown => {
    const slide = (event: Event): void => desk.change({ width: (event.target as HTMLInputElement).value });
    return html`<div class="row tools no-print">
      ${wholeField(desk, say('Width'), 'width', width)}
      <input
        class="grow"
        type="range"
        min="1"
        max=${MOST_COLUMNS}
        aria-label=${say('Drag the width')}
        .value=${live(String(width))}
        @input=${slide}
      />
      ${wholeField(desk, say('From heap'), 'from', from)}
    </div>`;
  };

  return () => {
    const { input } = values;
    const rows = values.kept(({ rule }) => rule === desk.search()?.rule);
    const found = input?.rule === desk.search()?.rule ? told() : undefined;
    const top = html`${desk.hides('controls') ? nothing : controls(wrap())} ${faultNote(values.error)}`;
    return html`${top} ${rows && input ? body(rows, input, found) : nothing}`;
  };
};
