// What a first visit downloads before its view is ready, against the budgets in docs/development.md.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ROUTES } from '../../web/src/page/routes.ts';
import { packSheet, toSheet } from '../../web/src/state/homework/sheet.ts';
import { settled, useBrowser } from './support/browser.mjs';
import { signIn } from './support/homework.mjs';
import { DIST } from './support/server.mjs';

const site = useBrowser({
  '/post.html': '<!doctype html><script src="grundy-light.js" defer></script><grundy-scale></grundy-scale>',
});

const manual = readFileSync(new URL('../../docs/development.md', import.meta.url), 'utf8');
const BUDGETS = [...manual.matchAll(/^\| (`.+`) +\| (\d+) KB +\|/gm)].flatMap(([, addresses, budget]) =>
  [...addresses.matchAll(/`(.+?)`/g)].map(([, address]) => [address, Number(budget)]),
);

const SHEET = packSheet(
  toSheet({
    id: 'budget',
    questions: [
      { ask: 'value', position: 'domineering(2x3)' },
      { ask: 'labels', graph: 'a -> b' },
    ],
  }),
);

const sizes = new Map();

function gzippedSize(url) {
  const path = new URL(url).pathname.replace(/\/$/, '/index.html');
  if (!sizes.has(path))
    sizes.set(path, gzipSync(site.server.pages[path] ?? readFileSync(join(DIST, path))).length);
  return sizes.get(path);
}

test('every view has a budget', () => {
  const routes = BUDGETS.flatMap(([address]) => /^#\/([\w-]*)/.exec(address)?.[1] ?? []);
  assert.deepEqual(new Set(routes), new Set(Object.keys(ROUTES)));
});

for (const [address, budget] of BUDGETS) {
  test(`${address} downloads at most ${budget} KB`, async (t) => {
    const page = await site.newPage();
    const urls = [];
    page.context().on('request', (request) => urls.push(request.url()));
    await page.goto(new URL(address.replace('…', SHEET), site.server.origin).href);
    await settled(page);
    // A sheet shows its questions once it has a name.
    if (address.startsWith('#/homework')) await signIn(page, 'Student A');
    assert.equal(await page.locator('[data-state=error]').count(), 0);
    const files = urls.filter((url) => url.startsWith('http') && !url.endsWith('favicon.ico'));
    const kilobytes = files.reduce((sum, url) => sum + gzippedSize(url), 0) / 1000;
    t.diagnostic(`${Math.ceil(kilobytes)} KB in ${files.length} requests`);
    assert.ok(kilobytes <= budget, `It downloads ${kilobytes} KB:\n${files.join('\n')}`);
  });
}
