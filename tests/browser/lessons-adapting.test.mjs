import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, button, linkTo, press, words } from './support/actions.mjs';
import { assertAccessible, PHONE, PROJECTOR, settled, useBrowser } from './support/browser.mjs';
import { adapt, editorOf, scan } from './support/lessons.mjs';

const site = useBrowser();

test('an adapted lesson opens whole from its QR code, and without the editor', async () => {
  const page = await site.open('#/lesson?name=symmetry', PROJECTOR);
  const text = await adapt(page, (lesson) =>
    lesson.replace(
      '## Play: A row of pins',
      '## Play: Pins for Año 9\n\nWork in pairs, and take turns to start.',
    ),
  );
  await press(page, 'Share');
  const link = await scan(page);
  assert.equal(link, await page.getByLabel('Link', { exact: true }).inputValue());
  assert.ok(link.length < 400, link);

  const phone = await site.open(link, PHONE);
  assert.match(await words(phone, '.step'), /Pins for Año 9 Work in pairs/);
  assert.equal(await editorOf(phone).count(), 0);
  await phone.getByRole('link', { name: 'Learn' }).click();
  await phone.getByRole('link', { name: /^Continue: Mirrors/ }).click();
  await press(phone, 'Adapt');
  assert.equal(await editorOf(phone).inputValue(), text);

  const cut = await site.open(link.slice(0, -9));
  assert.match(await cut.getByRole('alert').innerText(), /lesson’s link is damaged/);
});

test('Done and Share warn of a fault in any step, and a broken link still leads back to its text', async () => {
  const page = await site.open('#/lesson?name=nim');
  await adapt(page, (lesson) =>
    lesson
      .replace('heaps="1, 2, 3, 4, 5, 6"', 'heaps="1, two and a bit"')
      .replace('misere nim(1) is P', 'misere nim(1) is N')
      .replace('The rule holds when', '![](position: nim(1,,)) The rule holds when'),
  );
  await press(page, 'Share');
  const faults = await allWords(page, '.warning li');
  assert.deepEqual(
    faults.map((fault) =>
      /^Line \d+: “misere nim\(1\)” is P|^Step \d/.exec(fault)?.[0].replace(/e \d+/, 'e'),
    ),
    ['Line: “misere nim(1)” is P', 'Step 3', 'Step 5'],
  );
  assert.equal(await page.getByRole('dialog').count(), 0);
  await assertAccessible(page);

  await press(page, 'Back to the text');
  const broken = await adapt(page, (lesson) => lesson.replace('</grundy-homework>', ''));
  await press(page, 'Done');
  assert.match(await words(page, '.warning li'), /^Line \d+: .*closing tag/);
  await press(page, 'Finish anyway');
  await editorOf(page).waitFor({ state: 'detached' });
  await settled(page);
  assert.equal(await page.locator('.step').count(), 0, 'the old version no longer plays');
  await page.reload();
  await press(page, 'Adapt');
  assert.equal(await editorOf(page).inputValue(), broken);
});

test('a link that holds its lesson as plain text opens, and its text stays text', async () => {
  const lines = [
    '# <img src=x> Mine',
    '## One',
    'It is `= value nim(1,2)`. <img src=x onerror=alert(1)> [a](javascript:alert(1)) ![b](http://example.org/b)',
    '<grundy-scale rule="nim" onclick="alert(1)"></grundy-scale>',
    '<!-- check: outcome nim(1,1) is N -->',
    '| {0,*\\|0,*} is *not* zero |\n| - |\n| `= value {0,*\\|0,*}` |',
  ];
  const page = await site.open(linkTo('lesson', { text: lines.join('\n') }));
  assert.match(await page.locator('.prose').first().innerText(), /It is ∗3\. <img src=x onerror/);
  assert.equal(await words(page, '.prose table'), '{0,*|0,*} is not zero ∗2');
  assert.equal(await page.locator('grundy-lesson').locator('img, [onclick], a[href^=javascript]').count(), 0);
  assert.match(await page.getByRole('alert').innerText(), /Line 5: .* is P, not N/);
});

test('each prediction takes its own press, and a wrong choice is crossed', async () => {
  const text = [
    '# T',
    '## S',
    '- [ ] Yes',
    '- [x] No',
    'And?',
    '- [x] Yes',
    '- [ ] No',
    '### Answer',
    '* + * = 0',
  ];
  const page = await site.open(linkTo('lesson', { text: text.join('\n\n') }));
  await press(page, 'Yes');
  assert.deepEqual(await allWords(page, '.choices'), ['✗ Yes ✓ No Not right: you chose “Yes”.', 'Yes No']);
  assert.equal(await page.locator('.answer').count(), 0);
  await assertAccessible(page);
  await press(page, 'Yes');
  assert.equal((await allWords(page, '.choices'))[1], '✓ Yes No Correct.');
  assert.equal(await words(page, '.answer p'), '* + * = 0');
});

test('a whole lesson prints as a handout, with its answers only if they are asked for', async () => {
  const page = await site.open('#/lesson?name=nim&step=3');
  await press(page, 'Handout');
  const paper = page.locator('grundy-handout');
  await paper.locator('.numbered').waitFor();
  await settled(page);
  await assertAccessible(page);
  assert.equal((await allWords(paper, 'h2')).length, 7);
  assert.equal(await paper.locator('.numbered > li').count(), 3);
  assert.equal(await paper.getByText(/✓|The rule holds when/).count(), 0);

  await page.getByLabel('With the answers').check();
  await settled(page);
  assert.match(await words(paper, '.answers'), /Move to nim\(4,4\).*✓ 1, 2 and 2 The rule holds when/);
  assert.equal(await paper.locator('.answers .numbered .answer').count(), 3);
  await page.emulateMedia({ media: 'print' });
  assert.equal(await button(page, 'Print').count(), 0);
  assert.equal(await page.getByRole('navigation').count(), 0);
});
