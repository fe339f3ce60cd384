/** The reduced canonical form of a hot game. */
import { say } from '../../../text/say';
import { operationSteps } from '../../../views/value/steps';
import type { Topic } from './topic';

export const reduced: Topic = {
  mode: 'reduced',
  label: () => say('Reduced form'),
  applies: (game) => game.reduced !== undefined || (game.isLong === true && game.facts?.kind === 'hot'),
  async fetch({ text }, engine, options) {
    const working = await engine.call('reducedWorking', { position: text }, options);
    return ({ stepping }) => operationSteps(working, stepping);
  },
};
