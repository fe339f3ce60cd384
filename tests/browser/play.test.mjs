import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, assertFits, press } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { focusMatches, listen, playLink, said, status, tabTo, take, widget } from './support/play.mjs';

const site = useBrowser();
const moves = (page) => widget(page).getAttribute('moves');

test('a reader who always moves to a nim-sum of 0 beats the perfect opponent at (10, 6)', async () => {
  const page = await site.open('#/play', PHONE);
  const ends = await listen(page, 'grundy-end');
  assert.equal(await widget(page).locator('.worth, .wins, .analysis').count(), 0);
  await assertAccessible(page);

  const value = (a, b) => (a % 3) ^ [0, 0, 1, 1, 2][b % 5];
  while ((await status(page)) === 'Your move') {
    const [a, b] = (await allWords(page, '.size')).map(Number);
    const first = [1, 2].find((amount) => amount <= a && value(a - amount, b) === 0);
    const second = [2, 3].find((amount) => amount <= b && value(a, b - amount) === 0);
    await take(page, first ? 0 : 1, first ?? second);
  }
  assert.equal(await status(page), 'You win!');
  const [{ won, positions }, ...more] = await ends();
  assert.deepEqual([won, more], [true, []]);
  assert.deepEqual(positions.slice(0, 2), ['sub{1,2}(10) + sub{2,3}(6)', 'sub{1,2}(9) + sub{2,3}(6)']);
  assert.match(await said(page), /The computer cannot move\. You win!/);
  await assertFits(page);
});

test('the analysis shows the binary sum and both winning moves, one of which raises a value', async () => {
  const page = await site.open(playLink({ opponent: 'friend' }));
  await press(page, 'Analysis');
  assert.deepEqual(await allWords(page, '.worth'), ['∗', '0']);
  assert.match((await allWords(page, '.binary tfoot'))[0], /^nim-sum 1/);
  assert.deepEqual(await allWords(page, '.counter.wins'), ['−1', '−3']);
  await assertAccessible(page);
  await widget(page).locator('.winning button').nth(1).click();
  await settled(page);
  assert.deepEqual(await allWords(page, '.worth'), ['∗', '∗']);
  assert.match((await allWords(page, '.analysis'))[0], /Player 2 has no winning move/);
});

test('after a loss the move that threw the game away is shown, and can be tried again', async () => {
  const page = await site.open(playLink({ position: 'sub{1,2}(7)', moves: '0.0.1.6,0.0.1.5' }));
  await take(page, 0, 1);
  await take(page, 0, 1);
  assert.equal(await status(page), 'The computer wins.');
  assert.match(
    (await allWords(page, '[role=status] .review'))[0],
    /move 3 threw the game away: take 1.*was: take 2/,
  );
  await assertAccessible(page);
  await press(page, 'Try again from there');
  assert.deepEqual(await allWords(page, '.size'), ['5']);
});

test('a game that was lost from the start blames no move', async () => {
  const page = await site.open(playLink({ position: 'sub{1,2}(3)', moves: '0.0.1.2,0.0.2' }));
  assert.deepEqual(await allWords(page, '.review'), ['You never had a winning move in this game.']);
});

test('undo takes back a move with its reply, redo restores both, and a reload keeps the game', async () => {
  const page = await site.open(playLink({ position: 'nim(3,4,5)', turn: 'second' }));
  assert.deepEqual(await allWords(page, '.size'), ['1', '4', '5']);
  const opening = await moves(page);
  await take(page, 2, 5);
  const played = await moves(page);
  await press(page, 'Undo');
  assert.equal(await moves(page), opening);
  assert.match(await said(page), /^Now after move 1\. The computer: take 2 .* Your move$/);
  assert.equal(await widget(page).getByText('Undo').getAttribute('aria-disabled'), 'true');
  await press(page, 'Redo');
  assert.equal(await moves(page), played);
  await page.waitForURL((url) => url.hash.includes(played));
  await page.reload();
  await settled(page);
  assert.deepEqual(await allWords(page, '.size'), ['1', '1', '0']);
  assert.equal((await allWords(page, '.moves li')).length, 3);
});

