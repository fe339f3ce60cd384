// Cooling, heating, weights, ordinal sums and uptimals, against their definitions and by their laws.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { typeset } from '../../web/src/views/typeset.ts';
import * as plain from '../oracles/plain-operations.mjs';
import { engine } from './support.mjs';

const { canonical, form, named, negative, number, star, sum, UP, written, ZERO } = plain;
const ask = (name, position, more) => engine.call(name, { position, ...more });
const valueOf = async (position) => (await engine.evaluate(position)).value;
const assertEqual = async (a, b) => assert.equal(await valueOf(a), await valueOf(b), `${a} = ${b}`);
const always = (numRuns, ...rest) => fc.assert(fc.asyncProperty(...rest), { seed: 18, numRuns });

function trees(leaves, depth, minLength = 1) {
  const leaf = fc.constantFrom(...leaves);
  if (depth === 0) return leaf;
  const option = fc.oneof(leaf, trees(leaves, depth - 1, minLength));
  const side = fc.array(option, { minLength, maxLength: 2 });
  return fc.tuple(side, side).map(([left, right]) => form(left, right));
}

const DOWN = negative(UP);
const scores = [-3, -2, -1, 0, 0.5, 1, 2, 3].map(number);
const values = (games) => games.map((game) => canonical(game));
const hotGames = values(trees([...scores, star(1), UP, sum(number(1), star(1))], 3)).filter(
  (game) => plain.leftStop(game) > plain.rightStop(game),
);
const games = fc.oneof(hotGames, values(trees([...scores, star(1), UP], 2)));
const smallLeaves = [ZERO, star(1), star(2), UP, DOWN, sum(UP, UP), sum(DOWN, DOWN, DOWN, star(1))];
const allSmall = values(trees(smallLeaves, 2));
const taxes = fc.constantFrom(0, 0.25, 0.5, 1, 1.5, 2);
const rewards = fc.constantFrom(number(1), number(0.5), star(1), sum(number(1), star(1)));

/** A value of the engine's as a tree, by way of the moves in it. */
async function treeOf(value) {
  const { steps, names } = await ask('valueWorking', value);
  const side = (player) => Promise.all(steps.at(-1)[player].map((id) => treeOf(names[id])));
  return form(await side('left'), await side('right'));
}

test('cooling and freezing are as their definitions say', () =>
  always(40, hotGames, taxes, async (game, tax) => {
    await assertEqual(`cool(${named(game)}, ${tax})`, named(plain.cool(game, tax)));
    await assertEqual(`freeze(${named(game)})`, named(plain.cool(game, plain.temperature(game))));
  }));

test('cooling is additive, keeps the mean, and lowers the temperature by the tax', () =>
  always(40, hotGames.map(named), games.map(named), taxes, async (g, h, tax) => {
    await assertEqual(`cool(${g} + ${h}, ${tax})`, `cool(${g}, ${tax}) + cool(${h}, ${tax})`);
    await assertEqual(`cool(cool(${g}, ${tax}), 1/2)`, `cool(${g}, ${tax} + 1/2)`);
    const [before, after] = [await engine.evaluate(g), await engine.evaluate(`cool(${g}, ${tax})`)];
    assert.equal(after.mean, before.mean);
    if ((await engine.compare(before.temperature, `${tax}`)) !== '<')
      await assertEqual(after.temperature, `${before.temperature} - ${tax}`);
  }));

test('heating and overheating are as their definitions say', () =>
  always(40, values(trees([...scores, star(1), UP], 2)), rewards, rewards, async (game, unit, by) => {
    const [g, s, t] = [game, unit, by].map(named);
    await assertEqual(`heat(${g}, ${t})`, named(plain.heat(game, by)));
    await assertEqual(`overheat(${g}, ${s}, ${t})`, named(plain.overheat(game, unit, by)));
  }));

