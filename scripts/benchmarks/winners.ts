/** Who wins large boards, beside native solvers, and how long the opponent then takes over each reply. */
import { measure, peerSeconds, printTable, ratio, timed, withEngine } from '../lib/bench/harness';
import type { Row, Settings } from '../lib/bench/harness';

const DOMINEERING = ['7x8', '6x9', '8x8', '7x9'].map((size) => `domineering(${size})`);
const OTHERS = ['clobber(4x4)', 'clobber(3x6)', 'clobber(4x5)', 'toads("TTTTTT.....FFFFFF")'];

async function besidePeer(title: string, positions: string[], settings: Settings): Promise<void> {
  const rows: Row[] = [];
  let product = 1;
  for (const position of positions) {
    const { seconds, megabytes, result } = await measure('outcome', { position });
    const peer = peerSeconds(settings, `'${position}'`);
    product *= ratio(peer, seconds) ?? 0;
    rows.push({
      Game: `\`${position}\``,
      Outcome: result.outcome,
      MB: Math.round(megabytes),
      'WebAssembly, s': seconds,
      'Peer, s': peer,
      'Times faster than peer': ratio(peer, seconds),
    });
  }
  if (product > 0)
    rows.push({ Game: 'Geometric mean', 'Times faster than peer': product ** (1 / positions.length) });
  await printTable(title, rows);
}

/** The computer answers each opening on a chessboard. Those of one quarter stand for their mirror images. */
async function replies(): Promise<void> {
  const times = await withEngine(async (engine) => {
    const { moves } = await engine.call('legalMoves', { position: 'domineering(8x8)', player: 'left' });
    const found = [];
    for (const { to, touch } of moves) {
      const cell = Number(touch[0]);
      if (cell % 8 >= 4 || cell >= 32) continue;
      const { seconds, result } = await timed(() =>
        engine.call('chooseMove', { position: to, player: 'right' }),
      );
      if (!result.perfect) throw new Error(`The reply to ${to} was a guess.`);
      found.push(seconds);
    }
    return found.sort((a, b) => a - b);
  });
  await printTable('The reply to each opening of 8 by 8 Domineering', [
    { Openings: times.length, 'Median, s': times[times.length >> 1], 'Slowest, s': times.at(-1) },
  ]);
}

export default async function winners(settings: Settings): Promise<void> {
  await besidePeer('Who wins Domineering', DOMINEERING, settings);
  await besidePeer('Who wins other boards', OTHERS, settings);
  if (!settings.quick) await replies();
}
