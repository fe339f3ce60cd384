/** Reading and labelling a graph from its text, at two sizes ten times apart. */
import {
  nativeSeconds,
  printTable,
  ratio,
  timed,
  withEngine,
  type Row,
  type Settings,
} from '../lib/bench/harness';

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

/** Ten arrows from each vertex, to scattered earlier ones. */
function scattered(index: number): [string, string] {
  const from = 1 + Math.floor(index / 10);
  return [`v${from}`, `v${(Math.imul(index, 2654435761) >>> 0) % from}`];
}

const CASES: [name: string, arrows: number, text: (arrows: number) => string][] = [
  ['Chain, as arrows', 100_000, (count) => lines(count, (i) => `v${i} -> v${i + 1}`)],
  ['Scattered, as arrows', 1_000_000, (count) => lines(count, (i) => scattered(i).join(' -> '))],
  ['Scattered, as CSV', 1_000_000, (count) => lines(count, (i) => scattered(i).join(','))],
  [
    'Scattered, as DOT',
    1_000_000,
    (count) => `digraph {\n${lines(count, (i) => scattered(i).join(' -> '))}\n}`,
  ],
];

/** The engine has read a small graph first, so that compiling is not counted. */
function seconds(warmUp: string, text: string): Promise<number> {
  return withEngine(async (engine) => {
    for (let i = 0; i < 5; i++) await engine.graph(warmUp);
    return (await timed(() => engine.graph(text))).seconds;
  });
}

export default async function graphs(settings: Settings): Promise<void> {
  const rows: Row[] = [];
  for (const [name, arrows, textOf] of CASES) {
    const [warmUp, text] = [textOf(5000), textOf(arrows)];
    const [small, large] = [await seconds(warmUp, textOf(arrows / 10)), await seconds(warmUp, text)];
    rows.push({
      Graph: name,
      Arrows: arrows,
      Seconds: large,
      'Seconds for a tenth': small,
      Ratio: ratio(large, small),
      'Native seconds': nativeSeconds(settings, 'labelGraph', { text }),
    });
  }
  await printTable('Game graphs', rows);
}
