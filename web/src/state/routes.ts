/** The routes that show one widget, in the playground and in embed.html alike. */
import { GrundyError } from '../engine/error';

export interface Route {
  tag: string;
  title: string;
}

export const WIDGET_ROUTES = {
  scale: { tag: 'grundy-scale', title: 'Grundy scale' },
  period: { tag: 'grundy-period', title: 'Periods' },
  'nim-table': { tag: 'grundy-nim-table', title: 'Nim-sums' },
  play: { tag: 'grundy-play', title: 'Play' },
  graph: { tag: 'grundy-graph', title: 'Game graphs' },
  value: { tag: 'grundy-value', title: 'Values' },
  homework: { tag: 'grundy-homework', title: 'Homework' },
} satisfies Record<string, Route>;

/** The view that a link names. The span of an error points into the link. */
export function findRoute<View extends Route>(routes: Record<string, View>, name: string): View {
  const key = name.toLowerCase();
  const route = Object.hasOwn(routes, key) ? routes[key] : undefined;
  if (route) return route;
  throw new GrundyError({
    code: 'syntax',
    message:
      'This link names a view that the playground does not have. It may have been cut off or mistyped.',
    span: { start: 2, end: 2 + name.length },
  });
}
