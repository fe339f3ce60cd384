// Formulas, keys, parts, controls and the teacher's voice, through the built package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gather } from '../../scripts/lib/catalogue/gather.ts';
import { engine } from './support.mjs';

const pose = (template, seed = '', part = undefined) => engine.call('pose', { template, seed, part });
const solve = (question) => engine.call('solve', { question });
const verdictOf = async (question, answer) => (await engine.check(question, answer)).verdict;
const frozen = JSON.parse(readFileSync(new URL('samples/more-variants.json', import.meta.url), 'utf8'));

test('a seed gives the same question for ever, and its key is correct', async () => {
  for (const { template, part, variants } of frozen) {
    await engine.call('survey', { template });
    for (const [seed, fields] of Object.entries(variants)) {
      const { question } = await pose(template, seed, part);
      assert.deepEqual(question, fields);
      const { key, steps } = await solve(question);
      if (question.ask === 'written') continue;
      assert.ok(steps.length > 0);
      const submissions = [{ template: 0, part, seed, answer: key }];
      const [marking] = await engine.call('checkAll', { templates: [template], submissions });
      assert.equal(marking.verdict, 'correct', `${JSON.stringify(question)}: ${key}`);
    }
  }
});

test('a guess is checked on a stated range, with the smallest counterexample and no claim of proof', async () => {
  const question = { ask: 'formula', rule: 'game{(x, y) -> (x - k, y) or (x, y - k)}' };
  assert.match((await pose(question)).wanted, /x from 0 to 128 and y from 0 to 128/);
  assert.match(
    (await engine.check(question, 'x xor y')).feedback,
    /agrees up to x = 128, y = 128.*not a proof/,
  );
  assert.match(
    (await engine.check(question, 'abs(x - y)')).feedback,
    /x = 1, y = 2 the formula gives 1, but the value is 3/,
  );
});

test('the key of a guess is the teacher’s, or one that is found, or none', async () => {
  for (const rule of [
    'sub{2,4,7}',
    'allbut{1,2}',
    'sub{2,5,7}',
    'game{n -> n - k where k is even; 1 -> 0}',
  ]) {
    for (const ask of ['formula', 'condition']) {
      const { key } = await solve({ ask, rule });
      assert.equal(await verdictOf({ ask, rule }, key), 'correct', `${ask} ${rule}: ${key}`);
    }
  }
  assert.equal((await solve({ ask: 'formula', rule: 'wythoff' })).key, '');
  assert.equal((await solve({ ask: 'condition', rule: 'sub{1}', key: '2 divides n' })).key, '2 divides n');
});

test('tables and counts agree with the definition', async () => {
  const known = new Map();
  const value = (a, b) => {
    if (!known.has(`${a},${b}`)) {
      const options = [];
      for (let k = 1; k <= Math.max(a, b); k++) {
        if (k <= a) options.push(value(a - k, b));
        if (k <= b) options.push(value(a, b - k));
        if (k <= a && k <= b) options.push(value(a - k, b - k));
      }
      known.set(
        `${a},${b}`,
        [...Array(options.length + 1).keys()].find((n) => !options.includes(n)),
      );
    }
    return known.get(`${a},${b}`);
  };
  const table = { ask: 'table', rule: 'wythoff', from: '2, 3', count: '4x6' };
  const { control, cells } = await pose(table);
  const entries = control.rows.flatMap((a) => control.columns.map((b) => value(+a, +b)));
  assert.equal(await verdictOf(table, entries.join(' ')), 'correct');
  const { cell, lookAt } = await engine.check(table, entries.with(7, 99).join(' '));
  assert.deepEqual(
    [cell, ...lookAt].map((index) => cells[index]),
    ['(3, 4)', '(2, 3)', '(2, 4)', '(3, 3)'],
  );
  for (const wanted of [0, 1, 4]) {
    const count = { ask: 'count', rule: 'wythoff', from: '2, 3', to: '5, 8', value: `${wanted}` };
    assert.equal((await solve(count)).key, `${entries.filter((entry) => entry === wanted).length}`);
  }
});

test('a key is a formula in the slots', async () => {
  const keyOf = async (template) =>
    (await solve((await pose({ slots: '[n=-3..-3] [a=4..4]', prompt: '?', ...template })).question)).key;
  assert.equal(await keyOf({ ask: 'number', key: '[n]^2 + 2[a]' }), '17');
  assert.equal(await keyOf({ ask: 'number', key: 'a(a + 1)/n' }), '-20/3');
  assert.equal(await keyOf({ ask: 'true-false', key: 'a is even, n > 0' }), 'false');
  assert.equal(await keyOf({ ask: 'choice', options: '[n]\n[a]\n0', key: 'c where a is odd; a' }), '(A)');
});

