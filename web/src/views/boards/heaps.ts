/** Heaps under any rule: counters to take or split, and a number for a heap too large to draw. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { PlayMove, Term } from '../../engine/calls/positions';
import { grouped } from '../../text/format';
import { say } from '../../text/say';
import { choice } from '../controls';
import { cssVars } from '../css-vars';
import type { Board, Scene } from './board';
import { counterRow, counterStyles, FROM_THE_END, LARGEST_DRAWN_HEAP, waysToTake } from './counters';
import { MOST_BUTTONS, moveChoices, stepper, typedMove } from './inputs';
import { worthBadge } from './words';

/** A term with more is drawn as numbers. */
const MOST_COUNTERS = 400;
/** Past this the counters are drawn small. */
const LARGEST_ROOMY_HEAP = 15;
const MOST_EDITED_HEAPS = 20;

const styles = css`
  .heaps {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    row-gap: 0.6em;
  }
  .heaps .size {
    grid-column: 1;
    min-width: 1.5em;
    padding-right: 0.3em;
    font-size: 1.2em;
    font-weight: 650;
    text-align: right;
  }
  .heaps .worth {
    margin-left: 0.5em;
  }
  .heaps .whole {
    grid-column: 1 / -1;
  }
  .heaps .large {
    grid-column: 1 / 3;
    gap: 0.4em;
  }
  .number {
    font-size: 1.7em;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
`;

function largestOf({ parts }: Term): number {
  const sizes = parts.map(({ numbers }) => Number(numbers[0]));
  const small = sizes.filter((size) => size <= LARGEST_DRAWN_HEAP);
  return small.reduce((a, b) => a + b, 0) > MOST_COUNTERS ? -1 : Math.max(0, ...small);
}

const leftInPieces = ({ touch }: PlayMove): number => touch.length - 1;

/** One press cannot say where two splits go. The captions are brief, so that a phone's menu shows their ends. */
function threeHeapMenu(scene: Scene, part: number): unknown {
  const moves = scene.moves.filter((move) => move.part === part && leftInPieces(move) > 2);
  if (moves.length === 0) return nothing;
  const caption = ({ touch: [taken = '', ...left] }: PlayMove): string =>
    say('Take {taken}: {heaps}', { taken, heaps: left.join(' + ') });
  const menu = moveChoices(scene, moves, { caption, mostButtons: 0, menu: say('Or leave three heaps') });
  return html`<div class="whole">${menu}</div>`;
}

function numberHeap(scene: Scene, part: number, size: string): TemplateResult {
  const moves = scene.moves.filter((move) => move.part === part);
  const mostHeaps = Math.max(scene.mostHeaps, ...moves.map(leftInPieces));
  const splits = mostHeaps > 1;
  const labels = [say('Take'), say('Split off'), say('Split off again')].slice(0, mostHeaps);
  const input =
    scene.unlisted.includes(part) || moves.length > MOST_BUTTONS
      ? typedMove(scene, part, labels, ([take, ...off]) => [
          splits && take === '' ? '0' : (take ?? ''),
          ...off.filter((text) => text !== ''),
        ])
      : moveChoices(
          scene,
          moves,
          splits
            ? {}
            : { caption: ({ touch }) => say('Take {taken, number}', { taken: BigInt(touch[0] ?? 0) }) },
        );
  return html`<div class="stack large" role="group" aria-label=${say('Heap of {size}', { size })}>
    <span class="number">${grouped(size)}</span>${input}
  </div>`;
}

/** Which heaps are drawn as counters, and what a press on one does. */
function plan(scene: Scene) {
  const { parts } = scene.term;
  const largest = largestOf(scene.term);
  const drawn = (part: number): boolean =>
    Number(parts[part]?.numbers[0]) <= largest && !scene.unlisted.includes(part);
  const ways = waysToTake(scene.moves.filter(({ part }) => drawn(part)));
  const way = ways.find((each) => each === scene.draft.way) ?? ways[0] ?? FROM_THE_END;
  return { largest, drawn, ways, way };
}

function draw(scene: Scene): TemplateResult {
  const { parts } = scene.term;
  const { largest, drawn, ways, way } = plan(scene);
  const caption = (each: string): string =>
    each === FROM_THE_END
      ? say('Take from the end')
      : each === '0'
        ? say('Split')
        : say('Take {taken, number}', { taken: Number(each) });
  const chooser = choice(
    say('What a press does'),
    ways.map((each) => [each, caption(each)] as const),
    way,
    (chosen) => scene.note({ way: chosen }),
  );
  const rows = parts.map(({ numbers: [size = '0'] }, part) => {
    const value = scene.values[part];
    const badge = value === undefined ? nothing : worthBadge(value);
    if (!drawn(part)) return html`${numberHeap(scene, part, size)}${badge}`;
    return html`<span class="size">${size}</span
      >${counterRow(scene, part, way)}${badge}${threeHeapMenu(scene, part)}`;
  });
  const longest = Math.max(largest, largestOf(scene.start));
  const crowded = longest > LARGEST_ROOMY_HEAP ? 'crowded' : '';
  return html`<div
    class="heaps ${crowded}"
    ${cssVars({ heaps: Math.max(parts.length, scene.start.parts.length), fives: longest > 5 ? 2 : 1 })}
  >
    ${rows} ${ways.length > 1 ? html`<div class="whole">${chooser}</div>` : nothing}
  </div>`;
}

function edit(scene: Scene, replace: (text: string) => void): TemplateResult {
  const sizes = scene.term.parts.map(({ numbers }) => numbers[0] ?? '0');
  const write = (heaps: string[]): void => replace(`${scene.term.name}(${heaps.join()})`);
  const resize = (size: string, part: number): TemplateResult => {
    // Stepped by its difference, because a heap may be too large for a JavaScript number.
    const step = (by: number): void => write(sizes.with(part, String(BigInt(size) + BigInt(by))));
    const heap = part + 1;
    const words = {
      fewer: say('Fewer counters in heap {heap}', { heap }),
      more: say('More counters in heap {heap}', { heap }),
      caption: say('Heap {heap}: {size, number}', { heap, size: BigInt(size) }),
    };
    return stepper(words, 0, [size === '0' ? 0 : -1, 1], step);
  };
  const recount = (to: number): void => write([...sizes, '3'].slice(0, to));
  const words = {
    fewer: say('Fewer heaps'),
    more: say('More heaps'),
    caption: say('Heaps: {count, number}', { count: sizes.length }),
  };
  return html`<div class="board">${draw(scene)}</div>
    <div class="row">${sizes.slice(0, MOST_EDITED_HEAPS).map(resize)}</div>
    ${stepper(words, sizes.length, [1, MOST_EDITED_HEAPS], recount)}`;
}

export const heaps: Board = {
  draw,
  hint(scene) {
    const { drawn, way } = plan(scene);
    if (!scene.term.parts.some((_, part) => drawn(part))) return say('Say how many counters to take.');
    if (way === FROM_THE_END) return say('Press a number to take that many.');
    if (way === '0') return say('Press a counter to split the heap just before it.');
    return way === '1'
      ? say('Press a counter to take it.')
      : say('Press a counter to take {taken}, starting there.', { taken: way });
  },
  edit,
  styles: [counterStyles, styles],
};
