import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fill, press, savedText, words } from './support/actions.mjs';
import { assertAccessible, PHONE, PROJECTOR, settled, useBrowser } from './support/browser.mjs';
import { DIST } from './support/server.mjs';

const site = useBrowser();
const rule = (page) => page.getByLabel('Rule', { exact: true });

test('the address holds the state: reload, Back and Forward work', async () => {
  const page = await site.open('#/scale');
  await rule(page).fill('sub{1,4}');
  await press(page, 'Step');
  await page.waitForURL(/#\/scale\?rule=sub%7B1,4%7D&heap=8$/);
  await page.reload();
  assert.equal(await rule(page).inputValue(), 'sub{1,4}');
  await press(page, 'Share');
  await page.goBack();
  await page.locator('[aria-valuenow="7"]').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.goBack();
  await page.locator('grundy-scale:not([rule])').waitFor();
  await page.goForward();
  await page.locator('grundy-scale[rule="sub{1,4}"]').waitFor();
  await page.getByRole('link', { name: 'Nim-sums' }).click();
  await page.getByRole('heading', { level: 1, name: 'Nim-sums' }).waitFor();
  assert.equal(await page.title(), 'Nim-sums · Grundy Playground');
});

test('a press just after a link is followed does not bring the old view back', async () => {
  const page = await site.open('#/scale');
  const controls = await Promise.all([
    page.getByRole('link', { name: 'Periods' }).elementHandle(),
    page.getByRole('button', { name: 'Kayles' }).elementHandle(),
  ]);
  await page.evaluate((controls) => controls.forEach((control) => control.click()), controls);
  await settled(page);
  assert.equal(new URL(page.url()).hash, '#/period');
  assert.equal(await page.locator('grundy-period').count(), 1);
});

test('each entry of the history keeps its place, through an edit and a reload', async () => {
  const page = await site.open('#/lessons', PHONE);
  const follow = async (hash, top) => {
    await page.evaluate((top) => scrollTo(0, top), top);
    await page.evaluate(() => document.body.click());
    await page.evaluate((hash) => (location.hash = hash), hash);
    await settled(page);
  };
  const isAt = (top) => page.waitForFunction((top) => scrollY === top, top);
  await follow('#/your-game', 900);
  await press(page, 'Take a square');
  await follow('#/lessons', 200);
  await follow('#/games', 300);
  for (const [steps, top] of [
    [1, 300],
    [1, 200],
    [2, 900],
  ]) {
    for (let step = 0; step < steps; step++) await page.goBack();
    await isAt(top);
    await page.reload();
    await isAt(top);
  }
});

test('a press on the tab that is open keeps the work', async () => {
  const page = await site.open('#/scale?rule=kayles');
  await page.getByRole('link', { name: 'Scale' }).click();
  await settled(page);
  assert.equal(await rule(page).inputValue(), 'kayles');
});

test('Share gives the link, and a QR code that fills most of a projector', async () => {
  const page = await site.open('#/scale?rule=nim', PROJECTOR);
  await press(page, 'Share');
  assert.equal(
    await page.getByRole('textbox', { name: 'Link' }).inputValue(),
    `${site.server.origin}/#/scale?rule=nim`,
  );
  assert.ok((await page.getByRole('img', { name: /QR code/ }).boundingBox()).height > 700);
  await page.getByText('works only on this computer').waitFor();
  await assertAccessible(page);
});

test('a damaged link is marked, and the last view stays', async () => {
  const page = await site.open('#/scale?rule=nim');
  for (const [hash, marked] of [
    ['#/scale?rule=sub%7B1,2%7', '%7'],
    ['#/scal', 'scal'],
    ['#/constructor', 'constructor'],
  ]) {
    await page.evaluate((next) => (location.hash = next), hash);
    await page.locator('.fault mark').getByText(marked, { exact: true }).waitFor();
    assert.equal(await rule(page).inputValue(), 'nim');
  }
});

test('a link defines only its own widget, and sets no attribute that the widget does not know', async () => {
  for (const file of ['index.html', 'embed.html']) {
    const page = await site.open(`${file}#/scale?rule=nim&onclick=alert(1)&style=color:red&a%20b=1`);
    const names = await page.locator('grundy-scale').evaluate((view) => view.getAttributeNames());
    assert.deepEqual(names.sort(), ['data-state', 'rule']);
    assert.equal(await page.evaluate(() => customElements.get('grundy-homework')?.name), undefined);
  }
});

test('works from a file', async () => {
  const page = await site.open(`${pathToFileURL(DIST).href}/index.html#/scale`);
  await press(page, 'Step');
  await page.waitForURL(/heap=8$/);
});

test('remembers the choice of dark colours', async () => {
  const page = await site.open('#/nim-table', PHONE);
  await press(page, 'Switch to dark colours');
  await page.reload();
  await settled(page);
  const paper = page.locator('grundy-nim-table .frame');
  assert.equal(await paper.evaluate((frame) => getComputedStyle(frame).backgroundColor), 'rgb(25, 28, 35)');
  await assertAccessible(page);
});

test('the Embed dialog follows its preview, and its snippet and its file both work', async () => {
  const page = await site.open('#/scale?rule=sub{1,2}');
  await press(page, 'Embed');
  const dialog = page.getByRole('dialog');
  await page.locator('.preview').getByRole('button', { name: 'Step', exact: true }).click();
  await page.getByLabel('Readers may change the game').uncheck();
  await settled(page);
  await assertAccessible(page);
  assert.equal(await page.locator('grundy-page > grundy-scale').getAttribute('heap'), null);

  site.server.pages['/post.html'] = await dialog.getByRole('textbox', { name: 'Snippet' }).inputValue();
  site.server.pages['/elsewhere/alone.html'] = await savedText(page, 'Download as one file');
  await fill(page, 'Where the playground is hosted', 'example.org/games');
  await press(page, 'Close', 'Embed');
  assert.match(
    await page.getByLabel('Snippet').inputValue(),
    /"https:\/\/example.org\/games\/grundy-light.js"/,
  );
  for (const path of ['/post.html', '/elsewhere/alone.html']) {
    const copy = await site.open(path);
    assert.match(await words(copy, '.headline'), /G\(8\) = mex \{0, 1\} = 2/);
    assert.equal(await rule(copy).count(), 0);
  }
});
