// The real engine, on a platform that lets it down, and under callers that misspell.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from '../../dist/index.js';

async function fresh(t) {
  const engine = await createEngine();
  t.after(() => engine.close());
  return engine;
}

const quiet = (t, level) => t.mock.method(console, level, () => {}).mock;

test('memory that is refused is a limit, and the engine works on', async (t) => {
  const [engine, log] = [await fresh(t), quiet(t, 'error')];
  const grow = t.mock.method(WebAssembly.Memory.prototype, 'grow', () => {
    throw new RangeError('No more');
  });
  await assert.rejects(engine.values('nim', 10_000_000), { code: 'limit', id: 'out-of-memory' });
  assert.ok(grow.mock.callCount() > 0);
  assert.equal(log.callCount(), 0);
  assert.deepEqual([...(await engine.values('nim', 3))], [0, 1, 2]);
});

test('a trap is a crash and no limit, it is logged, and the other calls are still answered', async (t) => {
  const [engine, log] = [await fresh(t), quiet(t, 'error')];
  // The engine reads the clock as each slice begins, and breaks down if that throws.
  t.mock.method(performance, 'now').mock.mockImplementationOnce(() => {
    throw new Error('No clock');
  });
  const [first, second] = await Promise.allSettled([engine.evaluate('*'), engine.evaluate('* + *')]);
  assert.equal(first.reason.code, 'crash');
  assert.equal(second.value.value, '0');
  assert.equal(log.callCount(), 1);
  assert.ok(log.calls[0].arguments.at(-1) instanceof Error);
});

test('an engine that does not restart says so, and the next call starts it', async (t) => {
  const engine = await fresh(t);
  quiet(t, 'error');
  const refuse = () => {
    throw new RangeError('No more');
  };
  t.mock.method(performance, 'now').mock.mockImplementationOnce(refuse);
  await assert.rejects(engine.evaluate('*'), { code: 'crash' });
  t.mock.method(WebAssembly, 'instantiate').mock.mockImplementationOnce(async () => refuse());
  await assert.rejects(engine.evaluate('*'), { code: 'unavailable', id: 'engine-not-restarted' });
  assert.equal((await engine.evaluate('* + *')).value, '0');
});

test('an option may have an accent, a capital or an underscore', async (t) => {
  const [engine, warnings] = [await fresh(t), quiet(t, 'warn')];
  for (const name of ['misère', 'mise\u0300re', 'Misere']) {
    assert.equal((await engine.evaluate('nim(1)', { [name]: true })).outcome, 'P');
    assert.deepEqual(await engine.winningMoves('nim(2)', { [name]: true }), [{ to: 'nim(1)' }]);
  }
  assert.equal((await engine.period('officers', { max_heap: 100 })).searched, 101);
  assert.equal(warnings.callCount(), 0);
});

test('an option that a call does not take is named in a warning, and the call is answered', async (t) => {
  const [engine, warnings] = [await fresh(t), quiet(t, 'warn')];
  assert.equal((await engine.evaluate('nim(1)', { misery: true })).outcome, 'N');
  assert.equal(await engine.compare('*', '*', { misere: true }), '=');
  assert.equal((await engine.evaluate('nim(1)', { misere: false, misère: true })).outcome, 'N');
  await engine.evaluate('nim(1)', true);
  const said = warnings.calls.map((call) => /ignored (.*?)\./.exec(call.arguments[0])[1]);
  assert.deepEqual(said, [
    'the option “misery”',
    'the option “misere”',
    'the option “misère”',
    'a boolean in place of its options',
  ]);
});

test('an AbortController can stand as the options', async (t) => {
  const stop = new AbortController();
  stop.abort();
  await assert.rejects((await fresh(t)).evaluate('*', stop), { code: 'cancelled' });
});
