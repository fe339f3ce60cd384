/** The working of a game that is typed as cool(G, t), heat(G, T) or the like. */
import { say } from '../../../text/say';
import { operationSteps } from '../../../views/value/steps';
import type { Topic } from './topic';

const operations = ['cool', 'freeze', 'heat', 'overheat', 'reduced', 'atomic_weight'];

export const operation: Topic = {
  mode: 'operation',
  label: () => say('The operation'),
  operations,
  applies: (game) => operations.includes(game.operation?.name ?? ''),
  async fetch({ text }, engine, options) {
    const working = await engine.call('operationWorking', { position: text }, options);
    return ({ stepping }) => operationSteps(working, stepping);
  },
};
