import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { shelves } from '../../web/src/page/gallery-games.ts';
import { findFacts } from '../../web/src/state/lessons/facts.ts';
import { readLesson } from '../../web/src/state/lessons/lesson.ts';
import { engine } from './support.mjs';

for (const file of readdirSync('web/lessons')) {
  test(`the engine agrees with every fact in ${file}`, async () => {
    const { facts, steps } = readLesson(readFileSync(`web/lessons/${file}`, 'utf8'));
    assert.ok(facts.length >= 3);
    assert.deepEqual((await findFacts(facts, engine)).problems, []);
    assert.deepEqual([steps[0].label, steps.at(-1).label], ['Play', 'Check yourself']);
  });
}

test('a false claim, and a period with no proof, are reported with their lines', async () => {
  const { facts } = readLesson('# T\n## S\n<!-- check: value {-2|2} is -1 -->\n`= period sub{squares}`');
  assert.deepEqual((await findFacts(facts, engine)).problems, [
    'Line 3: “value {-2|2}” is 0, not -1.',
    'Line 4: “period sub{squares}”: This rule has no proved period.',
  ]);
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
