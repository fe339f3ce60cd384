/** The routes that show one widget, in the playground and in embed.html alike. */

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
