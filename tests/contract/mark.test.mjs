// `grundy mark`, and through it the gradebook that the marks page shows.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { GrundyError } from '../../web/src/engine/error.ts';
import { gradebookOf, markPile } from '../../web/src/state/homework/gradebook.ts';
import { handInCode, handInFile } from '../../web/src/state/homework/hand-in.ts';
import { identified } from '../../web/src/state/homework/identity.ts';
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
    'in/1-late.txt': handInCode(await paper('AL ', () => ['77'], '2026-01-06T10:00:00Z')),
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
    'class.csv': '@Jo\r\n@JO\r\n',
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

test('an answer that is too large to judge is not marked, and the teacher is told in every form', async () => {
  const sheet = { id: 'test', questions: [{ ask: 'example', value: '0', game: 'domineering' }] };
  const handIn = await handInOf(engine, sheet, 'Al', () => ['domineering(8x8)']);
  const files = { 'sheet.json': sheetFile(sheet), 'in/a.json': handInFile(handIn), 'class.csv': 'Al' };
  const { stdout } = await mark(files, '--class', 'class.csv');
  assert.match(stdout, /^Al +not marked +0 so far$.*mark “domineering\(8x8\)” yourself/ms);
  const [row] = Papa.parse((await mark(files, '--csv')).stdout, { header: true }).data;
  assert.deepEqual([row.Q1, /could not be marked/.test(row.Notes)], ['not marked', true]);
  assert.match((await mark(files, '--class', 'class.csv', '--gradebook')).stderr, /all their answers: Al\./);
});

test('an answer on which the engine fails is not marked, and costs no other answer its points', async () => {
  const failing = {
    call: (name, args) =>
      args.answer === 'boom'
        ? Promise.reject(new GrundyError({ code: 'crash', message: 'It failed.' }))
        : engine.call(name, args),
  };
  const tries = ({ answer }, index) => [['boom', answer], ['boom'], [answer]][index];
  const inbox = [{ source: 'a', handIn: await paper('Al', tries) }];
  const { students, notices } = gradebookOf(SHEET, await markPile(SHEET, inbox, failing));
  assert.deepEqual([students[0].points, ...students[0].answers.map(({ points }) => points)], [5, 1, null, 4]);
  assert.deepEqual(
    notices.map(({ message }) => message),
    ['Question 2 could not be marked, so mark “boom” yourself. It failed.'],
  );
});

test('an answer to a question that has since been edited is shown, and earns nothing', async () => {
  const posted = identified(SHEET);
  const edited = {
    ...posted,
    questions: posted.questions.with(2, { ...posted.questions[2], position: '{0|1}' }),
  };
  const handIn = await handInOf(engine, posted, 'Al', right);
  const book = await gradebook({ 'sheet.json': sheetFile(edited), 'in/a.json': handInFile(handIn) });
  assert.deepEqual(scores(book), [['Al', 3]]);
  assert.equal(book.notices[0].message, 'Q3 has changed since it was answered “-1/2”, which does not count.');
});

test('the latest hand-in that is not blank counts, unless the teacher chooses, and a late one is flagged', async () => {
  const firstOnly = (solved, index) => (index === 0 ? right(solved) : []);
  const files = {
    'sheet.json': sheetFile({ ...SHEET, due: '2026-01-05T12:00:00.000Z' }),
    'in/1.json': handInFile(await paper('Al', right, '2026-01-05T12:00:00Z')),
    'in/2.json': handInFile(await paper('Al', firstOnly, '2026-01-05T15:30:00Z')),
    'in/3.json': handInFile(await paper('Al', () => [], '2026-01-07T10:00:00Z')),
  };
  const counted = ({ students: [{ source, points, late }] }) => [source, points, late];
  const book = await gradebook(files);
  assert.deepEqual(counted(book), ['in/2.json', 1, true]);
  assert.match(book.notices.at(-1).message, /^Late by 3 hours.*In time was in\/1.json, which scores 7/);
  assert.match((await mark(files, '--csv')).stdout, /Late by 3 hours/);
  assert.deepEqual(counted(await gradebook(files, '--use', '1.json')), ['in/1.json', 7, false]);
  assert.match(
    (await mark(files, '--use', '4.json')).stderr,
    /No hand-in for this sheet comes from “4.json”/,
  );
  assert.match((await mark(files, '--use', '1.json', '--use', '2.json')).stderr, /only one can count/);
});

test('the teacher’s choices about the class list reach the gradebook file, and no row is dropped unsaid', async () => {
  const files = {
    'in/a.txt': [await paper('Jo Smith'), await paper('Bobby')].map(handInCode).join(' '),
    'class.csv': 'Vorname;Nachname;Kennung\nJo;Smith;js\nRobert;Lee;rl\nAl;Ek;ae\nTest;Person;tp\n',
  };
  const choices = ['--class', 'class.csv', '--rows', '2-4', '--gradebook'];
  assert.match((await mark(files, ...choices)).stderr, /Not in the gradebook file.*: Bobby\./);
  const { stdout, stderr } = await mark(files, ...choices, '--match', 'bobby=3');
  assert.equal(stdout, 'Vorname;Nachname;Kennung;Test\r\nJo;Smith;js;7\r\nRobert;Lee;rl;7\r\nAl;Ek;ae;\r\n');
  assert.match(stderr, /Row 1 .*Vorname.*\n.*Row 5 of the class list \(Test, Person, tp\) is not a student/);
  const { missing } = await gradebook(files, '--class', 'class.csv', '--column', 'nachname + vorname');
  assert.deepEqual(missing, ['Lee Robert', 'Ek Al', 'Person Test']);
  for (const [words, message] of [
    [['--column', 'Name'], /no such column/],
    [['--match', 'Rob=3'], /nobody handed in under that name/],
    [['--rows', '4-2'], /--rows takes/],
  ])
    assert.match((await mark(files, '--class', 'class.csv', ...words)).stderr, message);
  assert.match((await mark(files, '--gradebook')).stderr, /--gradebook needs --class/);
});

test('in the workbook, points are numbers and what students typed is text', async () => {
  const path = join(emptyFolder(), 'marks.xlsx');
  await mark({ 'in/a.json': handInFile(await paper('=1+1 <b>')) }, '--xlsx', path);
  const parts = unzipSync(readFileSync(path));
  const strings = [...strFromU8(parts['xl/sharedStrings.xml']).matchAll(/<t[^>]*>(.*?)<\/t>/g)].map(
    ([, text]) => text,
  );
  const cell = (name) => {
    const [, attributes, value] = new RegExp(`<c r="${name}"([^>]*)><v>(.*?)</v>`).exec(
      strFromU8(parts['xl/worksheets/sheet1.xml']),
    );
    return attributes.includes('t="s"') ? strings[value] : Number(value);
  };
  assert.deepEqual(['A2', 'B2', 'G2', 'J1', 'J2'].map(cell), ['=1+1 &lt;b&gt;', 7, 4, 'Q3 answer', '-1/2']);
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
