import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { engine } from './support.mjs';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

// With this in every request, keeping even a tenth of them would show above the values that the engine remembers.
const ballast = 'x'.repeat(8000);
const { signal } = new AbortController();

/** Ends in a value, a refusal or a cancellation, and never asks the same thing twice. */
async function evaluate(n) {
  const position = [
    `sub{1,${2 + (n % 50)}}(${n}) + nim(${n})`,
    `{${n}|1/2} + domineering(2x3)`,
    `nim(${n}, oops)`,
    `treblecross(${500_000 + n})`,
  ][n % 100 === 0 ? 3 : n % 3];
  const stop = new AbortController();
  const options = n % 100 === 0 ? { signal: stop.signal, onProgress: () => stop.abort() } : { signal };
  await engine.call('evaluate', { position, ballast }, options).catch((error) => {
    assert.equal(error.code, n % 100 === 0 ? 'cancelled' : 'syntax');
  });
}

async function memoryAfter(from, to) {
  for (let n = from; n < to; n++) await evaluate(n);
  collectGarbage();
  return { engine: (await engine.call('memory', {})).bytes, script: process.memoryUsage().heapUsed };
}

test('memory stays flat over 10,000 evaluations', async () => {
  const before = await memoryAfter(0, 1000);
  const after = await memoryAfter(1000, 11_000);
  assert.ok(after.engine - before.engine < 6_000_000, `${after.engine - before.engine} bytes more`);
  assert.ok(after.script - before.script < 2_000_000, `${after.script - before.script} bytes more`);
});
