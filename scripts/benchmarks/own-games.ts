/** Games of one's own, beside the plain memoised Python of python/own_games.py. Both are in CPU time. */
import { execFileSync } from 'node:child_process';
import type { Engine } from '../../web/src/engine/engine';
import { printTable, ratio, timed, withEngine, type Row } from '../lib/bench/harness';

/** The sum of the first values, or the Grundy value of one position. */
type Task = number | string;

const DIVISOR = 'n -> n - d where d divides n';
const CASES: [script: string, game: string, lines: string, task: Task][] = [
  ['half', 'Take at most half', 'n -> n - k where k <= n/2', 6000],
  ['divisor', 'Take a divisor', DIVISOR, 8000],
  ['halve', 'Take one or halve', 'n -> n - 1 or floor(n/2) where n > 0', 1_000_000],
  [
    'split',
    'Take 1 mod 3, and split',
    'n -> n - k where k mod 3 = 1; n -> a and b where k mod 3 = 1, a + b + k = n',
    500,
  ],
  ['last', 'No more than last time', 'start n as (n, n - 1); (n, last) -> (n - k, k) where k <= last', '600'],
  ['share', 'Empty and share', 'any order; (a, b) -> (x, y) where x + y = a', '400,401'],
  [
    'staircase',
    'Staircase Nim',
    '(a, ...) -> (a - k, ...); (..., a, b, ...) -> (..., a + k, b - k, ...)',
    '7,7,7,7,7',
  ],
  [
    'moore',
    'Moore’s Nim',
    'any order; (a, ...) -> (a - i, ...); (a, b, ...) -> (a - i, b - j, ...)',
    '13,15,17,19',
  ],
  ['jumps', 'Jumping coins', '"o" x "." -> "." x "o"', '"ooooooooo........."'],
  ['bishops', 'Peaceful bishops', '"." -> "B"; never "B" x "B" diagonally', '5x5'],
];

async function answer(engine: Engine, lines: string, task: Task): Promise<number> {
  const rule = `game{${lines}}`;
  if (typeof task === 'string') {
    const { value = '' } = await engine.evaluate(`${rule}(${task})`);
    return value === '*' ? 1 : Number(value.replace('*', ''));
  }
  let sum = 0;
  for (const value of await engine.values(rule, task)) sum += value;
  return sum;
}

/** The least of three runs, so that compiling the WebAssembly is not counted. The name keeps each from the cache. */
function measure(lines: string, task: Task): Promise<{ found: number; seconds: number }> {
  return withEngine(async (engine) => {
    let [found, seconds] = [0, Infinity];
    for (let run = 0; run < 3; run++) {
      const taken = await timed(() => answer(engine, `name "Run ${run}"; ${lines}`, task));
      [found, seconds] = [taken.result, Math.min(seconds, taken.seconds)];
    }
    return { found, seconds };
  });
}

export default async function ownGames(): Promise<void> {
  const rows: Row[] = [];
  let product = 1;
  for (const [script, game, lines, task] of CASES) {
    const printed = execFileSync('python3', ['scripts/benchmarks/python/own_games.py', script], {
      encoding: 'utf8',
    });
    const [expected, python = NaN] = printed.split(' ').map(Number);
    const { found, seconds } = await measure(lines, task);
    if (found !== expected) throw new Error(`${game}: the engine gives ${found}, and Python ${printed}`);
    product *= python / seconds;
    const asked = typeof task === 'string' ? `\`${task}\`` : `${task.toLocaleString('en')} heaps`;
    rows.push({
      Game: game,
      Asked: asked,
      Seconds: seconds,
      'Python seconds': python,
      Ratio: ratio(python, seconds),
    });
  }
  await printTable('Games of one’s own', rows);
  console.log(`Geometric mean: ${(product ** (1 / CASES.length)).toFixed(1)}`);
  console.log(
    `Take a divisor, to heap 100,000: ${(await measure(DIVISOR, 100_001)).seconds.toFixed(2)} seconds\n`,
  );
}
