import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { engine } from './support.mjs';

const working = (factors) => engine.call('nimProductWorking', { factors });

/** Conway's definition: the mex of a′b + ab′ + a′b′ over all smaller a′ and b′. */
function productTable(size) {
  const table = Array.from({ length: size }, () => []);
  for (let a = 0; a < size; a++) {
    for (let b = 0; b < size; b++) {
      const seen = [];
      for (let x = 0; x < a; x++)
        for (let y = 0; y < b; y++) seen[table[x][b] ^ table[a][y] ^ table[x][y]] = true;
      for (table[a][b] = 0; seen[table[a][b]];) table[a][b]++;
    }
  }
  return table;
}

test('the product, and each line of its working, are those of the definition', async () => {
  const table = productTable(64);
  const productOf = async (term) => Number((await working(term.match(/\d+/g).concat(1).join())).product);
  const valueOf = async (form) => (await Promise.all(form.split('⊕').map(productOf))).reduce((a, b) => a ^ b);
  for (let a = 0; a < 64; a += 3) {
    for (let b = 1; b < 64; b += 5) {
      const [{ product, partials, sum }] = (await working(`${a}, ${b}`)).steps;
      assert.deepEqual([product, sum.total.value], Array(2).fill(String(table[a][b])));
      for (const partial of partials)
        assert.equal(partial.shares, partial.a * partial.b !== Number(partial.product));
    }
  }
  for (const { forms, product } of (await working('255, 255')).steps[0].partials)
    for (const form of forms) assert.equal(await valueOf(form), Number(product), form);
});

test('large nimbers multiply in any order, and distribute over nim-sums', async () => {
  const nimber = fc.bigInt({ min: 0n, max: 2n ** 59n - 1n });
  const times = async (...factors) => BigInt((await working(factors.join(' ⊗ '))).product);
  const lawful = async (a, b, c) => {
    assert.equal(await times(a, b, c), await times(c, a, b));
    assert.equal(await times(a, b ^ c), (await times(a, b)) ^ (await times(a, c)));
  };
  await fc.assert(fc.asyncProperty(nimber, nimber, nimber, lawful), { seed: 18, numRuns: 40 });
});

test('factors are read as they are written, and a sum is none', async () => {
  for (const factors of ['6 21', '∗6 ⊗ ∗21', '6 × 21', '6*21', 'nim_product(*6, *21)'])
    assert.equal((await working(factors)).product, '104', factors);
  for (const factors of ['6', '6 + 21', '6, -2', ''])
    await assert.rejects(working(factors), { code: 'syntax' });
});

test('a wrong nim-product is diagnosed', async () => {
  const cases = {
    '6 ⊗ 7 = 3': 'correct',
    14: 'incorrect',
    42: 'ordinary-product',
    31: 'ordinary-sum',
    18: 'fermat-square',
    1: 'other-measure',
  };
  for (const [answer, expected] of Object.entries(cases)) {
    const { verdict, mistake } = await engine.check({ ask: 'nim-product', set: '6, 7' }, answer);
    assert.equal(mistake?.id ?? verdict, expected, answer);
  }
});

test('the released call nimProduct still answers', async () => {
  const { pairs, sum } = await engine.call('nimProduct', { a: 6, b: 3 });
  assert.equal(pairs.join(' '), '4,2 4,1 2,2 2,1');
  assert.equal(sum.total.value, '13');
  await assert.rejects(engine.call('nimProduct', { a: 256, b: 1 }), { code: 'limit' });
});
