/** The page's views. Each is one element, whose observed attributes are the link's parameters. */
import { LESSON_ROUTE, WIDGET_ROUTES, type Route } from '../state/routes';
import { say, type Label } from '../text/say';

export type Section = 'explore' | 'own' | 'learn' | 'practice' | 'homework';

export interface PageRoute extends Route {
  section?: Section;
  /** The view's name among its section's tabs. Without one, only links lead to it. */
  tab?: Label;
  /** One sentence under the title. */
  intro?: Label;
  /** The view draws its own `h1`, and any Share button, which sends `grundy-dialog`. */
  ownHeading?: boolean;
  /** The link holds nothing for a class, so there is no Share button. */
  unshared?: boolean;
  /** The view prints papers that have titles of their own. */
  papers?: boolean;
}

/** The navigation: each section opens on its first tab, or on its first view if it has no tabs. */
export const SECTIONS: Record<Section, Label> = {
  explore: () => say('Explore'),
  own: () => say('Your game'),
  learn: () => say('Learn'),
  practice: () => say('Practice'),
  homework: () => say('Homework'),
};

const explore = (route: Route, tab: Label, intro: Label): PageRoute => ({
  ...route,
  section: 'explore',
  tab,
  intro,
});

const teach = (tag: string, title: Label, tab: Label, intro: Label): PageRoute => ({
  tag,
  title,
  section: 'homework',
  tab,
  intro,
  unshared: true,
});

export const ROUTES: Record<string, PageRoute> = {
  '': { tag: 'grundy-home', title: () => say('Grundy Playground'), ownHeading: true },
  games: explore(
    { tag: 'grundy-gallery', title: () => say('Games') },
    () => say('Games'),
    () => say('Choose one. You start, and you can win.'),
  ),
  scale: explore(
    WIDGET_ROUTES.scale,
    () => say('Scale'),
    () => say('The value of a heap is the least number that none of its moves reaches.'),
  ),
  'nim-table': explore(
    WIDGET_ROUTES['nim-table'],
    () => say('Nim-sums'),
    () => say('Add in binary, and never carry.'),
  ),
  play: explore(
    WIDGET_ROUTES.play,
    () => say('Play'),
    () => say('Try a position against the computer or a friend.'),
  ),
  period: explore(
    WIDGET_ROUTES.period,
    () => say('Periods'),
    () => say('Do the values repeat, and can we prove it?'),
  ),
  graph: explore(
    WIDGET_ROUTES.graph,
    () => say('Graphs'),
    () => say('Label the positions, from the end of the game backwards.'),
  ),
  value: explore(
    WIDGET_ROUTES.value,
    () => say('Values'),
    () => say('The simplest form of a game between Left and Right.'),
  ),
  table: {
    ...WIDGET_ROUTES.table,
    section: 'explore',
    intro: () => say('Zoom out, look for a pattern, and test your guess.'),
  },
  'your-game': {
    ...WIDGET_ROUTES['your-game'],
    section: 'own',
    intro: () => say('Type the rules, or start from a classic.'),
  },
  lessons: {
    tag: 'grundy-lessons',
    title: () => say('Lessons'),
    section: 'learn',
    intro: () => say('Play, predict, and see why.'),
  },
  lesson: { ...LESSON_ROUTE, section: 'learn', ownHeading: true },
  practice: {
    tag: 'grundy-practice',
    title: () => say('Practice'),
    section: 'practice',
    intro: () => say('Choose a skill. The questions grow harder, and your mistakes come back.'),
  },
  skill: { tag: 'grundy-skill', title: () => say('Practice'), section: 'practice', ownHeading: true },
  review: { tag: 'grundy-review', title: () => say('Your mistakes'), section: 'practice', ownHeading: true },
  homework: { ...WIDGET_ROUTES.homework, section: 'homework' },
  'set-homework': teach(
    'grundy-set-homework',
    () => say('Set homework'),
    () => say('Set'),
    () => say('Post one link. Each student gets their own numbers.'),
  ),
  print: {
    ...teach(
      'grundy-print',
      () => say('Print'),
      () => say('Print'),
      () => say('A worksheet for each student, and the answer keys.'),
    ),
    papers: true,
  },
  marks: teach(
    'grundy-marks',
    () => say('Marks'),
    () => say('Mark'),
    () => say('Every answer is marked afresh, on this computer.'),
  ),
};

/** The views that are not widgets. Each is fetched when it is opened, beside any widget that it always shows. */
export const PAGE_VIEWS: Record<string, () => Promise<unknown>> = {
  'grundy-home': () => Promise.all([import('./home'), Grundy.defineWidgets('grundy-scale')]),
  'grundy-gallery': () => Promise.all([import('./gallery'), Grundy.defineWidgets('grundy-play')]),
  'grundy-lessons': () => import('./lessons/list'),
  'grundy-lesson': () => import('./lessons/lesson'),
  'grundy-practice': () => import('./practice/list'),
  'grundy-skill': () => import('./practice/skill'),
  'grundy-review': () => import('./practice/review'),
  'grundy-set-homework': () => import('./homework/editor'),
  'grundy-print': () => import('./homework/print'),
  'grundy-marks': () => import('./homework/marks'),
};
