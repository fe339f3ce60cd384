// Chromium on the built playground. A console error or a request to another origin fails the test.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { serve } from './server.mjs';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const PATIENCE = 30_000;

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launchChromium() {
  const executablePath =
    process.env.CHROMIUM ??
    findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
  assert.ok(executablePath, 'Chromium is not on the PATH: run scripts/test, or set CHROMIUM');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Waits until there is a widget, and no widget (nested ones too) is busy or still being fetched. */
export function settled(page) {
  const idle = () => {
    const all = (root) =>
      [...root.querySelectorAll('*')].flatMap((node) =>
        node.shadowRoot ? [node, ...all(node.shadowRoot)] : node,
      );
    const widgets = all(document).filter((node) => node.dataset?.state);
    return (
      widgets.length > 0 && widgets.every((node) => node.dataset.state !== 'busy' && !node.isUpdatePending)
    );
  };
  return page.waitForFunction(idle);
}

export async function assertAccessible(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ rules: { 'target-size': { enabled: true } } }),
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
  assert.deepEqual(found, []);
}

/** Call once at the top of a test file. */
export function useBrowser(pages = {}) {
  let contexts = [];
  const site = {
    problems: [],
    /** Origins, besides the site's own, that a page may ask for files. */
    origins: [],
    async newPage(options = {}) {
      const context = await site.browser.newContext({ serviceWorkers: 'block', ...options });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE);
      context.on('weberror', (event) => site.problems.push(event.error().stack));
      context.on('console', (message) => message.type() === 'error' && site.problems.push(message.text()));
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        const known = [site.server.origin, ...site.origins].includes(origin);
        if (protocol.startsWith('http') && !known) site.problems.push(`request to ${request.url()}`);
      });
      return context.newPage();
    },
    /** Opens a route such as `#/scale?rule=nim`, or a path, and waits for its widgets. */
    async open(address, options) {
      const page = await site.newPage(options);
      await page.goto(new URL(address, site.server.origin).href);
      await settled(page);
      return page;
    },
  };
  before(async () => {
    [site.browser, site.server] = await Promise.all([launchChromium(), serve(pages)]);
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    contexts = [];
    assert.deepEqual(site.problems.splice(0), []);
  });
  after(async () => {
    site.server.close();
    await site.browser.close();
  });
  return site;
}
