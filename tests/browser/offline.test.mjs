// The service worker, on a host of its own that can go away, and that lets browsers keep files for an hour.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { filesIn } from '../../web/src/cli/static-server.ts';
import { settled, useBrowser } from './support/browser.mjs';
import { DIST } from './support/server.mjs';

const site = useBrowser();
const [PARTS] = readdirSync(join(DIST, 'parts'));
let host;
beforeEach(() => {
  host = { reachable: true, changed: {}, asked: [] };
});

// Each folder under /courses/ is a copy of the site.
const dist = filesIn(DIST);
const server = createServer((request, response) => {
  if (!host.reachable) return request.socket.destroy();
  const path = request.url.replace(/^\/courses\/[^/]+\/|\?.*/g, '') || 'index.html';
  host.asked.push(path);
  response.setHeader('cache-control', 'max-age=3600');
  if (host.changed[path])
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(host.changed[path]);
  else if (host.gone?.test(path)) response.writeHead(404).end();
  else dist(Object.assign(request, { url: `/${path}` }), response);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
after(() => server.close().closeAllConnections());
const origin = `http://127.0.0.1:${server.address().port}`;
site.origins.push(origin);

async function visit(page, address) {
  await page.goto('about:blank');
  await page.goto(`${origin}/courses/${address}`);
  await settled(page);
}

async function firstVisit(address, page) {
  page ??= await site.newPage({ serviceWorkers: 'allow' });
  await visit(page, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return page;
}

/** The browser's ordinary cache is emptied, so that only the service worker can answer. */
async function goOffline(page) {
  host.reachable = false;
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** Changes the site as a new build would: a script, its digest, the parts' folder and the release's id. */
async function newRelease(edition = 2) {
  const digest = (text) => createHash('sha256').update(text).digest('base64');
  const [script, worker] = await Promise.all(
    ['playground.js', 'service-worker.js'].map((name) => readFile(join(DIST, name), 'utf8')),
  );
  const [, id] = /Release (\w+)/.exec(worker);
  const moved = (text) => text.replaceAll(`parts/${PARTS}/`, `parts/${edition}/`);
  const next = `${moved(script)};globalThis.edition = ${edition};`;
  const parts = readdirSync(join(DIST, 'parts', PARTS));
  return {
    ...Object.fromEntries(
      parts.map((name) => [`parts/${edition}/${name}`, readFileSync(join(DIST, 'parts', PARTS, name))]),
    ),
    'playground.js': next,
    'service-worker.js': moved(worker)
      .replaceAll(id, `edition${edition}`)
      .replace(digest(script), digest(next)),
  };
}

/** Waits until the browser has tried to install the host's service worker, and gives how that ended. */
function updated(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
    return worker.state;
  });
}

const edition = (page) => page.evaluate(() => globalThis.edition ?? 1);

test('after one visit, views that were never opened work offline, from a sub-path', async () => {
  const page = await firstVisit('games%20101/');
  await goOffline(page);
  for (const address of ['#/nim-table', 'index.html?from=mail#/nim-table', 'embed.html#/nim-table']) {
    await visit(page, `games%20101/${address}`);
    assert.equal(await page.locator('grundy-nim-table').getAttribute('data-state'), 'ready');
  }
  await visit(page, 'games%20101/#/value');
  await page.getByRole('button', { name: 'Embed' }).click();
  await Promise.all([page.waitForEvent('download'), page.getByText('Download as one file').click()]);
});

test('a second visit downloads nothing but the check for a new release', async () => {
  const page = await firstVisit('games/');
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  host.asked = [];
  await visit(page, 'games/');
  assert.deepEqual([...new Set(host.asked)], ['service-worker.js']);
});

test('a new release shows at the next visit, and then works offline in place of the old', async () => {
  const page = await firstVisit('games/');
  host.changed = await newRelease();
  await visit(page, 'games/');
  assert.equal(await edition(page), 2);
  assert.equal(await updated(page), 'activated');
  await goOffline(page);
  await visit(page, 'games/');
  assert.equal(await edition(page), 2);
});

test('a page that is open through a new release opens further views of its own release', async () => {
  const page = await firstVisit('games/');
  Object.assign(host, { changed: await newRelease(), gone: /^parts/ });
  assert.equal(await updated(page), 'activated');
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.evaluate(() => (location.hash = '#/graph'));
  await page.locator('grundy-graph[data-state=ready]').waitFor();
  assert.equal(await edition(page), 1);

  host.changed = await newRelease(3);
  assert.equal(await updated(page), 'activated');
  assert.equal((await page.evaluate(() => caches.keys())).length, 2);
});

test('a half-uploaded release is not kept', async () => {
  const page = await firstVisit('games/');
  host.changed = { ...(await newRelease()), 'playground.js': undefined };
  assert.equal(await updated(page), 'redundant');
  await goOffline(page);
  await visit(page, 'games/');
  assert.equal(await edition(page), 1);
  site.problems = site.problems.filter((problem) => !/integrity|digest/i.test(problem));
});

test('two playgrounds on one host keep their own copies', async () => {
  const page = await firstVisit('autumn/');
  host.changed = await newRelease();
  await firstVisit('spring/', page);
  await goOffline(page);
  await visit(page, 'autumn/');
  assert.equal(await edition(page), 1);
  await visit(page, 'spring/');
  assert.equal(await edition(page), 2);
});

test('an English reader is sent no Spanish, and a Spanish reader keeps it for use offline', async () => {
  await firstVisit('a/#/lessons');
  const isSpanish = (path) =>
    /El Nim disfrazado|Izquierda y Derecha/.test(readFileSync(join(DIST, path), 'utf8'));
  assert.ok(isSpanish('grundy-es.js'));
  assert.deepEqual(
    host.asked.filter((path) => path.endsWith('.js') && isSpanish(path)),
    [],
  );

  const page = await firstVisit('b/#/scale', await site.newPage({ serviceWorkers: 'allow', locale: 'es' }));
  const wanted = [
    'grundy-es.js',
    ...readdirSync(join(DIST, 'parts', PARTS)).map((name) => `parts/${PARTS}/${name}`),
  ].filter(isSpanish);
  await page.evaluate(async (paths) => {
    for (const path of paths)
      while (!(await caches.match(path))) await new Promise((done) => setTimeout(done, 50));
  }, wanted);
  await goOffline(page);
  await visit(page, 'b/#/lessons');
  await page.getByText('El Nim disfrazado').waitFor();
  await page.getByRole('link', { name: 'Aprender' }).waitFor();
});
