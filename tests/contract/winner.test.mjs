// Who wins boards whose values are out of reach, through the built package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

test('large boards have their published winners', async () => {
  const winners = { '8x8': 'N', '7x8': 'R', '6x9': 'L', '4x11': 'L', '9x5': 'L' };
  for (const [size, outcome] of Object.entries(winners)) {
    assert.deepEqual(await engine.outcome(`domineering(${size})`), { outcome }, size);
  }
  assert.equal((await engine.outcome('nim(1,1)', { misere: true })).outcome, 'N');
});

test('a value that is out of reach, or too long to write, leaves the outcome', async () => {
  assert.deepEqual(await engine.evaluate('domineering(6x6)'), { outcome: 'N' });
  assert.deepEqual(await engine.evaluate('chomp(8x15)'), { outcome: 'N' });
  const long = Array.from({ length: 20 }, (_, i) => `1/2^39000 + *${i + 1}`);
  assert.deepEqual(await engine.evaluate(`{${long}|-1}`), { outcome: 'N' });
});

test('a heap whose value is too deep still has its winner', async () => {
  const [left, right] = [[], []];
  for (let heap = 0; heap <= 1003; heap++) {
    left.push([1, 3].some((take) => take <= heap && !right[heap - take]));
    right.push([2, 3].some((take) => take <= heap && !left[heap - take]));
    if (heap < 1000) continue;
    const outcome = 'PRLN'[2 * left[heap] + right[heap]];
    assert.deepEqual(await engine.evaluate(`sub{1,3|2,3}(${heap})`), { outcome });
  }
});

test('large boards are compared by the winner of their difference', async () => {
  assert.equal(await engine.compare('domineering(4x8)', '0'), '<');
  assert.equal(await engine.compare('domineering(6x7)', '-domineering(7x6)'), '=');
});

test('the opponent wins a chessboard when it starts, and never guesses', async () => {
  let position = 'domineering(8x8)';
  for (let ply = 0; ; ply++) {
    const own = ply % 2 === 0;
    const turn = { position, player: own ? 'left' : 'right', mistakes: own ? 0 : 100, seed: 'a' };
    const { move, perfect } = await engine.call('chooseMove', turn);
    if (own) assert.ok(move && perfect, position);
    if (!move) break;
    position = move.to;
  }
});

test('a question on a large board is posed, solved and marked', async () => {
  for (const ask of ['outcome', 'move']) {
    const question = { ask, position: 'domineering(6x6)' };
    const { key } = await engine.call('solve', { question });
    assert.equal((await engine.check(question, key)).verdict, 'correct');
    assert.equal((await engine.check(question, ask === 'move' ? 'none' : 'P')).verdict, 'incorrect');
  }
});

test('a long strip of Cram is a row of Dawson’s Kayles', async () => {
  assert.equal(await engine.compare('cram(1x999)', 'dawson_kayles(999)'), '=');
});

test('the first summary of a large board waits for no winning move, and the second has one', async () => {
  const position = 'domineering(6x6)';
  const first = await engine.call('valueSummary', { position, winnerFirst: true });
  assert.deepEqual([first.outcome, first.pending, first.left], ['N', true, { wins: true }]);
  const { left } = await engine.call('valueSummary', { position });
  assert.match((await engine.evaluate(left.move.text)).outcome, /[LP]/);
});
