/** Grundy values against heap size: dots, or for a long stretch the least and greatest value of each bucket. */
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type { Plot, Run } from '../engine/calls/heaps';
import { grouped } from '../text/format';
import { say } from '../text/say';

export const valuePlotStyles = css`
  .plot {
    display: block;
    width: 100%;
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }
  .plot text {
    fill: var(--muted);
    font-size: 12px;
  }
  .plot .rule {
    stroke: var(--line);
  }
  .plot .points {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
  }
  .plot .preperiod {
    fill: var(--mark-soft);
  }
  .plot .chosen {
    fill: var(--accent);
    fill-opacity: 0.2;
  }
`;

export interface PlotPicture {
  plot: Plot;
  /** The heaps on the axis, which may go past those that are known. */
  range: Run;
  /** In the picture's units. */
  width: number;
  preperiod?: number;
  chosen?: Run;
}

export const UNITS_IN_EM = 14;
export const PLOT_MARGINS = { left: 52, right: 16 };
const [TOP, BOTTOM] = [18, 220];

/** Multiples of 1, 2 or 5 times a power of ten, at most about `most` of them. */
function ticks([first, last]: Run, most: number): number[] {
  const rough = Math.max(1, (last - first) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const start = Math.ceil(first / step);
  return Array.from({ length: Math.floor(last / step) - start + 1 }, (_, index) => (start + index) * step);
}

export function valuePlot({ plot, range, width, preperiod = 0, chosen }: PlotPicture): TemplateResult {
  const [first, last] = range;
  const { left, right } = PLOT_MARGINS;
  const across = width - left - right;
  const largest = plot.max.length > 0 ? Math.max(1, ...plot.max) : 1;
  const x = (heap: number): number =>
    left + (across * (Math.min(Math.max(heap, first), last) - first)) / (last - first);
  const y = (value: number): number => BOTTOM - 6 - ((BOTTOM - 6 - TOP) * value) / largest;
  const points = Array.from(plot.min, (least, index) => {
    const top = y(plot.max[index] ?? least);
    return `M${x(plot.from + index * plot.width).toFixed(1)} ${y(least).toFixed(1)}V${(top - 0.1).toFixed(1)}`;
  });
  const band = (kind: string, [from, to]: Run): unknown =>
    svg`<rect class=${kind} x=${x(Math.min(from, to))} width=${Math.abs(x(to) - x(from))} height=${BOTTOM} />`;
  return html`<svg
    class="plot"
    viewBox="0 0 ${width} ${BOTTOM + 22}"
    role="img"
    aria-label=${say('The values of heaps {first, number} to {last, number}. The largest is {largest}.', { first, last, largest: Math.max(0, ...plot.max) })}
  >
    ${band('preperiod', [0, preperiod])}
    ${x(preperiod) - left > 70 ? svg`<text x=${left + 4} y="11">${say('preperiod')}</text>` : nothing}
    ${ticks([0, largest], 6).map(
      (value) => svg`<path class="rule" d="M${left} ${y(value)}h${across}" />
        <text x=${left - 6} y=${y(value) + 4} text-anchor="end">${value}</text>`,
    )}
    ${ticks(range, across / (20 + 8 * grouped(last).length)).map(
      (heap) => svg`<path class="rule" d="M${x(heap)} ${BOTTOM}v5" />
        <text x=${Math.min(x(heap), width - 3.5 * grouped(heap).length)} y=${BOTTOM + 18} text-anchor="middle">${grouped(heap)}</text>`,
    )}
    <path
      class="points"
      stroke-width=${Math.max(1.5, Math.min(7, across / (last - first)))}
      d=${points.join('')}
    />
    ${chosen ? band('chosen no-export', chosen) : nothing}
  </svg>`;
}
