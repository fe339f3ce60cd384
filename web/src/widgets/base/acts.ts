/**
 * Tells one thing that the reader does from the next. An act is a press, a drag, or a run of typing or of
 * arrow keys. All that follows from it belongs to it, however late the engine answers.
 */

export interface Act {
  kind: 'press' | 'typing' | 'keys' | 'scrolling';
  /** The element that was acted on, and then all that holds it. */
  path: EventTarget[];
  /** A finger or a mouse button is still down. */
  held: boolean;
  /** When it last went on, by `performance.now()`. */
  at: number;
}

/** A longer pause ends a run. */
const PAUSE_MILLISECONDS = 1500;
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])';
const MOVING_KEY = /^(?:Arrow|Page|Home|End)/;

let act: Act | undefined;

/** There is none before the reader's first, nor after a link has been followed. */
export const currentAct = (): Readonly<Act> | undefined => act;

function comesFrom(event: Event, selector: string): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(selector);
}

function begin(event: Event, kind: Act['kind'] = 'press'): void {
  act = { kind, path: event.composedPath(), held: event.type === 'pointerdown', at: performance.now() };
}

function carryOn(event: Event, kind: Act['kind']): void {
  const elsewhere = kind === 'typing' && act?.path[0] !== event.composedPath()[0];
  const now = performance.now();
  if (act?.kind === kind && !elsewhere && now - act.at < PAUSE_MILLISECONDS) act.at = now;
  else begin(event, kind);
}

const LISTENERS: Record<string, (event: Event) => void> = {
  pointerdown: begin,
  drop: begin,
  pointerup: () => act && Object.assign(act, { held: false, at: performance.now() }),
  pointercancel: (event) => begin(event, 'scrolling'),
  wheel: (event) => carryOn(event, 'scrolling'),
  // A click that no pointer made comes from a key or a screen reader.
  click: (event) => {
    if ((event as MouseEvent).detail === 0) begin(event);
  },
  keydown: (event) => {
    const { key, repeat } = event as KeyboardEvent;
    if (comesFrom(event, TEXT_FIELD) && (key !== 'Enter' || comesFrom(event, 'textarea'))) return;
    if (repeat || MOVING_KEY.test(key)) carryOn(event, 'keys');
    else begin(event);
  },
  input: (event) => {
    if (comesFrom(event, TEXT_FIELD)) carryOn(event, 'typing');
    else if (!comesFrom(event, '[type=range]')) begin(event);
    else if (!act?.held) carryOn(event, 'keys');
  },
  popstate: () => (act = undefined),
};

/** It only listens, and a second call adds nothing. */
export function watchActs(): void {
  for (const [type, listener] of Object.entries(LISTENERS))
    addEventListener(type, listener, { capture: true, passive: true });
}
