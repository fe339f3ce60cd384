import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, press } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { listen, playByKeyboard, playLink, status, widget } from './support/play.mjs';

const site = useBrowser();
const open = (position, more) => site.open(playLink({ position, opponent: 'friend', ...more }), PHONE);

// Each of these has the same winner however it is played.
const GAMES = [
  ['grundy(4)', 'right', 2],
  ['domineering(2x2)', 'left', 1],
  ['toads("T.F")', 'left', 3],
  ['hackenbush("B0-1, R0-2, R0-3")', 'right', 2],
  ['cutcake(2x2)', 'right', 2],
  ['clobber("xo.ox")', 'right', 2],
  ['{3|-1}', 'left', 1],
];

for (const [position, winner, length] of GAMES) {
  test(`${position} is played to the end by keyboard alone`, async () => {
    const page = await open(position, { analysis: '' });
    await assertAccessible(page);
    const end = await playByKeyboard(page);
    assert.deepEqual([end.winner, end.positions.length - 1], [winner, length]);
  });
}

test('a pin taken from the middle of a row of Kayles splits it', async () => {
  const page = await open('kayles(7)');
  await press(page, 'Take 2');
  await widget(page).locator('.counter').nth(3).tap();
  await settled(page);
  assert.deepEqual(await allWords(page, '.size'), ['2', '3']);
});

test('in a negated term Left plays the part of Right', async () => {
  const page = await open('-domineering(1x2)');
  await widget(page).locator('.square').first().tap();
  await settled(page);
  assert.equal(await status(page), 'Left wins!');
});

test('a cut takes down what it held up, and leaves the other edges where they were', async () => {
  const page = await open('hackenbush("B0-1, R1-2, R0-3, B3-4")');
  const moves = await listen(page, 'grundy-move');
  const places = () =>
    widget(page)
      .locator('.edge')
      .evaluateAll((edges) => edges.map((edge) => `${edge.innerText} ${edge.offsetLeft} ${edge.offsetTop}`));
  const before = await places();
  await widget(page).locator('.edge.can').first().tap();
  await settled(page);
  assert.deepEqual(await places(), before.slice(2));
  assert.equal((await moves()).length, 1);
});

test('a board too large to draw is played from a list of moves', async () => {
  const page = await open('cutcake(2x40)');
  await widget(page).getByLabel('Moves').selectOption({ index: 19 });
  await press(page, 'Move');
  assert.equal(await widget(page).locator('.cake').count(), 2);
});
