/** Heap games: the tuned solvers beside the plain one, and the time to prove hard periods. */
import { plainValues } from '../../tests/oracles/plain-values.mjs';
import {
  measure,
  nativeSeconds,
  peerSeconds,
  printTable,
  ratio,
  timed,
  type Row,
  type Settings,
} from '../lib/bench/harness';

const HARD_GAMES = ['0.16', '0.56', '0.127'];
const HARDEST_GAMES = ['0.354', '0.376'];
// Its period is too long to be found among these heaps, so every one of them is computed and searched.
const LONG_SUBTRACTION = 'sub{5,40,151,186,191}';

async function besidePlain(): Promise<void> {
  const cases: [string, number][] = [
    [LONG_SUBTRACTION, 1_000_000],
    ['sub{squares}', 50_000],
    ['sub{primes}', 5000],
    ...[...HARD_GAMES, ...HARDEST_GAMES, 'grundy', '0.007'].map((rule): [string, number] => [rule, 10_000]),
    ['0.F6', 700],
  ];
  const rows: Row[] = [];
  for (const [rule, count] of cases) {
    const tuned = await measure('values', { rule, count });
    const plain = await timed(() => plainValues(rule, count));
    if (tuned.result.some((value, heap) => value !== plain.result[heap])) {
      throw new Error(`The tuned and plain values of ${rule} differ.`);
    }
    rows.push({
      Game: rule,
      Heaps: count,
      'Tuned, values/s': ratio(count, tuned.seconds),
      'Plain, values/s': ratio(count, plain.seconds),
      'Times faster': ratio(plain.seconds, tuned.seconds),
    });
  }
  await printTable('Values per second', rows);
}

async function toProof(settings: Settings): Promise<void> {
  const rows: Row[] = [];
  const gains: number[] = [];
  for (const rule of settings.quick ? HARD_GAMES : [...HARD_GAMES, ...HARDEST_GAMES]) {
    const args = { rule, maxHeap: 30_000_000 };
    const { seconds, megabytes, result } = await measure('period', args);
    if (result.status !== 'proved') throw new Error(`The period of ${rule} was not proved.`);
    const peer = peerSeconds(settings, rule);
    if (peer !== undefined) gains.push(peer / seconds);
    rows.push({
      Game: rule,
      Heaps: result.searched,
      MB: megabytes,
      'WebAssembly, s': seconds,
      'Native, s': nativeSeconds(settings, 'period', args),
      'Peer, s': peer,
      'Times faster than peer': ratio(peer, seconds),
    });
  }
  if (gains.length > 0) {
    const mean = gains.reduce((product, gain) => product * gain) ** (1 / gains.length);
    rows.push({ Game: 'Geometric mean', 'Times faster than peer': mean });
  }
  await printTable('Time to a proved period', rows);
}

async function searches({ quick }: Settings): Promise<void> {
  const cases: [string, number][] = [
    ['sub{1,8,31,38,39}', 1_000_000],
    [LONG_SUBTRACTION, 1_000_000],
    [LONG_SUBTRACTION, 10_000_000],
    ['sub{primes}', 1_000_000],
    ['0.F6', 2000],
  ];
  if (!quick) {
    cases.push(
      ['sub{squares}', 1_000_000],
      ['grundy', 1_000_000],
      ['officers', 1_000_000],
      ['treblecross', 100_000],
    );
  }
  const rows: Row[] = [];
  for (const [rule, maxHeap] of cases) {
    const { seconds, megabytes, result } = await measure('period', { rule, maxHeap });
    rows.push({ Game: rule, Result: result.status, Heaps: result.searched, MB: megabytes, Seconds: seconds });
  }
  await printTable('Searches for a period', rows);
}

export default async function heaps(settings: Settings): Promise<void> {
  await besidePlain();
  await toProof(settings);
  await searches(settings);
}
