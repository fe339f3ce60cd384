import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

test('an entry on the scale is right only if it is the mex, and is "reached" only if a move reaches it', async () => {
  for (const rule of ['sub{2,3}', 'allbut{2,3}', 'kayles', '0.3F', 'grundy']) {
    for (let heap = 0; heap < 12; heap++) {
      const values = (await engine.call('heapOptions', { rule, heap })).moves.map(({ value }) => value);
      const mex = [...Array(values.length + 1).keys()].find((value) => !values.includes(value));
      for (let entry = 0; entry < 9; entry++) {
        const { correct, reached = false } = await engine.call('scaleAnswer', {
          rule,
          heap,
          answer: `∗${entry}`,
        });
        assert.deepEqual(
          [correct, reached],
          [entry === mex, values.includes(entry)],
          `${rule}(${heap}): ${entry}`,
        );
      }
    }
  }
});

test('an entry that is not worked out to one number is neither right nor wrong', async () => {
  for (const answer of ['', '-1', '1/2', '*2 + *3']) {
    await assert.rejects(
      engine.call('scaleAnswer', { rule: 'nim', heap: 1, answer }),
      { code: 'syntax' },
      answer,
    );
  }
});

test('misère play has no reversed strips, and says so only of a heap that can split', async () => {
  const strips = (heap) =>
    engine.call('scaleStrips', { rule: 'kayles', heap, from: 0, count: 5, misere: true });
  const [small, large] = [await strips(2), await strips(3)];
  assert.deepEqual([small.complete, large.complete, large.reversed], [true, false, []]);
});
