import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { allWords, assertFits, button, fill, linkTo, press, words } from './support/actions.mjs';
import { assertAccessible, PHONE, PROJECTOR, settled, useBrowser } from './support/browser.mjs';
import { answer, questionOf, signIn } from './support/homework.mjs';
import { status } from './support/play.mjs';

const site = useBrowser();
const RULES = 'Rules, one kind of move to a line';
const ONE_OR_BOTH = '(a, b) -> (a - 1, b) or (a, b - 1)\n(a, b) -> (a - 1, b - 1)';
const sample = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const cell = (page, at) => page.locator(`[data-at="${at}"]`);
const places = (page, selector) =>
  page.locator(selector).evaluateAll((cells) => cells.map(({ dataset }) => dataset.at).sort());

async function follow(page, name) {
  const shown = await page.locator('grundy-page > [data-state]').elementHandle();
  await page.getByRole('link', { name }).click();
  await page.waitForFunction((old) => !old.isConnected, shown);
  await settled(page);
}

test('from typing a two-heap game, through its table and two guesses, to winning it on a phone', async () => {
  const page = await site.open('#/your-game', PROJECTOR);
  await fill(page, RULES, ONE_OR_BOTH);
  await fill(page, 'Position', '3, 2');
  assert.equal((await allWords(page, '.read-back li')).length, 2);
  assert.match(await words(page, '.trial .moves'), /\(3, 2\).*\(2, 2\)/);

  const evens = Array.from({ length: 64 }, (_, at) => `${2 * (at >> 3)},${2 * (at & 7)}`);
  assert.deepEqual(await places(page, '.cells .is-P'), evens.sort());
  await cell(page, '1,1').click();
  await settled(page);
  assert.equal(await words(page, '.headline'), 'G(1, 1) = 2');
  assert.deepEqual(await places(page, '.cells .by-both'), ['0,0', '0,1', '1,0']);

  await fill(page, '(a, b) is a P-position when', 'a + b is even');
  assert.equal((await places(page, '.cells .wrong')).length, 64);
  assert.match(await words(page, '.judged'), /^64 cells of 256 disagree.*a = 1.*b = 1/);
  await fill(page, '(a, b) is a P-position when', 'a is even, b is even');
  assert.deepEqual(await places(page, '.cells .wrong'), []);
  await press(page, 'Check further');
  assert.match(await words(page, '.judged'), /agrees up to.*23/);
  assert.doesNotMatch(await words(page, '.judged'), /proved/);

  await page.getByText('Name it').click();
  await fill(page, 'Name', 'One or both');
  await fill(page, 'The rules in a sentence', 'Take one counter from either heap, or from "both".');
  await press(page, 'Play it', 'Share');
  const phone = await site.open(await page.getByLabel('Link', { exact: true }).inputValue(), PHONE);
  assert.match(await words(phone, '.card'), /^One or both.*Take one counter from either heap/s);
  const board = await phone.locator('.arena').boundingBox();
  assert.ok(board.y + board.height < PHONE.viewport.height, 'the board is on the first screen');
  await assertFits(phone);
  await assertAccessible(phone);
  for (let turn = 0; (await status(phone)) === 'Your move'; turn++) {
    assert.ok(turn < 3, 'the game does not end');
    const left = (await allWords(phone, '.own .size')).map((text) => text.match(/\d+/)[0] & ~1);
    await phone.getByText(`→ (${left.join(', ')})`).tap();
    await settled(phone);
  }
  assert.equal(await status(phone), 'You win!');
});

test('it opens on a scale, and a mistake is marked while the last good picture stays, dimmed', async () => {
  const page = await site.open('#/your-game');
  assert.match(await words(page, 'grundy-scale .headline'), /^G\(12\) = mex .* = 3$/);
  await fill(page, RULES, 'n -> n - 1\nn -> n - k where k is purple');
  assert.equal(await words(page, '.fault mark'), 'purple');
  assert.equal(await page.locator('.picture[inert] grundy-scale .headline').count(), 1);
  await fill(page, RULES, 'n -> n - 1\n0 -> 0');
  assert.match(await words(page, '.rules .cycle'), /0 → 0/);
});

