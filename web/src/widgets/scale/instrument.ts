/** The scale as one control: a slider whose value is the heap under the pointer. */
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { say } from '../../text/say';
import { cssVars } from '../../views/css-vars';
import { plainKey } from '../../views/keys';
import { numbers } from '../../views/numbers';
import { scaleRows, type ScalePicture } from '../../views/scale-rows';
import { LAST_HEAP, type Slide } from './slide';

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -LAST_HEAP,
};

/** The keys of a slider, in heaps. */
export function stepByKey(event: KeyboardEvent, step: (by: number) => void): void {
  const by = STEPS[plainKey(event)];
  if (by === undefined) return;
  event.preventDefault();
  step(by);
}

function spokenRow({ view, columns, filled, label, entry }: ScalePicture): string {
  const first = Math.round(view);
  const length = Math.min(Math.floor(columns), filled - first);
  const entries = numbers(first, length).flatMap((heap) => entry(heap) ?? []);
  return entries.length > 0
    ? say('{row}, from heap {first}: {entries}', { row: label, first, entries: entries.join(', ') })
    : '';
}

/** A rule that `splits` heaps has more rows, and so smaller ones. */
export function instrument(
  picture: ScalePicture,
  splits: boolean,
  slide: Slide,
  step: (by: number) => void,
): TemplateResult {
  const rows = scaleRows(picture);
  const { heap, filled, entry } = picture;
  const written = heap < filled ? entry(heap) : undefined;
  return html`<div class="instrument">
    <div class="scale ${splits ? 'tall' : ''}" ${cssVars({ cell: `${slide.cellEms}em` })}>
      <div class="names" aria-hidden="true">
        ${rows.map(({ kind, label }) => html`<div class="line ${kind}"><span>${label}</span></div>`)}
      </div>
      <div
        class="window"
        role="slider"
        tabindex="0"
        aria-label=${say('Grundy scale')}
        aria-valuemin="0"
        aria-valuemax=${LAST_HEAP}
        aria-valuenow=${heap}
        aria-valuetext=${written === undefined ? say('heap {heap}: not filled in', { heap }) : say('heap {heap}: {entry}', { heap, entry: written })}
        ${ref(slide.window.attach)}
        @keydown=${(event: KeyboardEvent) => stepByKey(event, step)}
        @pointerdown=${slide.onPointerDown}
        @pointermove=${slide.onPointerMove}
        @pointerup=${slide.onPointerUp}
        @pointercancel=${slide.onPointerUp}
        @wheel=${{ handleEvent: slide.onWheel, passive: false }}
      >
        ${rows.map(({ kind, content }) => html`<div class="line ${kind}">${content}</div>`)}
      </div>
    </div>
    <p class="spoken">${spokenRow(picture)}</p>
  </div>`;
}
