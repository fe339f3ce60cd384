// Sheets, hand-ins and saved work: frozen samples, round trips, and damage.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { FIELDS_OF } from '../../web/src/engine/calls/kinds.ts';
import { GrundyError } from '../../web/src/engine/error.ts';
import {
  handInCode,
  handInFile,
  readHandInCode,
  readHandInFile,
} from '../../web/src/state/homework/hand-in.ts';
import { pack, unpack } from '../../web/src/state/homework/packing.ts';
import { Progress, readProgress } from '../../web/src/state/homework/progress.ts';
import { READY_SHEETS } from '../../web/src/state/homework/ready-sheets.ts';
import { suspendData } from '../../web/src/state/homework/scorm-suspend.ts';
import * as sheets from '../../web/src/state/homework/sheet.ts';
import { studentKey, studentSeed, tidyName } from '../../web/src/state/homework/student.ts';
import { earned, mergedWork, withTry } from '../../web/src/state/homework/work.ts';
import { formatLink, parseLink } from '../../web/src/state/link.ts';

const { packSheet, questionKeys, readSheet, sheetFile, toSheet, variantSeed } = sheets;
const sample = (name) => readFileSync(new URL(`samples/homework/${name}`, import.meta.url), 'utf8');
const check = (...parts) =>
  fc.assert(fc.property(...parts), { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Gives undefined for a refusal, and fails on any other error. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    assert.ok(error instanceof GrundyError, error);
    return undefined;
  }
}

const text = fc.string({ unit: 'binary', maxLength: 30 });
const question = fc.record(
  {
    ask: fc.constantFrom(...Object.keys(FIELDS_OF)),
    ...Object.fromEntries(
      ['set', 'rule', 'position', 'graph', 'where', 'prompt'].map((name) => [name, text]),
    ),
    misere: fc.boolean(),
    points: fc.double({ min: 0, max: 1000, noNaN: true }),
    attempts: fc.integer({ min: 1, max: 50 }),
  },
  { requiredKeys: ['ask'] },
);
const anySheet = fc
  .record({ id: text, title: text, questions: fc.array(question, { maxLength: 6 }) })
  .map(toSheet);
const anyHandIn = fc.record({
  sheet: text,
  student: text.map(tidyName).filter(studentKey),
  time: fc.integer({ min: 0, max: 2 ** 31 - 1 }).map((seconds) => new Date(1000 * seconds).toISOString()),
  answers: fc.array(
    fc.record(
      {
        question: text,
        tries: fc.array(text),
        hints: fc.integer({ min: 1, max: 20 }),
        solution: fc.constant(true),
      },
      { requiredKeys: ['question', 'tries'] },
    ),
    { maxLength: 5 },
  ),
});

const SHEET = readSheet(sample('sheet-v1.json'));

test('version 1 of a sheet reads the same from its file and from its link', () => {
  const { format, version, ...written } = JSON.parse(sample('sheet-v1.json'));
  assert.deepEqual(SHEET, written);
  assert.deepEqual(readSheet(sample('link-v1.txt')), written);
  assert.deepEqual(JSON.parse(sheetFile(SHEET)), { format, version, ...written });
  assert.match(packSheet(SHEET), /^GS1\./);
  for (const newer of [
    { letters: 'WL' },
    { questions: [{ ask: 'mean' }] },
    { questions: [{ ask: 'mex', id: 'a' }] },
  ])
    assert.match(packSheet({ ...SHEET, ...newer }), /^GS2\./);
});

test('the keys of questions and the seeds of variants never change', () => {
  assert.deepEqual(questionKeys(SHEET.questions), ['59kub', '9g5g0', 'g3xsa']);
  assert.equal(variantSeed(SHEET, ' ZOË  Müller', 'key'), 'zoëmüller\nweek-3\nkey');
  assert.equal(readSheet('{"ask":"mex","set":"1"}').id, 'buez8');
});

test('version 1 of a hand-in reads the same from its file and from its code', () => {
  const { format, version, title, ...written } = JSON.parse(sample('hand-in-v1.json'));
  assert.deepEqual(plain(readHandInCode(sample('code-v1.txt'))), written);
  const rewritten = handInFile(readHandInFile(sample('hand-in-v1.json')));
  assert.deepEqual(JSON.parse(rewritten), { format, version, title, ...written });
});

test('version 1 of saved work reads the same from a browser and from a learning platform', () => {
  const saved = JSON.parse(sample('progress-v1.json'));
  assert.deepEqual(plain(readProgress(saved)), saved.answers);
  assert.deepEqual(plain(readProgress(unpack(sample('suspend-data-v1.txt').trim(), 'work'))), saved.answers);
});

