/** A number in a game of one's own, as a row of counters that a move may shorten or lengthen. */
import { css, html, type TemplateResult } from 'lit';
import { grouped } from '../../text/format';
import type { Scene } from './board';
import { inFives, LARGEST_DRAWN_HEAP } from './counters';
import { spot, type Spot } from './spot';

/** A term with more is drawn as numbers. */
const MOST_COUNTERS = 300;
/** Past this the counters are drawn small. */
const LARGEST_ROOMY = 15;

export const ownCounterStyles = css`
  .own .heaps .size {
    white-space: nowrap;
  }
  .own:is(.for-left, .for-right) .counter.can {
    --accent: var(--own);
  }
  /* A partizan value may be long, so it goes under its heap. */
  .own:is(.for-left, .for-right) .worth {
    grid-column: 2;
    justify-self: start;
    margin: 0;
  }
  .own .size i {
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 400;
  }
  .own .counters .five .counter.extra {
    border-style: dashed;
    background: var(--paper);
    color: var(--accent);
  }
  .own .counters .five .counter.coming {
    background: var(--accent-soft);
  }
  .own .counters .five .counter.added {
    box-shadow: 0 0 0 0.16em var(--mark);
  }
  .own .counters .five .counter.held {
    border: 0.2em solid var(--ink);
  }
  .own .offers .options {
    justify-content: center;
  }
  /* Room for the options, which come and go. */
  .own .offers {
    min-height: 2.4em;
  }
`;

export interface NumberRow {
  /** The number's letter, if it has one. */
  letter?: string;
  size: string;
  /** What a press on the counter for each new size does. */
  targets: Map<number, Omit<Spot, 'label'>>;
  /** The size after the move that is aimed at or half made, and before the latest one. */
  aimed?: number;
  before?: number;
  /** The size at the start. Its places stay, so that the rows keep still. */
  places?: number;
}

export function fewCounters(sizes: readonly string[]): boolean {
  const numbers = sizes.map(Number);
  return Math.max(...numbers) <= LARGEST_DRAWN_HEAP && numbers.reduce((a, b) => a + b, 0) <= MOST_COUNTERS;
}

export const crowding = (sizes: readonly (string | number)[]): string =>
  Math.max(...sizes.map(Number)) > LARGEST_ROOMY ? 'crowded' : '';

function counters(scene: Scene, row: NumberRow): TemplateResult[] {
  const size = Number(row.size);
  const { targets, letter, aimed = size, before = size, places = 0 } = row;
  const length = Math.max(
    size,
    ...[before, places, ...targets.keys()].filter((each) => each <= LARGEST_DRAWN_HEAP),
  );
  return Array.from({ length }, (_, index) => {
    const there = index < size;
    const target = there ? index : index + 1;
    const action = targets.get(target);
    const look = there
      ? `${index >= aimed ? 'going' : ''} ${index >= before ? 'added' : ''}`
      : action || index < aimed
        ? `extra ${index < aimed ? 'coming' : ''}`
        : `gone ${index < before ? 'latest' : ''}`;
    if (!action) return html`<span class="counter ${look}"></span>`;
    const change = there ? `−${size - target}` : `+${target - size}`;
    const label = letter ? `${letter} ${change}` : change;
    return spot(scene, { ...action, label, classes: `counter ${look}`, content: html`<b>${change}</b>` });
  });
}

export const sizeLabel = ({ letter, size }: Pick<NumberRow, 'letter' | 'size'>): TemplateResult =>
  html`<span class="size" translate="no">${letter && html`<i>${letter} = </i>`}${grouped(size)}</span>`;

/** Two cells of the grid `.heaps`. */
export const numberRow = (scene: Scene, row: NumberRow): TemplateResult =>
  html`${sizeLabel(row)}
    <div class="counters ${scene.live ? '' : 'idle'}">${inFives(counters(scene, row))}</div>`;
