/** The keys that present a lesson. A clicker has two buttons, and they must reach all of every step. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A clicker sends these. Unlike the arrows, they work even while a widget has the focus. */
const CLICKER_KEYS: Record<string, number> = { PageDown: 1, PageUp: -1 };
const ARROW_KEYS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };
/** The share of the screen that one press scrolls. */
const SCROLL = 0.8;
/** Less than this share of the screen is only a margin, and not worth a press. */
const MARGIN = 0.03;

export interface Slides {
  /** The step on the screen, while the lesson is being presented. */
  shown: () => Element | null;
  turn: (by: number) => void;
  stop: () => void;
}

/** Scrolls towards the end of the step, or its start, unless that is in view. */
function scrolled(step: Element, by: number): boolean {
  const { top, bottom } = step.getBoundingClientRect();
  const unseen = by > 0 ? bottom - innerHeight : -top;
  if (unseen < MARGIN * innerHeight) return false;
  scrollBy(0, by * Math.min(unseen + MARGIN * innerHeight, SCROLL * innerHeight));
  return true;
}

export class Clicker implements ReactiveController {
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly slides: Slides,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('keydown', this.onKey, true);
  }

  hostDisconnected(): void {
    removeEventListener('keydown', this.onKey, true);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const step = this.slides.shown();
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    const inDialog = path.some(({ localName }) => localName === 'dialog');
    if (!step || inDialog || event.altKey || event.ctrlKey || event.metaKey) return;
    const inWidget = path.some((node) => node !== this.host && node.dataset.state);
    if (event.key === 'Escape' && !inWidget) this.slides.stop();
    const by = CLICKER_KEYS[event.key] ?? (inWidget ? undefined : ARROW_KEYS[event.key]);
    if (by === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (!scrolled(step, by)) this.slides.turn(by);
  };
}
