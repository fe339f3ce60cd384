import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertFits, button, press, pressKeys, words } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { answer } from './support/homework.mjs';

const site = useBrowser();

async function follow(page, name, view) {
  await page.getByRole('link', { name, exact: true }).first().click();
  await page.locator(view).waitFor();
  await settled(page);
}

async function setOn(page) {
  const set = (await words(page, '.prompt')).match(/\d+/g).map(Number);
  let mex = 0;
  while (set.includes(mex)) mex++;
  return { mex, largestPlusOne: Math.max(...set) + 1 };
}

async function answerRightly(page) {
  assert.match(await answer(page, 1, String((await setOn(page)).mex)), /Correct/);
}

const isReturning = async (page) => (await page.locator('.returning').count()) > 0;

test('a mistake is named, leads to its lesson, and comes back where it would show until it is avoided twice', async () => {
  const page = await site.open('#/', PHONE);
  await follow(page, 'Practice', 'grundy-practice');
  await follow(page, 'The mex', 'grundy-skill');
  // In a set with no gap, the habit gives the right answer.
  for (let set = await setOn(page); set.mex === set.largestPlusOne; set = await setOn(page))
    await press(page, 'Skip this question');
  const prompt = await words(page, '.prompt');
  await answer(page, 1, String((await setOn(page)).largestPlusOne));
  assert.match(await words(page, '.noted'), /^Mex taken as the largest value plus one\./);
  await assertAccessible(page);

  await follow(page, 'See it explained', 'grundy-lesson');
  await page.getByRole('heading', { name: /The least missing number/ }).waitFor();
  await page.goBack();
  await page.locator('.noted').waitFor();
  assert.equal(await words(page, '.prompt'), prompt);

  const returns = [];
  for (let turn = 0; turn < 7; turn++) {
    if (await isReturning(page)) {
      const { mex, largestPlusOne } = await setOn(page);
      assert.notEqual(mex, largestPlusOne);
      returns.push(turn);
    }
    await answerRightly(page);
    if (turn === 6) assert.match(await words(page, '.noted'), /off your list/);
    await press(page, /^Next question|^On to level/);
  }
  assert.deepEqual(returns, [2, 6]);
  assert.equal(await words(page, '.choice [aria-pressed=true]'), '2');
});

test('by keyboard and with no storage, the levels rise, and outlast a look at the list', async () => {
  const page = await site.newPage();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto(`${site.server.origin}/#/skill?name=mex&level=1`);
  await page.getByRole('textbox').focus();
  for (let turn = 0; turn < 3; turn++) {
    await pressKeys(page, String((await setOn(page)).mex), 'Enter');
    await page.locator('.next:focus').waitFor();
    await pressKeys(page, 'Enter');
    await page.locator('grundy-homework-question:focus').waitFor();
    await pressKeys(page, 'Tab');
  }
  await page.waitForURL(/level=2$/);
  await follow(page, 'All skills', 'grundy-practice');
  assert.equal(await words(page, '.standing'), 'Level 2 of 3');
  assert.match(await words(page, '.unsaved'), /not being saved/);
});

test('a notebook of version 1 resumes its question, reviews its mistake, and is cleared for the next person', async () => {
  const page = await site.open('#/practice', PHONE);
  const sample = readFileSync(new URL('../unit/samples/practice-1.json', import.meta.url), 'utf8');
  await page.evaluate((text) => localStorage.setItem('grundy:practice', text), sample);
  await page.reload();
  await follow(page, 'The mex', 'grundy-skill');
  await press(page, '1', '2');
  assert.equal(await page.getByRole('textbox').inputValue(), '3');
  assert.match(await words(page, '.feedback'), /You answered 4/);
  assert.equal(await button(page, 'Skip this question').count(), 0);

  await follow(page, 'All skills', 'grundy-practice');
  await follow(page, 'Review', 'grundy-review');
  await page.getByText('Values added in the ordinary way').click();
  assert.match(await words(page, '.slip'), /3 ⊕ 5\? You answered 8/);
  await assertFits(page);
  await answer(page, 1, '14');
  await press(page, 'Next question');
  const [a, b] = (await words(page, '.prompt')).match(/\d+/g).map(Number);
  assert.notEqual(a ^ b, a + b);
  await answer(page, 1, String(a ^ b));
  await press(page, 'Finish');
  assert.match(await words(page, '.ending'), /no mistakes/);

  await follow(page, 'All skills', 'grundy-practice');
  await press(page, 'Clear my practice', 'Keep them');
  assert.equal(await page.locator('.standing').count(), 2);
  await press(page, 'Clear my practice', 'Yes, clear');
  assert.equal(await page.locator('.standing').count(), 0);
  assert.equal(await page.evaluate(() => localStorage.getItem('grundy:practice')), null);
});

test('a phone shows the sections in one row, and every door of the front page, with no scrolling', async () => {
  const page = await site.open('#/', { viewport: { width: 360, height: 640 } });
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  assert.equal(new Set((await boxes('.sections a')).map(({ top }) => top)).size, 1);
  assert.ok((await boxes('grundy-home .card')).every(({ bottom }) => bottom <= 640));
});
