// Parts, teachers' keys and written answers, from the sheet through to the gradebook.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import Papa from 'papaparse';
import { FIELDS_OF } from '../../web/src/engine/calls/kinds.ts';
import { newQuestion } from '../../web/src/page/homework/kinds.ts';
import { withPart } from '../../web/src/state/homework/arrange.ts';
import { editsSince, rekeyedSince, restarts } from '../../web/src/state/homework/edits.ts';
import { marksFile, mergedMarks, readMarksFile, withMark } from '../../web/src/state/homework/given-marks.ts';
import { gradebookOf, markPile } from '../../web/src/state/homework/gradebook.ts';
import { handInCode } from '../../web/src/state/homework/hand-in.ts';
import { drawOf } from '../../web/src/state/homework/parts.ts';
import { readSheet, sheetFile } from '../../web/src/state/homework/sheet.ts';
import { handInOf, solvedSheet } from '../support/homework.mjs';
import { CLI, emptyFolder, run } from '../support/programs.mjs';
import { engine } from './support.mjs';

const sample = (name) => readFileSync(new URL(`../unit/samples/homework/${name}`, import.meta.url), 'utf8');
const SHEET = readSheet(sample('sheet-v2-parts.json'));
const MARKS = readMarksFile(sample('marks-v1.json'), SHEET.id);
const PROOF = 'Copy each move.\nThen the heaps stay equal.';

const edited = (index, change) => ({
  ...SHEET,
  questions: SHEET.questions.with(index, { ...SHEET.questions[index], ...change }),
});
const keysOf = async (sheet, student = 'Student A') =>
  (await solvedSheet(engine, sheet, student)).map(({ key }) => key);
const paper = (student, ...proofs) =>
  handInOf(engine, SHEET, student, ({ question, answer }) =>
    question.ask === 'written' ? proofs : [answer],
  );
const marked = async (sheet, handIn, marks) =>
  gradebookOf(sheet, await markPile(sheet, [{ source: 'a', handIn }], engine), [], marks);

async function mark(handIns, ...words) {
  const cwd = emptyFolder();
  const files = {
    'sheet.json': sheetFile(SHEET),
    'in.txt': handIns.map(handInCode).join('\n'),
    'marks.json': sample('marks-v1.json'),
    'other.json': marksFile('other', MARKS),
    'class.csv': 'Name,Email\nStudent A,a@example.org\nStudent B,b@example.org',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return run('node', [CLI, 'mark', 'sheet.json', 'in.txt', ...words], { cwd });
}

test('a sheet with parts gives the same variants and keys for ever', async () => {
  const solved = await solvedSheet(engine, SHEET, 'Student A');
  const found = solved.map(({ key, prompt }, index) => ({ key, ...(index < 4 && { prompt }) }));
  assert.deepEqual(found, JSON.parse(sample('variants-v2-parts.json')));
  const [, a, b] = /(\d+),(\d+)/.exec(solved[0].question.position);
  assert.equal(solved[1].answer, String(Number(a) + Number(b)));
});

test('each kind starts from a question that works, and so does a part that is added to it', async () => {
  for (const ask of Object.keys(FIELDS_OF)) {
    const { questions } = withPart([newQuestion(ask)], 0, newQuestion('written'));
    for (const each of [[newQuestion(ask)], questions])
      await assert.doesNotReject(
        engine.call('survey', { template: drawOf({ questions: each }, 0).template }),
        ask,
      );
  }
});

test('a new key marks the old answers afresh, and new hints or letters change nothing', async () => {
  const wrong = edited(1, { key: '[a] + [b] + 1' });
  const handIn = await paper('Student A');
  const points = async (sheet) => (await marked(sheet, handIn)).students[0].answers[1].points;
  assert.deepEqual([await points(wrong), await points(SHEET)], [0, 1]);
  for (const sheet of [
    wrong,
    edited(0, { ownHints: ['New'], hidden: false }),
    { ...SHEET, letters: undefined },
  ])
    assert.deepEqual(await keysOf(sheet), await keysOf(SHEET));
  assert.deepEqual(rekeyedSince(wrong, SHEET), ['1b']);
  assert.deepEqual((await restarts(editsSince(wrong, SHEET), engine, {})).certain, []);
});

test('new numbers in one part start again the parts that repeat them', async () => {
  const sheet = edited(0, { position: 'nim([a=13..19],[b=3..9])' });
  assert.deepEqual((await restarts(editsSince(SHEET, sheet), engine, {})).certain, ['1a', '1b', '1c']);
  const reslotted = edited(3, { slots: '[n=12..19]' });
  assert.deepEqual((await restarts(editsSince(SHEET, reslotted), engine, {})).certain, ['2']);
});

test('a mark counts for the answer that it was given to, and for no other', async () => {
  const standing = async (sheet, handIn) => {
    const { students, notices } = await marked(sheet, handIn, MARKS);
    return [students[0].answers[2].points, students[0].final, notices.length];
  };
  assert.deepEqual(await standing(SHEET, await paper('student  a', 'A draft.', PROOF)), [2.5, true, 0]);
  assert.deepEqual(await standing(SHEET, await paper('Student A', PROOF, `${PROOF} QED`)), [null, false, 2]);
  assert.deepEqual(await standing(SHEET, await paper('Student B', PROOF)), [null, false, 1]);
  assert.deepEqual(await standing(SHEET, await paper('Student A', PROOF, ' ')), [0, true, 0]);
  assert.deepEqual(await standing(edited(2, { points: 8 }), await paper('Student A', PROOF)), [5, true, 0]);
});

test('a mark that is taken back stays so when an older file is opened', () => {
  const later = withMark(MARKS, { ...MARKS[0], points: undefined });
  assert.equal(mergedMarks(later, MARKS)[0].points, undefined);
  assert.deepEqual(readMarksFile(marksFile('x', MARKS), 'x'), MARKS);
  for (const [from, to, id] of [
    ['"version": 1', '"version": 2', 'document-too-new'],
    ['2.5', '25', 'mark-too-high'],
    ['"points"', '"point"', 'unknown-field'],
    ['grundy-marks', 'grundy-sheet', 'not-marks'],
  ])
    assert.throws(() => readMarksFile(sample('marks-v1.json').replace(from, to), SHEET.id), { id });
});

test('the command joins saved marks to the totals, and gives no unfinished total as a number', async () => {
  const handIns = [await paper('Student A', PROOF), await paper('Student B', 'By symmetry.')];
  const { data } = Papa.parse((await mark(handIns, '--marks', 'marks.json', '--csv')).stdout.trim(), {
    header: true,
  });
  assert.deepEqual(
    data.map((row) => [row.Points, row.Percent, row.Q1c, row['Q1c comment']]),
    [
      ['7.5', '83.3', '2.5', 'Why does the game end?'],
      ['5 so far', '', 'not marked', ''],
    ],
  );
  const { stdout, stderr } = await mark(
    handIns,
    '--marks',
    'marks.json',
    '--class',
    'class.csv',
    '--gradebook',
  );
  assert.match(stdout, /a@example.org,7.5\r\n.*b@example.org,\r\n/);
  assert.match(stderr, /all their answers: Student B\./);
});

test('marks for another sheet are refused, and a file of marks among the hand-ins gives none', async () => {
  const handIns = [await paper('Student A', PROOF)];
  assert.match((await mark(handIns, '--marks', 'other.json')).stderr, /other\.json: .*another sheet/);
  assert.match((await mark(handIns, 'marks.json')).stdout, /5 so far.*file of marks, not a hand-in/s);
});
