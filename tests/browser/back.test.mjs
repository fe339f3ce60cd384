// What makes an entry in the browser's history, and what is left of a game after a slip.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, linkTo, press } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { playLink, take, widget } from './support/play.mjs';

const site = useBrowser();
const entries = (page) => page.evaluate(() => history.length);
const movers = (page) => allWords(page, '.moves li b:first-child');

test('the computer’s move makes no entry, so Back leaves a game that it began', async () => {
  const page = await site.open('#/lessons');
  for (const [route, tag, more] of [
    ['play', 'grundy-play', {}],
    ['graph', 'grundy-graph', { mode: 'play' }],
    ['your-game', 'grundy-your-game', { view: 'play' }],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), linkTo(route, { turn: 'second', ...more }));
    await page.locator(tag).waitFor();
    // A tap that does nothing is still an act of the reader's.
    await page.getByRole('heading', { level: 1 }).click();
    await page.waitForURL(/moves=/);
    await page.goBack();
    await page.locator('grundy-lessons').waitFor();
  }
});

test('typing, and the whole of the scale’s Play, each make one entry', async () => {
  const page = await site.open('#/scale');
  const before = await entries(page);
  await page.getByLabel('Rule', { exact: true }).evaluate((field) => {
    for (const text of ['n', 'ni', 'nim']) {
      field.value = text;
      field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    }
  });
  await page.waitForURL(/rule=nim$/);
  await press(page, 'Play');
  await page.waitForURL(/heap=1\d$/);
  assert.equal(await entries(page), before + 2);
});

test('a game that New game cleared comes back, in a frame too', async () => {
  const page = await site.open(`embed.html${playLink({ position: 'nim(3,4,5)', turn: 'second' })}`, PHONE);
  await take(page, 1, 1);
  const moves = await widget(page).getAttribute('moves');
  // The second press clears only the computer's opening, which is nobody's work.
  await press(page, 'New game', 'New game');
  await assertAccessible(page);
  await press(page, 'Bring it back');
  assert.equal(await widget(page).getAttribute('moves'), moves);
  assert.equal(await page.locator('.rescue').count(), 0);
});

test('a new opponent takes over from here, and earlier moves keep their makers', async () => {
  const page = await site.open(playLink({ position: 'nim(9,9)' }));
  await take(page, 0, 1);
  await press(page, 'A friend');
  await take(page, 0, 1);
  await press(page, 'Perfect');
  const makers = ['You:', 'The computer:', 'Player 1:', 'The computer:'];
  assert.deepEqual(await movers(page), makers);
  await page.waitForURL(
    (url) =>
      url.hash
        .split(/moves=/)[1]
        .split('&')[0]
        .split(',').length === 4,
  );
  await page.reload();
  await settled(page);
  assert.deepEqual(await movers(page), makers);
  await press(page, 'Undo');
  await take(page, 0, 2);
  assert.deepEqual(await movers(page), ['You:', 'The computer:', 'You:', 'The computer:']);
});

test('the losing move is in view in a long list', async () => {
  // Taking 2 from 40 throws the game away. After that, each player takes what the other did not.
  let heap = 40;
  const moves = [];
  for (let take = 2; heap > 0; take = moves.length % 2 ? heap % 3 : 1)
    moves.push(`0.0.${take}.${(heap -= take)}`);
  const page = await site.open(
    playLink({ position: 'sub{1,2}(40)', moves: moves.join().replace(/\.0$/, '') }),
  );
  const [list, move] = await Promise.all(
    ['.moves', '.thrown'].map((each) => page.locator(each).boundingBox()),
  );
  assert.ok(move.y >= list.y - 1 && move.y + move.height <= list.y + list.height);
});
