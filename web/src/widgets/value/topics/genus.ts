/** The genus of an impartial position. */
import { say } from '../../../text/say';
import { genusStyles, genusWorking } from '../../../views/genus';
import { givesAway } from '../../../views/value/words';
import type { Topic } from './topic';

export const genus: Topic = {
  mode: 'genus',
  label: () => say('Misère'),
  styles: genusStyles,
  applies: (game) => game.impartial && game.hasBoard,
  async fetch({ text }, engine, options) {
    const working = await engine.call('genusWorking', { position: text }, options);
    return ({ concealed }) => (concealed ? givesAway() : genusWorking(working));
  },
};
