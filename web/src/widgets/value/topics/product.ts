/** The working of a game that is typed as nim_product(G, H). */
import { say } from '../../../text/say';
import { nimProductStyles, nimProductWorking } from '../../../views/nim-product';
import { givesAway } from '../../../views/value/words';
import type { Topic } from './topic';

export const product: Topic = {
  mode: 'product',
  label: () => say('Nim-product'),
  operations: ['nim_product'],
  styles: nimProductStyles,
  applies: (game) => game.operation?.name === 'nim_product',
  async fetch({ text, operation }, engine, options) {
    const factors: string[] = [];
    for (const operand of operation?.operands ?? [text])
      factors.push((await engine.evaluate(operand, options)).value ?? operand);
    const working = await engine.call('nimProductWorking', { factors: factors.join() }, options);
    return ({ concealed }) => (concealed ? givesAway() : nimProductWorking(working));
  },
};
