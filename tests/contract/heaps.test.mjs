import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainValues } from '../oracles/plain-values.mjs';
import { engine } from './support.mjs';

const firstDifference = (got, wanted) => wanted.findIndex((value, heap) => got[heap] !== value);

test('every octal code of up to three digits has the values of the definition, past any proof too', async () => {
  const count = 2000;
  let proofs = 0;
  for (let index = 0; index < 1024; index++) {
    const code = `${index < 512 ? 0 : 4}.${(index % 512).toString(8).padStart(3, '0')}`;
    const wanted = plainValues(code, count);
    assert.equal(firstDifference(await engine.values(code, count), wanted), -1, code);
    const { status } = await engine.period(code, { maxHeap: count / 2 });
    if (status === 'proved') proofs++;
  }
  assert.ok(proofs > 600);
});

test('long runs have the values of the definition', async () => {
  // Between them: copied cycles, a mask with the heap's parity, deep splits, and values past one byte.
  for (const code of ['0.156', '0.356', '0.644', '0.165', '0.127', '0.376', '0.007', '0.6']) {
    const wanted = plainValues(code, 20_000);
    assert.equal(firstDifference(await engine.values(code, wanted.length), wanted), -1, code);
  }
  for (const [rule, count] of [
    ['grundy', 10_000],
    ['sub{squares}', 20_000],
    ['sub{primes}', 3000],
    ['0.F6', 500],
    ['0.FF', 400],
  ]) {
    const wanted = plainValues(rule, count);
    assert.equal(firstDifference(await engine.values(rule, count), wanted), -1, rule);
  }
});

test('the released call plainValues still gives the values', async () => {
  assert.deepEqual(
    [...(await engine.call('plainValues', { rule: 'kayles', count: 50 }))],
    [...plainValues('0.77', 50)],
  );
});

test('a million values come in the narrowest array', async () => {
  assert.ok((await engine.values('sub{2,3}', 1e6)) instanceof Uint8Array);
  const nim = await engine.values('nim', 1e6);
  assert.ok(nim instanceof Uint32Array);
  assert.equal(nim[999_999], 999_999);
  assert.equal((await engine.values('nim', 0)).length, 0);
});

test('a proved period answers any heap, and nothing else does', async () => {
  const heap = '1000000000000000000';
  assert.equal(await engine.call('heapValue', { rule: 'kayles', heap }), '1');
  assert.equal(await engine.call('heapValue', { rule: 'lasker', heap }), '999999999999999999');
  assert.deepEqual([...(await engine.values('sub{1,2}', 4, { from: heap }))], [1, 2, 0, 1]);
  await assert.rejects(engine.values('nim', 1, { from: heap }), { code: 'limit' });
  await assert.rejects(engine.values('nim', 1e12), { code: 'limit' });
  for (const rule of ['grundy', 'officers', '0.3F']) {
    await assert.rejects(engine.call('heapValue', { rule, heap }), {
      code: 'limit',
      id: 'heap-out-of-reach',
    });
  }
});

test('the options of a heap explain its value', async () => {
  assert.deepEqual(await engine.call('heapOptions', { rule: 'kayles', heap: 4, most: 2 }), {
    mex: 1,
    reached: [
      [0, 0],
      [2, 3],
    ],
    count: 4,
    moves: [
      { taken: 1, parts: [3], values: [3], value: 3 },
      { taken: 1, parts: [1, 2], values: [1, 2], value: 3 },
    ],
    more: true,
  });
  const { moves, more } = await engine.call('heapOptions', { rule: 'kayles', heap: 4, value: 0 });
  assert.deepEqual([moves.map(({ parts }) => parts), more], [[[1, 1]], false]);
});

test('tick boxes and text describe the same rule', async () => {
  const boxes = [1, 2].map((take) => ({ take, nothing: true, one: true, two: true }));
  const rule = await engine.call('rule', { boxes });
  assert.deepEqual([rule.text, rule.title, rule.mostParts], ['0.77', 'Kayles', 2]);
  assert.deepEqual(await engine.call('rule', { boxes: rule.boxes }), rule);
  assert.equal((await engine.call('rule', { rule: 'sub{2,3}' })).code, '0.033');
  await assert.rejects(engine.call('rule', { boxes: [{ take: 0, one: true }] }), { code: 'syntax' });
});

test('a plot shows the extremes of what is known, and computes nothing', async () => {
  const args = { rule: '0.0006', from: 10, to: 1000, buckets: 7 };
  assert.equal((await engine.call('plot', args)).min.length, 0);
  const values = await engine.values(args.rule, 500);
  const { width, to, min, max } = await engine.call('plot', args);
  assert.deepEqual([width, to, min.length], [142, 500, 4]);
  for (const bucket of min.keys()) {
    const part = values.slice(10 + bucket * width, 10 + (bucket + 1) * width);
    assert.deepEqual([min[bucket], max[bucket]], [Math.min(...part), Math.max(...part)]);
  }
});