test('the reduced form is Calistrate’s, and no infinitesimal changes it', () =>
  always(100, hotGames, allSmall, async (game, small) => {
    const expected = named(plain.reduced(game));
    await assertEqual(`reduced(${named(game)})`, expected);
    await assertEqual(`reduced(${named(game)} + ${named(small)})`, expected);
  }));

test('a game plays as its atomic weight times up does, beside a remote star', () =>
  always(80, allSmall, async (game) => {
    assert.ok(plain.weighs(game, await treeOf(await valueOf(`atomic_weight(${named(game)})`))));
  }));

test('an infinitesimal that is not all-small has the weight that its definition gives, or none', async () => {
  const threats = [form([number(1)], [UP]), form([DOWN], [number(-1)]), form([ZERO], [number(-2)])];
  const infinitesimals = values(trees([...smallLeaves.slice(0, 6), ...threats, number(1)], 2)).filter(
    (game) => plain.leftStop(game) === 0 && plain.rightStop(game) === 0,
  );
  const candidates = [...[-3, -2, -1, -0.5, 0, 0.5, 1, 2, 3].map(number), star(1)];
  const seen = new Set();
  await always(120, infinitesimals, async (game) => {
    const { value, id } = await engine.evaluate(`atomic_weight(${named(game)})`).catch((error) => error);
    seen.add(id);
    if (id) assert.ok(!candidates.some((weight) => plain.weighs(game, weight)));
    else assert.ok(plain.weighs(game, await treeOf(value)));
  });
  assert.deepEqual(seen, new Set([undefined, 'no-atomic-weight']));
});

test('atomic weights add, and what the view concludes from one is true', () =>
  always(100, allSmall.map(named), allSmall.map(named), async (g, h) => {
    await assertEqual(`atomic_weight(${g} + ${h})`, `atomic_weight(${g}) + atomic_weight(${h})`);
    const position = `${g} + ${h}`;
    const { left, right, weight, order, star: remote } = await ask('weightWorking', position);
    const { outcome } = await engine.outcome(position);
    assert.match(outcome, { always: /L/, first: /[LN]/, null: /./ }[left.wins]);
    assert.match(outcome, { always: /R/, first: /[RN]/, null: /./ }[right.wins]);
    assert.equal(await engine.compare(position, '*40'), order, remote);
    assert.equal(order === '>', /[>=]/.test(await engine.compare(weight, '1')));
    assert.equal(order === '<', /[<=]/.test(await engine.compare(weight, '-1')));
  }));

test('an ordinal sum is on its base as written, in its value and in its moves', () => {
  const forms = trees([ZERO, number(1), number(-1), number(0.5), star(1), star(2)], 2, 0);
  return always(30, forms, forms, async (base, top) => {
    const [position, expected] = [`${written(base)} : ${written(top)}`, plain.ordinalSum(base, top)];
    await assertEqual(position, named(canonical(expected)));
    const { left, right } = await ask('valueWorking', position);
    await assertEqual(`{${left}|${right}}`, position);
    await assertEqual(`1 - ${position} : -1`, `1 - (${written(expected)} : -1)`);
  });
});

test('a stalk is the ordinal sum of its edges, and a tree is a trunk under its branches', () => {
  const stalks = fc
    .array(fc.constantFrom(...'BRG'), { minLength: 1, maxLength: 4 })
    .map((edges) => edges.join(''));
  const EDGES = { B: number(1), R: number(-1), G: star(1) };
  const stalk = (edges, crown = ZERO) =>
    [...edges].reduceRight((top, edge) => plain.ordinalSum(EDGES[edge], top), crown);
  return always(20, stalks, stalks, stalks, async (trunk, a, b) => {
    const tree = `hackenbush("${trunk}(${a},${b})")`;
    await assertEqual(tree, named(canonical(stalk(trunk, sum(stalk(a), stalk(b))))));
    await assertEqual(tree, `hackenbush("${trunk}") : hackenbush("${a},${b}")`);
    const { value, edges } = await ask('colonWorking', tree);
    if (!value.includes('…')) await assertEqual(value, tree);
    await assertEqual(edges.at(-b.length).step.value, `hackenbush("${b}")`);
  });
});

