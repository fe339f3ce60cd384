/** The rows of the Grundy scale, for the few heaps that are in view. */
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { HeapMove, Period } from '../engine/calls/heaps';
import type { ReversedStrip, ScaleStrips } from '../engine/calls/scale';
import { say } from '../text/say';
import { cssVars } from './css-vars';
import { numbers } from './numbers';
import type { Letter } from './outcome';
import { rich } from './sentences';

/** What is written in a cell. */
export type Entry = number | Letter;

/** The period of what the cells hold. Outcomes may repeat sooner than values, and never rise. */
export interface Repetition extends Period {
  of: 'values' | 'outcomes';
}

export interface ScalePicture {
  /** The heap at the left edge, the cells that fit, and the last heap there is. */
  view: number;
  columns: number;
  last: number;
  /** The heap being worked out, and where the strip is on its way there. */
  heap: number;
  strip: number;
  label: string;
  /** The word on the strip's pointer. */
  pointer: string;
  entry: (heap: number) => Entry | undefined;
  /** A second row, for comparison. */
  compared?: { label: string; entry: (heap: number) => Entry | undefined };
  /** A row that draws its own cells, above the others. */
  extra?: { label: string; cell: (heap: number) => unknown };
  /** How a value on a reversed strip is written. */
  write: (value: number) => Entry;
  /** The cells from this heap on are still empty. */
  filled: number;
  strips?: ScaleStrips & { heap: number; from: number };
  /** The first few moves, which may reach further than the strips have been worked out. */
  listed: HeapMove[];
  hideSums: boolean;
  period?: Repetition;
}

export interface ScaleRow {
  label: string;
  kind: string;
  content: unknown;
}

/** Lays out a cell for each heap in view, moved `shift` cells to the right. */
function cells(picture: ScalePicture, shift: number, cell: (heap: number) => unknown): TemplateResult {
  const first = Math.floor(picture.view - shift);
  const heaps = numbers(first, Math.ceil(picture.columns) + 1);
  return html`<div class="cells" ${cssVars({ x: (first + shift - picture.view).toFixed(3) })}>
    ${heaps.map((heap) => html`<div>${heap > picture.last ? nothing : cell(heap)}</div>`)}
  </div>`;
}

function box(entry: Entry | '?' | undefined, classes: Record<string, boolean> = {}): TemplateResult {
  const zero = entry === 0 || entry === 'P';
  return html`<span class=${classMap({ box: true, zero, empty: entry === undefined, ...classes })}
    >${entry}</span
  >`;
}

function brackets({ view, columns, last, filled, period: found }: ScalePicture): unknown {
  if (!found?.period) return nothing;
  const { period, preperiod = 0, status, searched } = found;
  const end = Math.min(filled, status === 'proved' ? Infinity : searched);
  const spans = [];
  let start = preperiod + Math.max(0, Math.floor((view - preperiod) / period)) * period;
  for (; start < Math.min(view + columns, last + 1) && start + period <= end; start += period) {
    const [left, right] = [Math.max(start - view, -0.5), Math.min(start + period - view, columns + 0.5)];
    const name =
      status === 'proved' ? say('period {period}', { period }) : say('period {period}?', { period });
    spans.push(
      html`<div class="bracket ${status}" ${cssVars({ x: left, span: right - left })}>
        <span>${right - left >= 2 ? name : nothing}</span>
      </div>`,
    );
  }
  return spans;
}

function provedSentence({ of, kind, period = 0, preperiod = 0, saltus = 0 }: Repetition): TemplateResult {
  const args = { period, preperiod, saltus };
  if (of === 'outcomes')
    return rich(
      '<b>Proved:</b> the outcomes repeat with period {period, number} from heap {preperiod, number}.',
      args,
    );
  if (kind === 'arithmetic')
    return rich(
      '<b>Proved:</b> the values repeat with period {period, number} from heap {preperiod, number}, rising by {saltus}.',
      args,
    );
  if (kind === 'sapp')
    return rich(
      '<b>Proved:</b> the values repeat with period {period, number} from heap {preperiod, number}, some rising by {saltus}.',
      args,
    );
  return rich(
    '<b>Proved:</b> the values repeat with period {period, number} from heap {preperiod, number}.',
    args,
  );
}

