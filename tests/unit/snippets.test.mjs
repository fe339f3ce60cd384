import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folderOf } from '../../web/src/state/snippets.ts';

test('any address of a hosted playground gives its folder', () => {
  for (const address of [
    ' https://example.org/games ',
    'https://example.org/games/grundy.js?ver=2',
    'https://example.org/games/grundy-light.js',
    'https://example.org/games/index.html#/scale?rule=nim',
    'https://example.org/games/embed.html',
    'example.org/games/',
  ]) {
    assert.equal(folderOf(address), 'https://example.org/games/');
  }
});

test('an address on the blog itself stays relative', () => {
  assert.deepEqual(['', 'grundy.js', '/assets', '../js'].map(folderOf), ['', '', '/assets/', '../js/']);
});