test('every uptimal is named, and its name reads back in ASCII and as typeset', () => {
  const digits = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 2, maxLength: 4 });
  return always(60, digits, fc.nat(3), fc.constantFrom(0, -1, 0.5), async (counts, stars, x) => {
    const game = sum(star(stars), ...counts.map((count, at) => plain.times(count, plain.upPower(at + 1))));
    const typed = `${x} + *${stars} + ${counts.map((count, at) => `(${count}.^<${at + 1}>)`).join(' + ')}`;
    const { value, name } = await engine.evaluate(typed);
    if (written(game).length < 20_000) assert.equal(value, await valueOf(`${x} + ${named(game)}`));
    assert.equal(name !== undefined, counts.slice(1).some(Boolean), typed);
    for (const text of name ? [name, typeset(name)] : []) assert.equal(await valueOf(text), value);
  });
});

test('higher ups have their usual spellings and names', async () => {
  for (const text of ['^<3>', '↑³', '↑^3', '\\uparrow^{3}', '-↓³', '^[3] - ↑^{[2]}'])
    assert.equal((await engine.evaluate(text)).name, '^<3>', text);
  assert.equal((await engine.evaluate('hackenbush("GRRR")')).name, 'v[3]*');
  assert.equal((await engine.evaluate('^[100]')).name, '^[100]');
  assert.equal(await valueOf('^<2> | v<2>'), await valueOf('+-^<2>'));
  for (const text of ['^^*', 'Tiny(1)', '{^^|vv}', '+-{*,^}'])
    assert.equal((await engine.evaluate(text)).name, undefined);
});

test('each step of a working is true', () => {
  const operations = fc.oneof(
    fc.tuple(hotGames, taxes).map(([game, tax]) => `cool(${named(game)}, ${tax})`),
    hotGames.chain((game) => fc.constantFrom('freeze', 'reduced').map((name) => `${name}(${named(game)})`)),
    allSmall.map((game) => `atomic_weight(${named(game)})`),
    allSmall.map((game) => `heat(${named(game)}, 1*)`),
    games.map((game) => `overheat(${named(game)}, 1, -1/2)`),
    games.map((game) => `{-1,*|2} : ${named(game)}`),
  );
  return always(70, operations, async (position) => {
    const { steps } = await ask('operationWorking', position);
    for (const { subject, forms, value, isEquation } of steps) {
      if ([subject, value, ...forms].join().includes('…')) return;
      for (const side of [subject, ...(isEquation ? forms : [])])
        assert.equal(await valueOf(side), value, side);
    }
    assert.equal(steps.at(-1).value, await valueOf(position));
  });
});

const heatOf = (game) => (plain.numberOf(game) === undefined ? plain.temperature(game) : 0);

test('perfect play reaches the stop, and the hottest part never does better', () =>
  always(40, fc.array(fc.oneof(hotGames, games), { minLength: 2, maxLength: 3 }), async (parts) => {
    const play = await ask('hottestPlay', parts.map(named).join(' + '));
    for (const [player, sign] of [
      ['left', 1],
      ['right', -1],
    ]) {
      const { hottest, perfect } = play[player];
      await assertEqual(perfect.stop, `${plain.stopOfParts(parts, sign)}`);
      const losses = hottest.moves.map(({ loss = '0' }) => loss).join(' + ') || '0';
      await assertEqual(perfect.stop, `${hottest.stop} ${sign > 0 ? '+' : '-'} (${losses})`);
      const [first] = hottest.moves;
      if (first) assert.equal(plain.temperature(parts[first.part]), Math.max(...parts.map(heatOf)));
    }
  }));

