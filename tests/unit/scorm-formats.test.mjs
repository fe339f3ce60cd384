// What a learning platform and the browser keep of a student's work, and how the two copies are joined.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { readAttempts } from '../../web/src/state/homework/scorm-copy.ts';
import {
  joinedAnswers,
  neededTries,
  readSuspendData,
  suspendData,
} from '../../web/src/state/homework/scorm-suspend.ts';

const sample = (name) => readFileSync(new URL(`samples/homework/${name}`, import.meta.url), 'utf8').trim();
const plain = (value) => JSON.parse(JSON.stringify(value));

const noise = fc.sample(fc.string({ minLength: 40, maxLength: 40 }), { seed: 1, numRuns: 200 });
const LONG = Array.from({ length: 20 }, (_, index) => ({
  question: `q${index}`,
  tries: noise.slice(10 * index, 10 * index + 10),
}));

test('the frozen suspend data, with and without its attempt, and the browser’s copy open whole', () => {
  const { answers } = JSON.parse(sample('progress-v1.json'));
  assert.deepEqual(plain(readSuspendData(sample('suspend-data-v1.txt'))), { attempt: '', answers });
  assert.deepEqual(plain(readSuspendData(sample('suspend-data-v1-attempt.txt'))), {
    attempt: 'k3v9x0qa',
    answers,
  });
  const copy = sample('scorm-copy-v1.json');
  assert.deepEqual(plain(readAttempts(copy)), JSON.parse(copy).attempts);
  assert.throws(() => readAttempts(copy.replace('"version":1', '"version":2')));
});

test('past 4,096 characters, a try that earned half marks or cost no attempt keeps its text', () => {
  const marks = LONG[0].tries.map(() => ({ verdict: 'incorrect', credit: 0 }));
  marks[1] = { verdict: 'unmarked', credit: 0 };
  marks[3] = { verdict: 'unsimplified', credit: 0.5 };
  const { data, whole } = suspendData(LONG, new Map([['q0', neededTries({ ask: 'value' }, marks)]]));
  assert.ok(whole && data.length <= 4096);
  assert.deepEqual(
    readSuspendData(data).answers.find(({ question }) => question === 'q0').tries,
    LONG[0].tries.map((text, index) => ([1, 3, 9].includes(index) ? text : '')),
  );
});

test('a shortened copy and a whole one join to the whole, with no try counted twice', () => {
  const short = readSuspendData(suspendData(LONG).data).answers;
  const byQuestion = (answers) => Object.fromEntries(answers.map(({ question, tries }) => [question, tries]));
  assert.equal(short[0].tries[0], '');
  assert.deepEqual(byQuestion(joinedAnswers(LONG, short)), byQuestion(LONG));
  assert.deepEqual(byQuestion(joinedAnswers(short, LONG)), byQuestion(LONG));
});
