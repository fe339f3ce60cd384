// What an engine has cached never changes a result, a verdict or a refusal.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createEngine } from '../../dist/index.js';
import { engine } from './support.mjs';

const example = (game, answer) => ['check', { question: { ask: 'example', value: '0', game }, answer }];

/** Each is near some limit, and has a neighbour whose work it could borrow. */
const CALLS = [
  example('domineering', 'domineering(5x5)'),
  example('domineering', 'domineering(5x6)'),
  example('0.007', '1000000'),
  ['evaluate', { position: 'domineering(5x5)' }],
  ['evaluate', { position: 'domineering(4x6)' }],
  ['chooseMove', { position: 'domineering(5x6)', seed: 'a' }],
  ['chooseMove', { position: 'domineering(4x6)', seed: 'a' }],
  ['period', { rule: '0.56', maxHeap: 1_000_000 }],
  ['heapValue', { rule: '0.56', heap: '1000000000000' }],
  ['evaluate', { position: 'kayles(25,20)', misere: true }],
  ['misereRow', { rule: 'kayles', count: 30 }],
  ['evaluate', { position: 'Tiny(2) + *100' }],
  ['winningMoves', { position: 'clobber(3x4) - domineering(3x4)' }],
];

const reply = (asked, [name, args]) => asked.call(name, args).catch(({ id, message }) => ({ id, message }));

async function inFreshEngine(call) {
  const fresh = await createEngine();
  return reply(fresh, call).finally(() => fresh.close());
}

test('calls in a shuffled order, some at once, give what each gives in a fresh engine', async () => {
  const wanted = new Map();
  for (const call of CALLS) wanted.set(call, await inFreshEngine(call));
  assert.deepEqual(
    CALLS.slice(0, 3).map((call) => wanted.get(call).verdict),
    ['correct', 'unmarked', 'unmarked'],
  );
  const again = [...CALLS, ...CALLS.slice(0, 2)];
  const [order] = fc.sample(fc.shuffledSubarray(again, { minLength: again.length }), {
    seed: 13,
    numRuns: 1,
  });
  for (let size = 1; order.length > 0; size = 4 - size) {
    const calls = order.splice(0, size);
    const replies = await Promise.all(calls.map((call) => reply(engine, call)));
    assert.deepEqual(
      replies,
      calls.map((call) => wanted.get(call)),
    );
  }
});

test('a batch marks each answer as it would be marked alone', async () => {
  const [, { question }] = example('clobber');
  const answers = ['clobber(4x5)', 'clobber(3x4)', 'clobber(4x5)'];
  const submissions = answers.map((answer) => ({ template: 0, seed: '', answer }));
  const marks = await engine.call('checkAll', { templates: [question], submissions });
  assert.deepEqual(marks[0], marks[2]);
  assert.equal(marks[0].verdict, 'unmarked');
  assert.deepEqual(marks[1], await engine.check(question, answers[1]));
});