test('the hottest part fails where a threat should be made first', async () => {
  const { parts, left, right } = await ask('hottestPlay', '{2|-2} + {9|1||0}');
  assert.deepEqual(
    parts.map(({ temperature }) => temperature),
    ['2', '1'],
  );
  assert.deepEqual([parts[0].left, parts[0].right], [['{4|0}'], ['{4|0}']]);
  assert.deepEqual([left.hottest.stop, left.perfect.stop, left.hottest.moves[0].loss], ['2', '3', '1']);
  assert.equal(right.hottest.stop, right.perfect.stop);
});

test('an operation that is not defined says why', async () => {
  for (const [position, id, words] of [
    ['atomic_weight(1)', 'no-atomic-weight', /not infinitesimal/],
    ['atomic_weight({1|0})', 'no-atomic-weight', /stops are 1 and 0/],
    ['cool(+-1, *)', 'tax-not-a-number', /\* is not one/],
    ['cool(+-1, -1)', 'negative-tax', /heat/],
    ['nim_product(6, *21)', 'not-a-nimber', /6 is not one/],
    ['cool(+-1)', 'operands-expected', /2 games/],
    ['freeze(1, 2)', 'operands-expected', /1 game in/],
    ['heat', 'operands-expected', /heat\(\^, 2\)/],
    ['^<0>', 'power-of-up', /start at 1/],
  ])
    await assert.rejects(engine.evaluate(position), { id, message: words }, position);
});

test('large operands are answered by a theorem or refused, and nothing overflows', async () => {
  assert.equal(await valueOf('cool(^1000000000000 + 5, 1/2^900)'), '5');
  assert.equal(await valueOf('atomic_weight(v1000000000000*77)'), '-1000000000000');
  assert.equal(await valueOf('overheat(10^15 + 1, 1*, 1)'), '1000000000000001*');
  assert.equal(await valueOf('*3 : *1000000'), '*1000003');
  assert.equal(await valueOf(`${'freeze('.repeat(199)}+-1${')'.repeat(199)}`), '*');
  assert.equal(await valueOf(`${'('.repeat(16)}1${' : 1)'.repeat(16)}`), '17');
  for (const position of [
    'heat(^1000000, 1)',
    'overheat(1/2^9000, 1, 1)',
    '* : 1000',
    '1 : 10^9',
    '*9000 : 1',
  ])
    await assert.rejects(ask('thermograph', position), { code: 'limit' }, position);
});

test('a position with operations is written so that it reads back', async () => {
  for (const [typed, text] of [
    ['1:-1', '1 : -1'],
    ['2 - 1:3 + -1:2', '2 - (1 : 3) + (-1 : 2)'],
    ['-(1:3)', '-(1 : 3)'],
    ['{(1+*):^,Cool(+-2,1)|0}', '{(1 + *) : ^,cool(+-2, 1)|0}'],
    ['AtomicWeight(0|*) - 1↑²∗', 'atomic_weight({0|*}) + (-1v<2>*)'],
  ]) {
    for (const each of [typed, text]) assert.equal((await ask('describePosition', each)).text, text);
    await assertEqual(typed, text);
  }
});

test('the summary wins by a move that the working keeps', async () => {
  const { left, right } = await ask('valueSummary', '{-3,1/2,7|-6,-2,0}');
  assert.deepEqual([left.move.text, right.move.text], ['7', '-6']);
  assert.equal((await ask('valueSummary', '{0,1/2,3|9}')).left.move.text, '3');
  await always(100, trees([...scores, star(1), UP], 2), async (game) => {
    const { move } = (await ask('valueSummary', written(game))).left;
    const survivors = canonical(game).L.filter(
      (x) => game.L.some((y) => canonical(y) === x) && plain.atMost(ZERO, x),
    );
    const names = await Promise.all(survivors.map((option) => valueOf(named(option))));
    if (names.length > 0) assert.ok(names.includes(move.value), written(game));
  });
});
