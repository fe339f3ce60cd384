/** What the reader is doing on the boards, which no link carries. */
import type { ReactiveControllerHost } from 'lit';
import type { PlayMove } from '../../engine/calls/positions';
import { GrundyError } from '../../engine/error';
import { fault } from '../../text/say';
import type { Scene, Touch } from '../../views/boards/board';

type Draft = Scene['draft'];

export interface Attempt {
  term: number;
  part: number;
  touch: Touch;
}

/** A touch may come from a field, and so hold anything. */
export function wholeNumbers(touch: Touch): Touch[number][] {
  if (touch.every((number) => /^\d+$/.test(String(number)))) return [...touch];
  throw new GrundyError({
    code: 'syntax',
    ...fault('not-a-whole-number', 'Type a whole number, in digits.'),
  });
}

export class Hand {
  aimed?: PlayMove;
  /** By term. */
  drafts: Record<number, Draft | undefined> = {};
  /** A move that the engine has yet to check. */
  attempt?: Attempt;

  constructor(private readonly host: ReactiveControllerHost) {}

  readonly aim = (move?: PlayMove): void => {
    if (move === this.aimed) return;
    this.aimed = move;
    this.host.requestUpdate();
  };

  note(term: number, changes: Draft): void {
    this.drafts = { ...this.drafts, [term]: { ...this.drafts[term], ...changes } };
    this.attempt = undefined;
    this.host.requestUpdate();
  }

  play(attempt: Attempt): void {
    this.attempt = attempt;
    this.host.requestUpdate();
  }
}
