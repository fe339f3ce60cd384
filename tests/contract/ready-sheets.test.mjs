// The ready sheets, for hundreds of students.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { READY_SHEETS } from '../../web/src/state/homework/ready-sheets.ts';
import { drawOf } from '../../web/src/state/homework/parts.ts';
import { solvedSheet } from '../support/homework.mjs';
import { engine } from './support.mjs';

/** Fewer where each paper has a formula to compare over a range. */
const studentsOn = ({ games }) => (games ? 30 : 200);
const FROZEN = JSON.parse(readFileSync(new URL('samples/variants-v1.json', import.meta.url), 'utf8'));

const plusOne = (number) => String(Number(number) + 1);
const otherLast = (row) =>
  row.replace(/\w+$/, (last) => ({ P: 'N', N: 'P', W: 'L', L: 'W' })[last] ?? plusOne(last));

/** For each kind, a readable answer that cannot be right if the key is. */
const ALTERED = {
  mex: plusOne,
  'nim-sum': (key) => key.replace(/\d+/, plusOne),
  grundy: plusOne,
  period: plusOne,
  preperiod: plusOne,
  values: otherLast,
  labels: otherLast,
  'p-positions': () => '0 mod 97',
  outcome: (key) => (key === 'P' || key === 'L' ? 'N' : 'P'),
  move: (key, { position }) => (key === 'none' ? position : 'none'),
  moves: (key, { position }) => (key === 'none' ? position : 'none'),
  play: (key) => key.split('\n').slice(0, -1).join('\n'),
  value: (key) => `{${key}|${key}}`,
  'canonical-form': (key) => `${key} + 1`,
  compare: (key) => (key === '<' ? '>' : '<'),
  example: (_, { game }) => (game === 'hackenbush' ? 'hackenbush("R")' : `${game}(1)`),
  examples: (_, { game }) => `${game}(1)\n${game}(3)`,
  find: () => 'nim(1)\nnim(1)',
  table: otherLast,
  formula: (key) => `${key} + 1`,
  condition: () => '1 = 1',
  count: plusOne,
  number: plusOne,
  birthday: plusOne,
  ...Object.fromEntries(
    ['cool', 'freeze', 'heat', 'overheat', 'reduced', 'atomic-weight', 'ordinal-sum'].map((ask) => [
      ask,
      (key) => `${key} + 1`,
    ]),
  ),
  ...Object.fromEntries(['left-stop', 'right-stop', 'mean', 'temperature'].map((ask) => [ask, () => '99'])),
  genus: () => '9^90',
  tame: (key) => (key === 'tame' ? 'wild' : 'tame'),
  smith: otherLast,
  tokens: (key) => (key === 'P' ? 'N' : 'P'),
  'nim-product': (key) => key.replace(/\d+/, plusOne),
  choice: (key) => (key === '(A)' ? 'B' : 'A'),
  choices: () => 'none',
  'true-false': (key) => (key === 'true' ? 'false' : 'true'),
};

for (const sheet of READY_SHEETS) {
  test(`on “${sheet.title}”, each key is correct and each altered key is not`, async () => {
    for (const index of sheet.questions.keys())
      await engine.call('survey', { template: drawOf(sheet, index).template }, { games: sheet.games });
    const papers = new Set();
    const questions = new Map();
    for (let student = 0; student < studentsOn(sheet); student++) {
      const solved = await solvedSheet(engine, sheet, `Student ${student}`);
      papers.add(JSON.stringify(solved));
      for (const each of solved) questions.set(JSON.stringify(each.question), each);
    }
    for (const [name, { question, answer }] of questions) {
      if (question.ask === 'written') continue;
      assert.equal((await engine.check(question, answer)).verdict, 'correct', `${name} ${answer}`);
      const altered = ALTERED[question.ask](answer, question);
      assert.match(
        (await engine.check(question, altered)).verdict,
        /incorrect|unreadable/,
        `${name} ${altered}`,
      );
    }
    assert.ok(papers.size > studentsOn(sheet) / 2, `only ${papers.size} different papers`);
  });
}

test('a name gives the same variants for ever', async () => {
  for (const [student, expected] of Object.entries(FROZEN.variants)) {
    const solved = await solvedSheet(engine, FROZEN.sheet, student);
    const shown = solved.map(
      ({ question: { set, rule, position, graph, a, value } }) =>
        set ?? rule ?? position ?? graph ?? a ?? value,
    );
    assert.deepEqual(shown, expected, student);
  }
});
