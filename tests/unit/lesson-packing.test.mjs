import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { readEditions } from '../../scripts/lib/dist/editions.ts';
import { isPacked, packLesson, unpackLesson } from '../../web/src/state/lessons/packing.ts';

const editions = Object.fromEntries(readEditions().map(([name, lessons]) => [name, async () => lessons]));
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const ADDED =
  '\n## Discuss: Our own example\n\nWork in pairs. Who wins with heaps of 11, 13 and 6, and why?\n';

test('packed lessons of version 1 open whole, from their editions alone', async () => {
  const packed = JSON.parse(sample('lesson-links-1.json'));
  assert.equal(packed.length, 2);
  for (const text of packed) assert.equal(await unpackLesson(text, editions), sample('lesson-1.md'));
});

test('every lesson of the course, in every language, is adapted into a short link', async () => {
  const files = readdirSync('web/lessons', { recursive: true }).filter((file) => file.endsWith('.md'));
  for (const file of files) {
    const language = dirname(file) === '.' ? 'en' : basename(dirname(file));
    const own = Object.entries(editions).filter(([name]) => name.startsWith(`${language}-`));
    const text = readFileSync(`web/lessons/${file}`, 'utf8') + ADDED;
    const packed = await packLesson(text, Object.fromEntries(own));
    assert.ok(
      packed.length < 900,
      `${file}: run node --import tsx scripts/lib/freeze-lessons.ts ${language}`,
    );
    assert.equal(await unpackLesson(packed, editions), text);
  }
});

test('any text comes back as it was packed, even if no edition can be fetched', async () => {
  const offline = { 'en-1': () => Promise.reject(new Error('offline')) };
  const small = { 'en-2': async () => ['# One\n', '# Two\n'] };
  const property = fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
    for (const each of [offline, small]) {
      const packed = await packLesson(`# Two\n${text}`, each);
      assert.ok(isPacked(packed));
      assert.equal(await unpackLesson(packed, each), `# Two\n${text}`);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a link that is cut, altered or newer is refused, and never opens as another lesson', async () => {
  const [packed] = JSON.parse(sample('lesson-links-1.json'));
  const [, name, chosen, data] = packed.split('.');
  for (const text of [packed.slice(0, -8), packed.slice(0, 9), `GL1.${name}.${Number(chosen) + 1}.${data}`])
    await assert.rejects(unpackLesson(text, editions), { id: 'lesson-link-damaged' });
  for (const text of [`GL2.${data}`, `GL1.en-later.0.${data}`, `GL1.constructor.0.${data}`])
    await assert.rejects(unpackLesson(text, editions), { id: 'lesson-too-new' });
});
