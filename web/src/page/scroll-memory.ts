/** Back and reload return to the same place. The browser cannot do that, because a view is drawn later. */
import { recall, remember } from '../state/tab-memory';
import { presentEntry } from './history';

const TAKING_OVER = ['wheel', 'pointerdown', 'keydown', 'click', 'input', 'popstate'];

/** The place that the page is on its way back to. None that it passes is the reader's. */
let goal: number | undefined;

/** Stays at `top` while the view grows, until the reader takes over. */
export function holdAt(view: Element, top: number): void {
  scrollTo(0, top);
  if (top === 0) return;
  const growth = new ResizeObserver(() => scrollTo(0, top));
  const release = (): void => {
    goal = undefined;
    growth.disconnect();
    for (const type of TAKING_OVER) removeEventListener(type, release, true);
  };
  goal = top;
  growth.observe(view);
  for (const type of TAKING_OVER) addEventListener(type, release, true);
}

export function notePlace(): void {
  if (goal !== undefined && Math.abs(scrollY - goal) >= 1) return;
  goal = undefined;
  remember(`top:${presentEntry()}`, String(scrollY));
}

/** Where the reader last was at this entry of the history, unless it is new. */
export function lastPlace(): number | undefined {
  const top = recall(`top:${presentEntry()}`);
  return top ? Number(top) : undefined;
}