test('version 2 of a sheet reads the same from its file and from its link', () => {
  const { format, version, ...written } = JSON.parse(sample('sheet-v2.json'));
  assert.deepEqual([format, version], ['grundy-sheet', 2]);
  assert.deepEqual(readSheet(sample('sheet-v2.json')), written);
  assert.deepEqual(readSheet(sample('link-v2.txt')), written);
});

test('a due date is one instant, and one that could be several is refused', () => {
  const due = (time) => toSheet({ due: time, questions: [] }).due;
  for (const time of ['2027-03-05T17:00+01:00', '2027-03-05 11:00:00-0500'])
    assert.equal(due(time), '2027-03-05T16:00:00.000Z');
  for (const time of [
    '2027-03-05',
    '2027-03-05T17:00',
    '05/03/2027',
    '2027-02-30T17:00Z',
    '2027-13-01T17:00Z',
    5,
  ])
    assert.throws(() => due(time), { id: 'wrong-field', argument: 'due' });
});

test('a wrong field is named with its place and what it should hold, and an unused one is passed over', () => {
  const mex = { ask: 'mex', set: '1' };
  for (const [second, message] of [
    [{ set: '1' }, 'Question 2: “ask” must be one of mex, nim-sum, '],
    [{ ...mex, points: -1 }, 'Question 2: “points” must be a number from 0 to 1000.'],
    [{ ...mex, attempts: '1.5' }, 'Question 2: “attempts” must be a whole number from 1 to 50.'],
    [{ ...mex, solution: 'no' }, 'Question 2: “solution” must be true or false.'],
    [{ ...mex, set: [1.5] }, 'Question 2: “set” must be text, or a list of at most 500 whole numbers.'],
    [{ ...mex, prompt: [] }, 'Question 2: “prompt” must be text of at most 10,000 characters.'],
    [{ ...mex, id: 'a.b' }, 'Question 2: “id” must be at most 40 letters, digits and hyphens.'],
    [{ ...mex, id: 'one' }, 'Questions 1 and 2 have the same “id”.'],
    ['mex', 'Question 2 must be a JSON object'],
  ]) {
    const questions = [{ ...mex, id: 'one' }, second];
    assert.throws(
      () => toSheet({ questions }),
      (error) => assert.equal(error.message.slice(0, message.length), message) ?? true,
    );
  }
  const loose = { ask: 'mex', set: [0, 1], player: 'both', rule: {}, hints: null, stray: null };
  assert.deepEqual(toSheet({ questions: [loose] }).questions, [{ ask: 'mex', set: '{0, 1}' }]);
});

test('the ready sheets survive a link unchanged, and ask every kind of question between them', () => {
  for (const sheet of READY_SHEETS) assert.deepEqual(readSheet(packSheet(sheet)), sheet);
  const asked = new Set(READY_SHEETS.flatMap(({ questions }) => questions.map(({ ask }) => ask)));
  assert.deepEqual(asked, new Set(Object.keys(FIELDS_OF)));
});

test('any sheet survives its link and its file', () => {
  check(anySheet, (sheet) => {
    const link = formatLink({ route: 'homework', attributes: { sheet: packSheet(sheet) } });
    assert.deepEqual(readSheet(parseLink(link).attributes.sheet), sheet);
    assert.deepEqual(readSheet(`https://example.org/${link}`.replace(/.{60}/g, '$&\r\n')), sheet);
    assert.deepEqual(readSheet(sheetFile(sheet)), sheet);
  });
});

test('any hand-in survives its code and its file', () => {
  check(anyHandIn, (handIn) => {
    assert.deepEqual(plain(readHandInCode(handInCode(handIn))), plain(handIn));
    assert.deepEqual(plain(readHandInFile(handInFile(handIn))), plain(handIn));
  });
});

test('a link that is cut off or altered is refused, and never read as another sheet', () => {
  check(anySheet, fc.nat(), fc.constantFrom('A', '9', 'z', ''), (sheet, place, sign) => {
    const packed = packSheet(sheet);
    const at = place % packed.length;
    for (const damaged of [packed.slice(0, at), packed.slice(0, at) + sign + packed.slice(at + 1)]) {
      assert.deepEqual(attempt(() => readSheet(damaged)) ?? sheet, sheet);
    }
  });
  assert.throws(() => readSheet(packSheet(SHEET).slice(0, -20)), { id: 'document-damaged' });
});

