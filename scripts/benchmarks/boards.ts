/** Exact values of boards, and misère search, each on a new engine. */
import { measure, nativeSeconds, printTable, ratio } from '../lib/bench/harness';
import type { Row, Settings } from '../lib/bench/harness';

const CASES = [
  { position: 'domineering(4x5)', target: '1 s' },
  { position: 'domineering(5x5)', target: '10 s, 512 MB' },
  { position: 'toads("TTTT....FFFF")' },
  { position: 'clobber(3x4)' },
  { position: 'kayles(50)', misere: true },
  { position: 'clobber(4x4)', slow: true },
  { position: 'domineering(4x7)', slow: true },
  { position: 'domineering(5x6)', slow: true },
];

export default async function boards(settings: Settings): Promise<void> {
  const rows: Row[] = [];
  for (const { position, misere, target, slow } of CASES) {
    if (slow && settings.quick) continue;
    const args = misere ? { position, misere } : { position };
    const { seconds, megabytes, result } = await measure('evaluate', args);
    const other = settings.against ? await measure('evaluate', args, settings.against) : undefined;
    rows.push({
      Game: `\`${position}\`${misere ? ', misère' : ''}`,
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
