/** `grundy graph FILE`. */
import { LabelledGraph } from '../../engine/graph';
import { JSON_OPTION } from '../arguments';
import type { Command } from '../command';
import { readText } from '../input';
import { printable, table } from '../table';

export const graph: Command = {
  name: 'graph',
  operands: ['FILE'],
  summary: 'The value and outcome of each vertex of a game graph.',
  options: { json: JSON_OPTION },
  examples: ['game.dot', 'edges.csv --json'],
  async run(args, { ask }) {
    const text = await readText(args.operand(0));
    const result = new LabelledGraph(await ask('labelGraph', { text })).result();
    const rows = (): (string | number)[][] =>
      result.vertices.map(({ name, value, outcome }) => [name, value ?? '-', outcome]);
    for (const note of result.notes) console.error(`grundy: ${printable(note)}`);
    return { json: result, text: () => table([['vertex', 'value', 'outcome'], ...rows()]) };
  },
};
