/** Defines the widgets. No import is static, because a worker has no DOM and a page may need only one. */
import type { Calls } from '../engine/calls/index';
import { sharedEngine } from '../engine/global';
import { summon } from './base/summon';

/** Each with its first call, so that the binary which answers it can be fetched beside the widget. */
export const WIDGETS = new Map<string, [define: () => Promise<unknown>, firstCall: keyof Calls]>([
  ['grundy-scale', [() => import('./scale/scale'), 'rule']],
  ['grundy-period', [() => import('./period/period'), 'period']],
  ['grundy-nim-table', [() => import('./nim-table/nim-table'), 'nimTable']],
  ['grundy-play', [() => import('./play/play'), 'describePosition']],
  ['grundy-graph', [() => import('./graph/graph'), 'labelGraph']],
  ['grundy-value', [() => import('./value/value'), 'valueSummary']],
  ['grundy-table', [() => import('./table/table'), 'describeTable']],
  ['grundy-your-game', [() => import('./your-game/your-game'), 'startingPoints']],
  ['grundy-homework', [() => import('./homework/homework'), 'pose']],
]);

/** Defines the widget with this tag, if there is one. Without a tag, it defines them all. */
export async function defineWidgets(tag?: string): Promise<unknown> {
  if (tag === undefined) return Promise.all([...WIDGETS.values()].map(([define]) => define()));
  const widget = WIDGETS.get(tag);
  if (!widget) return undefined;
  const [define, firstCall] = widget;
  // The widget's own call will meet the same failure, and show it.
  sharedEngine()
    .prepare(firstCall)
    .catch(() => undefined);
  return define();
}

/** Fetches each widget when its tag is first in the document. */
export function watchForWidgets(): void {
  const waiting = `:is(${[...WIDGETS.keys()].join()}):not(:defined)`;
  const look = (): void => document.querySelectorAll<HTMLElement>(waiting).forEach(summon);
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
}
