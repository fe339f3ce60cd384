// The marking of homework, through the built package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { engine } from './support.mjs';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

test('what students type is marked by its meaning', async () => {
  const faults = [];
  let question;
  const marks = new Map();
  for (const line of `${sample('answers.txt')}${sample('more-answers.txt')}`.split('\n')) {
    if (line === '' || line.startsWith('#')) continue;
    if (line.startsWith('{')) {
      question = JSON.parse(line);
      continue;
    }
    const [, verdict, mistake, answers] = /^(\w+) ?([\w-]*): (.*)$/.exec(line);
    for (const answer of answers.replaceAll('⏎', '\n').split(' ¦ ')) {
      const marking = await engine.check(question, answer);
      const preview = await engine.call('readAnswer', { question, answer });
      const { reading, feedback, cause } = marking;
      assert.deepEqual(
        [preview.reading, preview.problem, preview.cause],
        [reading, reading ? undefined : feedback, cause],
      );
      const key = JSON.stringify([question, marking.reading]);
      assert.equal(marks.get(key) ?? marking.credit, marking.credit, `${key} is marked in two ways`);
      marks.set(key, marking.credit);
      assert.equal(marking.credit === 1, marking.verdict === 'correct');
      const found = marking.verdict === 'unsimplified' && marking.credit === 0 ? 'unworked' : marking.verdict;
      assert.equal(marking.credit === 0.5, found === 'unsimplified');
      if (found !== verdict || (mistake && marking.mistake?.id !== mistake)) {
        faults.push(`${JSON.stringify(question)} ${answer}: ${JSON.stringify(marking)}`);
      }
    }
  }
  assert.deepEqual(faults, []);
});

test('answers read alike just when they mean the same', async () => {
  const many = Array.from({ length: 30 }, (_, i) => i).join(', ');
  for (const [question, ...meanings] of [
    [{ ask: 'move', position: 'nim(1,2,3)' }, ['none', 'None', 'none.', 'no move'], ['3 -> 2', '(1,2,2)']],
    [{ ask: 'moves', position: 'nim(5,6)' }, ['5->1; 6->2', '6->2, 5->1, 6->2'], ['5->1']],
    [{ ask: 'move', position: 'sub{1,2}(9) + sub{2,3}(9)' }, ['(7,9)'], ['(9,7)']],
    [{ ask: 'value', position: '{2|3}' }, ['5/2', '2.5'], ['10/4'], ['{0,*|0}', '{*, 0 | 0}']],
    [
      { ask: 'play', position: 'nim(2,3)' },
      ['nim(2,2)\nnim(2,0)\nnim(0,0)'],
      ['nim(2,1)\nnim(2,0)\nnim(0,0)'],
    ],
    [
      { ask: 'p-positions', rule: 'sub{1,2}' },
      ['3k', '0 or 3 mod 6'],
      [`${many}, 40 mod 50`],
      [`${many}, 41 mod 50`],
    ],
  ]) {
    const all = new Set();
    for (const answers of meanings) {
      const readings = new Set();
      for (const answer of answers) readings.add((await engine.check(question, answer)).reading);
      assert.ok(readings.size === 1 && !readings.has(undefined), answers.join(' | '));
      all.add(...readings);
    }
    assert.equal(all.size, meanings.length, JSON.stringify(question));
  }
});

test('a question compares what the engine compares', async () => {
  const question = { ask: 'compare', a: 'wythoff(2000,2001)', b: 'wythoff(2001,2000)' };
  assert.equal((await engine.check(question, '=')).verdict, 'correct');
  assert.equal((await engine.call('solve', { question })).key, '=');
});

// Posted sheets hang on these. A change that breaks this test changes students' questions under them.
const frozen = JSON.parse(sample('variants.json'));

test('a seed gives the same question for ever', async () => {
  for (const { template, variants } of frozen) {
    for (const [seed, fields] of Object.entries(variants)) {
      const { question } = await engine.call('pose', { template, seed });
      assert.deepEqual(question, { ...question, ...fields });
    }
  }
});

test('each variant’s key is correct, alone and in a batch, and a key from another is not always', async () => {
  const templates = frozen.map(({ template }) => template);
  const submissions = [];
  for (const [index, template] of templates.entries()) {
    for (let student = 0; student < 12; student++) {
      const seed = `student ${student}`;
      const { question } = await engine.call('pose', { template, seed });
      const { key, hints, steps } = await engine.call('solve', { question });
      assert.ok(hints.length > 1 && steps.length > 0, JSON.stringify(question));
      assert.equal(
        (await engine.check(question, key)).verdict,
        'correct',
        `${JSON.stringify(question)}: ${key}`,
      );
      submissions.push({ template: index, seed, answer: key });
    }
  }
  const marked = await engine.call('checkAll', { templates, submissions });
  assert.deepEqual(new Set(marked.map(({ verdict }) => verdict)), new Set(['correct']));

  const copied = submissions.map((each) => ({ ...each, answer: submissions[each.template * 12].answer }));
  const copies = await engine.call('checkAll', { templates, submissions: copied });
  for (const [index, template] of templates.entries()) {
    const own = copies.slice(index * 12, index * 12 + 12);
    assert.ok(
      own.some(({ verdict }) => verdict !== 'correct'),
      JSON.stringify(template),
    );
  }
});

