import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { spoken, typeset } from '../../web/src/views/typeset.ts';
import { engine } from './support.mjs';

const ask = (name, position, more) => engine.call(name, { position, ...more });
const valueOf = async (position) => (await engine.evaluate(position)).value;
const descent = (birth) => (birth ? [birth, ...descent(birth.children.find(({ day }) => day))] : []);

const leaves = [
  '0',
  '1',
  '-2',
  '10',
  '1/2',
  '-3/4',
  '5/4',
  '*',
  '*2',
  '^',
  'v',
  '^^*',
  'v3',
  '+-1',
  'Tiny(2)',
];
const { game } = fc.letrec((tie) => ({
  game: fc.oneof({ maxDepth: 2 }, fc.constantFrom(...leaves), tie('braces')),
  side: fc.array(tie('game'), { maxLength: 3 }),
  braces: fc.tuple(tie('side'), tie('side')).map(([left, right]) => `{${left}|${right}}`),
}));
const sums = fc.tuple(game, fc.constantFrom(...leaves)).map(([a, b]) => `${a} - (${b})`);
const always = (games, check) => fc.assert(fc.asyncProperty(games, check), { seed: 5, numRuns: 120 });

test('a value reads back as itself, in ASCII and as typeset', () =>
  always(sums, async (position) => {
    const value = await valueOf(position);
    assert.equal(await valueOf(value), value);
    assert.equal(await valueOf(typeset(value)), value);
  }));

test('typesetting leaves boards and names alone', () => {
  assert.equal(typeset('{1/2^*,v3|+-11/2}'), '{½↑∗,3·↓ | ±11/2}');
  assert.equal(typeset('hackenbush("B0-1|v") - domineering(2x3)'), 'hackenbush("B0-1|v") − domineering(2×3)');
  assert.equal(spoken('{^*|-2}'), 'open brace up star bar minus 2 close brace');
});

test('the summary names a move that wins, exactly for the players who can', () =>
  always(sums, async (position) => {
    const { outcome, left, right } = await ask('valueSummary', position);
    assert.equal('PRLN'[2 * left.wins + right.wins], outcome);
    if (left.wins) assert.match(await engine.compare(left.move.text, '0'), /^[=>]$/);
    if (right.wins) assert.match(await engine.compare(right.move.text, '0'), /^[=<]$/);
  }));

test('every line of the working equals the game', () =>
  always(sums, async (position) => {
    const { steps, names, value } = await ask('valueWorking', position);
    assert.equal(names[value], await valueOf(position));
    for (const { left, right } of steps) {
      const form = `{${left.map((id) => names[id])}|${right.map((id) => names[id])}}`;
      assert.equal(await valueOf(form), names[value]);
    }
  }));

test('the descent ends at the value, and nothing before it fits', () =>
  always(game, async (position) => {
    const { low, high, births } = await ask('numberLine', position);
    const { value, facts } = await ask('valueSummary', position);
    assert.equal(births !== undefined, facts.kind === 'number');
    const fits = ({ at }) =>
      (!low || at > low.at || (low.included && at === low.at)) &&
      (!high || at < high.at || (high.included && at === high.at));
    const fitting = descent(births).filter(fits);
    assert.deepEqual(
      fitting.map(({ text, day }) => [text, day]),
      births ? [[value, facts.birthday]] : [],
    );
  }));

test('pictures keep their shape when the numbers are too long for a double', async () => {
  const { births } = await ask('numberLine', '{0|1/2^2000}', { days: 3 });
  assert.deepEqual(
    descent(births).map(({ at, day }) => [at, day]),
    [
      [0.75, '2000'],
      [0.25, '2001'],
      [0, '2002'],
    ],
  );
  for (const position of ['10^400 +- 1/2^2000', '+-10^400']) {
    const [foot, top] = (await ask('thermograph', position)).left;
    assert.ok(foot.score.at >= 1 && foot.score.at < 2, position);
    assert.deepEqual([top.score.at, top.tax.at], [0, foot.score.at]);
  }
});

test('a thermograph bends where an option stops being hot', async () => {
  const { left, right } = await ask('thermograph', '{6|3||0|-2}');
  const corners = (wall) => wall.map(({ score, tax }) => `${score.text}@${tax.text}`).join(' ');
  assert.equal(corners(left), '3@0 3@3/2 7/4@11/4');
  assert.equal(corners(right), '0@0 0@1 7/4@11/4');
});

test('a game tree draws mirror images once, and says where it is cut off', async () => {
  const small = await ask('gameTree', 'domineering(2x2)');
  assert.deepEqual(
    small.map(({ value }) => value),
    ['+-1', '1', '-1', '0', '0'],
  );
  assert.ok(small.every(({ whole }) => whole));
  for (const position of ['1000000', 'nim(1000)', 'domineering(4x4)']) {
    const large = await ask('gameTree', position);
    assert.ok(large.length > 1 && large.length <= 60 && large.some(({ whole }) => !whole), position);
  }
});

test('a game with too many options for the working still has a summary', async () => {
  await assert.rejects(ask('valueWorking', 'nim(1000000)'), { code: 'limit' });
  assert.equal((await ask('valueSummary', '*1000 + 1000000000000')).value, '1000000000000*1000');
});

test('100,000 nested braces are refused, and 200 levels of a hot game are not', async () => {
  await assert.rejects(engine.evaluate('{'.repeat(100_000)), { code: 'limit' });
  let deep = '0';
  for (let level = 1; level <= 200; level++) deep = `{${level * level}|${deep}}`;
  assert.equal(await valueOf(`${deep} + * + 1/2 - ${deep}`), '1/2*');
  assert.equal(await engine.compare(`${deep} + ^`, deep), '>');
  assert.equal((await ask('valueSummary', deep)).facts.leftStop, '40000');
});
