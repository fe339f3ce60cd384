// Questions with parts: their labels, their format, and the editor's moves on them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { FIELDS_OF } from '../../web/src/engine/calls/kinds.ts';
import { withOptions } from '../../web/src/page/homework/key-fields.ts';
import { asKind, kindGroups, newQuestion } from '../../web/src/page/homework/kinds.ts';
import { attached, copied, moved, removed, withPart } from '../../web/src/state/homework/arrange.ts';
import { labelsOf } from '../../web/src/state/homework/parts.ts';
import { packSheet, questionKeys, readSheet, toSheet } from '../../web/src/state/homework/sheet.ts';

const FILE = readFileSync(new URL('samples/homework/sheet-v2-parts.json', import.meta.url), 'utf8');
const { questions: QUESTIONS } = readSheet(FILE);
const outline = (questions) =>
  labelsOf(questions)
    .map((label, index) => `${label} ${questions[index].id}`)
    .join(', ');

test('version 2 of a sheet keeps its parts, keys and hints, in a file and in a link', () => {
  const { format, version, ...written } = JSON.parse(FILE);
  assert.deepEqual([format, version, readSheet(FILE)], ['grundy-sheet', 2, written]);
  assert.deepEqual(readSheet(packSheet(written)), written);
  assert.deepEqual(labelsOf(QUESTIONS), ['1a', '1b', '1c', '2', '3', '4']);
});

test('options and keys are read as people write them, and a stray part or stem is refused', () => {
  const read = (...questions) => toSheet({ questions }).questions;
  assert.deepEqual(
    read(
      { ask: 'choices', options: ['x', 2], key: ['A', 'B'] },
      { ask: 'true-false', key: false },
      { ask: 'number', key: 0 },
    ),
    [
      { ask: 'choices', options: 'x\n2', key: 'A, B' },
      { ask: 'true-false', key: 'false' },
      { ask: 'number', key: '0' },
    ],
  );
  const part = { ask: 'written', part: true };
  assert.throws(() => read(part), { id: 'part-of-nothing' });
  assert.throws(() => read({ ask: 'mex' }, { ...part, stem: 'x' }), { id: 'misplaced-stem' });
  assert.throws(() => read({ ask: 'mex' }, ...Array(26).fill(part)), { id: 'too-many-parts' });
});

test('a worded question with no id is known by its words, and not by its key or its place', () => {
  const [one, two] = ['One?', 'Two?'].map((prompt) => ({ ask: 'number', prompt, key: '1' }));
  assert.deepEqual(questionKeys([{ ...two, key: '2' }, one]).reverse(), questionKeys([one, two]));
});

test('a part moves among its fellows, and a question moves past all of them', () => {
  const after = (index, step) => outline(moved(QUESTIONS, index, step).questions.slice(0, 4));
  assert.equal(after(1, -1), '1a moves, 1b rook, 1c why, 2 which');
  assert.equal(after(3, -1), '1 which, 2a rook, 2b moves, 2c why');
  assert.equal(after(2, 1), after(3, -1));
  assert.equal(moved(QUESTIONS, 0, -1), undefined);
});

test('after any of the editor’s moves the sheet can be read, and the stem stays while a part does', () => {
  const moves = [
    (questions, at) => moved(questions, at, 1)?.questions ?? questions,
    (questions, at) => moved(questions, at, -1)?.questions ?? questions,
    (questions, at) => copied(questions, at).questions,
    (questions, at) => withPart(questions, at, newQuestion('written')).questions,
    (questions, at) => (at > 0 ? attached(questions, at, !questions[at].part) : questions),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat()), { maxLength: 3 });
  const holds = (taken) => {
    const questions = taken.reduce((list, [move, at]) => move(list, at % list.length), QUESTIONS);
    assert.match(JSON.stringify(toSheet({ questions })), /A rook moves/);
  };
  fc.assert(fc.property(steps, holds), { seed: 7, numRuns: 200 });
  const [first] = removed(QUESTIONS, 0);
  assert.deepEqual([first.id, first.part, first.stem], ['moves', undefined, QUESTIONS[0].stem]);
});

test('a new part repeats the slots of the question, which are named for it', () => {
  const question = {
    ask: 'move',
    position: 'sub{1,[a=3..4]}([9..20]) + [^ or v] + [a+1]',
    where: 'an N-position',
  };
  const [first, second] = withPart([question], 0).questions;
  assert.equal(first.position, 'sub{1,[a=3..4]}([b=9..20]) + [c=^ or v] + [a+1]');
  assert.deepEqual([second.position, second.where], ['sub{1,[a]}([b]) + [c] + [a+1]', undefined]);
});

test('the right option stays right while the options are edited', () => {
  const key = (options) => withOptions({ ask: 'choice', options: 'x\ny\nz', key: 'B' }, options).key;
  assert.deepEqual(['w\nx\ny\nz', 'y\nx\nz', 'x\nyes\nz', 'x\n\ny', 'x\nz'].map(key), [
    'C',
    'A',
    'B',
    'B',
    '',
  ]);
});

test('another kind keeps the teacher’s words, and never takes a key that they did not give', () => {
  const changed = asKind({ ...newQuestion('true-false'), prompt: 'Mine?', ownHints: ['Look.'] }, 'number');
  assert.deepEqual([changed.prompt, changed.ownHints, changed.key], ['Mine?', ['Look.'], undefined]);
});

test('the teacher’s wording outlasts a change from any kind to any other, and a sample’s does not', () => {
  const asks = Object.keys(FIELDS_OF);
  for (const from of asks) {
    for (const to of asks) {
      const changed = asKind({ ...newQuestion(from), prompt: 'Mine?', statement: false }, to);
      assert.deepEqual([changed.prompt, changed.statement], ['Mine?', undefined], `${from} to ${to}`);
      assert.equal(asKind(newQuestion(from), to).prompt, newQuestion(to).prompt, `${from} to ${to}`);
    }
  }
  assert.equal(asKind({ ...newQuestion('move'), prompt: 'A rook.', hidden: true }, 'outcome').hidden, true);
  assert.equal(asKind({ ...newQuestion('choice'), options: 'x\ny' }, 'choices').options, 'x\ny');
});

test('the editor lists every kind once', () => {
  assert.deepEqual(
    kindGroups()
      .flatMap(([, asks]) => asks)
      .sort(),
    Object.keys(FIELDS_OF).sort(),
  );
});
