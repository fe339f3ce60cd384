// What the engine says, as data, against its English and against the translators' catalogue.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gather } from '../../scripts/lib/catalogue/gather.ts';
import { textOf } from '../../web/src/text/message.ts';
import { repliesOf } from './requests.mjs';
import { engine } from './support.mjs';

/** Fields that may hold words, and are never translated: what is typed, and what was asked. */
const NOTATION = new Set([
  'key',
  'send',
  'question',
  'names',
  'text',
  'rule',
  'position',
  'to',
  'result',
  'example',
  'lines',
  'about',
  'of',
]);
const WORDS_OF_FORMULAS =
  /^(?:xor|floor|ceil|abs|min|max|sqrt|where|even|odd|prime|power|square|none|mex|mod)$/;

function* recordsIn(value, field) {
  if (Array.isArray(value)) for (const item of value) yield* recordsIn(item, field);
  if (value?.constructor !== Object || field === 'said' || field === 'question') return;
  yield value;
  for (const [name, inner] of Object.entries(value)) yield* recordsIn(inner, name);
}

function* partsOf(message) {
  yield message;
  for (const inner of message.items ?? Object.values(message.args ?? {})) yield* partsOf(inner);
}

const replies = await repliesOf(engine);
const records = replies.flatMap(({ name, args, result, error }) =>
  [...recordsIn(error ? { message: error.message, said: error.said } : result)].map((record) => ({
    name,
    args,
    record,
  })),
);
const sayings = records.flatMap(({ name, args, record }) =>
  Object.entries(record.said ?? {}).flatMap(([field, said]) =>
    [said].flat().map((message, index) => ({ name, args, message, english: [record[field]].flat()[index] })),
  ),
);
const wordsIn = (text) => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
const assertNone = (faults) => assert.deepEqual([...new Set(faults)].slice(0, 10), []);

test('the page’s library words each message as the engine does', () => {
  // The page writes four digits without a separator.
  const plain = (text) => text.replace(/(?<![\d,])(\d),(\d{3})(?!,?\d)/g, '$1$2');
  assertNone(
    sayings
      .filter(({ message, english }) => plain(textOf(message)) !== plain(english))
      .map(({ message, english }) => `${english} ≠ ${textOf(message)}`),
  );
});

test('every pattern is in the catalogue, and most of the engine’s have been heard', () => {
  const known = new Set(
    gather().flatMap(({ place, pattern }) => (place.startsWith('engine/') ? [pattern] : [])),
  );
  const heard = new Set(
    sayings.flatMap(({ message }) => [...partsOf(message)].flatMap(({ pattern }) => pattern ?? [])),
  );
  assertNone([...heard].filter((pattern) => !known.has(pattern)));
  assert.ok(heard.size > 500, `only ${heard.size} of ${known.size} patterns were heard`);
});

test('no text is passed as it is but the user’s own, names and formulas', async () => {
  const names = JSON.stringify([
    await engine.call('kinds', {}),
    (await engine.call('rulesets', {})).map(({ example }) => example),
  ]);
  const typedNames = new Set([
    ...wordsIn(names),
    'nim',
    'sub',
    'allbut',
    'squares',
    'primes',
    'powers',
    'tiny',
    'miny',
  ]);
  assertNone(
    sayings.flatMap(({ args, message }) =>
      [...partsOf(message)]
        .filter(({ kind }) => ['verbatim', 'value', 'position'].includes(kind))
        .filter(({ text }) =>
          wordsIn(text).some(
            (word) =>
              !typedNames.has(word) &&
              !WORDS_OF_FORMULAS.test(word) &&
              !/^[brgtfhxov]+$/.test(word) &&
              !JSON.stringify(args).toLowerCase().replace(/['’]/g, '').includes(word),
          ),
        )
        .map(({ text }) => `${text} in ${textOf(message)}`),
    ),
  );
});

test('no result has a sentence without its message', () => {
  const isProse = (text) =>
    typeof text === 'string' && !text.includes('game{') && /[a-z]{2} [a-z]{2}/i.test(text);
  assertNone(
    records.flatMap(({ name, record }) =>
      Object.keys(record)
        .filter(
          (field) => [record[field]].flat().some(isProse) && !record.said?.[field] && !NOTATION.has(field),
        )
        .map((field) => `${name}: ${field}`),
    ),
  );
});

test('every error has an id and a message as data', () => {
  const errors = replies.flatMap(({ error }) => error ?? []);
  assertNone(
    errors
      .filter(({ id, said }) => !/^[a-z]+(?:-[a-z]+)*$/.test(id ?? '') || !said)
      .map(({ message }) => message),
  );
  assert.ok(new Set(errors.map(({ id }) => id)).size > 50);
});

test('an unreadable answer has its cause apart from what is wanted', async () => {
  const question = { ask: 'mex', set: [0, 1] };
  const { wanted } = await engine.call('pose', { template: question, seed: '' });
  const { feedback, cause } = await engine.check(question, '2 or 4');
  assert.equal(feedback, `${cause} ${wanted}`);
});