test('under misère play the computer leaves the last counter, and no values are nim-added', async () => {
  const page = await site.open(playLink({ position: 'nim(1,3)', turn: 'second', misere: '', analysis: '' }));
  assert.deepEqual(await allWords(page, '.size'), ['1', '0']);
  assert.equal(await widget(page).locator('.binary, .worth').count(), 0);
  await take(page, 0, 1);
  assert.equal(await status(page), 'The computer wins.');
});

test('the fallible opponent sometimes misses a win, and the perfect one never', async () => {
  const page = await site.open(playLink({ mode: 'picture' }));
  const wins = await page.evaluate(() => {
    let draws = 0;
    Math.random = () => ++draws / 1000;
    const takesAll = (opponent) =>
      new Promise((resolve) => {
        const play = Object.assign(document.createElement('grundy-play'), { opponent, readonly: true });
        Object.assign(play, { position: 'nim(9)', turn: 'second' });
        play.addEventListener('grundy-move', ({ detail }) => resolve(detail.to === 'nim(0)'));
        document.body.append(play);
      });
    const winsOf = async (opponent) =>
      (await Promise.all(Array.from({ length: 16 }, () => takesAll(opponent)))).filter(Boolean).length;
    return Promise.all(['perfect', 'fallible'].map(winsOf));
  });
  assert.equal(wins[0], 16);
  assert.ok(wins[1] >= 8 && wins[1] < 16, `${wins[1]} wins`);
});

test('a screen reader hears values in words, and which game of a sum a move is in', async () => {
  const page = await site.open(playLink({ position: 'kayles(1) + {^|*2}', opponent: 'friend' }));
  await press(page, /^−1: /);
  assert.match(await said(page), /^Left: take the whole heap of 1 \(Kayles\)\./);
  await press(page, /^to ∗2: .*star 2/);
  assert.match(await said(page), /^Right: .* to star 2\./);
});

test('a huge heap takes a typed number exactly, and refuses a wrong one with the reason', async () => {
  const page = await site.open(playLink({ position: 'nim(1000000000000000000)', opponent: 'friend' }));
  const field = widget(page).getByLabel('Take', { exact: true });
  for (const wrong of ['0', 'lots', '1000000000000000001']) {
    await field.fill(wrong);
    await press(page, 'Move');
    assert.equal((await allWords(page, '.card .fault')).length, 1, wrong);
    assert.equal(await moves(page), null);
  }
  await field.fill('1,001');
  await field.press('Enter');
  await settled(page);
  assert.deepEqual(await allWords(page, '.number'), ['999,999,999,999,998,999']);
});

test('a bad position is marked while the last good picture stays', async () => {
  const page = await site.open('#/play');
  await widget(page).getByLabel('Position', { exact: true }).fill('sub{1,2');
  await settled(page);
  assert.equal(await widget(page).getAttribute('data-state'), 'error');
  assert.equal(await widget(page).locator('.fault mark').count(), 1);
  assert.deepEqual(await allWords(page, '.size'), ['10', '6']);
  assert.equal(await widget(page).locator('.spot.can').count(), 0);
});

test('a test with no help offers nothing but the moves, and a picture nothing at all', async () => {
  const hide = 'position setup undo restart analysis review';
  const locked = await site.open(playLink({ readonly: '', analysis: '', mode: 'edit', hide }));
  assert.equal(await widget(locked).locator('button, input, select, .wins, .worth').count(), 0);
  assert.equal(await widget(locked).locator('.spot.can').count(), 4);

  const picture = await site.open(playLink({ position: 'nim(2) - domineering(2x2)', mode: 'picture' }));
  assert.equal(await widget(picture).locator('button, input, [tabindex]').count(), 0);
  assert.equal(await widget(picture).getByRole('img').locator('.counter, .square').count(), 6);
});

test('the keyboard keeps its place on the board while the computer replies', async () => {
  const page = await site.open(playLink({ position: 'nim(3,4,5)' }));
  await tabTo(page, '.spot');
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await settled(page);
  assert.deepEqual(await allWords(page, '.size'), ['3', '3', '0']);
  assert.equal(await focusMatches(page, '.counter.can'), true);
});