/** What the brackets say, in words. */
export function periodSentence(found: Repetition): TemplateResult {
  const { of, status, kind, period = 0, preperiod = 0, saltus = 0, searched } = found;
  const args = { last: searched - 1, period, preperiod, saltus };
  if (status === 'proved') return provedSentence(found);
  if (status === 'none') return rich('The values show no period up to heap {last, number}.', args);
  if (of === 'outcomes')
    return rich(
      '<b>Observed, not proved:</b> up to heap {last, number}, the outcomes repeat with period {period, number} from heap {preperiod, number}.',
      args,
    );
  if (kind === 'arithmetic')
    return rich(
      '<b>Observed, not proved:</b> up to heap {last, number}, the values repeat with period {period, number} from heap {preperiod, number}, rising by {saltus}.',
      args,
    );
  if (kind === 'sapp')
    return rich(
      '<b>Observed, not proved:</b> up to heap {last, number}, the values repeat with period {period, number} from heap {preperiod, number}, some rising by {saltus}.',
      args,
    );
  return rich(
    '<b>Observed, not proved:</b> up to heap {last, number}, the values repeat with period {period, number} from heap {preperiod, number}.',
    args,
  );
}

function valueRow(picture: ScalePicture): TemplateResult {
  const { strips, filled, heap: here } = picture;
  return cells(picture, 0, (heap) =>
    box(heap < filled ? picture.entry(heap) : heap === here ? '?' : undefined, {
      here: heap === here,
      reached: strips?.heap === here && strips.marks[heap - strips.from] === 1,
    }),
  );
}

/** The strips are drawn as they were last worked out, and carried along to where the pointer is. */
function pointerRow(picture: ScalePicture): TemplateResult {
  const { heap: at, from = 0, marks } = { ...picture, ...picture.strips };
  return cells(picture, picture.strip - at, (heap) => {
    if (heap > at) return nothing;
    if (heap === at)
      return html`<span class="paper pointer"><b>▲</b><small>${picture.pointer}</small></span>`;
    const marked = marks?.[heap - from] === 1;
    return html`<span class="paper">${marked ? html`<b>▲</b><small>−${at - heap}</small>` : nothing}</span>`;
  });
}

function reversedRows(picture: ScalePicture, { take, partners, values, sums }: ReversedStrip): ScaleRow[] {
  const { heap: at = 0, from = 0 } = picture.strips ?? {};
  const partner = (heap: number): unknown => {
    if (heap > at) return nothing;
    const [size, value = 0] = [partners[heap - from], values[heap - from]];
    const written = size
      ? html`<span>${picture.write(value)}</span><small>${say('heap {heap}', { heap: size })}</small>`
      : nothing;
    return html`<span class="paper">${written}</span>`;
  };
  const sum = (heap: number): unknown =>
    partners[heap - from]
      ? box(picture.hideSums ? undefined : picture.write(sums[heap - from] ?? 0), { reached: true })
      : nothing;
  return [
    {
      label: take === 0 ? say('Split') : say('Take {take}, split', { take }),
      kind: 'slides reversed',
      content: cells(picture, picture.strip - at, partner),
    },
    { label: say('Nim-sum'), kind: 'sums', content: cells(picture, 0, sum) },
  ];
}

/** Whether some move reaches a cell past the left edge. The cells in view would then suggest the wrong mex. */
function reachesPastEdge({ view, strips, listed }: ScalePicture): boolean {
  if (!strips) return false;
  const edge = Math.round(view);
  const rows = [strips.marks, ...strips.reversed.map(({ partners }) => partners)];
  return (
    rows.some((row) => row.subarray(0, Math.max(0, edge - strips.from)).some(Boolean)) ||
    listed.some(({ parts, text }) => text === undefined && (parts[0] ?? 0) < edge)
  );
}

export function scaleRows(picture: ScalePicture): ScaleRow[] {
  const { compared, extra, strips } = picture;
  const more = reachesPastEdge(picture);
  const number = (heap: number): unknown => (heap === picture.heap ? html`<b>${heap}</b>` : heap);
  return [
    { label: '', kind: 'brackets', content: brackets(picture) },
    { label: say('Heap'), kind: 'heaps', content: cells(picture, 0, number) },
    ...(extra ? [{ label: extra.label, kind: 'extra', content: cells(picture, 0, extra.cell) }] : []),
    ...(compared
      ? [
          {
            label: compared.label,
            kind: 'compared',
            content: cells(picture, 0, (n) => box(compared.entry(n))),
          },
        ]
      : []),
    { label: picture.label, kind: 'values', content: valueRow(picture) },
    {
      label: more ? say('◀ More moves') : say('Moves'),
      kind: `slides moves ${more ? 'more' : ''}`,
      content: pointerRow(picture),
    },
    ...(strips?.reversed.flatMap((strip) => reversedRows(picture, strip)) ?? []),
  ];
}
