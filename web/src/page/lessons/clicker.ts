/** The keys that present a lesson. A clicker has two buttons, and they must reach all of every step. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { plainKey } from '../../views/keys';

/** A clicker sends these. Unlike the arrows, they work even while a widget is being used by keyboard. */
const CLICKER_KEYS: Record<string, number> = { PageDown: 1, PageUp: -1 };
const ARROW_KEYS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };
/** The share of the screen that one press scrolls. */
const SCROLL = 0.8;
/** Less than this share of the screen is only a margin, and not worth a press. */
const MARGIN = 0.03;
/** A press waits no longer than this for a new step to be drawn, since a search there may take minutes. */
const ARRIVAL_MILLISECONDS = 2000;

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

const isBusy = (element: Element): boolean =>
  element.matches('[data-state=busy]') ||
  [...element.children, ...(element.shadowRoot?.children ?? [])].some(isBusy);

const isTextField = (node?: Element): boolean =>
  node?.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=range])') ?? false;

export class Clicker implements ReactiveController {
  /** Whether the focus was last moved by Tab. Whoever clicked on a board has no use for the arrows there. */
  private tabbed = false;
  private listening?: AbortController;
  /** The last part of the step to appear, and when it did. */
  private arrival?: { part: Element | null; time: number };
  private presses: number[] = [];

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly slides: Slides,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.listening = new AbortController());
    addEventListener('pointerdown', () => (this.tabbed = false), { signal, capture: true });
    addEventListener('keydown', this.onKey, { signal, capture: true });
    // A widget that has a use for Escape, such as dropping a choice, keeps that one press.
    addEventListener('keydown', this.onEscape, { signal });
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.presses = [];
  }

  hostUpdated(): void {
    const step = this.slides.shown();
    const part = step?.querySelector('.answer') ?? step;
    if (part !== this.arrival?.part) this.arrival = { part, time: performance.now() };
  }

  /** A step is short until its widgets are drawn, and a press that came sooner would turn the page on them. */
  private readonly obey = (): void => {
    const [step, by] = [this.slides.shown(), this.presses[0]];
    if (!step || by === undefined) return void (this.presses = []);
    const isNew = performance.now() - (this.arrival?.time ?? 0) < ARRIVAL_MILLISECONDS;
    if (!isNew || !isBusy(this.host)) {
      this.presses.shift();
      if (!scrolled(step, by)) this.slides.turn(by);
    }
    if (this.presses.length > 0) requestAnimationFrame(this.obey);
  };

  /** The step on the screen, unless the key is meant for a dialog or the browser. */
  private stepFor(event: KeyboardEvent): Element | null {
    const inDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
    return inDialog || !plainKey(event) ? null : this.slides.shown();
  }

  private readonly onEscape = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && this.stepFor(event)) this.slides.stop();
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') this.tabbed = true;
    const step = this.stepFor(event);
    if (!step) return;
    const path = event.composedPath().filter((node) => node instanceof Element);
    const inWidget = path.some((node) => step.contains(node) && node.hasAttribute('data-state'));
    const keepsArrows = isTextField(path[0]) || (inWidget && this.tabbed);
    const by = CLICKER_KEYS[event.key] ?? (keepsArrows ? undefined : ARROW_KEYS[event.key]);
    if (by === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat && this.presses.length > 0) return;
    if (this.presses.push(by) === 1) this.obey();
  };
}
