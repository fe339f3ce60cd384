/** A wide board and a long list of moves scroll, and must not hide what matters. The page stays where it is. */
import { showAcross } from '../base/effects';

export function showLosingMove(root: ParentNode): void {
  const [list, move] = [root.querySelector('.moves'), root.querySelector('.moves .thrown')];
  if (!list || !move) return;
  const [{ top, height }, view] = [move.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += top - view.top - (view.height - height) / 2;
}

export function showLatest(root: ParentNode): void {
  for (const board of root.querySelectorAll('.board')) {
    const mark = board.querySelector('.queen') ?? board.querySelector('.latest, .spot.fallen');
    if (mark) showAcross(board, mark);
  }
}
