/** The zoomable plot, which fills in while the search runs. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { Run } from '../../engine/calls/heaps';
import { currentLanguage } from '../../text/language';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { PLOT_MARGINS, UNITS_IN_EM, valuePlot } from '../../views/value-plot';
import { Measure } from '../base/measure';
import type { Panel } from './panel';

const NARROWEST = 10;
/** No search goes further, and the engine plots no further. */
const FURTHEST = 50_000_000;
/** Up to so many heaps each get a dot. More share buckets. */
const MOST_DOTS = 6000;
const BUCKETS = 900;
const REFRESH_MILLISECONDS = 200;

export const plotPanel: Panel = (desk) => {
  const measure = new Measure(() => desk.element.requestUpdate());
  let drag: Run | undefined;
  /** How far the search had come when it was last seen, which is all that a cancelled one leaves. */
  let reached = { rule: '', heap: 1000 };

  const plotWidth = (): number => Math.round(UNITS_IN_EM * measure.ems);

  const whole = (): Run => {
    const { rule = '', found, progress } = desk.search() ?? {};
    if (progress)
      reached = {
        rule,
        heap: Math.min(progress.total ?? Infinity, 2 ** Math.ceil(Math.log2(progress.done + 1))),
      };
    if (!found) return [0, Math.max(NARROWEST, reached.rule === rule ? reached.heap : 1000)];
    const { status, preperiod = 0, period = 0, searched } = found;
    return [
      0,
      status === 'proved' ? Math.max(60, 2 * preperiod + 4 * period) : Math.max(NARROWEST, searched - 1),
    ];
  };

  const range = (): Run => {
    const [first, last] =
      desk.element
        .getAttribute('range')
        ?.match(/\d{1,12}/g)
        ?.map(Number) ?? [];
    return first !== undefined && last !== undefined && last > first ? [first, last] : whole();
  };

  const zoom = (first: number, last: number): void => {
    const length = Math.min(FURTHEST, Math.max(NARROWEST, Math.round(last - first)));
    const start = Math.min(FURTHEST - length, Math.max(0, Math.round(first)));
    desk.change({ range: `${start}..${start + length}` });
  };

  const plotted = desk.compute(
    () => {
      const search = desk.search();
      const moment = search?.progress && Math.floor(performance.now() / REFRESH_MILLISECONDS);
      return search && { rule: search.rule, maxHeap: search.maxHeap, range: range(), moment };
    },
    ({ rule, maxHeap, range: [from, last] }, engine, options) =>
      engine.call(
        'plot',
        { rule, maxHeap, from, to: last + 1, buckets: last - from < MOST_DOTS ? MOST_DOTS : BUCKETS },
        options,
      ),
  );

  const onPointer = (event: PointerEvent): void => {
    const area = event.currentTarget as Element;
    const box = area.getBoundingClientRect();
    const [first, last] = plotted.input?.range ?? range();
    const { left, right } = PLOT_MARGINS;
    const width = plotWidth();
    const share = (((event.clientX - box.left) / box.width) * width - left) / (width - left - right);
    const heap = first + Math.max(0, Math.min(1, share)) * (last - first);
    if (event.type === 'pointerdown' && event.button === 0) {
      area.setPointerCapture(event.pointerId);
      drag = [heap, heap];
    }
    if (!drag) return;
    const [start] = drag;
    drag = event.type === 'pointerup' || event.type === 'pointercancel' ? undefined : [start, heap];
    if (event.type === 'pointerup' && Math.abs(heap - start) > (last - first) / 100) {
      zoom(Math.min(start, heap), Math.max(start, heap));
    }
    desk.element.requestUpdate();
  };

  const controls = (): unknown => {
    const [first, last] = range();
    const button = (text: string, start: number, end: number): unknown =>
      html`<button @click=${() => zoom(first + start * (last - first), first + end * (last - first))}>
        ${text}
      </button>`;
    return html`<div class="row no-print">
      ${button(say('Zoom in'), 0.25, 0.75)} ${button(say('Zoom out'), -0.5, 1.5)}
      ${button(say('Earlier'), -0.5, 0.5)} ${button(say('Later'), 0.5, 1.5)}
      <button @click=${() => desk.change({ range: null })}>${say('Show all')}</button>
    </div>`;
  };

  return () => {
    const { input } = plotted;
    const search = desk.search();
    const plot = plotted.kept(({ rule }) => rule === search?.rule);
    const tools = html`${faultNote(plotted.error)} ${desk.hides('controls') ? nothing : controls()}`;
    if (!plot || !input) return plotted.error ? tools : nothing;
    const width = plotWidth();
    const preperiod =
      input.rule === search?.rule && !desk.element.masked ? search.found?.preperiod : undefined;
    const draw = (): unknown => valuePlot({ plot, range: input.range, width, preperiod, chosen: drag });
    return html`<div
        ${ref(measure.attach)}
        @pointerdown=${onPointer}
        @pointermove=${onPointer}
        @pointerup=${onPointer}
        @pointercancel=${onPointer}
      >
        ${guard([plot, width, preperiod, drag, currentLanguage()], draw)}
      </div>
      <p class="small muted">
        <span class="no-print">${say('Drag across the plot to zoom.')}</span>
        ${plot.width > 1 ? say('Each line spans the least and greatest value of {count, plural, one {# heap} other {# heaps}}.', { count: plot.width }) : nothing}
        ${search?.found && plot.to <= input.range[1] ? say('Heaps past the search are not drawn.') : nothing}
      </p>
      ${tools}`;
  };
};
