// No page or widget is left blank, or stuck until a reload.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WIDGET_ROUTES } from '../../web/src/state/routes.ts';
import { PLATFORMS, standalonePage } from '../../web/src/state/snippets.ts';
import { press } from './support/actions.mjs';
import { settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();
const embeddings = () =>
  Object.entries(WIDGET_ROUTES).map(([route, { tag }]) => ({
    route,
    tag,
    title: route,
    attributes: {},
    base: `${site.server.origin}/`,
  }));

test('a browser that cannot parse the script is told what it needs, in the page, a frame and every snippet', async () => {
  const page = await site.newPage();
  const visit = (path) => page.goto(site.server.origin + path);
  const UNPARSED = 'syntax of a later age';
  await page.route(/\/(playground|embed|grundy-light)\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: UNPARSED }),
  );
  site.server.pages['/alone.html'] = standalonePage(embeddings()[0], UNPARSED);
  for (const path of ['/index.html', '/embed.html', '/alone.html']) {
    await visit(path);
    assert.match(await page.locator('body').innerText(), /Safari 16\.4 or later/, path);
  }
  site.server.pages['/post.html'] = embeddings().map(PLATFORMS.html.snippet).join('');
  await visit('/post.html');
  for (const { route, tag } of embeddings()) {
    assert.ok(await page.locator(`${tag} > a[href$="/#/${route}"]`).isVisible(), tag);
  }
  for (const report of site.problems.splice(0)) assert.match(report, /SyntaxError|^$/);

  await page.unrouteAll();
  for (const path of ['/index.html', '/embed.html', '/post.html']) {
    await visit(path);
    await settled(page);
    assert.equal(
      await page
        .getByText(/Safari|open it in/)
        .filter({ visible: true })
        .count(),
      0,
      path,
    );
  }
});

test('after an engine fails to restart, one press of Try again brings every widget back', async () => {
  site.server.pages['/host.html'] = '<!doctype html><script src="grundy.js"></script><main></main>';
  const page = await site.newPage();
  await page.goto(`${site.server.origin}/host.html`);
  await page.evaluate(() => Grundy.engine.evaluate('0'));
  const [worker] = page.workers();
  await page.evaluate(() => {
    window.sound = { Worker, WebAssembly };
    window.Worker = window.WebAssembly = undefined;
  });
  const closed = worker.waitForEvent('close');
  await worker.evaluate(() => void setTimeout(() => reportError(new Error('A planned death'))));
  await closed;

  const markup = embeddings().map(({ tag }) => `<${tag}></${tag}>`);
  await page.evaluate((html) => (document.querySelector('main').innerHTML = html), markup.join(''));
  await settled(page);
  for (const { tag } of embeddings())
    await page.locator(`main > ${tag}`).getByText('did not start again').first().waitFor();
  await page.evaluate(() => Object.assign(window, window.sound));
  await press(page, 'Try again');
  assert.equal(await page.locator('main > [data-state=ready]').count(), markup.length);
  for (const report of site.problems.splice(0)) assert.match(report, /A planned death/);
});
