import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readLesson } from '../../web/src/state/lessons/lesson.ts';
import { assertFits } from './support/actions.mjs';
import { assertAccessible, PHONE, PROJECTOR, settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();

test('every lesson can be walked through on a phone, from the front page', async () => {
  const page = await site.open('#/', { ...PHONE, reducedMotion: 'reduce' });
  await page.locator('.card').getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'What is a combinatorial game?' }).click();
  for (const file of readdirSync('web/lessons').sort()) {
    const { title, steps } = readLesson(readFileSync(`web/lessons/${file}`, 'utf8'));
    await page.locator('h1', { hasText: title }).waitFor();
    for (const step of steps) {
      await page.locator('.step > h2', { hasText: step.title }).waitFor();
      if (step.answer) {
        assert.equal(await page.locator('.step > .answer').count(), 0);
        await page.locator('.step > .choices button').or(page.locator('.onward .primary')).first().click();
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

test('presenting: large type, and a clicker reveals before it turns the page', async () => {
  const page = await site.open('#/lesson?name=nim', PROJECTOR);
  await page.getByRole('button', { name: 'Present' }).click();
  await page.getByRole('navigation', { name: 'Sections' }).waitFor({ state: 'hidden' });
  assert.ok(
    (await page.locator('.prose').evaluate((text) => parseFloat(getComputedStyle(text).fontSize))) > 30,
  );
  await page.keyboard.press('PageDown');
  await page.locator('.answer', { hasText: 'Move to nim(4,4)' }).waitFor();
  await assertAccessible(page);
  await page.keyboard.press('ArrowRight');
  await page.waitForURL(/step=2/);
  assert.equal(await page.locator('.answer').count(), 0);
  await page.keyboard.press('Escape');
  await page.getByRole('navigation', { name: 'Sections' }).waitFor();
});

test("a teacher's lesson travels in its link, its text stays text, and a false claim is flagged", async () => {
  const page = await site.open('#/lesson?edit=');
  const lines = [
    '# <img src=x> Mine',
    '## One',
    'It is `= value nim(1,2)`. <img src=x onerror=alert(1)> [a](javascript:alert(1)) ![b](http://example.org/b)',
    '<grundy-scale rule="nim" onclick="alert(1)"></grundy-scale>',
    '<!-- check: outcome nim(1,1) is N -->',
  ];
  await page.getByLabel('The lesson, in Markdown').fill(lines.join('\n'));
  await page.getByRole('button', { name: 'Done' }).click();
  await page.waitForURL((url) => url.hash.includes('text=') && !url.hash.includes('edit='));
  const copy = await site.open(page.url());
  assert.match(await copy.locator('.prose').innerText(), /It is ∗3\. <img src=x onerror/);
  assert.equal(await copy.locator('grundy-lesson').locator('img, [onclick], a[href^=javascript]').count(), 0);
  assert.match(await copy.getByRole('alert').innerText(), /Line 5: .* is P, not N/);
});

test('the gallery opens a game', async () => {
  const page = await site.open('#/games');
  await page.getByRole('link', { name: 'Misère Nim' }).click();
  await page.locator('grundy-play[misere][data-state=ready]').waitFor();
});
