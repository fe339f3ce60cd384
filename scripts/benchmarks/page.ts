/** What a class notices on the page, by the clock. Run it on an idle machine. */
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../tests/browser/support/browser.mjs';
import { serve } from '../../tests/browser/support/server.mjs';
import { printTable, type Row } from '../lib/bench/harness';

const RUNS = 9;
/** A new tab's own start-up is no part of the page's. */
const NEW_TAB_MILLISECONDS = 600;
const RULES = ['sub{1,4,5}', 'sub{2,4,7}', '0.77', '0.137', 'sub{squares}', 'grundy', 'allbut{2,3}'];

const median = (samples: number[]): number => samples.sort((a, b) => a - b)[samples.length >> 1] ?? NaN;

async function newPage(browser: Browser, slowdown: number, workers = true): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  // tsx wraps the functions that are sent to the page in this helper.
  await page.addInitScript(`window.__name = (f) => f; ${workers ? '' : 'delete window.Worker'}`);
  await page.waitForTimeout(NEW_TAB_MILLISECONDS);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

/** Chromium slows only the page's thread, so the run without a worker is the one that slows the engine too. */
async function firstScale(browser: Browser, origin: string, workers: boolean): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await newPage(browser, 4, workers);
    await page.goto(`${origin}/#/scale`, { waitUntil: 'commit' });
    const drawn = await page.waitForFunction(
      () =>
        document.querySelector('grundy-scale')?.shadowRoot?.querySelector('.values .zero') &&
        performance.now(),
    );
    times.push(Number(await drawn.jsonValue()));
    await page.close();
  }
  return median(times);
}

/** From the input event until the new values are in the document. */
async function redraw(rule: string): Promise<number> {
  const root = document.querySelector('grundy-scale')?.shadowRoot;
  const input = root?.querySelector('grundy-rule-editor')?.shadowRoot?.querySelector('input');
  const row = root?.querySelector('.window .values');
  if (!input || !row) throw new Error('The scale is not drawn.');
  const start = performance.now();
  const changed = new Promise((resolve) => {
    new MutationObserver(resolve).observe(row, { subtree: true, characterData: true });
  });
  input.value = rule;
  input.dispatchEvent(new Event('input'));
  await changed;
  return performance.now() - start;
}

async function typing(browser: Browser, origin: string): Promise<Row[]> {
  const page = await newPage(browser, 1);
  await page.goto(`${origin}/#/scale`);
  const times = [];
  for (const rule of RULES) {
    await page.waitForSelector('grundy-scale[data-state=ready]');
    times.push(await page.evaluate(redraw, rule));
  }
  await page.close();
  return [
    { What: 'Typing a rule redraws the scale (median)', Milliseconds: median(times), Target: 50 },
    { What: 'Typing a rule redraws the scale (slowest)', Milliseconds: Math.max(...times), Target: 50 },
  ];
}

/** The longest gap between two turns of the event loop, over five seconds. */
function longestPause(): Promise<number> {
  return new Promise((resolve) => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    const timer = setInterval(() => {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
      if (now - start < 5000) return;
      clearInterval(timer);
      resolve(longest);
    });
  });
}

async function searching(browser: Browser, origin: string, workers: boolean): Promise<number> {
  const page = await newPage(browser, 1, workers);
  await page.goto(`${origin}/#/period?rule=0.6&max-heap=10000000`);
  await page.getByRole('progressbar').waitFor();
  const longest = await page.evaluate(longestPause);
  await page.close();
  return longest;
}

export default async function page(): Promise<void> {
  const [browser, server] = await Promise.all([launchChromium(), serve()]);
  const rows: Row[] = [];
  try {
    for (const workers of [true, false]) {
      const What = `First scale drawn, CPU slowed 4×${workers ? '' : ', no worker'}`;
      rows.push({ What, Milliseconds: await firstScale(browser, server.origin, workers), Target: 600 });
    }
    rows.push(...(await typing(browser, server.origin)));
    for (const workers of [true, false]) {
      const What = `Longest pause during a search${workers ? '' : ', no worker'}`;
      rows.push({ What, Milliseconds: await searching(browser, server.origin, workers), Target: 100 });
    }
  } finally {
    await browser.close();
    server.close();
  }
  await printTable('The page, in Chromium', rows);
}