test('every starting point opens without a fault, and none loses the reader’s own game', async () => {
  const page = await site.open(linkTo('your-game', { lines: ONE_OR_BOTH, at: '3, 2' }));
  await press(page, 'All');
  const names = await allWords(page, '.starts .chips button');
  assert.ok(names.length >= 18);
  for (const name of names) {
    await press(page, name);
    assert.deepEqual(await allWords(page, '.fault, .cycle'), [], name);
    if ((await button(page, 'Play it').count()) > 0) await press(page, 'Play it');
    assert.deepEqual(await allWords(page, '.fault'), [], name);
    assert.ok((await page.locator('.arena .can, .arena .typed').count()) > 0, name);
  }
  await press(page, 'Your own');
  assert.equal(await page.getByLabel(RULES).inputValue(), ONE_OR_BOTH);
  assert.equal(await page.getByLabel('Position', { exact: true }).inputValue(), '3, 2');
});

test('a named game goes on to the other views by its name', async () => {
  const start = linkTo('your-game', { lines: 'n -> n - k where k <= n/2', name: 'Half at most', at: '6' });
  const page = await site.open(start);
  for (const name of ['Add it to other games', 'Look for a period', 'Draw its graph']) {
    await follow(page, name);
    assert.deepEqual(await allWords(page, '.fault'), [], name);
    assert.doesNotMatch(await words(page, 'grundy-page > [data-state] > .frame'), /game\{/, name);
    await page.goBack();
    await button(page, 'All').waitFor();
  }
});

test('the working of a value names the options of a named game', async () => {
  const games =
    'game{name "Cut"; Left: (m, n) -> k copies of (m, n/k) where k > 1; Right: (m, n) -> (m - 1, n)}';
  const page = await site.open(linkTo('value', { games, position: 'cut(1,2)' }));
  assert.match(await words(page, 'grundy-value > .frame'), /Cut\(1, ?1\) \+ Cut\(1, ?1\) =/);
});

test('a named game is set as homework, shown by its name and sentence, and answered by its name', async () => {
  const naming = { name: 'Halving', about: 'Take at most half of the heap.' };
  const page = await site.open(linkTo('your-game', { lines: 'n -> n - k where k <= n/2', ...naming }));
  await follow(page, 'Set it as homework');
  assert.match(await words(page, '.preview .prompt'), /Halving.*Take at most half/);
  await fill(page, 'Games, one after another', 'game{name "Halving"; n -> n - k where k <= }');
  assert.equal(await page.locator('.games .fault').count(), 1);

  const sheet = sample('samples/sheet-2-games.txt').trim();
  const student = await site.open(linkTo('homework', { sheet }), PHONE);
  await signIn(student, 'Student A');
  assert.match(await words(questionOf(student, 1), '.prompt'), /Halving\(12\)/);
  assert.doesNotMatch(await answer(student, 1, 'halving(8)'), /Correct|game\{/);
  assert.match(await answer(student, 1, 'Halving(7)'), /Correct/);
});

test('a lesson names a game once, for its widgets and its facts', async () => {
  const page = await site.open(linkTo('lesson', { text: sample('../unit/samples/lesson-1-games.md') }));
  await page.locator('grundy-play[data-state=ready] .card').waitFor();
  assert.match(await words(page, '.card .title'), /^Divisors Take a divisor of the heap/);
  assert.match(await words(page, '.prose'), /move to Divisors\(3\) or Divisors\(5\)/);
  assert.deepEqual(await allWords(page, '.note.bad'), []);
});

test('the snippet for a blog carries rules of several lines, and the guess', async () => {
  const lines = '(a, b) -> (a - 2*k, b)\n(a, b) -> (a, b - 1) where a <= b';
  const page = await site.open(linkTo('your-game', { lines, condition: 'a = b' }));
  const verdict = await words(page, '.judged');
  await press(page, 'Embed', 'Jekyll or Hugo');
  const snippet = await page.getByLabel('Snippet', { exact: true }).inputValue();
  assert.doesNotMatch(snippet, /[*{]|<=/);
  site.server.pages['/post.html'] = `<!doctype html>${snippet}`;
  const post = await site.open('/post.html');
  assert.equal(await post.getByLabel(RULES).inputValue(), lines);
  assert.equal(await words(post, '.judged'), verdict);
  assert.equal(await post.getByRole('link').count(), 0, 'no link leads to a view that the blog lacks');
});
