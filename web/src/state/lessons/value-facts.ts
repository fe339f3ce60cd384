/** The facts of a lesson that are values: measures of hot games, atomic weights, and other names. */
import type { Player } from '../../engine/calls/common';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';

type Asker = (position: string, engine: Engine, options: CallOptions) => Promise<string | undefined>;

const measure =
  (name: 'value' | 'mean' | 'temperature' | 'leftStop' | 'rightStop'): Asker =>
  async (position, engine, options) =>
    (await engine.evaluate(position, options))[name];

const resultOf =
  (operation: string): Asker =>
  (position, engine, options) =>
    measure('value')(`${operation}(${position})`, engine, options);

const hottestFirst =
  (first: Player): Asker =>
  async (position, engine, options) =>
    (await engine.call('hottestPlay', { position }, options))[first].hottest.stop;

/** A check may claim any of these in any spelling. */
export const VALUE_ASKERS: Record<string, Asker> = {
  value: measure('value'),
  async name(position, engine, options) {
    const { name, value } = await engine.evaluate(position, options);
    return name ?? value;
  },
  mean: measure('mean'),
  temperature: measure('temperature'),
  'left-stop': measure('leftStop'),
  'right-stop': measure('rightStop'),
  freeze: resultOf('freeze'),
  reduced: resultOf('reduced'),
  'atomic-weight': resultOf('atomic_weight'),
  hottest: hottestFirst('left'),
  'hottest-right': hottestFirst('right'),
};
