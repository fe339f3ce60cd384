// A page fetches its parts as it needs them, over a network that may fail or be slow.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';

const post = (body) =>
  `<!doctype html><title>Post</title><script src="grundy-light.js" defer></script>${body}`;
const site = useBrowser({
  '/post.html': post('<grundy-scale rule="sub{2,3}"></grundy-scale><grundy-scale></grundy-scale>'),
  '/empty.html': post('<main></main>'),
});

const tryAgain = (page) => page.getByRole('button', { name: 'Try again' }).first();
const failure = (page) => page.getByRole('alert').filter({ hasText: 'did not load' }).first();

/** Opens the address while a part cannot be fetched. `mend` brings the network back. */
async function openWithout(part, address) {
  const page = await site.newPage(PHONE);
  const pattern = `**/parts/*/${part}-*.js`;
  await page.route(pattern, (route) => route.abort());
  await page.goto(new URL(address, site.server.origin).href);
  const mend = async () => {
    await page.unroute(pattern);
    site.problems = site.problems.filter((problem) => !problem.includes('ERR_FAILED'));
  };
  return { page, mend };
}

for (const [part, address, tag] of [
  ['scale', '/post.html', 'grundy-scale'],
  ['engine', '/post.html', 'grundy-scale'],
  ['scale', '/embed.html#/scale', 'grundy-scale'],
  ['scale', '/#/scale?heap=9', 'grundy-scale[heap="9"]'],
  ['play', '/#/value?position=domineering(2x2)', 'grundy-play'],
  ['engine', '/#/games', 'grundy-gallery'],
  ['engine', '/#/lesson', 'grundy-lesson'],
  ...['period', 'nim-table', 'play', 'graph', 'value'].map((name) => [
    'engine',
    `/#/${name}`,
    `grundy-${name}`,
  ]),
  ['engine', '/#/homework?ask=grundy&position=nim(3,5)', 'grundy-homework'],
]) {
  test(`${address} says that the ${part} did not load, and one press tries again`, async () => {
    const { page, mend } = await openWithout(part, address);
    await failure(page).waitFor();
    await tryAgain(page).waitFor();
    await mend();
    await tryAgain(page).click();
    await page.locator(`${tag}[data-state=ready]`).first().waitFor();
    await settled(page);
    assert.equal(await page.locator('[data-state=error]').count(), 0);
    assert.equal(await failure(page).count(), 0);
  });
}

test('a view that does not load can be left, and Back returns to the last one', async () => {
  const { page, mend } = await openWithout('graph', '/#/scale?heap=9');
  await page.getByRole('link', { name: 'Graphs' }).click();
  await failure(page).waitFor();
  await assertAccessible(page);
  await page.goBack();
  await page.locator('grundy-scale[heap="9"][data-state=ready]').waitFor();
  assert.equal(await failure(page).count(), 0);
  await mend();
});

test('a download whose script did not load says so, and works at the next press', async () => {
  const { page, mend } = await openWithout('whole-script', '/#/scale');
  await page.getByRole('button', { name: 'Embed' }).click();
  const button = page.getByRole('button', { name: 'Download as one file' });
  await button.click();
  await failure(page).waitFor();
  await mend();
  await Promise.all([page.waitForEvent('download'), button.click()]);
});

test('a view that arrives late does not replace the one that was asked for since', async () => {
  const page = await site.open('/#/scale');
  const held = new Promise((resolve) => page.route('**/parts/*/graph-*.js', resolve));
  await page.getByRole('link', { name: 'Graphs' }).click();
  const request = await held;
  await page.getByRole('link', { name: 'Nim-sums' }).click();
  await page.locator('grundy-nim-table[data-state=ready]').waitFor();
  await request.continue();
  await page.evaluate(() => customElements.whenDefined('grundy-graph').then(() => undefined));
  await settled(page);
  assert.equal(
    await page.locator('grundy-page > [data-state]').evaluate((view) => view.localName),
    'grundy-nim-table',
  );
});

test('the light script fetches nothing until a tag comes, and its engine answers every call', async () => {
  const page = await site.newPage();
  await page.goto(`${site.server.origin}/empty.html`);
  assert.equal(
    await page.evaluate(
      () => performance.getEntriesByType('resource').filter(({ name }) => name.includes('parts')).length,
    ),
    0,
  );
  await page.evaluate(() => document.body.append(document.createElement('grundy-nim-table')));
  await page.locator('grundy-nim-table[data-state=ready]').waitFor();
  const answers = await page.evaluate(async () => {
    const engine = await Grundy.createEngine();
    const found = [
      (await engine.values('sub{2,3}', 5)).join(''),
      (await engine.evaluate('{0|1}')).value,
      (await engine.check({ ask: 'mex', set: [0, 2] }, '1')).verdict,
    ];
    await engine.close();
    return [...found, await engine.values('nim', 1).catch(({ code }) => code)];
  });
  assert.deepEqual(answers, ['00112', '1/2', 'correct', 'cancelled']);
});
