/** `grundy compare A B`. */
import type { Order } from '../../engine/calls/positions';
import { JSON_OPTION } from '../arguments';
import type { Command } from '../command';
import { typedText } from '../input';

const WINNER: Record<Order, string> = {
  '=': 'the second player wins A - B',
  '>': 'Left wins A - B, whoever starts',
  '<': 'Right wins A - B, whoever starts',
  '||': 'the first player wins A - B',
};

export const compare: Command = {
  name: 'compare',
  operands: ['A', 'B'],
  summary: 'The order of two games: =, <, > or ||.',
  options: { json: JSON_OPTION },
  examples: [`'^' '*'`, `-1/2 '{-1|0}'`],
  async run(args, { ask }) {
    const order = await ask('compare', {
      a: await typedText(args.operand(0)),
      b: await typedText(args.operand(1)),
    });
    return { json: order, text: () => `A ${order} B: ${WINNER[order]}` };
  },
};
