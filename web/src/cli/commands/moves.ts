/** `grundy moves POSITION`. */
import { JSON_OPTION, MISERE_OPTION } from '../arguments';
import type { Command } from '../command';
import { typedText } from '../input';

export const moves: Command = {
  name: 'moves',
  operands: ['POSITION'],
  summary: 'The position after each winning move.',
  options: {
    player: { value: 'left|right', help: 'who is to move (left if not given)' },
    misere: MISERE_OPTION,
    json: JSON_OPTION,
  },
  examples: [`'nim(3,4,5)'`, `'toads("T.TFF")' --player right`],
  async run(args, { ask }) {
    const turn = { player: args.choice('player', ['left', 'right']), misere: args.has('misere') };
    const winning = await ask('winningMoves', { position: await typedText(args.operand(0)), ...turn });
    return {
      json: winning,
      text: () => winning.map(({ to }) => to).join('\n') || 'There is no winning move.',
    };
  },
};
