// `grundy mark`, and through it the gradebook that the marks page shows.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import Papa from 'papaparse';
import { handInCode, handInFile } from '../../web/src/state/homework/hand-in.ts';
import { packSheet, questionKeys, sheetFile } from '../../web/src/state/homework/sheet.ts';
import { handInOf } from '../support/homework.mjs';
import { CLI, emptyFolder, ROOT, run } from '../support/programs.mjs';
import { engine } from './support.mjs';

const SHEET = {
  id: 'test',
  title: 'Test',
  questions: [
    { ask: 'mex', set: '0, 1, [5..90]', attempts: 2 },
    { ask: 'nim-sum', set: '[100..900], [1000..9000]', points: 2 },
    { ask: 'value', position: '{-1|0}', points: 4 },
  ],
};
const right = ({ answer }) => [answer];
const paper = (student, tries = right, time = undefined) => handInOf(engine, SHEET, student, tries, time);

function mark(files, ...words) {
  const cwd = emptyFolder();
  mkdirSync(join(cwd, 'in'));
  for (const [name, text] of Object.entries({ 'sheet.json': sheetFile(SHEET), ...files }))
    writeFileSync(join(cwd, name), text);
  return run('node', [CLI, 'mark', 'sheet.json', 'in', ...words], { cwd });
}
const gradebook = async (...given) => JSON.parse((await mark(...given, '--json')).stdout);
const scores = ({ students }) => students.map(({ student, points }) => [student, points]);

test('a score in the file, a copied paper and attempts past the limit earn nothing', async () => {
  const boast = { ...JSON.parse(handInFile(await paper('Al', () => ['77']))), score: 7, points: 7 };
  const book = await gradebook({
    'in/al.json': JSON.stringify(boast),
    'in/bo.json': handInFile(await paper('Bo')),
    'in/cy.json': handInFile({ ...(await paper('Bo')), student: 'Cy' }),
    'in/di.json': handInFile(await paper('Di', ({ answer }) => ['77', '78', answer])),
  });
  assert.deepEqual(scores(book), [
    ['Al', 0],
    ['Bo', 7],
    ['Cy', 5],
    ['Di', 6],
  ]);
  assert.deepEqual(
    book.notices.map(({ student, message }) => [student, message]),
    [['Di', 'Attempts past the limit do not count in Q1.']],
  );
});

test('two orders of one name are each marked on their own numbers, and the teacher is told', async () => {
  const codes = await Promise.all(['Jo Smith', 'Smith Jo', 'Lee Al'].map((name) => paper(name)));
  const files = { 'in/a.txt': codes.map(handInCode).join('\n'), 'class.csv': 'Jo Smith\nAl Lee' };
  const { stdout } = await mark(files, '--class', 'class.csv', '--csv');
  const [jo, al, smith] = Papa.parse(stdout, { header: true }).data;
  assert.deepEqual([al.Points, jo.Points, smith.Points], ['7', '7', '7']);
  assert.match(al.Notes, /^Taken to be “Al Lee” on the class list/);
  assert.match(jo.Notes, /“Smith Jo” may be the same student/);
  assert.match(smith.Notes, /^Not on the class list.*“Jo Smith” may be the same student/);
});

test('duplicates, damage, other sheets and changed questions are all listed', async () => {
  const edited = { ...SHEET, questions: SHEET.questions.with(0, { ask: 'mex', set: '0' }) };
  const book = await gradebook({
    'in/1-late.txt': handInCode(await paper('AL ', () => [], '2026-01-06T10:00:00Z')),
    'in/2-early.json': handInFile(await paper('Al')),
    'in/3-cut.txt': handInCode(await paper('Bo')).slice(0, 50),
    'in/4-other.json': handInFile({ ...(await paper('Cy')), sheet: 'other', title: 'Week 1' }),
    'in/5-old.json': handInFile(await handInOf(engine, edited, 'Di', right)),
  });
  assert.deepEqual(scores(book), [
    ['AL', 0],
    ['Di', 6],
  ]);
  const kinds = book.notices.map(({ source, kind }) => `${source} ${kind}`).sort();
  assert.deepEqual(kinds, [
    'in/2-early.json duplicate',
    'in/3-cut.txt damaged',
    'in/4-other.json other-sheet',
    'in/5-old.json changed-question',
  ]);
  assert.match(book.notices.find(({ kind }) => kind === 'duplicate').message, /This scores 7/);
  assert.match(
    book.notices.find(({ kind }) => kind === 'changed-question').message,
    /did not have the present Q1/,
  );
});

