// The boards of games of one's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, assertFits } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { listen, load, playByKeyboard, playLink } from './support/play.mjs';

const site = useBrowser();

/** Taps the spots whose names begin so, and gives what is between the brackets after each move that this makes. */
async function after(position, ...names) {
  const page = await site.open(playLink({ position, opponent: 'friend' }), PHONE);
  const moves = await listen(page, 'grundy-move');
  for (const name of names) {
    await page.locator(`.arena [aria-label^="${name}"]`).tap();
    await settled(page);
  }
  await assertFits(page);
  await assertAccessible(page);
  return (await moves()).map(({ to }) => to.replace(/game\{.*?\}/g, '').replaceAll(' ', ''));
}

test('a heap shrinks or grows on its counters, and splits by a button', async () => {
  const game = 'game{n -> n - 2; 3 -> 4; n -> 1 and 2 where n = 4}';
  assert.deepEqual(await after(`${game}(5)`, '−2', '+1', '→ 1 and 2'), ['(3)', '(4)', '(1,2)']);
});

test('a move that changes two numbers takes two presses, and one that changes one is chosen from those offered', async () => {
  const game = 'game{(a, b) -> (a - k, b) or (a, b - k) or (a - k, b - k)}';
  assert.deepEqual(await after(`${game}(7,9)`, 'a −2', 'b −2', 'b −3', '→ (5, 4)'), ['(5,7)', '(5,4)']);
});

test('a hidden number has no counters, and follows the move', async () => {
  const game = 'game{start n as (n, n - 1); (n, last) -> (n - k, k) where k <= last}';
  assert.deepEqual(await after(`${game}(12)`, 'n −3', 'n −2'), ['(9,3)', '(7,2)']);
});

test('a list moves counters to a neighbour', async () => {
  assert.deepEqual(await after('game{(..., a, b, ...) -> (..., a + k, b - k, ...)}(1,0,3)', '+2'), [
    '(1,2,1)',
  ]);
});

test('squares are pressed until one move is left, and a strip may change its length', async () => {
  const cram = 'game{".." -> "##" across down}(2x3)';
  assert.deepEqual(await after(cram, 'Row 1, column 2', 'Row 2, column 2', 'Row 1, column 1'), [
    '(".#.|.#.")',
    '("##.|##.")',
  ]);
  assert.deepEqual(await after('game{"AB" -> "C"}("AABB")', 'Square 3'), ['("ACB")']);
});

test('where two moves change the same square, both are offered', async () => {
  const page = await site.open(
    playLink({ position: 'game{"." -> "x"; "." -> "o"}("..")', opponent: 'friend' }),
  );
  await page.locator('.square').first().click();
  assert.equal((await allWords(page, '.option')).length, 2);
});

test('each kind of board is played to its end by keyboard', async () => {
  const page = await site.open(playLink({ opponent: 'friend' }));
  for (const position of [
    'game{n -> n - d where d divides n}(6)',
    'game{any order; (a, b) -> (x, y) where x + y = a}(2,3)',
    'game{Left: "T." -> ".T"; Right: ".F" -> "F."}("T...F")',
  ]) {
    await load(page, position);
    assert.ok((await playByKeyboard(page)).winner, position);
  }
});