test('any JSON in any field is read or refused, and nothing else', () => {
  const handIn = JSON.parse(sample('hand-in-v1.json'));
  const fields = fc.constantFrom(
    ...sheets.QUESTION_FIELDS,
    ...Object.keys(handIn),
    'questions',
    'tries',
    '__proto__',
  );
  check(fc.jsonValue(), fields, (value, name) => {
    const json = (object) => JSON.stringify({ ...object, [name]: value });
    const packed = pack(value);
    for (const each of [JSON.stringify(value), json(SHEET), json(SHEET.questions[1]), `GS1.${packed}`])
      attempt(() => readSheet(each));
    for (const each of [
      json(handIn),
      json({ ...handIn, answers: [{ ...handIn.answers[0], [name]: value }] }),
    ])
      attempt(() => readHandInFile(each));
    for (const each of [packed, pack(['a', 'b', value, value])])
      attempt(() => readHandInCode(`GH1.${each}.END`));
  });
});

test('a sheet opens as people type and paste it, and a slip is given its line', () => {
  const file = sample('sheet-v1.json');
  const curled = file.replace(/"(.*?)"/g, '“$1”');
  for (const text of [
    `\`\`\`json\n${file}\`\`\``,
    `// Week 3\r\n${file}`,
    file.replace(/: (\d)/g, ': "$1"'),
    curled,
    file.replace('"week-3"', '“week-3"').replace('"Your name"', '"Your name”').replaceAll('  ', '\u00a0 '),
  ]) {
    assert.deepEqual(readSheet(text), SHEET);
  }
  const prompt = 'Is “nim(1,\u00a02)” a "P", or “N”: which?';
  assert.equal(readSheet(JSON.stringify({ ask: 'mex', prompt })).questions[0].prompt, prompt);
  assert.throws(() => readSheet(file.replace('false', 'false,')), {
    id: 'document-not-json',
    message: /\b18\b/,
  });
});

test('a short link cannot expand without bound', () => {
  const packed = pack('a'.repeat(20_000_000));
  assert.ok(packed.length < 40_000);
  assert.throws(() => readSheet(`GS1.${packed}`), { code: 'limit' });
  assert.throws(() => readHandInCode(`GH1.${packed}.END`), { code: 'limit' });
});

test('a newer version, a misspelt field and the wrong kind of file are each named', () => {
  const newer = (name) => sample(name).replace('"version": 1', '"version": 3, "new": 1');
  assert.throws(() => readSheet(newer('sheet-v1.json')), { id: 'document-too-new' });
  assert.throws(() => readSheet('GS3.abc'), { id: 'document-too-new' });
  assert.throws(() => readHandInFile(newer('hand-in-v1.json')), { id: 'document-too-new' });
  assert.throws(() => readHandInCode('GH2.abc.END'), { id: 'document-too-new' });
  assert.throws(() => readSheet('[{"ask": "move", "misère": true}]'), {
    id: 'unknown-field',
    message: /1.*misère/,
  });
  assert.throws(() => readSheet(sample('hand-in-v1.json')), { id: 'hand-in-for-sheet' });
  assert.throws(() => readHandInFile(sample('sheet-v1.json')), { id: 'sheet-for-hand-in' });
});

test('a question with no id is known by its mathematics alone', () => {
  const keys = questionKeys(SHEET.questions);
  const edited = SHEET.questions.map((each) => ({ ...each, prompt: 'New', points: 9 })).reverse();
  assert.deepEqual(questionKeys(edited).reverse(), keys);
  assert.notEqual(questionKeys([{ ...SHEET.questions[1], misere: true }])[0], keys[1]);
  assert.equal(new Set(questionKeys(Array(100).fill(SHEET.questions[0]))).size, 100);
});

test('a name is one student whatever its case, spacing or Unicode form', () => {
  for (const [name, ...others] of [
    ['Zoë O’Neil', "  ZOE\u0308\u00a0 o'neil\u200b", 'Ｚoë Oʼneil'],
    ['Strauß', 'STRAUSS', 'STRAUẞ'],
    ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
    ['İpek Işık', 'ipek IŞIK'],
  ]) {
    for (const other of others) assert.equal(studentKey(other), studentKey(name));
  }
  assert.equal(studentSeed('Li Na'), studentSeed('Lina'));
  assert.notEqual(studentKey('Li Na'), studentKey('Lina'));
});

const WRONG = { verdict: 'incorrect', credit: 0, reading: 'none' };
const HALF = { verdict: 'unsimplified', credit: 0.5, reading: '1/2' };
const RIGHT = { verdict: 'correct', credit: 1, reading: '1/2' };

test('points follow the engine’s credit, and half marks can be turned off', () => {
  assert.deepEqual(
    [
      earned({}, {}, [{ ...HALF, credit: 0 }]),
      earned({ halfMarks: false }, {}, [HALF]),
      earned({ halfMarks: false }, {}, [RIGHT]),
    ],
    [0, 0, 1],
  );
});

