import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fill, press, words } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();

test('every entry of the table of 64 is the exclusive or of its row and column', async () => {
  const page = await site.open('#/nim-table?size=64');
  const entries = (await page.locator('.nim-grid td').allTextContents()).map(Number);
  assert.deepEqual(
    entries,
    Array.from({ length: 64 * 64 }, (_, at) => (at >> 6) ^ (at & 63)),
  );
});

test('a chosen cell shows powers of 2 cancelling', async () => {
  const page = await site.open('#/nim-table', PHONE);
  assert.match(await words(page, '.working'), /∗10 \+ ∗6 = ∗8 \+ ∗2.* \+ ∗4 \+ ∗2.* = ∗12/);
  await page.getByRole('grid').press('ArrowDown');
  await settled(page);
  assert.equal(await words(page, '.headline'), '∗11 + ∗6 = ∗13');
  await assertAccessible(page);
});

test('multiplies, hides answers until they are revealed, and keeps its table past the limit', async () => {
  const page = await site.open('#/nim-table?operation=product&cell=8,8&masked&hide=calculator');
  assert.equal(await words(page, '.headline'), '∗8 ⊗ ∗8 = ?');
  await page.getByRole('button', { name: 'Reveal' }).click();
  assert.equal(await words(page, '.headline'), '∗8 ⊗ ∗8 = ∗13');
  assert.equal(await words(page, '#chosen'), '13');
  assert.equal(await page.locator('.working:focus').count(), 1);

  await fill(page, 'Size', '257');
  assert.match(await words(page, '.fault'), /256/);
  await press(page, 'Addition');
  assert.equal(await words(page, '.headline'), '∗8 ⊗ ∗8 = ∗13', 'the working is that of the table on show');
});

test('the calculator is exact for huge heaps, and keeps its answer through a mistake', async () => {
  const page = await site.open('#/nim-table?hide=table&heaps=1000000000000000000,1');
  assert.match(await words(page, '.calculator'), /The sum is ∗1000000000000000001/);
  await page.getByLabel('Nim-add any heaps').fill('3, -5');
  await settled(page);
  assert.match(await words(page, '.calculator'), /negative.*The sum is ∗1000000000000000001/);
});
