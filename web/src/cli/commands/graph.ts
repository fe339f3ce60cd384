/** `grundy graph FILE`. */
import { LabelledGraph } from '../../engine/graph';
import { parseNames } from '../../state/graph/names';
import { outcomeWords } from '../../views/outcome';
import { JSON_OPTION } from '../arguments';
import type { Command, Context, Report } from '../command';
import { readText } from '../input';
import { facts, printable, table } from '../table';

async function play(text: string, graph: LabelledGraph, tokens: string[], { ask }: Context): Promise<Report> {
  const { outcome, reason, moves } = await ask('graphTurn', { text, tokens });
  const [best] = outcome === 'P' ? [] : moves;
  const move = best && { from: graph.name(best.from), to: graph.name(best.to) };
  const told = { outcome: `${outcome}: ${outcomeWords(outcome)}`, reason };
  return {
    json: { outcome, move },
    text: () => facts({ ...told, 'best move': move && `${move.from} -> ${move.to}` }),
  };
}

export const graph: Command = {
  name: 'graph',
  operands: ['FILE'],
  summary: 'The value and outcome of each vertex of a game graph.',
  options: {
    tokens: { value: 'NAMES', help: 'who wins with a token on each of these vertices, and a best move' },
    json: JSON_OPTION,
  },
  examples: ['game.dot', 'edges.csv --json', `game.dot --tokens 'a b'`],
  async run(args, context) {
    const text = await readText(args.operand(0));
    const labelled = new LabelledGraph(await context.ask('labelGraph', { text }));
    for (const note of labelled.notes) console.error(`grundy: ${printable(note)}`);
    const tokens = args.text('tokens');
    if (tokens !== undefined) return play(text, labelled, parseNames(tokens), context);
    const result = labelled.result();
    const extra = (smith: string): string[] => (result.cycle.length > 0 ? [smith] : []);
    const rows = (): (string | number)[][] =>
      result.vertices.map(({ name, value, outcome, smith }) => [
        name,
        value ?? '-',
        outcome,
        ...extra(smith),
      ]);
    return {
      json: result,
      text: () => table([['vertex', 'value', 'outcome', ...extra('smith')], ...rows()]),
    };
  },
};
