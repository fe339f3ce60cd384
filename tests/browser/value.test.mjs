import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFits, fill, linkTo, press, textOf } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();
const open = (attributes, options) => site.open(linkTo('value', attributes), options);

test('the working strikes out options a step at a time, down to the value', async () => {
  const page = await open({});
  const struck = [];
  for (let step = 1; step < 5; step++) {
    struck.push(await textOf(page, '.line del'));
    await press(page, 'Next step');
  }
  assert.deepEqual(struck, ['−1', '0', '3', '{2 | 1/2}']);
  assert.equal(await textOf(page, '.line .form'), 'G = { 0 | 1 } = 1/2');
  await page.waitForURL(/step=5/);
  await press(page, 'Back');
  await press(page, 'Why? Play the difference');
  assert.equal(await textOf(page, '.order .answer'), '=');
  await assertAccessible(page);
});

test('a typing error is marked, and the last value stays', async () => {
  const page = await open({ position: '{2|3}' });
  await fill(page, 'Game', '{2|1/3}');
  assert.equal(await textOf(page, '.fault mark'), '1/3');
  assert.equal(await textOf(page, '.headline .answer'), '5/2');
  await fill(page, 'Game', 'nim(1000)');
  assert.equal(await textOf(page, '.headline .answer'), '∗1000');
  assert.match(await textOf(page, '.starts'), /^Either player, moving first, wins: take the whole heap/);
  assert.match(await textOf(page, '.view'), /up to 100 options/);
  assert.equal(await page.locator('grundy-value').getAttribute('data-state'), 'ready');
});

test('the number line comes down to the first number that fits, or says why none does', async () => {
  const page = await open({ position: '{5/4|2}', mode: 'number' }, PHONE);
  assert.match(await textOf(page, '.descent'), /0 is too small.*1 is too small.*2 is too large.*3\/2 fits/);
  await assertAccessible(page);
  await fill(page, 'Game', '{2|-1}');
  assert.match(await textOf(page, '.view .note'), /not a number\. It is hot/);
  await press(page, 'Thermograph');
  await page.getByRole('img', { name: 'Thermograph with mean 1/2 and temperature 3/2' }).waitFor();
  await assertFits(page);
});

test('the keyboard walks the tree of a board, and opens a position inside it', async () => {
  const page = await open({ position: 'domineering(2x2)', mode: 'tree' }, { colorScheme: 'dark' });
  await assertAccessible(page);
  await page.locator('.tree button').first().focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await settled(page);
  assert.equal(await textOf(page, '.headline .answer'), '−1');
  await press(page, 'Back to the whole game');
  assert.equal(await textOf(page, '.headline .answer'), '±1');
});

test('two games are compared by their difference, which can be played', async () => {
  const page = await open({ position: '^', mode: 'compare', versus: '*' });
  assert.equal(await textOf(page, '.order'), '↑ ‖ ∗');
  await fill(page, 'Compare G with', 'v + *');
  assert.equal(await textOf(page, '.order .answer'), '>');
  await fill(page, 'Compare G with', 'v + * +');
  assert.equal(await textOf(page, '.order'), '↑ > ↓ + ∗', 'the last good comparison stays');
  assert.match(await page.locator('.view grundy-play').getAttribute('position'), /^\^ \+ \^ . \*$/);
});

test('a hidden answer is in no view until it is revealed', async () => {
  const page = await open({ position: '{2|3}', masked: '' });
  for (const view of ['Working', 'Number line', 'Thermograph', 'Compare', 'Game tree']) {
    await press(page, view);
    assert.doesNotMatch(await page.locator('.game').innerHTML(), /5\/2|Left wins, whoever/, view);
  }
  await press(page, 'Reveal');
  assert.equal(await textOf(page, '.headline .answer'), '5/2');
});

test('who wins is shown while the value is still being worked out', async () => {
  const page = await open({ position: 'domineering(6x6)' });
  assert.match(await textOf(page, '.verdict'), /too large to work out/);
  assert.equal(await textOf(page, '.view'), 'Its value is too large to work out.');
  await page.getByLabel('Game', { exact: true }).fill('domineering(4x7)');
  await page.locator('.verdict', { hasText: /Left wins.*still being worked out/s }).waitFor();
  await settled(page);
  assert.equal(await textOf(page, '.headline .answer'), '1');
});
