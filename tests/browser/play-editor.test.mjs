import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, press } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { keyTo, load, playLink, tabTo, widget } from './support/play.mjs';

const site = useBrowser();
const edit = (position) => site.open(playLink({ position, mode: 'edit' }), PHONE);
const position = (page) => widget(page).getAttribute('position');

test('squares are blocked and pieces placed, and a board keeps them as it grows', async () => {
  const page = await edit('domineering(2x2) - toads("T.F") + clobber("xo")');
  await assertAccessible(page);
  await tabTo(page, '.spot');
  await keyTo(page, '[aria-label^="Row 2, column 1"]');
  await press(page, 'More columns');
  await press(page, 'Square 2, empty');
  await press(page, 'Square 1, x stone');
  assert.equal(await position(page), 'domineering("...|#..") - toads("TTF") + clobber("oo")');

  await load(page, 'chomp(4,4,2)');
  await press(page, 'More columns', 'More rows');
  assert.equal(await position(page), 'chomp(5,5,2,2)');
});

test('a Hackenbush picture is grown, joined, painted and erased', async () => {
  const page = await edit('hackenbush("B")');
  await assertAccessible(page);
  const value = () =>
    page.evaluate(async () => {
      const text = document.querySelector('grundy-play').getAttribute('position');
      return (await Grundy.engine.evaluate(text)).value;
    });
  await press(page, 'Red');
  await press(page, 'Grow from joint 1');
  assert.equal(await value(), '1/2');
  await press(page, 'Join');
  await press(page, 'Join from the ground');
  await press(page, 'Join from the ground');
  assert.equal(await value(), '-1/2');
  await press(page, 'blue edge from the ground to joint 1');
  assert.equal(await value(), '-3');
  await press(page, 'Erase');
  await press(page, 'red edge from the ground to joint 1');
  assert.equal(await value(), '-1');
  await press(page, 'red edge from the ground to the ground');
  assert.equal(await value(), '0');
});

test('heaps and terms are added, changed, negated and removed, and then played', async () => {
  const page = await edit('nim(2) + cutcake(2x2)');
  await press(page, 'More heaps');
  await press(page, 'Fewer counters in heap 1');
  await press(page, 'More rows');
  await widget(page).getByLabel('Negate').click();
  await settled(page);
  assert.equal(await position(page), 'nim(1,3) - cutcake(3x2)');
  await press(page, 'Remove Nim');
  await widget(page).getByLabel('Add to the sum').selectOption({ label: 'Kayles' });
  await settled(page);
  assert.match(await position(page), /^- ?cutcake\(3x2\) \+ kayles\(10\)$/);
  await press(page, 'Play');
  assert.deepEqual(await allWords(page, '.status strong'), ['Your move, as Left']);
});
