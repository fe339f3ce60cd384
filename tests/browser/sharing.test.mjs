// What is shared is what was seen, in every widget: as a link, a snippet, a frame and a picture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WIDGET_ROUTES } from '../../web/src/state/routes.ts';
import { PLATFORMS } from '../../web/src/state/snippets.ts';
import { downloadOf, linkTo, press } from './support/actions.mjs';
import { settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();

/** For each widget, links with the buttons to press in them. A new widget adds a row. */
const SEEN = {
  scale: [
    [{ mode: 'build' }, 'Step', 'Step', 'Step'],
    [{ mode: 'try', heap: 3 }, 'Show me'],
  ],
  period: [[{ mode: 'proof', masked: '' }, 'Next step']],
  'nim-table': [[{ size: 4, masked: '' }, 'Reveal', 'Reveal']],
  play: [[{ position: 'nim(1,2)' }, 'Analysis']],
  graph: [[{}, 'Step through', 'Next']],
  value: [[{ masked: '' }, 'Reveal']],
  table: [[{ size: 4, masked: '' }, 'Reveal']],
  'your-game': [
    [{ masked: '' }, 'Step'],
    [{ masked: '', view: 'table', size: 4 }, 'Reveal'],
  ],
  homework: [[{ ask: 'mex', set: '0, [1..99]' }, 'New numbers']],
};

const view = (page) => page.locator('grundy-page > [data-state]');
/** Without what was only said to a screen reader, or is only marked as focused. */
const shown = async (page) => (await view(page).ariaSnapshot()).replace(/^ *- status.*\n?/gm, '').trim();
const snippetOf = (page) => page.getByRole('textbox', { name: 'Snippet' }).inputValue();

async function visit(page, hash) {
  await page.goto('about:blank');
  await page.goto(new URL(hash, site.server.origin).href);
  await settled(page);
}

test('every widget has a row', () => assert.deepEqual(Object.keys(SEEN), Object.keys(WIDGET_ROUTES)));

test('a shared link opens as the view was seen, with what was revealed', async () => {
  const page = await site.newPage();
  for (const [route, rows] of Object.entries(SEEN)) {
    for (const [attributes, ...buttons] of rows) {
      await visit(page, linkTo(route, attributes));
      const before = await shown(page);
      await press(page, ...buttons);
      const seen = await shown(page);
      assert.notEqual(seen, before, route);
      await press(page, 'Share');
      await visit(page, await page.getByRole('textbox', { name: 'Link' }).inputValue());
      assert.equal(await shown(page), seen, route);
    }
  }
});

test('another question hides the answer again, whether the reader or the host sets it', async () => {
  const page = await site.open(linkTo('value', { position: '{0|1}', masked: '', revealed: 'answer' }));
  await page.getByLabel('Game', { exact: true }).fill('{0|2}');
  await page.waitForURL((url) => !url.hash.includes('revealed'));
  await press(page, 'Reveal');
  await view(page).evaluate((widget) => widget.setAttribute('position', '{1|2}'));
  await press(page, 'Reveal');
});

test('Embed leaves out the author’s game, unless it is asked for', async () => {
  const page = await site.newPage();
  for (const [route, attributes, progress] of [
    ['play', { position: 'nim(2)', opponent: 'friend' }, { moves: '0.0.1,0.0.1' }],
    ['graph', { edges: 'a -> b', mode: 'play', opponent: 'friend' }, { moves: 'a b' }],
    ['graph', { edges: 'a -> b', mode: 'try' }, { solved: 'b' }],
    ['scale', { mode: 'try' }, { heap: '9' }],
    ['your-game', { lines: 'n -> n - 1', mode: 'try' }, { heap: '4' }],
  ]) {
    const [[name, text]] = Object.entries(progress);
    await visit(page, linkTo(route, { ...attributes, ...progress }));
    await press(page, 'Embed');
    assert.ok(!(await snippetOf(page)).includes(name), route);
    assert.equal(await page.locator('.preview > *').getAttribute(name), null);
    await page.getByLabel('Readers start where you have got to').check();
    assert.ok((await snippetOf(page)).includes(`${name}="${text}"`), route);
  }
});

const post = (style, body) =>
  `<!doctype html><html style="${style}"><title>Post</title><main style="width:700px">${body}</main>`;

test('each widget fits its frame in a 700 px column with no script, and has a picture and a link', async () => {
  const [page, reader] = [await site.newPage(), await site.newPage()];
  for (const route of Object.keys(WIDGET_ROUTES)) {
    await visit(page, `#/${route}`);
    await press(page, 'Embed', 'Iframe');
    await page.getByLabel('Add a script').uncheck();
    await page.locator('.gauge iframe').contentFrame().locator('main > [data-state=ready]').waitFor();
    await page.locator('.gauge iframe').evaluate(() => new Promise((done) => setTimeout(done, 100)));
    site.server.pages['/post.html'] = post('', await snippetOf(page));
    await reader.goto(`${site.server.origin}/post.html`);
    const frame = reader.frames()[1];
    await settled(frame);
    const spare = await frame.evaluate(() => innerHeight - document.body.getBoundingClientRect().height);
    assert.ok(spare >= 0, `${route} lacks ${-spare} px`);

    await press(page, 'Link and picture');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    assert.equal(link, `${site.server.origin}/#/${route}`);
    const { buffer } = await downloadOf(page, 'Save the picture');
    const { width } = await page.locator('.preview').boundingBox();
    assert.ok(Math.abs(buffer.readUInt32BE(16) - 2 * width) <= 2, route);
    // A blank picture of this size packs into less.
    assert.ok(buffer.length > 25_000, `${route}: ${buffer.length} bytes`);
  }
});

test('a picture shows what is in a text area', async () => {
  const page = await site.open('#/your-game');
  await press(page, 'Embed', 'Link and picture');
  const pictures = [];
  for (const text of ['one', 'two']) {
    // With no input event, nothing else in the widget changes.
    await page
      .locator('.preview textarea')
      .first()
      .evaluate((area, value) => (area.value = value), text);
    pictures.push((await downloadOf(page, 'Save the picture')).buffer);
  }
  assert.ok(!pictures[0].equals(pictures[1]));
});

test('on a dark page a frame is see-through, and with its script it turns dark and fits', async () => {
  const page = await site.newPage();
  const corner = async () => {
    const { x, y } = await page.locator('iframe').boundingBox();
    return page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  };
  const embedding = {
    route: 'scale',
    title: 'Scale',
    attributes: {},
    base: `${site.server.origin}/`,
    height: 90,
  };
  for (const [style, fitted] of [
    ['color-scheme:dark;background:#000', false],
    ['color-scheme:dark;background:#000', true],
    ['color:oklch(0.9 0 0);background:#000', true],
  ]) {
    site.server.pages['/post.html'] = post(style, PLATFORMS.iframe.snippet({ ...embedding, fitted }));
    await page.goto(`${site.server.origin}/post.html`);
    const frame = page.frames()[1];
    await settled(frame);
    assert.deepEqual(await corner(), await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } }));
    if (!fitted) continue;
    await frame.waitForFunction(() => {
      const paper = getComputedStyle(
        document.querySelector('grundy-scale').shadowRoot.querySelector('.frame'),
      );
      return (
        paper.backgroundColor === 'rgb(25, 28, 35)' && Math.abs(innerHeight - document.body.offsetHeight) <= 1
      );
    });
  }
});
