// The pictures of the genus, of Smith's values and of a nim-product.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, assertFits, fill, linkTo, press, pressKeys, textOf, words } from './support/actions.mjs';
import { assertAccessible, PHONE, PROJECTOR, settled, useBrowser } from './support/browser.mjs';
import { labels, link, panel, touch, vertex } from './support/graph.mjs';

const site = useBrowser();
const LOOPY = 'x -> a, t; a -> a, s; s -> t';

test('the misère scale fetches its row of genera when asked, and shows where Kayles goes wild', async () => {
  const page = await site.newPage(PHONE);
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(`${site.server.origin}/#/scale?rule=kayles&misere&heap=5`);
  await settled(page);
  const fetched = () => scripts.some((url) => /\/genus-/.test(url));
  assert.ok(!fetched());
  await page.getByLabel('Genus').check();
  await page.locator('.genera').waitFor();
  await settled(page);
  assert.ok(fetched());
  assert.equal(await textOf(page, '.genus-cell.wild'), '4146');
  assert.match(await words(page, '.first-wild'), /first wild heap is 5/);
  assert.equal(await words(page, '.genera tfoot'), 'mex 4 1 4 6');
  await assertFits(page);
  await assertAccessible(page);
  await press(page, 'Back');
  assert.match(await words(page, '.working'), /^Genus 1031 tame P/);
  await press(page, 'You try');
  assert.equal(await page.locator('.genus').count(), 0);
});

test('Smith’s values come step by step, each with its reason', async () => {
  const page = await site.open(link({ edges: LOOPY }), PROJECTOR);
  assert.equal(await labels(page), 'a=D s=1 t=0 x=N');
  await page.getByLabel('Smith’s values').check();
  await press(page, 'Step through', 'Next', 'Next', 'Next');
  assert.equal(await labels(page), 's=1 t=0 x=1');
  assert.match(await panel(page), /mex\{0\} = 1\. The move to a is answered by moving on to s/);
  await press(page, 'Next');
  assert.equal(await labels(page), 'a=∞1 s=1 t=0 x=1');
  await touch(page, 'a');
  assert.match(await panel(page), /cannot be answered by a move to a vertex with the value 0/);
  await assertAccessible(page);
});

test('the reader finds Smith’s values, and is told what a wrong one missed', async () => {
  const page = await site.open(link({ edges: LOOPY, labels: 'smith', mode: 'try' }), PHONE);
  const answer = async (name, key) => {
    await vertex(page, name).focus();
    await pressKeys(page, key);
  };
  await answer('x', 'i');
  assert.match(await panel(page), /Not ∞\. Label its option t first/);
  for (const [name, key] of ['t0', 's1', 'a0']) await answer(name, key);
  assert.match(await panel(page), /Not 0\. The move to a cannot be answered/);
  await press(page, '∞');
  await answer('x', '1');
  assert.match(await panel(page), /Every vertex is labelled/);
  await assertFits(page);
});

test('the outcome of two tokens follows from their Smith values', async () => {
  const page = await site.open(link({ edges: LOOPY, labels: 'smith', mode: 'play', tokens: 'a x' }), PHONE);
  await page.getByText('A best move', { exact: true }).click();
  assert.match(await panel(page), /nim-sum 1, and the token on a can move to that value.*from a to s/);
  await assertAccessible(page);
});

test('the calculator multiplies, and works out the powers that share a Fermat power', async () => {
  const page = await site.open('#/nim-table?operation=product&hide=table', PHONE);
  assert.match(await words(page, '.calculator'), /∗6 ⊗ ∗21 = ∗104/);
  await fill(page, 'Nim-multiply any numbers', '8 x 4');
  assert.deepEqual(await allWords(page, '.forms'), [
    '8 ⊗ 4 = (4 ⊗ 4) ⊗ 2 = 6 ⊗ 2 = (4 ⊗ 2) ⊕ (2 ⊗ 2) = 8 ⊕ 3 = 11',
  ]);
  await fill(page, 'Nim-multiply any numbers', '255, 255');
  await assertFits(page);
  await assertAccessible(page);
});

test('the Values view has the working of a nim-product, and the genus of an impartial position', async () => {
  const page = await site.open(linkTo('value', { position: 'nim_product(*6, *21)' }), PHONE);
  await press(page, 'Nim-product');
  assert.equal(await page.locator('.partials td').count(), 7);
  await fill(page, 'Game', 'kayles(2,3)');
  await press(page, 'Misère');
  assert.match(await words(page, '.genus-headline'), /Genus 113/);
  await assertFits(page);
});