test('parts share one draw that meets the conditions of each', async () => {
  const template = {
    slots: '[a=1..7] [b=1..7]',
    where: 'a < b',
    prompt: 'Heaps of [a], [b] and [c].',
    parts: [
      { ask: 'outcome', position: 'nim([a],[b],[c=1..7])', where: 'a P-position' },
      { ask: 'number', key: 'a + b + c', where: 'answer > 10', prompt: 'How many in all?' },
      { ask: 'written', prompt: 'Why [c]?' },
    ],
  };
  const seen = new Set();
  for (let student = 0; student < 12; student++) {
    const parts = await Promise.all([0, 1, 2].map((part) => pose(template, `${student}`, part)));
    const [a, b, c] = parts[0].question.position.match(/\d+/g).map(Number);
    assert.ok(a < b && (a ^ b) === c && a + b + c > 10);
    assert.equal(await verdictOf(parts[1].question, `${a + b + c}`), 'correct');
    assert.deepEqual([parts[2].stem, parts[2].prompt], [`Heaps of ${a}, ${b} and ${c}.`, `Why ${c}?`]);
    seen.add(parts[0].question.position);
  }
  assert.ok(seen.size > 3);
  await assert.rejects(pose(template, '', 3), { id: 'no-such-question' });
});

test('a faulty template names its field', async () => {
  for (const [template, argument] of [
    [{ ask: 'formula', rule: 'domineering' }, 'rule'],
    [{ ask: 'formula', rule: 'sub{1,2}', key: 'n mod 4' }, 'key'],
    [{ ask: 'table', rule: 'wythoff', count: 20 }, 'count'],
    [{ ask: 'table', rule: 'cutcake', count: 3 }, 'from'],
    [{ ask: 'count', rule: 'nim', from: 5, to: 4 }, 'to'],
    [{ ask: 'find', needs: 'G is P, H is P, G + H is N', game: 'nim' }, 'needs'],
    [{ ask: 'find', needs: 'G is tasty' }, 'needs'],
    [{ ask: 'number', key: '3' }, 'prompt'],
    [{ ask: 'number', key: 'm + 1', prompt: '?' }, 'key'],
    [{ ask: 'choice', options: 'a\nb', key: 'A, B', prompt: '?' }, 'key'],
    [{ ask: 'choice', options: 'a\na', key: 'A', prompt: '?' }, 'options'],
    [{ ask: 'outcome', position: 'nim(1)', hidden: true }, 'prompt'],
    [{ ask: 'play', position: 'nim(1)', hidden: true, prompt: '?' }, 'hidden'],
    [{ ask: 'outcome', position: 'nim(1)', ownHints: ['Look at [m].'] }, 'ownHints'],
    [
      {
        parts: [
          { ask: 'mex', set: '1' },
          { ask: 'move', position: 'nim([q])' },
        ],
      },
      'parts.1.position',
    ],
    [{ parts: [] }, 'parts'],
  ]) {
    await assert.rejects(engine.call('survey', { template }), { argument }, JSON.stringify(template));
  }
});

test('slots live beside Markdown and TeX', async () => {
  const text = String.raw`[see](https://example.org) $a[1] + b[k] + \left[x\right] + \sqrt[n]{[n+1]}$ \[n] ![a heap](position: nim([n]))`;
  const filled = text.replace('[n+1]', '8').replace('([n])', '(7)');
  const template = {
    ask: 'grundy',
    position: 'nim([n=7..7])',
    prompt: text,
    ownHints: [text],
    ownSolution: text,
  };
  await engine.call('survey', { template });
  const { prompt, question } = await pose(template);
  const { hints, steps } = await solve(question);
  assert.deepEqual([prompt, hints, steps], [filled, [filled], [filled]]);
});

test('what each control sends is read, in every game', async () => {
  const positions = [
    ...(await engine.call('rulesets', {})).map(({ example }) => example),
    'nim(3) + nim(5) + kayles(4) + {2|-1}',
    'game{name "Since → or"; about "Take one; or, because you can, two."; n -> n - 1 or n - 2}(5, 4)',
    'game{n -> a and b where a + b = n}(5) - game{Left: ".." -> "##"; Right: "." -> ""}("....")',
    'game{any order; (a, b) -> (x, y) where x + y = a}(4, 3) + *',
  ];
  for (const position of positions) {
    const { question, control, rules } = await pose({ ask: 'move', position, player: 'right' });
    assert.ok(rules.length > 0 && rules.every((game) => game.rules.length > 10), position);
    const { moves } = await engine.call('legalMoves', control);
    for (const answer of [
      ...moves.slice(0, 12).map(({ to }) => to),
      moves
        .slice(0, 3)
        .map(({ to }) => to)
        .join('\n'),
    ]) {
      const { reading } = await engine.call('readAnswer', { question, answer });
      assert.ok(reading, answer);
    }
    assert.notEqual((await engine.check(question, moves[0].to)).mistake?.id, 'illegal-move');
  }
  for (const template of [
    { ask: 'outcome', position: 'nim(2)' },
    { ask: 'outcome', position: 'nim(2)', letters: 'WL' },
    { ask: 'outcome', position: '-1', letters: 'WL' },
    { ask: 'compare', a: '*', b: '^' },
    { ask: 'choice', options: 'B\nA', key: 'B' },
    { ask: 'true-false', key: 'false' },
  ]) {
    const { question, control } = await pose(template);
    const verdicts = await Promise.all(control.choices.map(({ send }) => verdictOf(question, send)));
    assert.deepEqual(
      verdicts.filter((verdict) => verdict !== 'incorrect'),
      ['correct'],
    );
  }
});

