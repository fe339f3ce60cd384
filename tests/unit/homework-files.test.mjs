// Hand-ins and class lists as people save them, and what goes out to spreadsheets and platforms.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { GrundyError } from '../../web/src/engine/error.ts';
import { toCsv } from '../../web/src/state/csv.ts';
import { readClassList } from '../../web/src/state/homework/class-list.ts';
import { handInCode, handInFile } from '../../web/src/state/homework/hand-in.ts';
import { readHandIns, readUpload } from '../../web/src/state/homework/inbox.ts';
import { attendance } from '../../web/src/state/homework/register.ts';
import { scormPackage } from '../../web/src/state/homework/scorm-package.ts';
import { decodeText } from '../../web/src/state/text-file.ts';

const check = (...parts) =>
  fc.assert(fc.property(...parts), { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
const handIn = (student) => ({
  sheet: 's',
  student,
  time: '2026-01-05T10:00:00.000Z',
  answers: [{ question: 'q', tries: ['{1|0}'] }],
});
const [ZOE, JO] = ['Zoë', 'Jo'].map((student) => handInCode(handIn(student)));
const FILE = handInFile(handIn('Zoë'));
const found = (items) => items.map((item) => item.handIn?.student ?? 'problem');
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, body]) => [name, typeof body === 'string' ? strToU8(body) : body]),
    ),
  );
const names = (text) => readClassList(text)[0].names;

test('codes are found in mail, HTML and spreadsheets, however they were wrapped', () => {
  const wrapped = (sign) => ZOE.replace(/.{30}/g, `$&${sign}`);
  for (const sign of ['\r\n', '\n> > ', '=\r\n', '<wbr>', '</span><br />', '\u00ad']) {
    assert.deepEqual(found(readHandIns('mail', `Dear teacher,\n${wrapped(sign)} Thanks.\n"5","${JO}"`)), [
      'Zoë',
      'Jo',
    ]);
  }
});

test('a code that was cut off is listed, and the next one is still read', () => {
  const items = readHandIns('codes', `${ZOE.slice(0, 40)}\n${JO}`);
  assert.deepEqual(found(items), ['problem', 'Jo']);
  assert.match(items[0].problem, /cut off/);
});

test('files that are pasted one after another are each read', () => {
  assert.deepEqual(found(readHandIns('text', `Here:\n${FILE}${FILE}${JO}\n${FILE.slice(0, -30)}`)), [
    'Zoë',
    'Zoë',
    'Jo',
    'problem',
  ]);
});

test('a file’s text among a form’s codes is listed, and codes in other JSON are read', () => {
  const form = Papa.unparse([[ZOE], [FILE], [JO]]);
  assert.deepEqual(found(readHandIns('form.csv', form)), ['Zoë', 'problem', 'Jo']);
  assert.deepEqual(found(readHandIns('chat.json', JSON.stringify({ topic: 'grundy-3', text: JO }))), ['Jo']);
});

test('a hand-in opens in each encoding that Windows saves', () => {
  const windows = FILE.replaceAll('\n', '\r\n');
  for (const bytes of [
    Buffer.from(`\ufeff${windows}`),
    Buffer.from(`\ufeff${windows}`, 'utf16le'),
    Buffer.from(windows, 'utf16le'),
    Buffer.from(windows, 'latin1'),
  ]) {
    assert.deepEqual(found(readUpload('a.json', bytes)), ['Zoë']);
  }
});

test('a zero that pads a field does not make a file UTF-16', () => {
  assert.deepEqual(names(decodeText(Buffer.from('Name,ID\nZoë Müller\0\0\0,1'))), ['Zoë Müller']);
});

test('a platform’s zip gives every student’s file, and lists those that hold nothing', () => {
  const word = zip({
    '[Content_Types].xml': '<Types/>',
    'word/document.xml': `<w:t>${JO.slice(0, 9)}</w:t><w:t>${JO.slice(9)}</w:t>`,
  });
  const all = zip({
    'a/onlinetext.html': `<p>${ZOE}</p>`,
    'b/work.docx': word,
    'c/photo.png': '\x89PNG',
    'd/empty.txt': '',
    '__MACOSX/._a': 'x',
  });
  const items = readUpload('all.zip', all);
  assert.deepEqual(found(items), ['Zoë', 'Jo', 'problem', 'problem']);
  assert.equal(items[2].source, 'all.zip/c/photo.png');
});

test('a zip that is cut off anywhere is reported, and not taken for a smaller class', () => {
  const whole = zip({ 'a.json': FILE, 'b.txt': JO });
  for (let length = 4; length < whole.length - 22; length++) {
    assert.deepEqual(found(readUpload('all.zip', whole.subarray(0, length))), ['problem'], `${length} bytes`);
  }
});

