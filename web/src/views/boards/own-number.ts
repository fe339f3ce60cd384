/** Heaps in a game of one's own. A move that leaves one heap is made on the counters, and any other by a button. */
import { html, nothing, type TemplateResult } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { grouped } from '../../text/format';
import { allOf, say } from '../../text/say';
import { cssVars } from '../css-vars';
import type { Board, Scene } from './board';
import { LARGEST_DRAWN_HEAP } from './counters';
import { heaps } from './heaps';
import { moveChoices, typedMove } from './inputs';
import { crowding, fewCounters, numberRow, ownCounterStyles } from './own-counters';
import { colourOf } from './spot';
import { worthBadge } from './words';

/** Their captions are short. */
export const MOST_OFFERS = 24;

const sizesOf = ({ parts }: Scene['term']): string[] => parts.map(({ numbers }) => numbers[0] ?? '0');

const isDrawn = (scene: Scene): boolean => fewCounters(sizesOf(scene.term)) && scene.unlisted.length === 0;

/** The one heap that a move leaves, if there is a counter to stand for it. */
function drawnResult({ touch }: PlayMove, size: string): number | undefined {
  const [left = '0'] = touch;
  return touch.length < 2 && left !== size && Number(left) <= LARGEST_DRAWN_HEAP ? Number(left) : undefined;
}

const caption = ({ touch }: PlayMove): string => `→ ${allOf(touch.map((size) => grouped(size))) || '0'}`;

function offers(scene: Scene, part: number, moves: PlayMove[]): unknown {
  if (!scene.unlisted.includes(part)) return moveChoices(scene, moves, { caption, mostButtons: MOST_OFFERS });
  return typedMove(scene, part, [say('Leave')], ([text = '']) => [text]);
}

function heapRows(scene: Scene, part: number, size: string): TemplateResult {
  const { term, start, aimed, latest } = scene;
  const moves = scene.moves.filter((move) => move.part === part);
  const value = scene.values[part];
  const badge = value === undefined ? nothing : worthBadge(value);
  if (!isDrawn(scene)) {
    return html`<div class="stack large" role="group" aria-label=${say('Heap of {size}', { size })}>
        <span class="number">${grouped(size)}</span>${offers(scene, part, moves)}
      </div>
      ${badge}`;
  }
  const targets = moves.flatMap((move) => {
    const left = drawnResult(move, size);
    return left === undefined ? [] : [[left, { move }] as const];
  });
  const others = moves.filter((move) => drawnResult(move, size) === undefined);
  const unsplit = term.parts.length === start.parts.length;
  const row = numberRow(scene, {
    size,
    targets: new Map(targets),
    aimed: aimed?.part === part ? drawnResult(aimed, size) : undefined,
    before: unsplit && latest?.move.part === part ? Number(latest.before.numbers[0]) : undefined,
    places: unsplit ? Number(sizesOf(start)[part]) : undefined,
  });
  return html`${row}${badge}
  ${others.length > 0 ? html`<div class="whole">${offers(scene, part, others)}</div>` : nothing}`;
}

export const ownNumber: Board = {
  draw(scene) {
    const sizes = sizesOf(scene.term);
    return html`<div class="own ${colourOf(scene)}">
      <div
        class="heaps ${crowding([...sizes, ...sizesOf(scene.start)])}"
        ${cssVars({ heaps: Math.max(sizes.length, scene.start.parts.length) })}
      >
        ${sizes.map((size, part) => heapRows(scene, part, size))}
      </div>
    </div>`;
  },
  hint(scene) {
    const onCounters = (move: PlayMove): boolean =>
      drawnResult(move, sizesOf(scene.term)[move.part] ?? '') !== undefined;
    if (!isDrawn(scene) || !scene.moves.some(onCounters)) return say('Choose what to leave.');
    return scene.moves.every(onCounters)
      ? say('Press a number to change the heap by that many.')
      : say('Press a number to change the heap by that many, or choose what to leave.');
  },
  edit: (scene, replace) => heaps.edit?.(scene, replace),
  styles: ownCounterStyles,
};
