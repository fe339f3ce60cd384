/** The routes that show one widget or one lesson, in the playground and in embed.html alike. */
import { GrundyError } from '../engine/error';
import { fault, say, type Label } from '../text/say';

export interface Route {
  tag: string;
  title: Label;
}

export const WIDGET_ROUTES = {
  scale: { tag: 'grundy-scale', title: () => say('Grundy scale') },
  period: { tag: 'grundy-period', title: () => say('Periods') },
  'nim-table': { tag: 'grundy-nim-table', title: () => say('Nim-sums') },
  play: { tag: 'grundy-play', title: () => say('Play') },
  graph: { tag: 'grundy-graph', title: () => say('Game graphs') },
  value: { tag: 'grundy-value', title: () => say('Values') },
  table: { tag: 'grundy-table', title: () => say('Table of values') },
  'your-game': { tag: 'grundy-your-game', title: () => say('Your game') },
  homework: { tag: 'grundy-homework', title: () => say('Homework') },
} satisfies Record<string, Route>;

/** A lesson is not in grundy.js, so another page can hold it only in a frame. */
export const LESSON_ROUTE: Route = { tag: 'grundy-lesson', title: () => say('Lesson') };

export const EMBED_ROUTES: Record<string, Route> = { ...WIDGET_ROUTES, lesson: LESSON_ROUTE };

/** The view that a link names. The span of an error points into the link. */
export function findRoute<View extends Route>(routes: Record<string, View>, name: string): View {
  const key = name.toLowerCase();
  const route = Object.hasOwn(routes, key) ? routes[key] : undefined;
  if (route) return route;
  throw new GrundyError({
    code: 'syntax',
    ...fault(
      'link-unknown-view',
      'This link names a view that the playground does not have. It may have been cut off or mistyped.',
    ),
    span: { start: 2, end: 2 + name.length },
  });
}
