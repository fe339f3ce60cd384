/** `grundy genus POSITION`. */
import type { Genus } from '../../engine/calls/genus';
import { outcomeWords } from '../../views/outcome';
import { JSON_OPTION } from '../arguments';
import type { Command, Context, Report } from '../command';
import { typedText } from '../input';
import { facts, table } from '../table';

const species = ({ tame }: Genus): string => (tame ? 'tame' : 'wild');

async function row(rule: string, count: number, { ask }: Context): Promise<Report> {
  const { genera } = await ask('genusRow', { rule, from: 0, count });
  const whole = genera.length === count;
  if (!whole) console.error(`grundy: Heap ${genera.length} is past the limit of the search.`);
  const rows = genera.map((each, heap) => [heap, each.symbol, species(each), each.outcome]);
  return {
    json: genera,
    text: () => table([['heap', 'genus', 'kind', 'misere'], ...rows]),
    status: whole ? 0 : 1,
  };
}

export const genus: Command = {
  name: 'genus',
  operands: ['POSITION'],
  summary: 'The misère genus of an impartial position, and whether it is tame.',
  options: {
    count: { value: 'N', help: 'give a rule instead, for the genera of its first N heaps' },
    json: JSON_OPTION,
  },
  examples: [`'kayles(5)'`, 'kayles --count 12'],
  async run(args, context) {
    const [text, count] = [await typedText(args.operand(0)), args.count('count')];
    if (count !== undefined) return row(text, count, context);
    const result = await context.ask('genus', { position: text });
    const misere = `${result.outcome}: ${outcomeWords(result.outcome)}`;
    return { json: result, text: () => facts({ genus: result.symbol, kind: species(result), misere }) };
  },
};
