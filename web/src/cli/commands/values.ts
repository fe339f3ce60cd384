/** `grundy values RULE`. */
import { JSON_OPTION } from '../arguments';
import type { Command } from '../command';
import { typedText } from '../input';

const USUAL_COUNT = 20;

export const values: Command = {
  name: 'values',
  operands: ['RULE'],
  summary: 'The Grundy value of each heap under a rule.',
  options: {
    count: { value: 'N', help: `how many heaps (${USUAL_COUNT} if not given)` },
    from: { value: 'HEAP', help: 'the first heap (0 if not given)' },
    json: JSON_OPTION,
  },
  examples: [`'sub{2,3}' --count 10`, 'kayles --from 10^18 --count 3'],
  async run(args, { ask }) {
    const [count, from] = [args.count('count') ?? USUAL_COUNT, args.whole('from') ?? 0n];
    const row = await ask('values', { rule: await typedText(args.operand(0)), count, from: String(from) });
    // Not `table`, which would hold millions of rows twice over.
    const width = Math.max('heap'.length, String(from + BigInt(count - 1)).length);
    const line = (heap: string, value: string, outcome: string): string =>
      `${heap.padEnd(width)}  ${value.padEnd('value'.length)}  ${outcome}\n`;
    return {
      json: row,
      *text() {
        yield line('heap', 'value', 'outcome');
        for (const [i, value] of row.entries()) {
          yield line(String(from + BigInt(i)), String(value), value === 0 ? 'P' : 'N');
        }
      },
    };
  },
};
