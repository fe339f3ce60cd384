/** The longest waits in play: the computer's first move, on a new engine. */
import { measure, printTable } from '../lib/bench/harness';
import type { Row } from '../lib/bench/harness';

const CASES = [
  { position: 'domineering(5x5)' },
  { position: 'clobber(4x4)' },
  { position: 'cram(5x5)' },
  { position: 'chomp(6x10)' },
  { position: 'kayles(60)', misere: true },
  { position: 'domineering(5x6)' },
  { position: 'chomp(10x10)' },
];

export default async function play(): Promise<void> {
  const rows: Row[] = [];
  for (const args of CASES) {
    const { seconds, result } = await measure('chooseMove', args);
    rows.push({
      Game: `\`${args.position}\`${args.misere ? ', misère' : ''}`,
      Play: result.perfect ? 'perfect' : 'rule of thumb',
      Seconds: seconds,
    });
  }
  await printTable('The computer’s first move', rows);
}
