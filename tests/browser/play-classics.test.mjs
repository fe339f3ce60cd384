import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, button, words } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { keyTo, listen, load, playLink, status, tabTo, widget } from './support/play.mjs';

const site = useBrowser();
const open = (position) => site.open(playLink({ position, opponent: 'friend', analysis: '' }), PHONE);

// The stars lead through each move, which takes this many presses.
const WINS = [
  ['wythoff(1,4)', 1, 'wythoff(1,2)'],
  ['fibonacci_nim(20)', 1, 'fibonacci_nim(18,4)'],
  ['turtles("THH")', 3, 'turtles("TTT")'],
  ['chomp(3,3,3)', 1, 'chomp(3,1,1)'],
];

test('the winning move of each classic game is made by keyboard alone', async () => {
  const page = await open('0');
  const moves = await listen(page, 'grundy-move');
  for (const [position, presses, to] of WINS) {
    await load(page, position);
    await button(page, 'Edit').focus();
    await tabTo(page, '.spot');
    for (let press = 0; press < presses; press++) await keyTo(page, '.wins');
    assert.equal((await moves()).at(-1).to, to);
    await assertAccessible(page);
  }
});

test('two taps pick a whole run of coins in Ruler, which shows in forced colours too', async () => {
  const page = await open('ruler("TTHHHT")');
  await page.emulateMedia({ forcedColors: 'active' });
  for (const name of [/^Coin 5/, /^Coin 3/]) await button(page, name).tap();
  const border = (name) => button(page, name).evaluate((coin) => getComputedStyle(coin).borderColor);
  assert.notEqual(await border(/^Coin 4/), await border(/^Coin 6/));
  await button(page, /^Turn over/).tap();
  await settled(page);
  assert.match(await status(page), /wins/);
});

test('the analysis of Wythoff’s game puts the values on the board, and its working stays open', async () => {
  const page = await open('wythoff(7,7)');
  assert.deepEqual((await allWords(page, '.arena .square')).slice(-16, -8), [...'12045378']);
  await widget(page).getByText('The working for').click();
  assert.deepEqual((await allWords(page, '.values .square')).slice(-16, -8), [...'12045378']);
  assert.deepEqual(await allWords(page, '.values .held'), ['5']);
  assert.equal(await widget(page).locator('.golden circle:not(.here)').count(), 26);

  await button(page, /^7 across, 4 up, value 0: take 3 from the second heap/).tap();
  await settled(page);
  assert.match(await words(page, 'details[open]'), /so this is a P-position/);
});

test('on a board wider than a phone, the queen is kept in view', async () => {
  const page = await open('wythoff(24,3)');
  const assertInView = async () => {
    const { x, width } = await widget(page).locator('.queen').boundingBox();
    assert.ok(x > 0 && x + width < PHONE.viewport.width);
  };
  await assertInView();
  await button(page, /^0 across, 3 up/).dispatchEvent('click');
  await settled(page);
  await assertInView();
});
