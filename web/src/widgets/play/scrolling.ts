/** A board that is larger than its card scrolls, and must not hide what has just happened on it. */

/** How far to scroll along one axis to centre something that is not wholly in view. */
const shortfall = (from: number, to: number, viewFrom: number, viewTo: number): number =>
  from < viewFrom || to > viewTo ? (from + to - viewFrom - viewTo) / 2 : 0;

/** Unlike `scrollIntoView`, this leaves the page where it is. */
export function showLatest(root: ParentNode): void {
  for (const board of root.querySelectorAll('.board')) {
    const mark = (
      board.querySelector('.queen') ?? board.querySelector('.latest, .spot.fallen')
    )?.getBoundingClientRect();
    if (!mark) continue;
    const view = board.getBoundingClientRect();
    board.scrollBy(
      shortfall(mark.left, mark.right, view.left, view.right),
      shortfall(mark.top, mark.bottom, view.top, view.bottom),
    );
  }
}