test('a whole game of one’s own is marked', async () => {
  const question = { ask: 'play', position: 'game{n -> n - 1; n -> n - 2}(7)' };
  assert.equal(await verdictOf(question, (await solve(question)).key), 'correct');
});

/** All that a student can be shown of a question, given these answers. */
async function shownOf(template, answers) {
  const { question, ...posed } = await pose(template);
  const { key, hints, steps } = await solve(question);
  const texts = [posed.prompt, posed.wanted, posed.statement, key, ...hints, ...steps];
  texts.push(...(posed.rules ?? []).map(({ rules }) => rules), posed.control.position);
  texts.push(...(posed.control.choices ?? []).map(({ label }) => label));
  assert.equal(await verdictOf(question, key), 'correct', key);
  for (const answer of [key, ...answers]) {
    const { feedback, reading, mistake } = await engine.check(question, answer);
    texts.push(feedback, reading, mistake?.title);
  }
  return texts.filter(Boolean);
}

const QUESTIONS = [
  [{ ask: 'outcome', position: 'sub{1,2}(4,5)' }, ['first player', 'second player', 'Left', '?!x']],
  [{ ask: 'outcome', position: 'kayles(5)', misere: true }, ['first player', 'second player']],
  [{ ask: 'outcome', position: 'wythoff(3,5)' }, ['first player']],
  [{ ask: 'outcome', position: 'chomp(3,2)' }, ['first player']],
  [{ ask: 'grundy', position: 'nim(3,5,8)' }, ['16', '8 xor 6']],
  [{ ask: 'move', position: 'nim(3,5,8)' }, ['8 -> 7', '8 -> 9', 'none', '4', 'take 2', '9 -> 1']],
  [{ ask: 'moves', position: 'nim(5,6,7)' }, ['5 -> 1']],
  [{ ask: 'move', position: 'turtles("THHTH")' }, ['HHHHH', 'TTHTH']],
  [{ ask: 'values', rule: 'kayles', count: 3, outcomes: true }, ['NPP', 'PPP', 'xyz']],
  [{ ask: 'values', rule: 'sub{1}', count: 3, misere: true }, ['PNP', 'PPP']],
  [{ ask: 'labels', graph: 'a -> b -> a; b -> c -> d', outcomes: true }, ['D D P N', 'P P P P']],
  [{ ask: 'tokens', graph: 'a -> b -> a; b -> c -> d', set: 'c c' }, ['first player', 'draw']],
  [{ ask: 'smith', graph: 'a -> b -> a; b -> c -> d' }, ['0 0 1 0']],
  [{ ask: 'genus', position: 'kayles(5)' }, ['4^46']],
  [{ ask: 'p-positions', rule: 'sub{1,2}' }, ['1 or 2 mod 3', '0, 1, 2 mod 3']],
  [{ ask: 'p-positions', rule: 'sub{1,2}', misere: true }, ['even']],
  [{ ask: 'condition', rule: 'sub{1,2}' }, ['n mod 3 > 0', 'n >= 0']],
  [{ ask: 'count', rule: 'sub{1,2}', to: 8 }, ['6', '2']],
  [{ ask: 'table', rule: 'wythoff', count: 2, outcomes: true }, ['NPPP', 'PPPP']],
];

test('with W and L, nothing says P or N', async () => {
  const find = [{ ask: 'find', needs: 'G is N, G + G is P', game: 'nim' }, ['0']];
  for (const [question, answers] of [...QUESTIONS, find]) {
    const texts = await shownOf({ ...question, letters: 'WL' }, answers);
    assert.deepEqual(
      texts.filter((text) => /\b[PN]\b/.test(text)),
      [],
    );
  }
});

test('each sentence that has a twin in W and L is still one that the engine says', () => {
  const source = readFileSync(new URL('../../engine/homework/winning_words.cpp', import.meta.url), 'utf8');
  const usual = [...source.replace(/"\s+"/g, '').matchAll(/\{"([^"]+)",\s*\[\]/g)].map(
    ([, pattern]) => pattern,
  );
  const known = new Set(gather().map(({ pattern }) => pattern));
  assert.ok(usual.length > 40);
  assert.deepEqual(
    usual.filter((pattern) => !known.has(pattern)),
    [],
  );
});

test('nothing gives a hidden position away', async () => {
  for (const [question, answers] of QUESTIONS) {
    const texts = await shownOf({ ...question, hidden: true, prompt: 'Coins slide along a strip.' }, answers);
    assert.deepEqual(
      texts.filter((text) => /nim|sub\{|kayles|wythoff|chomp|turtles|⊕|binary|heap of/i.test(text)),
      [],
    );
  }
});

test('the preview tells of the notation for several ups', async () => {
  const { reading } = await engine.call('readAnswer', {
    question: { ask: 'value', position: '3 + ^' },
    answer: '3↑',
  });
  assert.match(reading, /the number 3 plus \^.*write \^3/);
});
