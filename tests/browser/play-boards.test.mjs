import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, button, fill, press } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { load, playByKeyboard, playLink, said, status, widget } from './support/play.mjs';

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

test('each kind of board is played to the end by keyboard alone', async () => {
  const page = await open('0', { analysis: '' });
  for (const [position, winner, length] of GAMES) {
    await load(page, position);
    await assertAccessible(page);
    await button(page, 'Edit').focus();
    const end = await playByKeyboard(page);
    assert.deepEqual([end.winner, end.positions.length - 1], [winner, length], position);
  }
});

test('a pin taken from the middle splits a row of Kayles, and a menu leaves three heaps', async () => {
  const page = await open('kayles(7)');
  await press(page, 'Take 2');
  await widget(page).locator('.counter').nth(3).tap();
  await settled(page);
  assert.deepEqual(await allWords(page, '.size'), ['2', '3']);

  await load(page, '0.3F(9)');
  await press(page, 'Analysis');
  await widget(page).getByLabel('Or leave three heaps').selectOption({ label: '★ Take 2: 2 + 2 + 3' });
  await press(page, 'Move');
  assert.deepEqual(await allWords(page, '.size'), ['2', '2', '3']);
  assert.match(await said(page), /leaving 2, 2 and 3/);
});

test('while a square is held, only the squares that finish a winning move have a star', async () => {
  const page = await open('cram(3x4)', { analysis: '' });
  await widget(page).locator('.square').first().tap();
  await settled(page);
  const starred = widget(page).locator('.square.wins');
  assert.deepEqual(await starred.evaluateAll((all) => all.map((each) => each.matches('.target'))), [true]);
});

test('no line of a heap is longer than the one above it', async () => {
  const page = await open('nim(11)');
  const tops = await widget(page)
    .locator('.five')
    .evaluateAll((fives) => fives.map((five) => five.offsetTop));
  assert.equal(new Set(tops).size, 3);
});

test('in a negated term Left plays the part of Right', async () => {
  const page = await open('-domineering(1x2)');
  await widget(page).locator('.square').first().tap();
  await settled(page);
  assert.equal(await status(page), 'Left wins!');
});

test('a cut takes down what it held up, and each edge bears the number that a move calls it by', async () => {
  const page = await open('hackenbush("R0-3, B0-1, R1-2, B3-4")');
  const places = () =>
    widget(page)
      .locator('.edge[role]')
      .evaluateAll((edges) => edges.map((edge) => `${edge.offsetLeft} ${edge.offsetTop}`));
  const before = await places();
  await widget(page).getByText('B2', { exact: true }).tap();
  await settled(page);
  assert.match(await said(page), /cut blue edge 2, so that 1 more falls/);
  assert.deepEqual(await places(), [before[0], before[3]]);
  assert.deepEqual(await allWords(page, '.edge[role]'), ['R1', 'B2']);
  assert.deepEqual(await allWords(page, '.edge.fallen'), ['B2']);
});

test('a board too large to draw is played from a list, or by typing rows and columns from 1', async () => {
  const page = await open('cutcake(2x40)');
  await widget(page).getByLabel('Moves').selectOption({ index: 19 });
  await press(page, 'Move');
  assert.equal(await widget(page).locator('.cake').count(), 2);

  await load(page, 'cutcake(2x5000)');
  await fill(page, 'Cut after column', '1,100');
  await press(page, 'Move');
  assert.deepEqual(await allWords(page, '.board code'), ['cutcake(2x1100)', 'cutcake(2x3900)']);

  await load(page, 'chomp(100x100)');
  await fill(page, 'Bite at row', '2');
  await fill(page, 'Column', '1');
  await press(page, 'Move');
  assert.match(await said(page), /bite at row 2, column 1/);
});
