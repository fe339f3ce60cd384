/** A place on a board that can be pressed. Arrow keys go from one to the next: see roaming.ts. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import { spoken } from '../typeset';
import { sameMove, type Scene } from './board';
import { wordsOf } from './words';

export interface Spot {
  /** What a screen reader says is here. The words of `move` follow it. */
  label: string;
  classes?: string;
  content?: unknown;
  /** The move that a press makes. */
  move?: PlayMove;
  /** What a press does instead, such as picking up a piece. With neither, the spot is only read. */
  press?: () => void;
  /** The moves that `press` begins, so that a winning one can be marked. */
  begins?: readonly PlayMove[];
  held?: boolean;
  /** CSS custom properties. */
  vars?: Record<string, string | number>;
}

export const spotStyles = css`
  .spot {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    line-height: 1;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .spot.can {
    cursor: pointer;
  }
  .spot:focus-visible {
    z-index: 3;
    outline-color: var(--ink);
  }
  .spot.wins::after {
    content: '★' / '';
    position: absolute;
    z-index: 2;
    top: -0.35em;
    right: -0.3em;
    width: 1.4em;
    border: 1px solid var(--mark);
    border-radius: 50%;
    background: var(--mark-soft);
    color: var(--mark);
    font-size: 0.75em;
    line-height: 1.3;
    text-align: center;
    pointer-events: none;
    forced-color-adjust: none;
  }
  /* A move written out. */
  .spot.option {
    min-width: 2.6em;
    max-width: 100%;
    min-height: 2.4em;
    padding: 0.3em 0.8em;
    border: 0.1em solid var(--accent);
    border-radius: var(--radius);
    background: var(--paper);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .spot.option.aimed {
    background: var(--accent-soft);
  }
  .spot.option:not(.can) {
    border-color: var(--line);
    color: var(--muted);
  }
  .for-left {
    --own: var(--left);
    --own-soft: var(--left-soft);
  }
  .for-right {
    --own: var(--right);
    --own-soft: var(--right-soft);
  }
  .for-both {
    --own: var(--accent);
    --own-soft: var(--accent-soft);
  }
  @media (forced-colors: active) {
    .spot.spot.held {
      border-color: Highlight;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
`;

export function spot(scene: Scene, spec: Spot): TemplateResult {
  const { label, classes = '', content, move, held, vars = {}, begins = move ? [move] : [] } = spec;
  const press = spec.press ?? (move && (() => scene.play(move.touch, move.part)));
  const wins = begins.some((begun) => scene.winning.some((winning) => sameMove(winning, begun)));
  const state = `${press ? 'can' : ''} ${wins ? 'wins' : ''} ${held ? 'held' : ''}`;
  const aimed = sameMove(scene.aimed, move) ? 'aimed' : '';
  const words = [label, move && wordsOf(move, spoken), wins && say('a winning move')]
    .filter(Boolean)
    .join(': ');
  // A finger cannot hover, and the preview that it left behind would look like a move half made.
  const aim = (event: Event): void => {
    const focused = event.type === 'focus' && (event.target as Element).matches(':focus-visible');
    if (focused || (event as PointerEvent).pointerType === 'mouse') scene.aim(move);
  };
  const leave = (): void => scene.aim();
  return html`<div
    class="spot ${classes} ${state} ${aimed}"
    role=${scene.live ? 'button' : nothing}
    tabindex=${scene.live ? -1 : nothing}
    aria-label=${scene.live ? words : nothing}
    aria-disabled=${scene.live && !press ? 'true' : nothing}
    aria-pressed=${held ? 'true' : nothing}
    ${cssVars(vars)}
    @click=${press}
    @pointermove=${aim}
    @focus=${aim}
    @pointerleave=${leave}
    @blur=${leave}
  >
    ${content}
  </div>`;
}

/** The class that colours things for a player, through `--own` and `--own-soft`. */
export const colourOf = (scene: Scene, role = scene.role): string =>
  `for-${scene.term.impartial ? 'both' : role}`;
