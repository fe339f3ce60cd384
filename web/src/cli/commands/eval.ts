/** `grundy eval POSITION`. */
import { outcomeWords } from '../../views/outcome';
import { JSON_OPTION, MISERE_OPTION } from '../arguments';
import type { Command } from '../command';
import { typedText } from '../input';
import { facts } from '../table';

export const evaluate: Command = {
  name: 'eval',
  operands: ['POSITION'],
  summary: 'The value of a position, and who wins.',
  options: { misere: MISERE_OPTION, json: JSON_OPTION },
  examples: [`'sub{1,2}(10) + sub{2,3}(6)'`, `'domineering(2x3)'`, `'cool({4|1}, 1)'`, `'nim(1,1)' --misere`],
  async run(args, { ask }) {
    const result = await ask('evaluate', {
      position: await typedText(args.operand(0)),
      misere: args.has('misere'),
    });
    const { value, name, atomicWeight, reduced, outcome, mean, temperature, leftStop, rightStop } = result;
    // Where the stops agree, they and the mean are one number, and the game is not hot.
    const heat =
      leftStop === rightStop ? {} : { mean, temperature, 'left stop': leftStop, 'right stop': rightStop };
    return {
      json: result,
      text: () =>
        facts({
          value,
          name,
          outcome: `${outcome}: ${outcomeWords(outcome)}`,
          ...heat,
          reduced,
          'atomic weight': atomicWeight,
        }),
    };
  },
};