test('an answer that reads as an earlier one, or is not marked, uses up no attempt', () => {
  const marks = [WRONG, WRONG, { verdict: 'unmarked', credit: 0 }, RIGHT];
  assert.equal(earned({}, { attempts: 2 }, marks), 1);
  assert.equal(earned({}, { attempts: 1 }, marks), 0);
  assert.equal(earned({}, { ask: 'play', attempts: 2 }, marks), 0);
  assert.equal(earned({}, { attempts: 2 }, [HALF, RIGHT]), 1);
});

test('the best allowed attempt counts, and a long run of attempts keeps it', () => {
  const markings = [WRONG, HALF, RIGHT];
  assert.deepEqual(
    [1, 2, 3, undefined].map((attempts) => earned({}, { points: 3, attempts }, markings)),
    [0, 1.5, 3, 3],
  );
  const tries = Array.from({ length: 50 }, (_, index) => `${index}`);
  const kept = withTry(
    tries,
    'new',
    tries.map((_, index) => markings[index === 1 ? 1 : 0]),
  );
  assert.deepEqual([kept.length, ...kept.slice(0, 3), kept.at(-1)], [50, '0', '1', '3', 'new']);
});

test('work from another device loses no attempt, and hands none back', () => {
  const merged = (own, other) => plain(mergedWork({ question: 'q', ...own }, { question: 'q', ...other }));
  assert.deepEqual(merged({ tries: ['1', '2'], hints: 2, solution: true }, { tries: ['2', '3'], hints: 1 }), {
    question: 'q',
    tries: ['1', '2', '3'],
    hints: 2,
    solution: true,
  });
  assert.deepEqual(merged({ tries: ['a'] }, { tries: ['a', 'a'] }).tries, ['a', 'a']);
  assert.equal(merged({ tries: ['1'], draft: '2' }, { tries: ['1'] }).draft, '2');
});

test('text whose place another device takes is kept, but never handed in', () => {
  const merged = (own, other) => mergedWork({ question: 'q', ...own }, { question: 'q', ...other });
  for (const [own, other, displaced] of [
    [{ tries: ['new'] }, ['old'], 'new'],
    [{ tries: [], draft: 'long' }, ['short'], 'long'],
    [{ tries: [], draft: 'same' }, ['same'], undefined],
    [{ tries: ['a'] }, ['a', 'b'], undefined],
    [{ tries: [] }, ['a'], undefined],
    [{ tries: ['a'], displaced: 'b' }, ['a'], 'b'],
  ])
    assert.equal(merged(own, { tries: other }).displaced, displaced, JSON.stringify(own));
  const answers = [merged({ tries: [], draft: 'private' }, { tries: ['a'] })];
  assert.doesNotMatch(handInFile({ sheet: 's', student: 'A', time: '', answers }), /private/);
});

test('two tabs keep each other’s work, and work that cannot be read is not written over', () => {
  let saved = [];
  const store = { read: () => saved, write: (answers) => (saved = answers) };
  const [one, other] = [new Progress(store), new Progress(store)];
  one.update('a', () => ({ tries: ['1'] }));
  other.update('b', () => ({ tries: ['2'] }));
  assert.deepEqual(
    saved.map(({ tries }) => tries),
    [['1'], ['2']],
  );
  const stuck = new Progress({ read: () => readProgress({ version: 2 }), write: () => (saved = []) });
  stuck.update('a', () => ({ tries: ['3'] }));
  assert.deepEqual([stuck.of('a').tries, saved.length], [['3'], 2]);
  assert.match(stuck.trouble, /newer version/);
});

test('suspend data fits in 4,096 characters, and keeps the last answers and the count of attempts', () => {
  const noise = fc.sample(fc.string({ minLength: 40, maxLength: 40 }), { seed: 1, numRuns: 200 });
  const answers = Array.from({ length: 20 }, (_, index) => ({
    question: `q${index}`,
    tries: noise.slice(10 * index, 10 * index + 10),
  }));
  const { data, whole } = suspendData(answers);
  assert.ok(whole && data.length <= 4096);
  for (const { question: key, tries } of readProgress(unpack(data, 'work'))) {
    assert.deepEqual(
      [tries.length, tries.at(-1)],
      [10, answers.find((work) => work.question === key).tries.at(-1)],
    );
  }
  const huge = suspendData([...answers, { question: 'long', tries: [noise.join('')] }]);
  assert.ok(!huge.whole && huge.data.length <= 4096);
});
