import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const DIST = new URL('../../dist/', import.meta.url);
const built = (name) => readFileSync(new URL(name, DIST));

test('every script is ASCII, so that a host page in any encoding can load it', () => {
  const scripts = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.js'));
  assert.ok(scripts.some((name) => name.startsWith('parts')));
  for (const name of scripts)
    assert.ok(
      built(name).every((byte) => byte < 128),
      name,
    );
});

test('grundy.js names the authors of what it holds, and licences.txt has their terms', () => {
  const [comment] = /\/\*![^]*?\*\//.exec(built('grundy.js').toString());
  for (const name of ['lit-html', 'fflate', 'Emscripten']) {
    assert.match(comment, new RegExp(`${name} \\(.+\\) Copyright`));
  }
  assert.match(built('licences.txt').toString(), /lit-html\n=+\n\nBSD 3-Clause[^]*Redistribution and use/);
});
