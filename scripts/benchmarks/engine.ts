/** What it costs to start the engine, and to cross its boundary. */
import { printTable, timed, withEngine } from '../lib/bench/harness';

const CALLS = 10_000;

export default async function engine(): Promise<void> {
  const start = await timed(() => withEngine(() => Promise.resolve()));
  const calls = await withEngine((running) =>
    timed(async () => {
      for (let i = 0; i < CALLS; i++) await running.evaluate(`nim(${i},5)`);
    }),
  );
  await printTable('The engine’s boundary', [
    { Work: 'Load and start an engine', Milliseconds: start.seconds * 1000 },
    { Work: 'Evaluate two Nim heaps', Milliseconds: (calls.seconds * 1000) / CALLS },
  ]);
}
