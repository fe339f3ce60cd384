import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { keyTo, listen, playLink, status, tabTo, widget } from './support/play.mjs';

const site = useBrowser();
const open = (position) => site.open(playLink({ position, opponent: 'friend', analysis: '' }), PHONE);

// The stars lead through each move, which takes this many presses.
const WINS = [
  ['wythoff(1,4)', 1, 'wythoff(1,2)'],
  ['fibonacci_nim(20)', 1, 'fibonacci_nim(18,4)'],
  ['turtles("THH")', 3, 'turtles("TTT")'],
  ['chomp(3,3,3)', 1, 'chomp(3,1,1)'],
];

for (const [position, presses, to] of WINS) {
  test(`the winning move in ${position} is made by keyboard alone`, async () => {
    const page = await open(position);
    const moves = await listen(page, 'grundy-move');
    await tabTo(page, '.spot');
    for (let press = 0; press < presses; press++) await keyTo(page, '.wins');
    assert.equal((await moves())[0].to, to);
    await assertAccessible(page);
  });
}

test('two taps pick a whole run of coins in Ruler', async () => {
  const page = await open('ruler("THHH")');
  for (const name of ['Coin 4', 'Coin 2', 'Turn over'])
    await widget(page).getByRole('button', { name }).tap();
  await settled(page);
  assert.match(await status(page), /wins/);
});

test('the working for Wythoff’s game has the table of values and the P-positions', async () => {
  const page = await open('wythoff(7,7)');
  await widget(page).getByText('The working for').click();
  assert.deepEqual((await allWords(page, '.values .square')).slice(-16, -8), [...'12045378']);
  assert.deepEqual(await allWords(page, '.values .held'), ['5']);
  assert.equal(await widget(page).locator('.golden circle:not(.here)').count(), 26);
});
