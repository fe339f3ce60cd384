// Every skill of Practice, dealt by the real engine.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { blankNotebook, readNotebook } from '../../web/src/state/practice/notebook.ts';
import { MISTAKE_STEPS, SKILLS } from '../../web/src/state/practice/skills.ts';
import { HABITS } from '../oracles/habits.mjs';
import { engine } from './support.mjs';

const SEEDS = ['a', 'b', 'c', 'd', 'e'];
const pose = (template, seed) => engine.call('pose', { template, seed });
const deal = (template) => Promise.all(SEEDS.map(async (seed) => (await pose(template, seed)).question));

/** As the notebook gives it back. */
function stored(question) {
  const turns = { here: { skill: '', level: 1, question, work: { question: 'id', tries: [] } } };
  return readNotebook(JSON.parse(JSON.stringify({ ...blankNotebook(), turns }))).turns.here.question;
}

for (const { name, levels, traps = {} } of SKILLS) {
  test(`${name}: every level deals varied questions, which outlast a reload and which their keys answer`, async () => {
    assert.ok(levels.length >= 3);
    for (const template of [...levels.flat(), ...Object.values(traps)]) {
      const about = JSON.stringify(template);
      const questions = new Map(
        (await deal(template)).map((question) => [JSON.stringify(question), question]),
      );
      assert.ok(questions.size > 1, `${about} does not vary`);
      for (const question of questions.values()) {
        assert.deepEqual((await pose(stored(question), '')).question, question);
        const { key } = await engine.call('solve', { question });
        assert.equal((await engine.check(question, key)).verdict, 'correct', `${about}: ${key}`);
      }
    }
  });

  for (const [mistake, template] of Object.entries(traps)) {
    test(`${name}: a learner with the habit ${mistake} shows it on the question that brings it back`, async () => {
      for (const question of await deal(template)) {
        const answer = await HABITS[mistake](question, engine);
        const marking = await engine.check(question, String(answer));
        assert.equal(marking.mistake?.id, mistake, `${JSON.stringify(question)}: ${answer}`);
      }
    });
  }
}

test('each skill and each mistake leads to a step that its lesson has', () => {
  const folder = new URL('../../web/lessons/', import.meta.url);
  const manual = readFileSync(new URL('../../docs/answers.md', import.meta.url), 'utf8');
  for (const mistake of MISTAKE_STEPS.keys()) assert.ok(manual.includes(`\`${mistake}\``), mistake);
  for (const [lesson, step] of [...SKILLS.map((skill) => skill.step), ...MISTAKE_STEPS.values()]) {
    const file = readdirSync(folder).find((each) => each.replace(/^\d+-/, '') === `${lesson}.md`);
    const heading = readFileSync(new URL(file, folder), 'utf8').match(/^## .*/gm)[step - 1];
    assert.match(heading, /^## (?!Check yourself)/, `${lesson} ${step}`);
  }
});
