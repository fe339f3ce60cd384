import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainValues } from '../oracles/plain-values.mjs';
import { engine } from './support.mjs';

const claimOf = ({ status, kind, preperiod, period, saltus }) => [status, kind, preperiod, period, saltus];

test('the published periods of octal games are proved', async () => {
  // From Winning Ways, and from Gangolli and Plambeck.
  for (const [rule, preperiod, period] of [
    ['0.77', 71, 12],
    ['0.137', 52, 34],
    ['0.45', 498, 20],
    ['0.156', 3479, 349],
    ['0.165', 5181, 1550],
    ['0.16', 105_351, 149_459],
    ['0.56', 326_640, 144],
    ['0.127', 46_578, 4],
  ]) {
    const found = await engine.period(rule, { maxHeap: 30_000_000 });
    assert.deepEqual(claimOf(found), ['proved', 'periodic', preperiod, period, 0], rule);
    assert.equal(found.searched, 2 * (preperiod + period) + found.proof.reach);
  }
});

test('the stretches that a proof shows side by side do agree, and only a proof has steps', async () => {
  for (const rule of ['sub{2,4,7}', 'sub{1,300}', 'allbut{2,3}', 'kayles', 'nim', 'lasker']) {
    const { saltus } = await engine.period(rule);
    const shown = (await engine.call('proofSteps', { rule })).flatMap(({ stretches }) => stretches ?? []);
    assert.ok(shown.length > 0, rule);
    for (const { upper, lower, length, extra } of shown) {
      const [above, below] = await Promise.all(
        [upper, lower].map((from) => engine.values(rule, length + extra, { from })),
      );
      assert.deepEqual(
        below,
        above.map((value) => value + saltus),
        rule,
      );
    }
  }
  assert.deepEqual(await engine.call('proofSteps', { rule: 'kayles', maxHeap: 140 }), []);
});

test('every proof for a set within 1..10 holds far past its window', async () => {
  for (let bits = 1; bits < 1024; bits++) {
    const set = Array.from({ length: 10 }, (_, i) => i + 1).filter((amount) => bits & (1 << (amount - 1)));
    for (const rule of [`sub{${set.join()}}`, `allbut{${set.join()}}`]) {
      const { status, preperiod, period, saltus, searched } = await engine.period(rule);
      assert.equal(status, 'proved', rule);
      const values = plainValues(rule, 4 * searched + 50);
      const lastBreak = values.subarray(period).findLastIndex((value, n) => value !== values[n] + saltus);
      assert.equal(lastBreak + 1, preperiod, rule);
    }
  }
});

test('a hexadecimal pattern is only observed, and may break', async () => {
  const early = await engine.period('0.F6', { maxHeap: 1500 });
  assert.deepEqual(claimOf(early), ['observed', 'arithmetic', 604, 43, 32]);
  assert.equal(early.proof, undefined);
  assert.equal((await engine.period('0.F6', { maxHeap: 1928 })).status, 'observed');
  assert.notEqual((await engine.period('0.F6', { maxHeap: 1929 })).period, 43);
});

test('a subtraction proof carries the steps of the pigeonhole argument', async () => {
  const { proof } = await engine.period('sub{2,4,7}');
  assert.deepEqual(proof.window, { start: 8, end: 15 });
  assert.deepEqual(proof.pigeonhole, {
    moves: 3,
    largestValue: 3,
    blocks: '16384',
    blocksDigits: 5,
    q: 15,
    r: 18,
  });
  const large = (await engine.period('sub{1..8,100}')).proof.pigeonhole;
  assert.deepEqual([large.blocks, large.blocksDigits], [undefined, 101]);
});

test('the details give the exceptional values and the P-positions', async () => {
  const kayles = await engine.call('periodDetails', { rule: 'kayles' });
  assert.deepEqual([...kayles.exceptions], [0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70]);
  assert.deepEqual([kayles.pPositions.words, kayles.pPositions.period], ['only 0', 1]);
  const lasker = await engine.call('periodDetails', { rule: 'lasker' });
  assert.deepEqual([...lasker.exceptions], [0]);
});

test('the six strings of the course are classified', async () => {
  for (const [text, ...claim] of [
    ['1231451671', 'sapp', 0, 3, 2],
    ['1123123123', 'periodic', 1, 3, 0],
    ['1122334455', 'arithmetic', 0, 2, 1],
    ['0123252729', 'sapp', 1, 2, 2],
    ['0120120120', 'periodic', 0, 3, 0],
    ['1112233445', 'arithmetic', 1, 2, 1],
  ]) {
    assert.deepEqual(claimOf(await engine.classify(text)), ['observed', ...claim], text);
  }
  assert.equal((await engine.classify('9 5 2')).status, 'none');
  assert.deepEqual([...(await engine.classify('9, 1, 7, 3, 7, 5, 7, 7, 7, 9')).exceptions], [0]);
  await assert.rejects(engine.classify('1'.repeat(100_001)), { code: 'limit' });
});

test('a family has a period or a reason in each cell', async () => {
  const ranges = [
    [0, 2],
    [3, 4],
  ];
  const { variables, cells } = await engine.call('family', { family: 'sub{1,a,b}', ranges });
  assert.deepEqual(variables, ['a', 'b']);
  assert.equal(cells[0][0].id, 'empty-move');
  assert.deepEqual(
    cells.slice(1).map((row) => row.map(({ rule, period }) => `${rule} ${period}`)),
    [
      ['sub{1,3} 2', 'sub{1,4} 5'],
      ['sub{1,2,3} 4', 'sub{1,2,4} 3'],
    ],
  );
  await assert.rejects(engine.call('family', { family: 'sub{a}', ranges: [[1, 10_001]] }), { code: 'limit' });
  await assert.rejects(engine.call('family', { family: 'sub{a,b}', ranges: [[1, 2]] }), { code: 'syntax' });
});

test('a cancelled search keeps what it has found', async () => {
  const controller = new AbortController();
  let done = 0;
  const onProgress = (progress) => {
    done = progress.done;
    controller.abort();
  };
  const search = engine.period('0.0007', { maxHeap: 30_000_000, signal: controller.signal, onProgress });
  await assert.rejects(search, { code: 'cancelled' });
  const { to } = await engine.call('plot', { rule: '0.0007', from: 0, to: 30_000_000, buckets: 10 });
  assert.ok(done > 0 && to >= done);
  await assert.rejects(engine.period('0.77', { maxHeap: 1e9 }), { code: 'limit' });
});
