// The engine as a CMake target. scripts/test builds tests/package/consumer first.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { output, ROOT, run } from '../support/programs.mjs';

const CONSUMER = join(ROOT, 'build/consumer/consumer');

test('another C++ project links the engine and evaluates a position', async () => {
  assert.equal(await output(CONSUMER, ['nim(3,4) + 1/2']), '1/2*7\n');
});

test('it catches the error for a bad position', async () => {
  const { status, stderr } = await run(CONSUMER, ['nim(3']);
  assert.equal(status, 1);
  assert.match(stderr, /\)/);
});
