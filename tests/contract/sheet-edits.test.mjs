// What an edit of a posted sheet does to students' numbers and work.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GrundyError } from '../../web/src/engine/error.ts';
import { editsSince, removedSince, restarts } from '../../web/src/state/homework/edits.ts';
import { readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { asNew, fingerprint, identified } from '../../web/src/state/homework/identity.ts';
import { unpack } from '../../web/src/state/homework/packing.ts';
import { Progress, readProgress } from '../../web/src/state/homework/progress.ts';
import { fromReady, READY_SHEETS } from '../../web/src/state/homework/ready-sheets.ts';
import { packSheet, readSheet, sheetFile } from '../../web/src/state/homework/sheet.ts';
import { earlierWork, poseSheet, workOn } from '../../web/src/state/homework/variants.ts';
import { Desk } from '../../web/src/widgets/homework/desk.ts';
import { engine } from './support.mjs';

const sample = (name) => readFileSync(new URL(`../unit/samples/homework/${name}`, import.meta.url), 'utf8');
const RELEASED = readSheet(sample('link-v1.txt'));
const STUDENT = 'Zoë Müller';
const STUDENTS = Array.from({ length: 25 }, (_, index) => `Pupil ${index}`);
const NOTHING = { changed: [], removed: [] };

const pose = (sheet, student = STUDENT) => poseSheet(readSheet(packSheet(sheet)), student, engine, {});
const keys = async (sheet, student) => (await pose(sheet, student)).map(({ key }) => key);
const asked = async (sheet, student) => (await pose(sheet, student)).map(({ posed }) => posed.question);
const warning = (posted, sheet) => restarts(editsSince(posted, sheet), engine, {});
const withMove = (sheet, change) => ({
  ...sheet,
  questions: sheet.questions.map((each) => (each.ask === 'move' ? { ...each, ...change } : each)),
});

/** A released sheet in the editor, and one that was made there. */
const SHEETS = [identified(RELEASED), { ...RELEASED, questions: RELEASED.questions.map(asNew) }];

const HARMLESS = [
  { points: 5, attempts: 9, hints: 0 },
  { position: 'nim([n=3..9],[3..9],[3..9])', prompt: 'The first heap has [n] beans.' },
  { position: ' nim( [3 .. 9], [3..9] , [3..9])' },
  { where: 'An  N-position' },
];

test('reweighting, naming a slot, spaces and capitals keep every student’s work', async () => {
  for (const sheet of SHEETS) {
    for (const change of HARMLESS) {
      const edited = withMove(sheet, change);
      for (const student of STUDENTS)
        assert.deepEqual(await keys(edited, student), await keys(sheet, student));
      assert.deepEqual(await warning(sheet, edited), { certain: [], possible: [] });
    }
  }
});

test('equal questions keep their own numbers and points when they are moved or copied', async () => {
  const [, move] = RELEASED.questions;
  const posted = { id: 'copies', questions: [move, move, { ...move, points: 5 }] };
  const [first, second, third] = identified(posted).questions;
  const moved = { ...posted, questions: [asNew(third), third, first, second] };
  const rows = async (sheet) =>
    (await pose(sheet)).map(({ key, posed, question }) => [key, posed, question.points]);
  const [before, after] = [await rows(posted), await rows(moved)];
  assert.deepEqual(after.slice(1), [before[2], before[0], before[1]]);
  assert.equal(new Set(after.map(([key]) => key)).size, 4);
  assert.deepEqual([editsSince(posted, moved), removedSince(posted, moved)], [[], []]);
  assert.deepEqual(removedSince(posted, { ...posted, questions: [third, first] }), ['2']);
});

test('released hand-ins, progress and suspend data fit a sheet that is edited and posted again', async () => {
  const edited = HARMLESS.reduce(withMove, identified(RELEASED));
  const variants = await pose(readSheet(sheetFile({ ...edited, questions: edited.questions.toReversed() })));
  for (const answers of [
    readHandInCode(sample('code-v1.txt')).answers,
    readProgress(JSON.parse(sample('progress-v1.json'))),
    readProgress(unpack(sample('suspend-data-v1.txt').trim(), 'work')),
  ]) {
    assert.deepEqual(
      variants.map((variant) => workOn(variant, answers).tries),
      [['0', '-1/2'], ['none'], []],
    );
    assert.deepEqual(earlierWork(variants, answers), NOTHING);
  }
});

test('work stays exactly where a student’s own variant stays, and the editor names the question', async () => {
  for (const sheet of SHEETS) {
    const edited = withMove(sheet, { position: 'nim([3..9],[3..9],[3..10])' });
    const outcomes = new Set();
    for (const student of [...STUDENTS, ...STUDENTS.map((name) => `${name}b`)]) {
      const [before, after] = [await pose(sheet, student), await pose(edited, student)];
      const work = { question: before[1].key, tries: ['none'] };
      const isSame = before[1].posed.question.position === after[1].posed.question.position;
      assert.equal(workOn(after[1], [work]), isSame ? work : undefined);
      assert.deepEqual(
        earlierWork(after, [work]),
        isSame ? NOTHING : { changed: [{ index: 1, work }], removed: [] },
      );
      outcomes.add(isSame);
    }
    assert.equal(outcomes.size, 2);
    assert.deepEqual(await warning(sheet, edited), { certain: ['2'], possible: [] });
    assert.deepEqual(await warning(sheet, withMove(sheet, { misere: true })), {
      certain: ['2'],
      possible: [],
    });
  }
});

test('an edit that changes only a rare variant is still announced', async () => {
  const sheet = (last) => ({
    id: 'rare',
    questions: [{ id: 'a', ask: 'mex', set: `[${'1 or '.repeat(999)}${last}]` }],
  });
  assert.deepEqual(await warning(sheet(2), sheet(3)), { certain: [], possible: ['1'] });
});

test('in a file changed by hand, an old answer is neither marked against the new question nor passed over', async () => {
  const { answers } = readHandInCode(sample('code-v1.txt'));
  const byHand = (file) => pose(readSheet(file.replaceAll('{-1|0}', '{-1|1}')));
  const [old, saved] = [await byHand(sample('sheet-v1.json')), await byHand(sheetFile(identified(RELEASED)))];
  assert.deepEqual([workOn(old[2], answers), workOn(saved[2], answers)], [undefined, undefined]);
  assert.deepEqual(earlierWork(old, answers), { changed: [], removed: [answers[2]] });
  assert.deepEqual(earlierWork(saved, answers), { changed: [{ index: 2, work: answers[2] }], removed: [] });
});

test('a space that changes a question changes its fingerprint', () => {
  const of = (position) => fingerprint({ ask: 'value', position });
  assert.equal(of(' { 1 | 0 } + nim(1, 2)'), of('{1|0}+nim(1,2)'));
  for (const [one, other] of [
    ['1 1/2', '11/2'],
    ['2 + -1', '2 +-1'],
    ['{1| |0}', '{1||0}'],
    ['domineering(".. ..")', 'domineering("....")'],
  ]) {
    assert.notEqual(of(one), of(other));
  }
});

test('version 2 of a sheet gives the same variants and keys for ever', async () => {
  const variants = await pose(readSheet(sample('link-v2.txt')));
  const found = variants.map(({ key, posed }) => ({ key, question: posed.question }));
  assert.deepEqual(found, JSON.parse(sample('variants-v2.json')));
});

test('a ready sheet gives the same numbers wherever it is chosen, and each choice is a sheet of its own', async () => {
  for (const ready of READY_SHEETS) {
    const [printed, posted] = [fromReady(ready), fromReady(ready)];
    assert.notEqual(printed.id, posted.id);
    assert.deepEqual([await asked(printed), await asked(posted)], [await asked(ready), await asked(ready)]);
  }
});

test('a crash while marking is no verdict, ends nothing, and can be tried again', async () => {
  const variants = await pose({ id: 'crash', questions: [{ ask: 'mex', set: '0', attempts: 2 }] });
  const desk = new Desk(STUDENT, new Progress());
  desk.progress.update(variants[0].key, () => ({ tries: ['3', '1'] }));
  const crash = new GrundyError({ code: 'crash', message: 'It crashed.' });
  const failing = {
    check: (question, answer) => (answer === '1' ? Promise.reject(crash) : engine.check(question, answer)),
  };
  await desk.mark(desk.unmarked(variants), failing, {});
  const { markings, failure } = desk.task(variants[0]);
  assert.deepEqual([markings[0].verdict, markings[1], failure.error], ['incorrect', undefined, crash]);
  assert.deepEqual([desk.score(variants).finished, desk.answers(variants)[0].tries], [false, ['3', '1']]);
  failure.retry();
  await desk.mark(desk.unmarked(variants), engine, {});
  assert.deepEqual(desk.score(variants), { points: 1, outOf: 1, later: 0, finished: true });
});
