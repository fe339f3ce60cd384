/** Defines the widgets. No import is static, because a worker has no DOM and a page may need only one. */

/** Those that show no other widget. */
const SELF_CONTAINED = new Map<string, () => Promise<unknown>>([
  ['grundy-scale', () => import('./scale/scale')],
  ['grundy-period', () => import('./period/period')],
  ['grundy-nim-table', () => import('./nim-table/nim-table')],
  ['grundy-play', () => import('./play/play')],
  ['grundy-graph', () => import('./graph/graph')],
]);

/** Defines what the view with this tag needs, which without a tag is every widget. */
export function defineWidgets(tag = ''): Promise<unknown> {
  return (
    SELF_CONTAINED.get(tag)?.() ??
    Promise.all([
      ...[...SELF_CONTAINED.values()].map((define) => define()),
      import('./value/value'),
      import('./homework/homework'),
    ])
  );
}
