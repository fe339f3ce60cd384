/** A board that is wider than its card scrolls, and must not hide what has just happened on it. */

/** Unlike `scrollIntoView`, this leaves the page where it is. */
export function showLatest(root: ParentNode): void {
  for (const board of root.querySelectorAll('.board')) {
    const mark = board.querySelector('.queen') ?? board.querySelector('.latest, .spot.fallen');
    if (!mark) continue;
    const [{ left, right }, view] = [mark.getBoundingClientRect(), board.getBoundingClientRect()];
    if (left < view.left || right > view.right) board.scrollLeft += left - view.left - view.width / 2;
  }
}
