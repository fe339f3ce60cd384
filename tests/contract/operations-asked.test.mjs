// Cooling, weights and ordinal sums as homework, and as the facts of a lesson.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { findFacts } from '../../web/src/state/lessons/facts.ts';
import { engine } from './support.mjs';

const COOL = { ask: 'cool', position: '{7|3||-2}', by: '1' };
const WEIGHT = { ask: 'atomic-weight', position: '{^|*} + ^' };
const ORDINAL = { ask: 'ordinal-sum', a: '{-1|1}', b: '1' };
const REDUCED = { ask: 'reduced', position: '{2*,{3|2}|-1^}' };

/** Each answer with its verdict, or with the id of its mistake. */
const MARKED = [
  [
    { ask: 'temperature', position: '{4|1}' },
    { 't(G) = 1.5': 'correct', 't(G) = 3/2': 'correct', 't(G) = (4 - 1)/2': 'unsimplified' },
  ],
  [
    { ask: 'mean', position: '{4|1}' },
    { 'm(G) = 5/2': 'correct', 't(G) = 5/2': 'unreadable' },
  ],
  [
    { ask: 'left-stop', position: '{4|1}' },
    { 'LS(G) = 4': 'correct', 'L(G) = 4': 'correct', 'R(G) = 4': 'unreadable' },
  ],
  [{ ask: 'heat', position: '1/2', by: '1' }, { '{1|0}': 'other-measure' }],
  [
    COOL,
    {
      '{5|3||-1}': 'correct',
      'G_t = {{5|3}|-1}': 'correct',
      '{{6|2}|-1}': 'top-level-only',
      '{{6|4}-1|-2+1}': 'unsimplified',
      'cool({7|3||-2}, 1)': 'unreadable',
      'cool({7|3||-2}, 1) = {5|3||-1}': 'correct',
      'cool({5|3||-1}, 0)': 'unreadable',
      '{7|3||-2}': 'other-measure',
      '{9|3||-3}': 'players-swapped',
    },
  ],
  [
    { ask: 'cool', position: '{4|1}', by: '3' },
    { '5/2': 'correct', 2: 'frozen-at-wrong-tax' },
  ],
  [
    { ask: 'freeze', position: '{4|1}' },
    { '5/2*': 'correct', '2.5 + *': 'correct', '5/2': 'frozen-at-wrong-tax' },
  ],
  [
    { ask: 'heat', position: '^', by: '2' },
    { '{2||0|-4}': 'correct', '{2|-2*}': 'top-level-only' },
  ],
  [
    { ask: 'overheat', position: '1/4', from: '1', to: '1' },
    { '{1||0|-1}': 'correct', '1/4': 'other-measure' },
  ],
  [
    REDUCED,
    {
      '{3|2||-1}': 'correct',
      '{1,{3|2}|-1}': 'unsimplified',
      '{2,{3|2}|-1}': 'not-canonical',
      '{3|2||-1*}': 'not-canonical',
      0: 'incorrect',
    },
  ],
  [
    WEIGHT,
    {
      2: 'correct',
      'aw(G) = 2': 'correct',
      'the atomic weight is two': 'correct',
      '-2': 'players-swapped',
      1: 'remote-star-ignored',
    },
  ],
  [{ ask: 'atomic-weight', position: '^*' }, { '1, so the first player wins': 'correct' }],
  [
    { ask: 'atomic-weight', position: 'nim(3)' },
    { 0: 'correct', 3: 'incorrect' },
  ],
  [ORDINAL, { '1/2': 'correct', '{-1|1} : 1 = 1/2': 'correct', '{-1|1} : 1': 'unreadable', 1: 'incorrect' }],
  [
    { ask: 'ordinal-sum', a: '*', b: '2' },
    {
      '^[2]*': 'correct',
      '{0,^*|0}': 'correct',
      '↑ + ↑² + ∗': 'correct',
      '^[3] - ^<3> + *': 'unsimplified',
      '2*': 'ordinary-sum',
    },
  ],
  [
    { ask: 'value', position: 'nim_product(*2, *3)' },
    { '*': 'correct', 'nim_product(*3, *2)': 'unreadable' },
  ],
  [
    { ask: 'value', position: '{0|1}' },
    { '1 : -1': 'unreadable', 'G: 1/2': 'correct' },
  ],
  [{ ask: 'example', value: '1/2' }, { 'cool(1/2, 0)': 'unreadable' }],
  [
    { ask: 'move', position: '* : 2' },
    { 0: 'correct', '* : 1': 'losing-move' },
  ],
];

test('answers are marked, and the usual mistakes are named', async () => {
  const faults = [];
  for (const [question, answers] of MARKED) {
    for (const [answer, expected] of Object.entries(answers)) {
      const { verdict, mistake, feedback } = await engine.check(question, answer);
      if (![verdict, mistake?.id].includes(expected))
        faults.push(`${question.ask}: ${answer}: ${verdict}: ${feedback}`);
    }
  }
  assert.deepEqual(faults, []);
});

test('a seed gives the same question for ever, with a key that is correct and a working', async () => {
  const frozen = JSON.parse(
    readFileSync(new URL('samples/operation-variants.json', import.meta.url), 'utf8'),
  );
  for (const { template, variants } of frozen) {
    for (const [seed, fields] of Object.entries(variants)) {
      const { question } = await engine.call('pose', { template, seed });
      assert.deepEqual(question, fields);
      const { key, steps } = await engine.call('solve', { question });
      assert.equal((await engine.check(question, key)).verdict, 'correct');
      assert.ok(steps.at(-1).endsWith(`= ${key}.`), steps.at(-1));
    }
  }
});

test('a question that has no answer is refused at the field that is at fault', async () => {
  const pose = (template) => engine.call('pose', { template, seed: '' });
  await assert.rejects(pose({ ...COOL, by: '*' }), { id: 'tax-not-a-number', argument: 'by' });
  await assert.rejects(pose({ ...COOL, by: '' }), { id: 'missing-argument', argument: 'by' });
  await assert.rejects(pose({ ...WEIGHT, position: '1' }), { id: 'no-atomic-weight', argument: 'position' });
});

test('the brackets of an uptimal are no slot', async () => {
  const drawn = async (position) =>
    (await engine.call('pose', { template: { ask: 'value', position }, seed: '' })).question.position;
  assert.equal(await drawn('^[3] + v[[n=2..2]] + ↑[[n]]'), '^[3] + v[2] + ↑[2]');
  assert.equal(await drawn('^[3..3]'), '^3');
});

test('a lesson may state each quantity, in any spelling', async () => {
  const claims = {
    'temperature {4|1}': '1.5',
    'mean {4|1}': '2 1/2',
    'left-stop {4|1}': '4',
    'right-stop {4|1}': '1',
    'freeze {4|1}': '5/2 + *',
    'reduced {1*|^}': '{1|0}',
    'atomic-weight clobber("xxxxo")': '3',
    'remote-star v*': '<',
    'name {^|*}': '^[2]',
    'hottest {2|-2} + {9|1||0}': '2',
    'hottest-right {2|-2} + {0||-1|-9}': '-2',
  };
  const facts = Object.entries(claims).map(([question, claim], line) => ({ question, claim, line }));
  assert.deepEqual((await findFacts(facts, engine)).problems, []);
  const { problems } = await findFacts([{ question: 'atomic-weight ^', claim: '2', line: 1 }], engine);
  assert.match(problems[0], /is 1, not 2/);
});
