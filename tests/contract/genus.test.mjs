import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { misereTheory, octal } from '../oracles/genus.mjs';
import { engine } from './support.mjs';

const symbolsOf = async (rule, count, from = 0) =>
  (await engine.call('genusRow', { rule, from, count })).genera.map(({ symbol }) => symbol).join(' ');
const code = fc.array(fc.integer({ min: 0, max: 7 }), { minLength: 2, maxLength: 3 });
const mex = (values) => [...values.keys(), values.length].find((value) => !values.includes(value));

test('the genus and tameness of a sum are those of the definitions', async () => {
  let wild = 0;
  const agrees = async (digits, heaps, nim) => {
    const theory = misereTheory(octal([0, ...digits]));
    const position = [-nim, ...heaps].filter(Boolean);
    const { grundy, exponents, tame } = await engine.genus(
      `0.${digits.join('')}(${heaps.join()}) + nim(${nim})`,
    );
    assert.equal(grundy, theory.grundy(position));
    assert.deepEqual(exponents, theory.exponents(position, exponents.length));
    assert.equal(tame, theory.tame(position));
    wild += Number(!tame);
  };
  const heaps = fc.tuple(fc.integer({ min: 5, max: 8 }), fc.nat(3));
  const likelyWild = fc.oneof(code, fc.constantFrom([7, 7], [7, 5], [5, 7], [3, 7, 7]));
  await fc.assert(fc.asyncProperty(likelyWild, heaps, fc.nat(3), agrees), { seed: 18, numRuns: 80 });
  assert.ok(wild > 5, `only ${wild} were wild`);
});

test('the last two exponents repeat for ever', async () => {
  const theory = misereTheory(octal([0, 0, 7]));
  for (let heap = 1; heap <= 14; heap++) {
    const { exponents } = await engine.genus(`dawson_kayles(${heap})`);
    const longer = [...exponents, ...exponents.slice(-2), ...exponents.slice(-2)];
    assert.deepEqual(longer, theory.exponents([heap], longer.length));
  }
});

test('the genus predicts the misère outcome, and tame games add as Nim positions do', async () => {
  const game = fc.oneof(
    fc.tuple(code, fc.nat(14)).map(([digits, heap]) => `0.${digits.join('')}(${heap})`),
    fc.nat(17).map((heap) => `grundy(${heap})`),
    fc.constantFrom('cram(2x4)', 'cram(3x3)', 'chomp(3,2)', 'wythoff(2,3)', 'sub{1,3,4}(9)', '*2', '{*2|*2}'),
  );
  const outcome = async (position) => (await engine.outcome(position, { misere: true })).outcome;
  const predicts = async (g, h, twos) => {
    const [first, second] = [await engine.genus(g), await engine.genus(h)];
    assert.equal(first.outcome, await outcome(g));
    assert.equal(await outcome(`${g} + nim(${first.exponents[twos]}${',2'.repeat(twos)})`), 'P');
    if (!first.tame || !second.tame) return;
    const asNim = ({ grundy, exponents }) => (grundy === exponents[0] ? `2,2,${grundy}` : grundy);
    assert.equal(await outcome(`${g} + ${h}`), await outcome(`nim(${asNim(first)},${asNim(second)})`));
  };
  await fc.assert(fc.asyncProperty(game, game, fc.nat(3), predicts), { seed: 18, numRuns: 200 });
});

test('Kayles first goes wild at 5, and Grundy’s game at 13, though 14 is tame again', async () => {
  assert.equal(await symbolsOf('kayles', 10), '0^120 1^031 2^20 3^31 1^031 4^146 3^31 2^20 1^13 4^046');
  assert.equal((await engine.call('genusRow', { rule: 'kayles', from: 20, count: 1 })).firstWild, 5);
  const { genera, firstWild } = await engine.call('genusRow', { rule: 'grundy', from: 13, count: 2 });
  assert.deepEqual(
    [firstWild, ...genera.map(({ symbol, tame }) => [symbol, tame])],
    [13, ['3^1431', false], ['2^20', true]],
  );
});

