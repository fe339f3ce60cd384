import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, fill, press, pressKeys, savedText, words } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();
const rows = (page, picture = 0) =>
  page
    .locator('.tiles')
    .nth(picture)
    .locator('[data-row]')
    .evaluateAll((all) =>
      all.map((row) =>
        [...row.querySelectorAll('[data-column] text')].map((text) => text.textContent).join(' '),
      ),
    );

test('the columns of Kayles line up at 12, after fourteen exceptions', async () => {
  const page = await site.open('#/period?rule=kayles');
  assert.match(await words(page, '.verdict'), /^Proved: periodic, with period 12 and preperiod 71/);
  assert.deepEqual(new Set((await rows(page)).slice(6)), new Set(['4 1 2 8 1 4 7 2 1 8 2 7']));
  assert.equal(await page.locator('.ringed').count(), 14);
  assert.equal(await words(page, '.alignment'), '12 is the period, so the columns line up from heap 71.');
  await page.locator('[data-row="0"] [data-column="3"]').click();
  await pressKeys(page, 'ArrowRight');
  assert.equal(await words(page, '.headline'), 'G(4) = mex {0, 2, 3} = 1');
  await page.getByRole('slider', { name: 'Drag the width' }).press('ArrowRight');
  await settled(page);
  assert.match(await words(page, '.alignment'), /13 is not a multiple/);
  await assertAccessible(page);
  assert.match(
    await savedText(page, 'Save the values as CSV'),
    /^heap,value\r\n0,0\r\n1,1\r\n2,2\r\n3,3\r\n4,1\r\n/,
  );
  assert.match(await savedText(page, 'Save as SVG'), /^<\?xml.*<svg.*<rect/s);
});

test('an observed period is never called proved, and has no proof', async () => {
  const page = await site.open('#/period?rule=kayles&max-heap=140&mode=proof', PHONE);
  assert.match(await words(page, '.verdict'), /^Observed, not proved.*heaps 0 to 140.*if the pattern holds/);
  await page.getByText('There is no proof to show').waitFor();
  await press(page, 'Columns');
  assert.match(await words(page, '.alignment'), /observed period.*as far as heap 140/);
  await press(page, 'Proof');
  await assertAccessible(page);
  await page.getByLabel('Hide answers').check();
  await press(page, /^Search further/);
  await page.getByLabel('Hide answers').uncheck();
  await page.getByLabel('All steps').check();
  assert.match(await words(page, '.steps'), /Guy and Smith.*71 ≤ n < 156.*induction/);
  const [upper, lower] = await rows(page);
  assert.deepEqual([upper.split(' ').length, upper], [85, lower]);
});

test("the proof for a subtraction game runs on the reader's own set", async () => {
  const page = await site.open('#/period?rule=sub{2,4,7}&mode=proof', PHONE);
  assert.match(await words(page, '.steps'), /between 0 and 3/);
  for (let step = 2; step <= 5; step++) await press(page, 'Next step');
  assert.match(
    await words(page, '.steps'),
    /16,384.*q = 15.*r = 18.*period is r − q = 3, and it holds from heap 8/,
  );
  assert.deepEqual(await rows(page), ['1 0 2 1 0 2 1', '1 0 2 1 0 2 1']);
  await assertAccessible(page);
});

test('says when the outcomes repeat sooner than the values, and can hide it all', async () => {
  const page = await site.open('#/period?rule=sub{4,6,11,14}');
  assert.match(await words(page, '.verdict'), /with period 34 .*sooner than the values, with period 17/);
  await page.getByLabel('Hide answers').check();
  await settled(page);
  for (const view of ['Columns', 'Plot', 'Proof', 'Any sequence', 'Families']) {
    await press(page, view);
    assert.equal(await page.locator('.verdict, .ringed, .steps li').count(), 0, view);
    assert.doesNotMatch(await words(page, 'grundy-period .frame'), /period \d|the period,/, view);
  }
});

test('the plot fills in during a search, which can be cancelled, and zooms', async () => {
  const page = await site.newPage();
  await page.goto(`${site.server.origin}/#/period?rule=0.6&mode=plot&max-heap=30000000`);
  const drawn = await page.locator('.points').getAttribute('d');
  await page.waitForFunction(
    (before) =>
      document.querySelector('grundy-period').shadowRoot.querySelector('.points').getAttribute('d') !==
      before,
    drawn,
  );
  await press(page, 'Cancel');
  assert.equal(await page.locator('.verdict, .fault').count(), 0);
  assert.ok(await button(page, 'Carry on').evaluate((element) => element.matches(':focus')));
  await page.locator('.plot').hover();
  await page.mouse.down();
  await page.locator('.plot').hover({ position: { x: 200, y: 50 } });
  await page.mouse.up();
  await page.waitForURL(/range=\d+\.\.\d+/);
  await settled(page);
  await assertAccessible(page);
});

test('a typed sequence gets its pattern, and no proof', async () => {
  const page = await site.open('#/period?mode=sequence');
  await press(page, '0123252729');
  assert.match(
    await words(page, '.verdict'),
    /^Observed, not proved: sapp, with period 2, saltus 2 and preperiod 1/,
  );
  await assertAccessible(page);
});

test('a cell of a family opens its game, by keyboard too', async () => {
  const page = await site.open('#/period?mode=family&family=sub{a,b}&ranges=1..2,2..4');
  assert.deepEqual(await rows(page), ['3 2 5', '4 5 6']);
  await assertAccessible(page);
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.getByRole('application').press(key);
  await settled(page);
  assert.equal(await page.getByLabel('Rule', { exact: true }).inputValue(), 'sub{2,3}');
  assert.ok(await button(page, 'Columns').evaluate((element) => element.matches(':focus')));
  await press(page, 'Families');
  await page.getByLabel('Ranges').fill('1..99, 1..99');
  await page.getByText('at most 2500 games').waitFor();
  await fill(page, 'Family, with one or two letters', 'sub{a}');
  assert.match((await rows(page))[0], /^2 4 6 .* 198$/, 'a spare range adds no games');
});
