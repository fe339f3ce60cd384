/** `grundy period RULE`. */
import type { Period } from '../../engine/calls/heaps';
import { grouped } from '../../text/format';
import { JSON_OPTION } from '../arguments';
import type { Command } from '../command';
import { typedText } from '../input';
import { facts } from '../table';

const STATUS: Record<Period['status'], string> = {
  proved: 'proved',
  observed: 'observed, not proved: the pattern may break further on',
  none: 'none: no period shows so far',
};

export const period: Command = {
  name: 'period',
  operands: ['RULE'],
  summary: 'The least period of a rule, and whether it is proved.',
  options: { 'max-heap': { value: 'N', help: 'the largest heap to compute' }, json: JSON_OPTION },
  examples: ['kayles', '0.156 --max-heap 1e4'],
  async run(args, { ask }) {
    const maxHeap = args.count('max-heap');
    const found = await ask('period', { rule: await typedText(args.operand(0)), maxHeap });
    return {
      json: found,
      text: () =>
        facts({
          status: STATUS[found.status],
          kind: found.kind,
          period: found.period,
          preperiod: found.preperiod,
          saltus: found.kind === 'periodic' ? undefined : found.saltus,
          searched: found.proof
            ? undefined
            : `${grouped(found.searched)} ${found.searched === 1 ? 'heap' : 'heaps'}`,
          proof: found.proof?.words,
        }),
    };
  },
};