test('a zip cannot expand or nest without bound', () => {
  const inner = zipSync({ 'a.txt': new Uint8Array(6_000_000).fill(33) });
  const many = zip(Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${index}.zip`, inner])));
  assert.match(readUpload('all.zip', many).at(-1).problem, /limit is 20,000 files and 100 MB/);
  const nested = [1, 2, 3, 4].reduce((body) => zip({ 'in.zip': body }), FILE);
  assert.match(readUpload('all.zip', nested)[0].problem, /too many others/);
});

test('any bytes, and any damage to a zip, give at least one item and no failure', () => {
  const whole = zip({ 'a.json': FILE, 'b.txt': JO });
  check(fc.uint8Array(), fc.nat(whole.length - 1), fc.nat(255), (bytes, at, byte) => {
    assert.ok(readUpload('a', bytes).length > 0);
    assert.ok(readUpload('a', whole.with(at, byte)).length > 0);
  });
});

test('a class list gives the same names however it was saved', () => {
  for (const text of [
    'Zoë Müller\nJo Smith',
    '```\n| Name | ID |\n|---|---|\n| Zoë Müller | 1 |\n| Jo Smith | 2 |\n```',
    '\ufeffName\r\n\r\n Zoë  Müller \r\nJo Smith\r\n\r\n',
    '1. Zoë Müller\r2. Jo Smith',
    'Zoë\tMüller\nJo\tSmith',
    '71,Zoë Müller,z@example.org\n72,Jo Smith,j@example.org',
    'sep=;\nKlasse 7b;;\n;;\nNr;Name;Vorname\n1;Müller;Zoë\n2;Smith;Jo\n;;',
    'Class 7b\nAutumn term\nBy name\nID,Name\n1,Zoë Müller\n2,Jo Smith',
    '"Surname", "First name", "Email address"\n"Müller", "Zoë", "z@example.org"\n"Smith", "Jo", ""',
    'Student,ID,Quiz 1\n    Points Possible,,10\nZoë Müller,1,9\nJo Smith,2,8',
  ]) {
    assert.deepEqual(names(text), ['Zoë Müller', 'Jo Smith'], text);
  }
});

test('a class list offers its other readings, and reports a repeated name', () => {
  assert.deepEqual(
    readClassList('Smith, Jo\nLee, Al').map((column) => column.names[0]),
    ['Smith Jo', 'Jo Smith', 'Smith', 'Jo'],
  );
  assert.deepEqual(
    readClassList('Name;ID\nAl;007\nal;008').map(({ names, repeated }) => [names, repeated]),
    [
      [['Al'], ['al']],
      [['007', '008'], []],
    ],
  );
  assert.deepEqual(readClassList('First name,Last name,ID'), []);
  assert.deepEqual(names('Al, Bo, Cy'), ['Al', 'Bo', 'Cy']);
  assert.deepEqual(names('Al Lee\nBo Lee, Jr\nCy Lee'), ['Al Lee', 'Bo Lee, Jr', 'Cy Lee']);
  assert.throws(() => readClassList('Al\n"Bo\nCy'), /Row 2/);
  assert.throws(() => readClassList('Al\n'.repeat(6000)), { code: 'limit' });
});

test('each reading of a class list has a label of its own, and the family name may come first', () => {
  assert.deepEqual(
    readClassList('First,Last,Group,Group\nJo,Smith,a,b').map(
      ({ label, names: [name] }) => `${label}: ${name}`,
    ),
    [
      'First + Last: Jo Smith',
      'First: Jo',
      'Last: Smith',
      'Group: a',
      'Column 4: b',
      'Last + First: Smith Jo',
    ],
  );
});

const register = (handed, list) => attendance({ students: handed.map((student) => ({ student })) }, list);

test('a name in another order or spelling ticks off the class list, and is reported', () => {
  for (const [student, listed] of [
    ['Jo Smith', 'SMITH, Jo'],
    ['Zoe Muller', 'Zoë Müller'],
    ['Jo ONeil Smith', 'Jo O’Neil-Smith'],
    ['71', '0071'],
  ]) {
    assert.deepEqual(register([student], [listed]), {
      missing: [],
      unlisted: [],
      respelt: [{ student, listed }],
    });
  }
  for (const [student, listed] of [
    ['101', '11'],
    ['राम', 'रमा'],
    ['🙂', '🙃'],
  ])
    assert.deepEqual(register([student], [listed]).missing, [listed]);
});

test('one hand-in never ticks off two students, nor one of two that it could be', () => {
  const list = ['Li Na', 'Na Li'];
  assert.deepEqual(register(['li na'], list), { missing: ['Na Li'], unlisted: [], respelt: [] });
  assert.deepEqual(register(['Li, Na'], list), { missing: list, unlisted: ['Li, Na'], respelt: [] });
});

test('any text is read as a class list or refused', () => {
  check(
    fc.string({ unit: fc.constantFrom(...'ab1,;|"\t\n\r ', 'Name', 'ID'), maxLength: 40, size: 'max' }),
    (text) => {
      try {
        for (const column of readClassList(text))
          assert.ok(column.names.length > 0 && column.names.every(Boolean));
      } catch (error) {
        assert.ok(error instanceof GrundyError, error);
      }
    },
  );
});

test('in a CSV, what a spreadsheet would run or rewrite stays text, and numbers stay numbers', () => {
  const cell = (value) => Papa.parse(toCsv([[value, 'x']]), { delimiter: ',' }).data[0][0];
  for (const text of [
    '=1+1',
    ' =1+1',
    '+-1',
    '-1/2',
    '@a',
    '＝1',
    '1/2',
    '2 1/2',
    '2,5',
    '3-4',
    '1e5',
    '007',
    '=1\n',
  ]) {
    assert.equal(cell(text), `'${text}`);
  }
  assert.equal(cell('a;=1+1'), "a;'=1+1");
  for (const value of [-1.5, 0, '12', '0 1 2', 'nim(1,2)', 'Jo "J", Smith', '{1|0}'])
    assert.equal(cell(value), String(value));
});

test('a SCORM package has its manifest at the root, lists each file, and keeps a title as text', () => {
  const sheet = { id: '"><x', title: '</title><script>&\u0001é', questions: [{ ask: 'mex', set: '1' }] };
  const files = unzipSync(scormPackage(sheet, '/* script */'));
  const manifest = strFromU8(files['imsmanifest.xml']);
  const listed = [...manifest.matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual(['imsmanifest.xml', ...listed], Object.keys(files));
  assert.match(manifest, /<manifest identifier="grundy-___x"/);
  for (const text of [manifest, strFromU8(files['index.html'])]) {
    assert.ok(text.includes('<title>&#60;&#47;title&#62;&#60;script&#62;&#38; &#233;</title>'));
  }
});
