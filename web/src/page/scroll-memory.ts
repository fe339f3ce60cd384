/** Back returns to the same place in a view. The browser cannot do that, because the view is drawn later. */

const VISITED = 'visited';
const TAKING_OVER = ['wheel', 'pointerdown', 'keydown', 'popstate'];

/** Stays at `top` while the view grows, until the reader takes over. */
function hold(view: Element, top: number): void {
  const growth = new ResizeObserver(() => scrollTo(0, top));
  const release = (): void => {
    growth.disconnect();
    for (const type of TAKING_OVER) removeEventListener(type, release, true);
  };
  growth.observe(view);
  for (const type of TAKING_OVER) addEventListener(type, release, true);
}

export class ScrollMemory {
  private readonly tops = new Map<string, number>();

  leave(route: string): void {
    this.tops.set(route, scrollY);
  }

  arrive(route: string, view: Element): void {
    // A link makes a new entry in the history, which has no mark.
    const top = history.state === VISITED ? this.tops.get(route) : 0;
    history.replaceState(VISITED, '');
    scrollTo(0, 0);
    if (top) hold(view, top);
  }
}
