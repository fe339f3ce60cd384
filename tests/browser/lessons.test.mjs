import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readLesson } from '../../web/src/state/lessons/lesson.ts';
import { assertFits, press, pressKeys } from './support/actions.mjs';
import { assertAccessible, PHONE, PROJECTOR, settled, useBrowser } from './support/browser.mjs';
import { answer, questionOf } from './support/homework.mjs';
import { take } from './support/play.mjs';

const site = useBrowser();

test('every lesson can be walked through on a phone, from the front page', async () => {
  const page = await site.open('#/', { ...PHONE, reducedMotion: 'reduce' });
  await page.locator('.card').getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'What is a combinatorial game?' }).click();
  for (const file of readdirSync('web/lessons')
    .filter((each) => each.endsWith('.md'))
    .sort()) {
    const { title, steps } = readLesson(readFileSync(`web/lessons/${file}`, 'utf8'));
    await page.locator('h1', { hasText: title }).waitFor();
    for (const step of steps) {
      await page.locator('.step > h2', { hasText: step.title }).waitFor();
      if (step.answer) {
        assert.equal(await page.locator('.step > .answer').count(), 0);
        await page.locator('.onward .primary').click();
      }
      await settled(page);
      const where = `${file}: ${step.title}`;
      const widgets = [...step.blocks, ...(step.answer ?? [])].filter(({ kind }) => kind === 'widget');
      const ready = page.locator('.step > [data-state=ready], .step > .answer > [data-state=ready]');
      assert.equal(await ready.count(), widgets.length, where);
      assert.deepEqual(await page.locator('[role=alert]:visible').allTextContents(), [], where);
      await assertFits(page, where);
      await page.locator('.onward > :last-child').click();
    }
  }
  await page.getByRole('heading', { level: 1, name: 'Lessons' }).waitFor();
});

test('presenting: large type, and a clicker shows all of a step and its answer before it turns', async () => {
  const page = await site.open('#/lesson?name=graphs&step=2', PROJECTOR);
  assert.equal(await page.title(), 'P, N and mex · Grundy Playground');
  await press(page, 'Present');
  await page.getByRole('navigation', { name: 'Sections' }).waitFor({ state: 'hidden' });
  assert.ok(
    (await page.locator('.choices').evaluate((text) => parseFloat(getComputedStyle(text).fontSize))) > 30,
  );

  await press(page, 'Share');
  assert.match(await page.getByLabel('Link', { exact: true }).inputValue(), /name=graphs&step=2$/);
  await pressKeys(page, 'ArrowRight', 'Escape');
  assert.equal(await page.locator('grundy-lesson[presenter] .step:not(:has(> .answer))').count(), 1);

  const answerEnds = [];
  while (page.url().includes('step=2')) {
    assert.ok(answerEnds.length < 6, 'the page never turns');
    answerEnds.push(
      await page.locator('.answer').evaluateAll(([answer]) => answer?.getBoundingClientRect().bottom),
    );
    await pressKeys(page, 'PageDown');
  }
  const { height } = PROJECTOR.viewport;
  assert.ok(
    answerEnds.some((end) => end > 1.1 * height) && answerEnds.at(-1) < 1.03 * height,
    String(answerEnds),
  );
  assert.equal(await page.locator('.answer').count(), 0);
  await pressKeys(page, 'ArrowRight');
  await page.locator('.answer', { hasText: 'It is 0' }).waitFor();
  await assertAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('navigation', { name: 'Sections' }).waitFor();
});

test('an embedded lesson has no teacher’s tools, and keeps an answer while the reader looks back', async () => {
  const page = await site.open('#/lesson?name=graphs&step=5');
  await press(page, 'Embed');
  site.server.pages['/course.html'] = await page.getByLabel('Snippet').inputValue();
  await page.goto(`${site.server.origin}/course.html`);
  const frame = page.frames()[1];
  await settled(frame);
  assert.equal(await frame.getByText(/Present|Adapt|Share|Next lesson/).count(), 0);
  assert.match(await answer(frame, 1, '2'), /Correct/);
  await press(frame, 'Previous', /^Step 5/);
  assert.match(await questionOf(frame, 1).locator('.feedback').innerText(), /Correct/);
});

test('presenting: the arrows and Escape outlast a click on a board, and lead into the next lesson', async () => {
  const page = await site.open('#/lesson?name=nim&presenter=', { viewport: { width: 1280, height: 3000 } });
  await take(page, 0, 1);
  await pressKeys(page, 'ArrowRight');
  await page.locator('.answer').waitFor();

  await page.locator('.step > h2').click();
  await pressKeys(page, 'Tab', 'ArrowRight', 'ArrowRight');
  assert.doesNotMatch(page.url(), /step=/, 'whoever came by Tab plays by the arrows');

  await press(page, /^Step 7/);
  await pressKeys(page, 'ArrowRight');
  await page.getByRole('heading', { level: 1, name: 'Sums of games' }).waitFor();
  await pressKeys(page, 'ArrowLeft');
  await page.locator('.step > h2', { hasText: 'Check yourself' }).waitFor();
  await press(page, /^Step 1/);
  await take(page, 0, 1);
  await pressKeys(page, 'Escape');
  await page.getByRole('navigation', { name: 'Sections' }).waitFor();
});

test('presenting: a press that comes before a step’s widgets does not turn the page on them', async () => {
  const page = await site.open('#/lesson?name=nim&presenter=&step=6', PROJECTOR);
  await page.route('**/*.js*', (route) => setTimeout(() => route.continue(), 100));
  await page.getByRole('button', { name: /^Step 7/ }).click();
  await page.keyboard.press('PageDown');
  await page.waitForFunction(() => scrollY > 0 || !location.hash.includes('name=nim'));
  assert.match(page.url(), /name=nim.*step=7/);
});

test('by keyboard, the focus stays in a lesson when the button that had it goes', async () => {
  const page = await site.open('#/lesson?name=nim&step=7');
  for (const name of [/^Next lesson/, 'Handout', 'Back to the lesson', 'Adapt', 'Done']) {
    const control = page.getByRole('button', { name }).or(page.getByRole('link', { name }));
    await control.press('Enter');
    await control.waitFor({ state: 'detached' });
    await settled(page);
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'grundy-lesson', String(name));
  }
});

test('the gallery opens a game, and Back returns to the same place in it', async () => {
  const page = await site.open('#/games');
  await page.evaluate(() => scrollTo(0, 400));
  await page.getByRole('link', { name: 'Misère Nim' }).evaluate((link) => link.click());
  await page.locator('grundy-page > grundy-play[misere][data-state=ready]').waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.goBack();
  await page.locator('grundy-gallery').waitFor();
  await settled(page);
  await page.waitForFunction(() => scrollY === 400);
});