test('Nim and subtraction games are tame at any size', async () => {
  assert.equal(
    (await engine.genus('nim(1000000000000, 2) + sub{1,2}(10^18)')).symbol,
    '1000000000003^{1000000000003,1000000000001}',
  );
  assert.equal(await symbolsOf('sub{1,2}', 3, 999_999), '0^120 1^031 2^20');
});

test('each column of the working has the mex that is written under it', async () => {
  for (const position of [
    'kayles(5)',
    'kayles(12)',
    'grundy(13)',
    'kayles(5) + nim(2)',
    'cram(3x4)',
    'nim(3)',
  ]) {
    const { grundy, exponents, options, carries } = await engine.call('genusWorking', { position });
    assert.equal(grundy, mex(options.map((option) => option.grundy)), position);
    const column = (twos) => [
      ...options.map((option) => option.exponents[twos]),
      ...(carries[twos - 1] ?? []),
    ];
    assert.deepEqual(
      exponents,
      exponents.map((_, twos) => mex(column(twos))),
      position,
    );
  }
});

test('a game with no tame option is wild for that reason', async () => {
  const { symbol, verdict } = await engine.call('genusWorking', { position: 'kayles(5,5)' });
  assert.equal(symbol, '0^120');
  assert.match(verdict, /every one of its options is wild/);
});

test('where there is no genus, or none within reach, the refusal says why', async () => {
  await assert.rejects(engine.genus('domineering(2x3)'), { code: 'unsupported', id: 'genus-partizan' });
  await assert.rejects(engine.genus('game{n -> n - 1 where n > 2; 2 -> 3}(3)'), { code: 'unsupported' });
  await assert.rejects(engine.genus('kayles(5) + nim(1000000)'), { code: 'limit', id: 'genus-too-large' });
});

test('a genus is read as books write it, and a wrong one is diagnosed', async () => {
  const cases = [
    [
      'kayles(5)',
      'correct',
      '4^146',
      '4^{1464}',
      '4¹⁴⁶',
      'genus = 4^(1, 4, 6, …)',
      '$4^{14}$',
      'The genus is 4^146.',
    ],
    ['nim(8)', 'correct', '8^{8,10}', '8⁸ ¹⁰', '8^8'],
    ['nim(12)', 'correct', '12^12', '12^{12}', '12¹²'],
    ['nim(8)', 'unreadable', '8^810'],
    ['nim(1,1)', 'correct', '0^1'],
    ['nim(1)', 'correct', '1^0'],
    ['nim(2,2)', 'misere-flip', '0^1'],
    ['kayles(5)', 'unreadable', '4', '4^', 'wild', '4^146 or 4^46', '4^1^4'],
    ['kayles(5)', 'wild-as-tame', '4^46'],
    ['kayles(5)', 'option-left-out', '4^046'],
    ['kayles(5)', 'twos-not-moved', '4^102'],
    ['kayles(4)', 'normal-for-misere', '1^13'],
    ['kayles(8)', 'misere-flip', '1^031'],
    ['grundy(13)', 'incorrect', '3^14', '2^1431'],
  ];
  for (const [position, expected, ...answers] of cases) {
    for (const answer of answers) {
      const { verdict, mistake } = await engine.check({ ask: 'genus', position }, answer);
      assert.equal(mistake?.id ?? verdict, expected, answer);
    }
  }
  const tame = (answer) => engine.check({ ask: 'tame', position: 'kayles(5)' }, answer);
  assert.equal((await tame('It is not tame')).verdict, 'correct');
  assert.equal((await tame("it isn't tame")).verdict, 'correct');
  assert.equal((await tame('tame')).mistake.id, 'wild-as-tame');
  assert.equal((await tame('yes')).verdict, 'unreadable');
});
