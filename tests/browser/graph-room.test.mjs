// In the graph widget, every press shows its effect, and none loses work.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, press, pressKeys, words } from './support/actions.mjs';
import { PROJECTOR, settled, useBrowser } from './support/browser.mjs';
import { attribute, labels, link, SMALL, touch, vertex } from './support/graph.mjs';

const site = useBrowser();
const CORNER = { position: { x: 12, y: 12 } };

test('the message on a wrong answer comes into view on a phone', async () => {
  const page = await site.open(link({ mode: 'try' }), {
    viewport: { width: 390, height: 720 },
    hasTouch: true,
  });
  await touch(page, 'a');
  await press(page, '3');
  const note = await page.locator('grundy-graph .note.bad').elementHandle();
  await page.waitForFunction((each) => each.getBoundingClientRect().bottom <= innerHeight + 1, note);
  assert.ok((await note.boundingBox()).y >= 0);
});

test('the vertex that a step labels comes into view, in a tall graph and in a wide one', async () => {
  for (const edges of ['wythoff(3,4)', 'sub{1,3,4}(20)']) {
    const page = await site.open(link({ edges }), { ...PROJECTOR, reducedMotion: 'reduce' });
    await press(page, 'Step through', 'Next');
    const { x, y, width, height } = await page.locator('.vertex.P').boundingBox();
    const canvas = await page.locator('.canvas').boundingBox();
    assert.ok(y + height <= 1080 && x + width <= canvas.x + canvas.width + 1, `${edges}: ${x}, ${y}`);
    assert.ok((await button(page, 'Next').boundingBox()).y >= 0);
  }
});

test('Undo during a game takes back the move, and leaves the graph', async () => {
  const page = await site.open(link({ mode: 'play', opponent: 'friend' }));
  await page.locator('textarea').fill('a -> b -> c -> d');
  await settled(page);
  await touch(page, 'b', 'c');
  assert.equal(await page.getByRole('button', { name: /Undo/ }).count(), 1);
  await press(page, 'Undo');
  assert.equal(await attribute(page, 'moves'), 'a b');
  await pressKeys(page, 'Control+z');
  assert.deepEqual(
    [await attribute(page, 'moves'), await attribute(page, 'edges')],
    [null, 'a -> b -> c -> d'],
  );
});

test('a click away from a rename keeps the name, and adds no vertex', async () => {
  const page = await site.open(link({ edges: 'a -> b', mode: 'edit' }));
  await touch(page, 'a');
  await page.getByLabel('Name', { exact: true }).fill('start');
  await page.locator('.canvas').click({ ...CORNER, delay: 60 });
  await settled(page);
  assert.equal(await attribute(page, 'edges'), 'start -> b');
  await page.locator('.canvas').click(CORNER);
  await settled(page);
  assert.equal(await page.locator('.vertex').count(), 3);
});

test('a click on the paper leaves text that has a typo alone', async () => {
  const page = await site.open(link({ edges: 'a -> b', mode: 'edit' }));
  await page.locator('textarea').fill('a -> b\nb -> c\nc ->');
  await settled(page);
  await page.locator('.canvas').click({ ...CORNER, force: true });
  await button(page, 'Add vertex').or(page.getByText('Add vertex')).click({ force: true });
  await settled(page);
  assert.equal(await page.locator('textarea').inputValue(), 'a -> b\nb -> c\nc ->');
});

test('a vertex that was found only to be N has no value after a reload', async () => {
  const page = await site.open(link({ edges: SMALL, mode: 'try', labels: 'outcomes' }));
  for (const [name, key] of ['sp', 'an']) {
    await vertex(page, name).focus();
    await pressKeys(page, key);
  }
  await page.getByLabel('P and N only').uncheck();
  await page.waitForURL((url) => !url.hash.includes('labels'));
  await page.reload();
  await settled(page);
  assert.equal(await labels(page), 's=0');
  await page.getByLabel('P and N only').check();
  await settled(page);
  assert.equal(await labels(page), 'a=N s=P');
});

test('after an arrow is drawn by keyboard, the focus is on its head', async () => {
  const page = await site.open(link({ edges: 'a\nb\nc\nd', mode: 'edit' }));
  for (const [from, to] of ['ad', 'cb', 'da']) {
    for (const name of [from, to])
      await vertex(page, name)
        .press('Enter')
        .then(() => settled(page));
    assert.match(await page.locator('.vertex:focus').getAttribute('aria-label'), new RegExp(`^${to};`));
  }
});

test('the page itself does little work to draw the largest graph', async () => {
  const page = await site.open('#/graph');
  const profiler = await page.context().newCDPSession(page);
  await profiler.send('Profiler.enable');
  await profiler.send('Profiler.startPreciseCoverage', { callCount: true });
  await page.locator('textarea').fill('sub{1,2,3,7}(119)');
  await settled(page);
  const { result } = await profiler.send('Profiler.takePreciseCoverage');
  // Calls are counted, because time differs from one machine to the next.
  const calls = result
    .flatMap(({ functions }) => functions)
    .reduce((sum, { ranges }) => sum + ranges[0].count, 0);
  assert.equal(await page.locator('.vertex').count(), 120);
  assert.ok(calls > 0 && calls < 1_500_000, `${calls} calls`);
});

test('a graph that is too large for a link says so in Share and Embed, and in the link', async () => {
  const page = await site.open('#/graph');
  const buffer = Buffer.from(Array.from({ length: 5000 }, (_, i) => `v${i + 1} -> v${i}\n`).join(''));
  await page
    .locator('grundy-graph input[type=file]')
    .setInputFiles({ name: 'big.txt', mimeType: 'text/plain', buffer });
  await page.getByLabel('Find a vertex').waitFor();
  for (const dialog of ['Share', 'Embed']) {
    await press(page, dialog);
    await page.getByRole('dialog').getByText('too large for a link').waitFor();
    await press(page, 'Close');
  }
  await page.reload();
  await settled(page);
  assert.match(await words(page, 'grundy-graph .note.warn'), /“big.txt” was too large to keep in this link/);
  await press(page, 'A cycle');
  assert.equal(await attribute(page, 'omitted'), null);
});
