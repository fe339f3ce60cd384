/** The colon principle, on a Hackenbush tree or on an ordinal sum that is typed as one. */
import { say } from '../../../text/say';
import { colonView } from '../../../views/value/colon';
import { operationSteps } from '../../../views/value/steps';
import { colonStyles } from '../../../views/value/theory.styles';
import type { Topic } from './topic';

export const colon: Topic = {
  mode: 'colon',
  label: () => say('Colon principle'),
  operations: [':'],
  styles: colonStyles,
  applies: (game) => game.isTree || game.operation?.name === ':',
  async fetch({ text, operation }, engine, options) {
    if (operation?.name === ':') {
      const working = await engine.call('operationWorking', { position: text }, options);
      return ({ stepping }) => operationSteps(working, stepping);
    }
    const tree = await engine.call('colonWorking', { position: text }, options);
    return ({ stepping }) => colonView(tree, stepping);
  },
};
