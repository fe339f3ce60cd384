import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { shelves } from '../../web/src/views/gallery-games.ts';
import { findFacts } from '../../web/src/state/lessons/facts.ts';
import { readLesson } from '../../web/src/state/lessons/lesson.ts';
import { engine } from './support.mjs';

for (const file of readdirSync('web/lessons').filter((each) => each.endsWith('.md'))) {
  test(`the engine agrees with every fact in ${file}`, async () => {
    const { facts, steps, games } = readLesson(readFileSync(`web/lessons/${file}`, 'utf8'));
    assert.ok(facts.length >= 3);
    assert.deepEqual((await findFacts(facts, engine, { games })).problems, []);
    assert.deepEqual([steps[0].label, steps.at(-1).label], ['Play', 'Check yourself']);
  });
}

test('genera, Smith’s values and nim-products are facts', async () => {
  const checks = [
    'genus kayles(5) is 4^{1464}',
    'genera kayles to 2 is 0^120 1^031 2^20',
    'tameness grundy(13) is wild',
    'first-wild dawson_kayles is 10',
    'first-wild sub{1,2} is none',
    'smith a -> a, t is a=inf(0), t=0',
    'tokens a a on a -> a, t is D',
    'nim-product 6 21 is 104',
    'genus nim(2) is 2^02',
  ];
  const { facts } = readLesson(`# T\n## S\n<!-- check: ${checks.join('; ')} -->\n\`= genus nim(8)\``);
  const { problems, answers } = await findFacts(facts, engine);
  assert.deepEqual(problems, ['Line 3: “genus nim(2)” is 2^20, not 2^02.']);
  assert.equal(answers.get('genus nim(8)'), '8⁸\u00a0¹⁰');
});

test('a false claim, and a period with no proof, are reported with their lines', async () => {
  const { facts } = readLesson('# T\n## S\n<!-- check: value {-2|2} is -1 -->\n`= period sub{squares}`');
  assert.deepEqual((await findFacts(facts, engine)).problems, [
    'Line 3: “value {-2|2}” is 0, not -1.',
    'Line 4: “period sub{squares}”: This rule has no proved period.',
  ]);
});

test('a guess is a fact only as far as it was compared, and a false one has its counterexample', async () => {
  const checks = [
    'formula n mod 3 for sub{1,2} to 50 is true',
    'condition a = b for wythoff to 9 is true',
    'condition n = 0 for nim to 999 is true',
  ];
  const { facts } = readLesson(`# T\n## S\n<!-- check: ${checks.join(';')} -->`);
  const { problems } = await findFacts(facts, engine);
  assert.equal(problems.length, 2);
  assert.match(problems[0], /is false at 1, 1, not true/);
  assert.match(problems[1], /up to 200/);
});

test('a value may be claimed in any spelling', async () => {
  const { facts } = readLesson('# T\n## S\n<!-- check: value {0|1} is ½; value nim(1,2) is ∗3 -->');
  assert.deepEqual((await findFacts(facts, engine)).problems, []);
});

test('0.161 and 0.36 first differ at heap 519', async () => {
  const [a, b] = await Promise.all(['0.161', '0.36'].map((rule) => engine.values(rule, 600)));
  assert.equal(
    a.findIndex((value, heap) => value !== b[heap]),
    519,
  );
});

test('the gallery shows every game, in a position that the reader can win', async () => {
  const games = shelves().flatMap((shelf) => shelf.games);
  const lost = [];
  for (const { position, misere } of games) {
    if (!'NL'.includes((await engine.evaluate(position, { misere })).outcome)) lost.push(position);
  }
  assert.deepEqual(lost, []);
  const missing = (await engine.call('rulesets', {})).filter(
    ({ name }) => !games.some(({ position }) => position.startsWith(`${name}(`)),
  );
  assert.deepEqual(
    missing.map(({ name }) => name),
    [],
  );
});