test('in every game, the keys of moves, outcomes and whole games are correct', async () => {
  for (const { example, impartial } of await engine.call('rulesets', {})) {
    // Two moves make the example smaller, unless they end it.
    let position = example;
    for (const player of ['left', 'right']) {
      const to = (await engine.call('legalMoves', { position, player })).moves[0]?.to ?? position;
      if (!(await engine.call('legalMoves', { position: to })).winner) position = to;
    }
    const { outcome } = await engine.evaluate(position);
    const player = outcome === 'R' ? 'right' : 'left';
    for (const ask of ['outcome', 'move', 'moves', 'play', impartial ? 'grundy' : 'value']) {
      const question = { ask, position, player };
      const { key } = await engine.call('solve', { question });
      assert.equal((await engine.check(question, key)).verdict, 'correct', `${ask} ${position}: ${key}`);
    }
    const winning = new Set((await engine.winningMoves(position, { player })).map(({ to }) => to));
    for (const { to, words } of (await engine.call('legalMoves', { position, player })).moves.slice(0, 20)) {
      for (const answer of [to, words]) {
        const { verdict } = await engine.check({ ask: 'move', position, player }, answer);
        assert.equal(verdict, winning.has(to) ? 'correct' : 'incorrect', `${position}: ${answer}`);
      }
    }
  }
});

test('feedback and hints do not hold the answer', async () => {
  for (const [question, wrong] of [
    [{ ask: 'nim-sum', set: '700, 99' }, '799'],
    [{ ask: 'preperiod', rule: 'kayles' }, '3'],
    [{ ask: 'period', rule: 'dawson_kayles' }, '5'],
    [{ ask: 'value', position: '{1/4|1/2}' }, '5/16'],
  ]) {
    const { key, hints } = await engine.call('solve', { question });
    const { verdict, feedback } = await engine.check(question, wrong);
    assert.equal(verdict, 'incorrect');
    for (const text of [feedback, ...hints]) assert.ok(!text.includes(key), text);
  }
});

test('a losing move is answered by the reply that refutes it', async () => {
  const { feedback } = await engine.check({ ask: 'move', position: 'nim(9,5)' }, '9 -> 7');
  assert.match(feedback, /take 2 from the heap of 7, leaving 5/);
  // Taking the 7 down to 3 would also refute this, but it is the very move that was asked for.
  const discreet = await engine.check({ ask: 'move', position: 'nim(9,5,6)' }, '9 -> 7');
  assert.match(discreet.feedback, /from the heap of 5, leaving 1/);
});

test('a faulty question rejects with its field, and fails alone in a batch', async () => {
  for (const [question, code, argument] of [
    [{ ask: 'riddle' }, 'unsupported', 'ask'],
    [{ ask: 'move' }, 'syntax', 'position'],
    [{ ask: 'mex', set: [-1] }, 'syntax', 'set'],
    [{ ask: 'values', rule: 'nim', count: 1e6 }, 'limit', 'count'],
    [{ ask: 'grundy', position: '{1|0}' }, 'unsupported', 'position'],
    [{ ask: 'grundy', position: 'nim(3)', misere: true }, 'unsupported', 'misere'],
    [{ ask: 'period', rule: 'sub{squares}' }, 'unsupported', 'rule'],
    [{ ask: 'labels', graph: 'a -> b -> a' }, 'unsupported', 'graph'],
    [{ ask: 'play', position: '-1' }, 'unsupported', 'position'],
    [{ ask: 'play', position: 'sub{1,2}(1000000)' }, 'unsupported', 'position'],
    [{ ask: 'example', value: '1/2', game: 'nim' }, 'unsupported', 'value'],
  ]) {
    await assert.rejects(engine.check(question, '1'), { code, argument }, JSON.stringify(question));
  }
  const marked = await engine.call('checkAll', {
    templates: [{ ask: 'move' }, { ask: 'mex', set: '0' }],
    submissions: [0, 1, 2].map((template) => ({ template, seed: '', answer: '1' })),
  });
  assert.deepEqual(
    marked.map((each) => each.verdict ?? typeof each.error),
    ['string', 'correct', 'string'],
  );
});

test('the teacher’s wording repeats named slots, and keeps other brackets', async () => {
  const template = {
    ask: 'grundy',
    position: 'nim([n=7..7])',
    prompt: 'Heaps of [n] and [2n+1] [see 1..2] [3]',
  };
  assert.equal(
    (await engine.call('pose', { template, seed: '' })).prompt,
    'Heaps of 7 and 15 [see 1..2] [3]',
  );
});

test('the teacher’s wording comes with the usual statement, and its unknown slots fail only a survey', async () => {
  const template = { ask: 'grundy', position: 'nim([n=7..7])' };
  assert.equal((await engine.call('pose', { template, seed: '' })).statement, undefined);
  for (const slot of ['[m]', '[2m + 1]', '[3..9]', '[k=1..4]', '[4 or 5]']) {
    const worded = { ...template, prompt: `Solve ${slot}` };
    const { prompt, statement } = await engine.call('pose', { template: worded, seed: '' });
    assert.deepEqual([prompt, statement], [worded.prompt, 'What is the Grundy value of nim(7)?']);
    await assert.rejects(engine.call('survey', { template: worded }), { code: 'syntax', argument: 'prompt' });
  }
  const prompt = 'A heap of [n], or [n + 1] [2 marks] [0, 1] [3]';
  assert.equal((await engine.call('survey', { template: { ...template, prompt } })).satisfied, 1);
});

test('an answer that is too large to judge is not marked', async () => {
  const { verdict, credit, reading } = await engine.check(
    { ask: 'value', position: '1' },
    'domineering(9x9)',
  );
  assert.deepEqual([verdict, credit, typeof reading], ['unmarked', 0, 'string']);
});
