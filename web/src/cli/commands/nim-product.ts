/** `grundy nim-product A B`. */
import type { Multiplication } from '../../engine/calls/nimbers';
import { JSON_OPTION } from '../arguments';
import type { Command } from '../command';
import { typedText } from '../input';

function linesOf({ a, b, product, partials }: Multiplication): string[] {
  const working = partials.map((each) => [`${each.a} ⊗ ${each.b}`, ...each.forms, each.product].join(' = '));
  if (partials.length === 1) return working;
  const sum = partials.length > 0 ? [partials.map((each) => each.product).join(' ⊕ ')] : [];
  return [...working, [`${a} ⊗ ${b}`, ...sum, product].join(' = ')];
}

export const nimProduct: Command = {
  name: 'nim-product',
  operands: ['A', 'B'],
  summary: 'The nim-product of two numbers, with its working.',
  options: { json: JSON_OPTION },
  examples: ['6 21'],
  async run(args, { ask }) {
    const factors = `${await typedText(args.operand(0))}, ${await typedText(args.operand(1))}`;
    const { product, steps } = await ask('nimProductWorking', { factors });
    return { json: { product }, text: () => steps.flatMap(linesOf).join('\n') };
  },
};
