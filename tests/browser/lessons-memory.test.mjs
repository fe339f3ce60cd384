import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { allWords, assertFits, button, press, words } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { answer, questionOf } from './support/homework.mjs';
import { take } from './support/play.mjs';

const site = useBrowser();
const sample = readFileSync(new URL('../unit/samples/lesson-memory-1.json', import.meta.url), 'utf8');

const resume = (page) => page.getByRole('link', { name: /^Continue/ });
const card = (page, title) => page.locator('.card', { hasText: title });

async function follow(page, link) {
  const from = page.url();
  await link.click();
  await page.waitForURL((url) => url.href !== from);
  await page.locator('grundy-lesson .step').waitFor();
  await settled(page);
}

/** Closes the tab, and comes back in a new one. */
async function returnTo(page, address) {
  const next = await page.context().newPage();
  await page.close();
  await next.goto(`${site.server.origin}/${address}`);
  await settled(next);
  return next;
}

test('a return visit resumes: the place, the game, the predictions and the answers', async () => {
  let page = await site.open('#/lesson?name=nim', PHONE);
  await take(page, 1, 3);
  const moves = await page.locator('grundy-play').getAttribute('moves');
  await press(page, /^Step 2/, 'First', /^Step 7/, 'New numbers');
  const asked = await words(questionOf(page, 1), '.prompt');
  assert.doesNotMatch(await answer(page, 1, '99'), /^Correct/);
  const feedback = await words(questionOf(page, 1), '.feedback');

  page = await returnTo(page, '#/');
  assert.equal(await resume(page).innerText(), 'Continue: Nim and nimbers, step 7');
  await follow(page, resume(page));
  assert.equal(await words(questionOf(page, 1), '.prompt'), asked);
  assert.equal(await words(questionOf(page, 1), '.feedback'), feedback);
  await press(page, /^Step 2/);
  assert.deepEqual(await allWords(page, '.choices button'), ['✗ First', '✓ Second']);
  assert.match(await words(page, '.answer'), /^Second\./);
  await press(page, /^Step 1/);
  assert.equal(await page.locator('grundy-play').getAttribute('moves'), moves);

  await press(page, 'Start this lesson again', 'Clear them', /^Step 2/);
  assert.deepEqual(await allWords(page, '.choices button'), ['First', 'Second']);
});

test('a finished lesson leads on to the next, and all is cleared for the next person', async () => {
  let page = await site.open('#/lesson?name=graphs&step=5', PHONE);
  await answer(page, 1, '2');
  await answer(page, 2, '0');
  page = await returnTo(page, '#/lessons');
  assert.match(await card(page, 'P, N and mex').innerText(), /At step 5 of 5/);
  await follow(page, resume(page));
  assert.match(await answer(page, 3, 'a=0, b=1, c=2, d=0, e=1'), /Correct/);

  page = await returnTo(page, '#/lessons');
  assert.match(await card(page, 'P, N and mex').innerText(), /Finished/);
  assert.equal(await resume(page).innerText(), 'Continue: The Grundy scale, step 1');
  await assertFits(page);
  await assertAccessible(page);
  await press(page, 'Clear my progress', 'Keep them');
  assert.equal(await resume(page).count(), 1);
  await press(page, 'Clear my progress', 'Clear them');
  assert.equal(await resume(page).count(), 0);
  assert.equal(await page.evaluate(() => localStorage.getItem('grundy:lessons')), null);
});

test('memory of version 1 opens whole, and a presenter neither sees nor changes it', async () => {
  const page = await site.open('#/nim-table');
  await page.evaluate((text) => localStorage.setItem('grundy:lessons', text), sample);
  await page.goto(`${site.server.origin}/#/lessons`);
  assert.equal(await resume(page).innerText(), 'Continue: P, N and mex, step 5');
  assert.match(await card(page, 'What is a combinatorial game?').innerText(), /Finished/);
  await follow(page, resume(page));
  assert.match(await words(questionOf(page, 1), '.feedback'), /Correct/);
  await press(page, /^Step 3/);
  assert.deepEqual(await allWords(page, '.choices button'), ['✓ 0', '✗ 3', '5']);

  const stored = () => page.evaluate(() => localStorage.getItem('grundy:lessons'));
  const before = await stored();
  await press(page, 'Present');
  assert.equal(await page.locator('.answer').count(), 0);
  await press(page, '5', 'Next');
  assert.equal(await stored(), before);
});

test('without storage a lesson remembers for the visit, and a newer release’s memory is left alone', async () => {
  const blocked = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked.', 'SecurityError');
      },
    });
  const newer = () => localStorage.setItem('grundy:lessons', '{"version":2}');
  for (const prepare of [blocked, newer]) {
    const page = await site.newPage();
    await page.addInitScript(prepare);
    await page.goto(`${site.server.origin}/#/lesson?name=nim&step=2`);
    await button(page, 'Second').click();
    await page.getByRole('link', { name: 'Learn' }).click();
    await page.getByText('This browser is not saving your answers').waitFor();
    await follow(page, resume(page));
    assert.equal(await words(page, '.verdict'), 'Correct.');
    if (prepare === newer)
      assert.equal(await page.evaluate(() => localStorage.getItem('grundy:lessons')), '{"version":2}');
  }
});

test('the place and the answers are the same in another language', async () => {
  let page = await site.open('#/lesson?name=graphs&step=3');
  await press(page, '3', /^Step 5/);
  await answer(page, 1, '2');
  await page.locator('grundy-language-switch select').selectOption('es');
  await page.locator('html[lang=es]').waitFor();
  page = await returnTo(page, '#/lessons');
  await follow(page, page.locator('a.continue'));
  assert.match(await words(questionOf(page, 1), '.feedback'), /Correcto/);
  await page.locator('.dots button').nth(2).click();
  await page.locator('.choices .wrong', { hasText: '3' }).waitFor();
});
