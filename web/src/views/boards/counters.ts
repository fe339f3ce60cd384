/** One heap as a row of counters, in fives. A press takes from that counter on, or splits the row there. */
import { css, html, type TemplateResult } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { say } from '../../text/say';
import type { Scene } from './board';
import { spot } from './spot';

export const LARGEST_DRAWN_HEAP = 50;

/** A way to take: every amount that cannot split a heap. Each other way is one amount, taken anywhere. */
export const FROM_THE_END = 'end';

export const counterStyles = css`
  .counters {
    --counter: clamp(
      var(--least, 2.2em),
      min((100cqi - 7.5em) / (5.5 * var(--fives, 2)), var(--tallest) * 0.8 / var(--heaps)),
      var(--largest-counter)
    );
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--counter) * 0.2) calc(var(--counter) * 0.26);
    min-height: var(--counter);
  }
  /* In a picture no finger has to fit. */
  .counters.idle {
    --least: 1.4em;
  }
  .crowded .counters {
    --counter: clamp(24px, (100cqi - 7.5em) / 22.5, var(--largest-counter) * 2 / 3);
  }
  .five {
    display: flex;
    gap: calc(var(--counter) * 0.06);
  }
  /* Without this a short last group would make the last line of a heap its longest. */
  .five:nth-child(n + 3):not(.term) {
    min-width: calc(var(--counter) * 5.24);
  }
  .counter {
    width: var(--counter);
    height: var(--counter);
    border: 0.1em solid var(--accent);
    border-radius: 50%;
    background: color-mix(in srgb, var(--accent) 45%, var(--paper));
    transition:
      background 0.15s,
      scale 0.15s;
  }
  .counter b {
    font-size: calc(var(--counter) * 0.42);
    font-weight: 650;
  }
  .counter.can,
  .idle .counter:not(.gone) {
    background: var(--accent);
    color: var(--paper);
  }
  .counters .five .counter.going {
    border-style: dashed;
    background: var(--paper);
    color: var(--accent);
  }
  .counter.parting::before {
    content: '';
    position: absolute;
    inset: -0.35em auto -0.35em -0.27em;
    border-left: 0.2em solid var(--ink);
  }
  .counter.gone {
    border-color: var(--line);
    background: none;
    scale: 0.7;
  }
  .counter.gone.latest {
    border: 0.12em dashed var(--mark);
    background: var(--mark-soft);
    scale: 0.9;
  }
  .counters.latest .five {
    border-radius: calc(var(--counter) / 2);
    background: var(--mark-soft);
    box-shadow: 0 0 0 0.2em var(--mark-soft);
  }
  @media (forced-colors: active) {
    .counter:not(.gone, .going) {
      border-width: 0.14em;
    }
    .counter.gone:not(.latest) {
      visibility: hidden;
    }
  }
`;

export function waysToTake(moves: readonly PlayMove[]): string[] {
  const splitting = new Set(
    moves.filter(({ touch }) => touch.length === 3).map(({ touch }) => touch[0] ?? ''),
  );
  const whole = moves.some(({ touch }) => touch.length < 3 && !splitting.has(touch[0] ?? ''));
  return [...(whole ? [FROM_THE_END] : []), ...[...splitting].sort((a, b) => Number(a) - Number(b))];
}

/** The move that takes `taken` counters, and leaves `before` of them to their left. */
function moveAt(moves: PlayMove[], size: number, before: number, taken: number): PlayMove | undefined {
  const left = [before, size - before - taken].filter((heap) => heap !== 0).sort((a, b) => a - b);
  const key = [taken, ...left].join();
  return moves.find(({ touch }) => touch.filter((number, at) => at === 0 || number !== '0').join() === key);
}

/** The places where counters have been taken from the end stay, so that the rows keep still. */
export function emptyPlaces({ term, start, latest }: Scene, part: number, size: number): TemplateResult[] {
  if (term.parts.length !== start.parts.length) return [];
  const first = Number(start.parts[part]?.numbers[0]);
  const lately = latest?.move.part === part ? Number(latest.move.touch[0]) : 0;
  return Array.from(
    { length: first <= LARGEST_DRAWN_HEAP ? first - size : 0 },
    (_, index) => html`<span class="counter gone ${index < lately ? 'latest' : ''}"></span>`,
  );
}

export const inFives = (places: TemplateResult[]): TemplateResult[] =>
  Array.from(
    { length: Math.ceil(places.length / 5) },
    (_, five) => html`<div class="five">${places.slice(five * 5, five * 5 + 5)}</div>`,
  );

export function counterRow(scene: Scene, part: number, way: string): TemplateResult {
  const size = Number(scene.term.parts[part]?.numbers[0]);
  const moves = scene.moves.filter((move) => move.part === part);
  const { aimed, latest } = scene;
  // A move that splits a heap is offered from both ends, and is shown where the reader is pointing.
  const pointed = Number(scene.draft.pointed ?? -1);
  const [aimedTaken = 0, ...aimedLeft] = aimed?.part === part ? aimed.touch.map(Number) : [];
  const fallback = aimedLeft.length > 1 ? (aimedLeft[0] ?? 0) : size - aimedTaken;
  const from = aimed && moveAt([aimed], size, pointed, aimedTaken) ? pointed : fallback;

  const counters = Array.from({ length: size }, (_, index) => {
    const taken = way === FROM_THE_END ? size - index : Number(way);
    const move = moveAt(moves, size, index, taken);
    const going = index >= from && index < from + aimedTaken ? 'going' : '';
    const classes = `counter ${going} ${index === from && aimedTaken === 0 ? 'parting' : ''}`;
    if (!move) return html`<span class=${classes}></span>`;
    const content = way === FROM_THE_END ? html`<b>−${taken}</b>` : undefined;
    const aim = (at?: PlayMove): void => {
      if (at && pointed !== index) scene.note({ pointed: String(index) });
      scene.aim(at);
    };
    return spot(
      { ...scene, aim },
      {
        label: content ? `−${taken}` : say('Counter {number}', { number: index + 1 }),
        classes,
        move,
        content,
      },
    );
  });
  const empty = emptyPlaces(scene, part, size);
  const offset = part - (latest?.move.part ?? Infinity);
  const changed =
    empty.length === 0 && offset >= 0 && offset < Math.max(1, (latest?.move.touch.length ?? 0) - 1);
  return html`<div class="counters ${changed ? 'latest' : ''} ${scene.live ? '' : 'idle'}">
    ${inFives([...counters, ...empty])}
  </div>`;
}
