/** Exact values of boards, and misère search, each on a new engine. */
import type { ArgsOf, ResultOf } from '../../web/src/engine/calls/index';
import { measure, nativeSeconds, printTable, ratio } from '../lib/bench/harness';
import type { Measured, Row, Settings } from '../lib/bench/harness';

const CYCLES =
  'hackenbush("B0-1, R1-1, B1-2, B1-1, B0-3, B0-4, B1-2, R2-1, R3-5, R1-6, R5-5, B2-7, B4-8, B6-3, R7-8, B7-9, ' +
  'R8-10, R9-11, B11-11, R8-12, R12-11, B12-13, B9-10, R10-14, B12-15")';

const CASES = [
  { position: 'domineering(4x5)', target: '1 s' },
  { position: 'domineering(5x5)', target: '10 s, 512 MB' },
  { position: 'toads("TTTT....FFFF")' },
  { position: 'clobber(3x4)' },
  { position: 'kayles(50)', misere: true },
  { position: CYCLES, label: 'Hackenbush with cycles, 25 edges', target: '2 s' },
  { position: 'cram(1x1000)' },
  { position: 'clobber(4x4)', slow: true },
  { position: 'domineering(4x7)', slow: true },
  { position: 'domineering(5x6)', slow: true },
];

const RUNS = 3;

async function quickest(args: ArgsOf<'evaluate'>, dist?: string): Promise<Measured<ResultOf<'evaluate'>>> {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure('evaluate', args, dist));
  return runs.reduce((best, each) => (each.seconds < best.seconds ? each : best));
}

export default async function boards(settings: Settings): Promise<void> {
  const rows: Row[] = [];
  for (const { position, label, misere, target, slow } of CASES) {
    if (slow && settings.quick) continue;
    const args = misere ? { position, misere } : { position };
    const { seconds, megabytes, result } = await quickest(args);
    const other = settings.against ? await quickest(args, settings.against) : undefined;
    rows.push({
      Game: label ?? `\`${position}\`${misere ? ', misère' : ''}`,
      Answer: `\`${result.value ?? result.outcome}\``,
      Seconds: seconds,
      MB: Math.round(megabytes),
      'Ratio to native': ratio(seconds, nativeSeconds(settings, 'evaluate', args)),
      'Times faster than the other build': ratio(other?.seconds, seconds),
      Target: target,
    });
  }
  await printTable('Boards and misère search', rows);
}
