/** The keyboard on any board: one stop for Tab, arrow keys between spots, Enter or Space to press, Escape to let go. */

const SPOT = '.spot[role]';
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const spotsIn = (board: Element): HTMLElement[] => [...board.querySelectorAll<HTMLElement>(SPOT)];

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Left and Right go through every spot in reading order, so that none is out of reach however the board is laid
 * out. Up and Down go to the nearest one above or below.
 */
function neighbour(spots: HTMLElement[], from: HTMLElement, [right, down]: [number, number]) {
  if (right !== 0) return spots[spots.indexOf(from) + right];
  const [x, y] = centre(from);
  const ahead = spots.flatMap((spot) => {
    const [toX, toY] = centre(spot);
    const along = (toY - y) * down;
    return along > 1 ? [{ spot, cost: along + 2 * Math.abs(toX - x) }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.spot;
}

/** Listens on the element that holds a board's spots. */
export function roam(event: KeyboardEvent): void {
  const { key } = event;
  const from = event.target as HTMLElement;
  if (!from.matches(SPOT) || event.altKey || event.ctrlKey || event.metaKey) return;
  const spots = spotsIn(event.currentTarget as Element);
  const arrow = ARROWS[key];
  const held = key === 'Escape' && spots.findLast((spot) => spot.matches('.held.can'));
  if (arrow) neighbour(spots, from, arrow)?.focus();
  else if (held) held.click();
  else if (key === 'Home' || key === 'End') spots.at(key === 'Home' ? 0 : -1)?.focus();
  else if (key !== 'Enter' && key !== ' ') return;
  else if (!event.repeat) from.click();
  event.preventDefault();
}

/** Leaves Tab one stop on the board: the spot with the focus, or else the first that can be pressed. */
export function setTabStop(board: Element, focused: Element | null): void {
  const spots = spotsIn(board);
  const stop =
    spots.find((spot) => spot === focused) ?? spots.find((spot) => spot.matches('.can')) ?? spots[0];
  for (const spot of spots) spot.tabIndex = spot === stop ? 0 : -1;
}
