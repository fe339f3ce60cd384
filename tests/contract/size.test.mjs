import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

test('grundy.js is under 400 KB gzipped', (t) => {
  const bytes = gzipSync(built('grundy.js')).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 400_000, `It is ${bytes} bytes.`);
});

test('grundy.js is ASCII, so that a host page in any encoding can load it', () => {
  assert.ok(built('grundy.js').every((byte) => byte < 128));
});

test('grundy.js names the authors of what it holds, and licences.txt has their terms', () => {
  const [comment] = /\/\*![^]*?\*\//.exec(built('grundy.js').toString());
  for (const name of ['lit-html', 'fflate', 'Emscripten']) {
    assert.match(comment, new RegExp(`${name} \\(.+\\) Copyright`));
  }
  assert.match(built('licences.txt').toString(), /lit-html\n=+\n\nBSD 3-Clause[^]*Redistribution and use/);
});
