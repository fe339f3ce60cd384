// Hand-ins as people save them, and what goes out to spreadsheets and platforms.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough, zipSync } from 'fflate';
import Papa from 'papaparse';
import { toCsv } from '../../web/src/state/csv.ts';
import { decodeText } from '../../web/src/state/decode-text.ts';
import { handInCode, handInFile } from '../../web/src/state/homework/hand-in.ts';
import { readHandIns } from '../../web/src/state/homework/inbox.ts';
import { scormPackage } from '../../web/src/state/homework/scorm-package.ts';
import { readUpload } from '../../web/src/state/homework/upload.ts';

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
  assert.equal(items[0].id, 'document-damaged');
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

test('text is read in the encodings of Western and Central European Windows, and UTF-8 is never mistaken', () => {
  const bytes = (text) => Buffer.from(text, 'latin1');
  assert.equal(decodeText(bytes('\x8aimon O\x92Brien\r\n')), 'Šimon O’Brien\r\n');
  for (const text of ['Íñigo Peña\n', 'Zoë', 'Niccolò Cantù\nSara Calò', 'Søren Ågård\nBjørn Sæther'])
    assert.equal(decodeText(bytes(text)), text);
  assert.equal(
    decodeText(bytes('Pawe\xb3 Wi\x9cniewski\nAnna Kowalska\nPiotr Zieli\xf1ski\n')),
    'Paweł Wiśniewski\nAnna Kowalska\nPiotr Zieliński\n',
  );
  const english = 'the thing that is in the end of the thing and the other is for the misère and the';
  assert.equal(decodeText(Buffer.from(english)), english);
  assert.equal(decodeText(bytes('\xdf\xed'), 'windows-1251'), 'Ян');
});

test('a zero that pads a field does not make a file UTF-16', () => {
  assert.equal(decodeText(Buffer.from('Zoë Müller\0\0\0,1')), 'Zoë Müller,1');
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

/** As Moodle writes one: with each size after its file, and none before. */
function streamedZip(files, Kind = ZipDeflate) {
  const pieces = [];
  const stream = new Zip((_error, piece) => pieces.push(piece));
  for (const [name, body] of files) {
    const file = new Kind(name, { level: 0 });
    stream.add(file);
    file.push(Buffer.from(body), true);
  }
  stream.end();
  return Buffer.concat(pieces);
}

test('a document’s pictures do not spoil a zip that has no sizes in its files’ headers', () => {
  const picture = new Uint8Array(70_000).map((_, at) => (at * at) >> 3);
  const parts = { '[Content_Types].xml': '<Types/>', 'a.png': picture, 'b.png': picture, 'text.xml': JO };
  const word = streamedZip(Object.entries(parts), ZipPassThrough);
  const all = streamedZip(Object.entries({ 'a/work.docx': word, 'b/work.json': FILE }));
  assert.deepEqual(found(readUpload('all.zip', all)), ['Jo', 'Zoë']);
});

test('one damaged file in a zip, or two of one name, cost no other student their hand-in', () => {
  const all = streamedZip([
    ['a.txt', JO],
    ['bad.txt', JO],
    ['a.txt', ZOE],
  ]);
  // Deflate has no block of this type.
  all[all.indexOf('bad.txt') + 'bad.txt'.length] = 0xff;
  const items = readUpload('all.zip', all);
  assert.deepEqual(found(items), ['Jo', 'problem', 'Zoë']);
  assert.equal(items[1].source, 'all.zip/bad.txt');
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
  assert.equal(readUpload('all.zip', many).at(-1).id, 'zip-too-large');
  const nested = [1, 2, 3, 4].reduce((body) => zip({ 'in.zip': body }), FILE);
  assert.equal(readUpload('all.zip', nested)[0].id, 'zip-too-deep');
});

test('any bytes, and any damage to a zip, give at least one item and no failure', () => {
  const whole = zip({ 'a.json': FILE, 'b.txt': JO });
  check(fc.uint8Array(), fc.nat(whole.length - 1), fc.nat(255), (bytes, at, byte) => {
    assert.ok(readUpload('a', bytes).length > 0);
    assert.ok(readUpload('a', whole.with(at, byte)).length > 0);
  });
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
