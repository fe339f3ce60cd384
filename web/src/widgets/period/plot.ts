/** The zoomable plot, which fills in while the search runs. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { Run } from '../../engine/calls/heaps';
import { faultNote } from '../../views/fault';
import { count } from '../../views/numbers';
import { PLOT_MARGINS, valuePlot } from '../../views/value-plot';
import { saveSvgButton, type Panel } from './panel';

const NARROWEST = 10;
/** Up to so many heaps each get a dot. More share buckets. */
const MOST_DOTS = 6000;
const BUCKETS = 900;
const REFRESH_MILLISECONDS = 200;

export const plotPanel: Panel = (desk) => {
  let width = 700;
  let drag: Run | undefined;
  /** How far the search had come when it was last seen, which is all that a cancelled one leaves. */
  let reached = { rule: '', heap: 1000 };

  const resizes = new ResizeObserver(([entry]) => {
    if (!entry?.contentRect.width) return;
    width = Math.round((14 * entry.contentRect.width) / parseFloat(getComputedStyle(entry.target).fontSize));
    desk.element.requestUpdate();
  });
  const measure = (element?: Element): void => (element ? resizes.observe(element) : resizes.disconnect());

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
    const start = Math.max(0, Math.round(first));
    desk.change({ range: `${start}..${start + Math.max(NARROWEST, Math.round(last - first))}` });
  };

  const plotted = desk.compute(
    () => {
      const search = desk.search();
      const moment = search?.progress
        ? Math.floor(performance.now() / REFRESH_MILLISECONDS)
        : search?.found?.searched;
      return search && { rule: search.rule, range: range(), moment };
    },
    ({ rule, range: [from, last] }, engine, options) =>
      engine.call(
        'plot',
        { rule, from, to: last + 1, buckets: last - from < MOST_DOTS ? MOST_DOTS : BUCKETS },
        options,
      ),
  );

  const onPointer = (event: PointerEvent): void => {
    const area = event.currentTarget as Element;
    const box = area.getBoundingClientRect();
    const [first, last] = plotted.input?.range ?? range();
    const { left, right } = PLOT_MARGINS;
    const share = (((event.clientX - box.left) / box.width) * width - left) / (width - left - right);
    const heap = first + Math.max(0, Math.min(1, share)) * (last - first);
    if (event.type === 'pointerdown') {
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
      ${button('Zoom in', 0.25, 0.75)} ${button('Zoom out', -0.5, 1.5)} ${button('Earlier', -0.5, 0.5)}
      ${button('Later', 0.5, 1.5)} <button @click=${() => desk.change({ range: null })}>Show all</button>
      ${saveSvgButton(desk, 'plot')}
    </div>`;
  };

  return () => {
    const { value: plot, input } = plotted;
    if (!plot || !input) return faultNote(plotted.error);
    const search = desk.search();
    const preperiod =
      input.rule === search?.rule && !desk.element.masked ? search.found?.preperiod : undefined;
    const draw = (): unknown => valuePlot({ plot, range: input.range, width, preperiod, chosen: drag });
    return html`<div
        ${ref(measure)}
        @pointerdown=${onPointer}
        @pointermove=${onPointer}
        @pointerup=${onPointer}
        @pointercancel=${onPointer}
      >
        ${guard([plot, width, preperiod, drag], draw)}
      </div>
      <p class="small muted">
        Drag across the plot to zoom.
        ${plot.width > 1 ? `Each line spans the least and greatest value of ${count(plot.width)} heaps.` : nothing}
        ${search?.found && plot.to <= input.range[1] ? 'Heaps past the search are not drawn.' : nothing}
      </p>
      ${faultNote(plotted.error)} ${desk.hides('controls') ? nothing : controls()}`;
  };
};