test('a mistake counts once for each student who made it, the commonest first', async () => {
  const largestPlusOne = ({ question }) => String(Math.max(...String(question.set).match(/\d+/g)) + 1);
  const codes = await Promise.all([
    paper('Al', (each, index) => (index === 0 ? [largestPlusOne(each), largestPlusOne(each)] : [])),
    paper('Bo', (each, index) => (index === 0 ? [largestPlusOne(each), each.answer] : [])),
    paper('Cy', (_, index) => (index === 0 ? ['777'] : [])),
  ]);
  const [{ answered, correct, correctAtOnce, mistakes }] = (
    await gradebook({ 'in/codes.txt': codes.map(handInCode).join('\n') })
  ).questions;
  assert.deepEqual(
    [answered, correct, correctAtOnce, ...mistakes.map(({ students }) => students)],
    [3, 1, 0, 2, 1],
  );
  assert.match(mistakes[0].title, /largest/i);
});

test('the CSV keeps names, titles and answers as text, and has a blank row for a missing student', async () => {
  const files = {
    'in/a.json': handInFile(await paper('=1+1')),
    'in/b.json': handInFile({ ...(await paper('@Jo')), sheet: 'other', title: '",=1+1;=2+2\n=3+3' }),
    'class.csv': 'Name\r\n@Jo\r\n@JO\r\n',
  };
  const { stdout, stderr } = await mark(files, '--class', 'class.csv', '--csv');
  const [first, second] = Papa.parse(stdout, { header: true }).data;
  assert.deepEqual(
    [first.Student, first.Points, first.Percent, first['Q3 answer']],
    ["'=1+1", '7', '100', "'-1/2"],
  );
  assert.deepEqual(
    [second.Student, second.Points, second.Notes],
    ["'@Jo", '', `No hand-in. in/b.json: This is for another sheet, “",=1+1;'=2+2\n'=3+3”.`],
  );
  assert.match(stderr, /=1\+1: not on the class list.*@JO: on the class list more than once/s);
});

test('a question that the engine refuses is not marked as wrong', async () => {
  const sheet = { id: 'test', questions: [{ ask: 'grundy', position: 'nim(' }] };
  const [question] = questionKeys(sheet.questions);
  const handIn = { ...(await paper('Al')), answers: [{ question, tries: ['1'] }] };
  const book = await gradebook({ 'sheet.json': sheetFile(sheet), 'in/a.json': handInFile(handIn) });
  assert.deepEqual([book.students[0].answers[0].points, book.notices[0].kind], [null, 'not-marked']);
});

test('a link and standard input serve too, and a name cannot drive the terminal', async () => {
  const link = `https://example.org/#/homework?sheet=${packSheet(SHEET)}`;
  const input = handInCode(await paper('Al\u001b[2J'));
  const { status, stdout } = await run('node', [CLI, 'mark', link, '-'], { input });
  assert.deepEqual([status, stdout.includes('\u001b')], [0, false]);
  assert.match(stdout, /^Al \[2J +1 +2 +4 +7$/m);
});

test('with nothing to mark it says why, and fails', async () => {
  const { status, stdout } = await mark({ 'in/a.txt': 'Hello' });
  assert.equal(status, 1);
  assert.match(stdout, /in\/a\.txt: There is no hand-in here/);
});

test('the frozen hand-in earns what it always did', async () => {
  const cwd = join(ROOT, 'tests/unit/samples/homework');
  const { stdout } = await run(
    'node',
    [CLI, 'mark', 'sheet-v1.json', 'hand-in-v1.json', 'code-v1.txt', '--json'],
    { cwd },
  );
  assert.deepEqual(scores(JSON.parse(stdout)), [['Zoë Müller', 1]]);
});
