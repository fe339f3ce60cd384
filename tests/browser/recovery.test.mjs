// Widgets outlive their engine, ignore late answers, and leave nothing behind.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { settled, useBrowser } from './support/browser.mjs';

/** For each widget, its main attribute with two values, and any others that it needs. */
const WIDGETS = [
  ['scale', 'rule', 'sub{1,2}', 'sub{2,5}'],
  ['period', 'rule', 'sub{1,2}', 'sub{2,5}'],
  ['nim-table', 'size', '3', '4'],
  ['play', 'position', 'nim(1,2)', 'domineering(2x2)'],
  ['graph', 'edges', 'a -> b', 'c -> d -> e'],
  ['value', 'position', '{0|1}', '{2|-1}'],
  ['homework', 'position', 'nim(3,5)', 'nim(1,6)', 'ask="grundy"'],
].map(([name, attribute, first, second, rest = '']) => {
  const markup = (value) => `<grundy-${name} ${attribute}="${value}" ${rest}></grundy-${name}>`;
  return { name, attribute, first, second, markup };
});

const pages = {
  '/host.html': '<!doctype html><script src="grundy.js"></script><main></main>',
};
const site = useBrowser(pages);

async function host(markup, prepare = () => {}) {
  const page = await site.newPage();
  await prepare(page);
  await page.goto(`${site.server.origin}/host.html`);
  await page.evaluate((html) => (document.querySelector('main').innerHTML = html), markup);
  await settled(page);
  return page;
}

const DEATHS = {
  'throws an error': async (page, worker) => {
    const closed = worker.waitForEvent('close');
    await worker.evaluate(() => void setTimeout(() => reportError(new Error('A planned death'))));
    await closed;
  },
  'falls silent': (page, worker) => worker.evaluate(() => void (globalThis.onmessage = null)),
};

for (const [how, kill] of Object.entries(DEATHS)) {
  test(`a worker that ${how} is replaced, and a typed answer is kept and marked`, async () => {
    const page = await host(WIDGETS.at(-1).markup('nim(3,5)'), (blank) => blank.clock.install());
    const [worker] = page.workers();
    const box = page.getByRole('textbox');
    await box.fill('6');
    await settled(page);
    const replaced = page.waitForEvent('worker');
    await kill(page, worker);
    await box.press('Enter');
    if (how === 'falls silent') await page.clock.runFor(15_000);
    await replaced;
    await page.getByText('Correct.').first().waitFor();
    assert.equal(await box.inputValue(), '6');
    const reports = site.problems.splice(0).filter((report) => !report.includes('A planned death'));
    assert.deepEqual(reports, []);
  });
}

test('a late answer never overwrites a newer one', async () => {
  const page = await host(WIDGETS.map(({ markup, second }) => markup(second)).join(''));
  const setAll = (which) =>
    page.evaluate(
      (changes) => changes.forEach(([tag, ...change]) => document.querySelector(tag).setAttribute(...change)),
      WIDGETS.map((widget) => [`grundy-${widget.name}`, widget.attribute, widget[which]]),
    );
  const shown = () => page.locator('main').ariaSnapshot();
  const expected = await shown();

  // From here answers are held back, and cannot be cancelled, like one that is already on its way.
  await page.evaluate(() => {
    const { engine } = Grundy;
    const call = engine.call.bind(engine);
    const { promise, resolve } = Promise.withResolvers();
    window.late = { answers: [], release: resolve };
    engine.call = (name, args) => {
      window.late.answers.push(promise.then(() => call(name, args)));
      return window.late.answers.at(-1);
    };
  });
  await setAll('first');
  await page.waitForFunction((least) => window.late.answers.length >= least, WIDGETS.length);
  await page.evaluate(() => delete Grundy.engine.call);
  await setAll('second');
  await settled(page);
  await page.evaluate(async () => {
    window.late.release();
    await Promise.allSettled(window.late.answers);
    await Grundy.engine.evaluate('0');
  });
  await settled(page);
  assert.equal(await shown(), expected);
});

test('memory stays flat over 1,000 widgets added and removed', async () => {
  const oneOfEach = WIDGETS.map(({ markup, first }) => markup(first)).join('');
  const page = await host(oneOfEach);
  const tools = await page.context().newCDPSession(page);

  // Widgets leave in turn when they are ready, and while they are still busy.
  async function countAfter(rounds) {
    await page.evaluate(
      async ([markup, count]) => {
        const main = document.querySelector('main');
        const pause = () => new Promise((resolve) => setTimeout(resolve));
        for (let round = 0; round < count; round++) {
          main.innerHTML = markup;
          do await pause();
          while (round % 4 === 0 && main.querySelector('[data-state=busy]'));
        }
        main.replaceChildren();
        await Grundy.engine.evaluate('0');
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      },
      [oneOfEach.repeat(6), rounds],
    );
    await tools.send('HeapProfiler.collectGarbage');
    await tools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
    return { nodes, listeners: jsEventListeners, bytes: (await tools.send('Runtime.getHeapUsage')).usedSize };
  }

  const before = await countAfter(2);
  const after = await countAfter(24);
  const growth = JSON.stringify({ before, after });
  assert.ok(after.nodes - before.nodes < 100, growth);
  assert.ok(after.listeners - before.listeners < 20, growth);
  assert.ok(after.bytes - before.bytes < 2_000_000, growth);
});
