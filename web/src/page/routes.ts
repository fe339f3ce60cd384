/** The page's views. Each is one element, whose observed attributes are the link's parameters. */
import { LESSON_ROUTE, WIDGET_ROUTES, type Route } from '../state/routes';

export type Section = 'explore' | 'learn' | 'homework';

export interface PageRoute extends Route {
  section?: Section;
  /** The view's name among its section's tabs. Without one, only links lead to it. */
  tab?: string;
  /** One sentence under the title. */
  intro?: string;
  /** The view draws its own `h1`, and any Share button, which sends `grundy-dialog`. */
  ownHeading?: boolean;
  /** The link holds nothing for a class, so there is no Share button. */
  unshared?: boolean;
  /** The view prints papers that have titles of their own. */
  papers?: boolean;
}

/** The navigation: each section opens on its first tab, or on its first view if it has no tabs. */
export const SECTIONS: Record<Section, string> = { explore: 'Explore', learn: 'Learn', homework: 'Homework' };

const explore = (route: Route, tab: string, intro: string): PageRoute => ({
  ...route,
  section: 'explore',
  tab,
  intro,
});

const teach = (tag: string, title: string, tab: string, intro: string): PageRoute => ({
  tag,
  title,
  section: 'homework',
  tab,
  intro,
  unshared: true,
});

export const ROUTES: Record<string, PageRoute> = {
  '': { tag: 'grundy-home', title: 'Grundy Playground', ownHeading: true },
  games: explore(
    { tag: 'grundy-gallery', title: 'Games' },
    'Games',
    'Choose one. You start, and you can win.',
  ),
  scale: explore(
    WIDGET_ROUTES.scale,
    'Scale',
    'The value of a heap is the least number that none of its moves reaches.',
  ),
  'nim-table': explore(WIDGET_ROUTES['nim-table'], 'Nim-sums', 'Add in binary, and never carry.'),
  play: explore(WIDGET_ROUTES.play, 'Play', 'Try a position against the computer or a friend.'),
  period: explore(WIDGET_ROUTES.period, 'Periods', 'Do the values repeat, and can we prove it?'),
  graph: explore(WIDGET_ROUTES.graph, 'Graphs', 'Label the positions, from the end of the game backwards.'),
  value: explore(WIDGET_ROUTES.value, 'Values', 'The simplest form of a game between Left and Right.'),
  lessons: {
    tag: 'grundy-lessons',
    title: 'Lessons',
    section: 'learn',
    intro: 'Play, predict, and see why.',
  },
  lesson: { ...LESSON_ROUTE, section: 'learn', ownHeading: true },
  homework: { ...WIDGET_ROUTES.homework, section: 'homework' },
  'set-homework': teach(
    'grundy-set-homework',
    'Set homework',
    'Set',
    'Post one link. Each student gets their own numbers.',
  ),
  print: {
    ...teach('grundy-print', 'Print', 'Print', 'A worksheet for each student, and the answer keys.'),
    papers: true,
  },
  marks: teach('grundy-marks', 'Marks', 'Mark', 'Every answer is marked afresh, on this computer.'),
};

/** The views that are not widgets. Each is fetched when it is opened, beside any widget that it always shows. */
export const PAGE_VIEWS: Record<string, () => Promise<unknown>> = {
  'grundy-home': () => Promise.all([import('./home'), Grundy.defineWidgets('grundy-scale')]),
  'grundy-gallery': () => Promise.all([import('./gallery'), Grundy.defineWidgets('grundy-play')]),
  'grundy-lessons': () => import('./lessons/list'),
  'grundy-lesson': () => import('./lessons/lesson'),
  'grundy-set-homework': () => import('./homework/editor'),
  'grundy-print': () => import('./homework/print'),
  'grundy-marks': () => import('./homework/marks'),
};
