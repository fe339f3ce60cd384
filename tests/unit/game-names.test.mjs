import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fingerprint } from '../../web/src/state/homework/identity.ts';
import { bracketed, byName } from '../../web/src/text/game-names.ts';
import { typeset } from '../../web/src/views/typeset.ts';

const named = (about, lines = 'n -> n - 2*k') => `game{name "Even v*"; about "${about}"; ${lines}}`;

test('a named game is shown by its name, and no sign in a game is taken for a value', () => {
  assert.equal(byName(`${named('Take {2}; or }')}(12) + nim(3)`), 'Even v*(12) + nim(3)');
  assert.equal(typeset(`${named('')}(12) + ^*`), 'Even v*(12) + ↑∗');
  assert.equal(typeset('game{v -> v - 2^k}(5) - *2'), 'game{v -> v - 2^k}(5) − ∗2');
  assert.equal(bracketed('game{"(" -> ")"}("(|(")'), '"(|("');
});

test('rewording a game keeps the work on it, and changing its moves does not', () => {
  const key = (game) => fingerprint({ ask: 'outcome', position: `${game}(12)` });
  assert.equal(key(named('Take an even number.')), key(named('Take an evn number.')));
  assert.notEqual(key(named('')), key(named('', 'n -> n - 3*k')));
});
