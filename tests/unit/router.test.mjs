import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Router } from '../../web/src/engine/router.ts';

/** Gives the binary that answers each call in turn. */
function routes(...calls) {
  const binary = (name, answered) => ({ calls: answered, client: { request: async () => name } });
  const router = new Router([
    binary('small', ['period', 'plot']),
    binary('large', ['period', 'plot', 'evaluate']),
    binary('whole'),
  ]);
  return Promise.all(calls.map((call) => router.request(call)));
}

test('a call starts the smallest binary that answers it, unless one that does has started', async () => {
  assert.deepEqual(await routes('period', 'evaluate', 'check'), ['small', 'large', 'whole']);
  assert.deepEqual(await routes('check', 'evaluate', 'period'), ['whole', 'whole', 'whole']);
});

test('a plot goes to the binary that searched, though a larger one has started since', async () => {
  assert.deepEqual(await routes('period', 'check', 'plot'), ['small', 'whole', 'small']);
});
