import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

const ROOK = 'game{(x, y) -> (x - k, y) or (x, y - k)}';
const guess = (rule, size, tried) => engine.call('testGuess', { rule, size, ...tried });

test('each cell of a table is the position that it names, with that value', async () => {
  const maundy =
    'game{Left: (m, n) -> k copies of (m, n/k) where k > 1; Right: (m, n) -> k copies of (m/k, n) where k > 1}';
  const looping = 'game{(a, b) -> (a - 1, b) or (b, a) where a != 3}';
  for (const rule of ['wythoff', 'fibonacci_nim', 'chomp', 'cutcake', maundy, looping]) {
    for (const misere of [false, true].slice(0, rule === 'cutcake' || rule === maundy ? 1 : 2)) {
      const table = await engine.call('valueTable', { rule, size: [7, 6], misere });
      const cells = [...table.outcomes.keys()].filter((index) => table.outcomes[index] !== 255);
      assert.ok(cells.length >= 26, rule);
      for (const index of cells) {
        const cell = await engine.call('tableCell', { rule, at: [Math.floor(index / 6), index % 6], misere });
        const { outcome, value } = await engine.evaluate(cell.position, { misere });
        assert.deepEqual(
          [cell.outcome, 'PNLRD'[table.outcomes[index]], cell.value],
          [outcome, outcome, value],
          cell.position,
        );
        if (table.values)
          assert.equal(table.names?.[table.values[index]] ?? `${table.values[index]}`, cell.mex ?? value);
      }
    }
  }
});

test('the P-positions of Wythoff’s game lie on two golden lines', async () => {
  const smaller = 'floor((abs(a - b) + floor(sqrt(5(a - b)^2)))/2)';
  const result = await guess('wythoff', [120, 120], { condition: `min(a, b) = ${smaller}` });
  assert.equal(result.wrongCount, 0);
  assert.match(result.verdict, /agrees up to a = 119, b = 119/);
});

test('a wrong guess gets its smallest counterexample', async () => {
  const wrong = await guess(ROOK, [9, 9], { formula: 'G(x, y) = x + y' });
  assert.deepEqual(
    [wrong.counterexample.at, wrong.counterexample.cell.mex, wrong.wrong[10]],
    [[1, 1], '0', 1],
  );
  assert.equal(wrong.verdict, 'At x = 1, y = 1 the formula gives 2, but the value is 0.');
  assert.equal((await guess(ROOK, [9, 9], { formula: 'X xor y' })).wrongCount, 0);
  const pieces = 'n + 1 where n mod 4 = 3; n - 1 where n mod 4 = 0, n > 0; n';
  assert.equal((await guess('lasker', [200], { formula: pieces })).wrongCount, 0);
  assert.deepEqual((await guess('sub{1,2}', [50], { formula: '0 where n = 0' })).counterexample.at, [1]);
  assert.equal((await guess('sub{1,2}', [50], { condition: 'n mod 3 = 1', misere: true })).wrongCount, 0);
  await assert.rejects(guess(ROOK, [9, 9], { formula: 'm + q' }), { id: 'unknown-letter' });
});

test('P-positions are counted in a range', async () => {
  const rule = 'game{start n as (n, n - 1); (n, last) -> (n - k, k) where k <= last}';
  const { count, of, first } = await engine.call('countP', { rule, from: [1], size: [100] });
  assert.deepEqual([count, of, first.flat()], [7, 100, [1, 2, 4, 8, 16, 32, 64]]);
});
