import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, fill, linkTo, press, pressKeys, words } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();
const attribute = (page, name) => page.locator('grundy-table').getAttribute(name);
const GOLDEN = (1 + Math.sqrt(5)) / 2;

test('Wythoff’s two golden lines are painted at 500 by 500, and nothing else is', async () => {
  const page = await site.open('#/table?size=500&show=outcomes');
  const pairs = Array.from({ length: 191 }, (_, n) => [Math.floor(n * GOLDEN), Math.floor(n * GOLDEN) + n]);
  const cells = [...pairs, ...pairs.map(([a, b]) => [b, a]), [250, 250], [20, 400], [400, 20]];
  const painted = await page.locator('canvas').evaluate((canvas, cells) => {
    const unit = canvas.width / 500;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return cells.map(([a, b]) => data[4 * ((499 - b) * unit * canvas.width + a * unit) + 3] > 0);
  }, cells);
  assert.deepEqual(painted, [...Array(382).fill(true), false, false, false]);
});

test('keys choose a cell, carry the view past its edge, and zoom', async () => {
  const page = await site.open('#/table?size=6&cell=5,2');
  await page.getByRole('grid').focus();
  await pressKeys(page, 'ArrowUp');
  assert.equal(await words(page, '.headline'), 'G(5, 3) = 0');
  await pressKeys(page, 'ArrowRight', 'ArrowRight', 'ArrowUp');
  assert.equal(await page.locator('#chosen').getAttribute('aria-label'), '(7, 4): 0');
  assert.equal(await attribute(page, 'from'), '2,0');
  await pressKeys(page, ...'------', 'ArrowUp');
  assert.deepEqual([await attribute(page, 'size'), await attribute(page, 'from')], ['32', null]);
  assert.equal(await words(page, 'grundy-table .frame > .spoken'), '(7, 5): 1');
});

test('a mouse drags the view, and two fingers zoom it', async () => {
  const page = await site.open('#/table?size=10', PHONE);
  await page.locator('.square').scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator('.square').boundingBox();
  const [middle, level] = [x + width / 2, y + width / 2];
  await page.mouse.move(middle, level);
  await page.mouse.down();
  await page.mouse.move(middle - 0.3 * width, level + 0.2 * width, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual([await attribute(page, 'from'), await attribute(page, 'cell')], ['3,2', null]);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...gaps) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: gaps.map((gap) => ({ x: middle + gap, y: level })),
    });
  await touch('touchStart', -100, 100);
  for (const gap of [80, 70, 50]) await touch('touchMove', -gap, gap);
  await touch('touchEnd');
  assert.ok(Number(await attribute(page, 'size')) > 10);
});

test('hidden answers come out one cell at a time', async () => {
  const page = await site.open('#/table?masked&cell=1,2&size=6', PHONE);
  assert.deepEqual((await allWords(page, '[role=gridcell]')).filter(Boolean), ['?']);
  assert.doesNotMatch(await words(page, '.working'), /loses|: \d/);
  await press(page, 'Reveal');
  await page.locator('[data-at="2,2"]').tap();
  await settled(page);
  assert.deepEqual((await allWords(page, '[role=gridcell]')).filter(Boolean), ['0', '?']);
  await assertAccessible(page);
});

test('a formula is tested on one number, and P-positions are counted past the table', async () => {
  const page = await site.open(linkTo('table', { rule: 'sub{1,2}', formula: 'n mod 3' }));
  assert.match(await words(page, '.judged'), /agrees up to.*99/);
  await fill(page, 'The value of n is', 'n mod');
  assert.deepEqual([await page.locator('.guess .fault').count(), await words(page, '.judged')], [1, '']);
  await page.getByText('Count the P-positions').click();
  await fill(page, 'n to', '3,000');
  assert.match(await words(page, '.count'), /1001 of these 3001 are P-positions/);
  await page.getByLabel('Misère').check();
  await settled(page);
  assert.deepEqual((await allWords(page, '[role=gridcell]')).slice(0, 5), [...'NPNNP']);
});

test('each game that has a table opens it at the position in play', async () => {
  const page = await site.newPage();
  for (const [position, headline] of [
    ['wythoff(3,5)', 'G(3, 5) = 0'],
    ['chomp(5,4)', 'G(5, 4) = 0'],
    ['cutcake(2,4)', /^\(2, 4\) = −?1$/],
    ['fibonacci_nim(13)', 'G(13, 12) = 0'],
  ]) {
    await page.goto(`${site.server.origin}/${linkTo('play', { position })}`);
    await settled(page);
    await page.locator('summary', { hasText: 'Table of values' }).click();
    await page.locator('grundy-table[data-state=ready]').waitFor();
    (headline.test ? assert.match : assert.equal)(await words(page, 'grundy-table .headline'), headline);
  }
});
