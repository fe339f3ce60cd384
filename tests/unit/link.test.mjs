import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { GrundyError } from '../../web/src/engine/error.ts';
import { formatLink, LONGEST_LINK, parseLink } from '../../web/src/state/link.ts';

const SEEDED = { seed: 1, numRuns: 2000 };

test('links of version 1 keep their meaning', () => {
  const samples = JSON.parse(readFileSync(new URL('samples/links-1.json', import.meta.url), 'utf8'));
  for (const { link, ...meaning } of samples) assert.deepEqual(parseLink(link), meaning);
});

test('any text comes back from a link, also after the browser has handled it', () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'+ %2B&=#?,.amp;') }),
  );
  const property = fc.property(text, text, (rule, heap) => {
    const link = { route: 'scale', attributes: { rule, heap } };
    assert.deepEqual(parseLink(new URL(formatLink(link), 'https://example.org').hash), link);
  });
  fc.assert(property, SEEDED);
});

test('any address is read, or refused with a place inside it', () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'#/?&=%E2Cv1+') }), (hash) => {
    try {
      assert.equal(typeof parseLink(hash).route, 'string');
    } catch (error) {
      assert.ok(error instanceof GrundyError, error);
      if (error.span) assert.match(hash.slice(error.span.start, error.span.end), /^[%+]/);
    }
  });
  fc.assert(property, SEEDED);
});

test('a + is a sum unless a form encoder wrote it, and is refused where it could be either', () => {
  const read = (text) => parseLink(`#/value?position=${text}`).attributes.position;
  assert.equal(read('nim(2)+*%2B1'), 'nim(2)+*+1');
  assert.equal(read('*+2%20%2B1'), '*+2 +1');
  for (const text of ['* + 2 + *2', 'nim(3, 4)+*', '{1 | 0}+1'])
    assert.equal(read(String(new URLSearchParams({ text })).slice('text='.length)), text);
  assert.throws(() => read('*+2%2B1'), { code: 'syntax', span: { start: 18, end: 19 } });
});

test('a link that is too long, or from a later version, is refused', () => {
  assert.throws(() => parseLink(`#/scale?rule=${'1'.repeat(LONGEST_LINK)}`), { code: 'limit' });
  assert.throws(() => parseLink('#/scale?v=2'), { code: 'unsupported' });
});
