// What host pages do to a widget. The script always comes from a second origin that sends no CORS headers.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { DIST, serve } from './support/server.mjs';

const site = useBrowser();
const WIDGET = '<grundy-scale rule="sub{2,3}"></grundy-scale>';
const TAGS = ['scale', 'period', 'nim-table', 'play', 'graph', 'value', 'table', 'your-game'];
const EVERY_WIDGET = TAGS.map((name) => `<grundy-${name}></grundy-${name}>`)
  .concat('<grundy-homework ask="grundy" position="nim(3,5)"></grundy-homework>')
  .join('');
let library;
let script;

before(async () => {
  library = await serve();
  site.origins.push(library.origin);
  script = `<script src="${library.origin}/grundy.js"></script>`;
});
after(() => library.close());

function host(body, headers = {}, options = {}) {
  site.server.pages['/host.html'] = { body: `<!doctype html><title>Host</title>${body}`, headers };
  return site.open('/host.html', options);
}

async function assertWorks(page) {
  await page.getByRole('button', { name: 'Step', exact: true }).first().click();
  await page.locator('.headline', { hasText: 'G(8) = mex {0} = 1' }).first().waitFor();
}

/** The browser reports what a policy blocks, which is what the test set out to cause. */
function expectReports(pattern) {
  const reports = site.problems.splice(0);
  assert.ok(reports.length > 0);
  for (const report of reports) assert.match(report, pattern);
}

for (const name of ['grundy.js', 'grundy-light.js']) {
  const tag = (attributes = '') => `<script src="${library.origin}/${name}" ${attributes}></script>`;

  test(`${name}: a second origin, a page that is not UTF-8, and the script before the tag`, async () => {
    const page = await host(tag() + WIDGET, { 'content-type': 'text/html; charset=windows-1251' });
    await assertWorks(page);
    assert.match(await page.locator('.options').innerText(), /→/);
    assert.equal(page.workers().length, 1);
  });

  test(`${name}: a page and a script on disk`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'grundy-'));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(
      join(folder, 'post.html'),
      `${WIDGET}<script src="${pathToFileURL(DIST)}/${name}"></script>`,
    );
    await assertWorks(await site.open(pathToFileURL(join(folder, 'post.html')).href));
  });

  test(`${name}: a frame with sandbox="allow-scripts"`, async () => {
    site.server.pages['/inner.html'] = tag() + EVERY_WIDGET;
    site.server.pages['/outer.html'] =
      '<iframe sandbox="allow-scripts" src="inner.html" width="900"></iframe>';
    const page = await site.newPage({ serviceWorkers: 'allow' });
    await page.goto(`${site.server.origin}/outer.html`);
    const frame = page.frames()[1];
    await settled(frame);
    assert.equal(await frame.locator('body > [data-state=ready]').count(), TAGS.length + 1);
    await assertWorks(frame);
  });

  test(`${name}: the least Content Security Policy, with every widget`, async () => {
    const policy = `default-src 'none'; script-src ${library.origin} 'wasm-unsafe-eval'; worker-src blob:`;
    const page = await host(tag() + EVERY_WIDGET, { 'content-security-policy': policy });
    assert.equal(await page.locator('body > [data-state=ready]').count(), TAGS.length + 1);
    await assertWorks(page);
  });

  test(`${name}: blob workers forbidden: the worker comes from the script's host`, async () => {
    const policy = "default-src 'self' 'wasm-unsafe-eval'";
    const page = await host(`<script src="${name}"></script>${WIDGET}`, {
      'content-security-policy': policy,
    });
    await assertWorks(page);
    assert.ok(page.workers().some((worker) => worker.url().startsWith(site.server.origin)));
    expectReports(/worker/i);
  });

  test(`${name}: all workers forbidden: the page still answers during a long search`, async () => {
    const page = await host(tag() + WIDGET, { 'content-security-policy': "worker-src 'none'" });
    await page.evaluate(() => void Grundy.engine.period('0.6', { maxHeap: 50_000_000 }).catch(() => {}));
    await assertWorks(page);
    expectReports(/worker/i);
  });

  test(`${name}: without WebAssembly, or without SIMD, the widget says so`, async () => {
    const noSimd = 'WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("SIMD"))';
    for (const missing of ['delete window.WebAssembly', noSimd]) {
      const page = await host(`<script>delete window.Worker; ${missing}</script>${tag()}${EVERY_WIDGET}`);
      for (const widget of await page.locator('body > [data-state]').all()) {
        assert.equal(await widget.getAttribute('data-state'), 'error');
        await widget.getByText('This needs WebAssembly').first().waitFor();
      }
    }
  });

  test(`${name}: included twice beside an AMD loader, fifty widgets share one engine`, async () => {
    const amd = '<script>window.define = Object.assign(() => { throw Error("AMD") }, { amd: {} })</script>';
    const page = await host(amd + tag() + WIDGET.repeat(50) + tag());
    assert.equal(await page.locator('[data-state=ready]').count(), 50);
    assert.equal(page.workers().length, 1);
  });

  test(`${name}: a policy that allows scripts by nonce alone`, async () => {
    const policy = "default-src 'none'; script-src 'nonce-abc' 'wasm-unsafe-eval'; worker-src blob:";
    await assertWorks(await host(tag('nonce="abc"') + WIDGET, { 'content-security-policy': policy }));
  });
}

test('two posts on one page, one with each script, share one engine', async () => {
  const light = script.replace('grundy.js', 'grundy-light.js');
  for (const scripts of [script + light, light + script]) {
    const page = await host(scripts + WIDGET.repeat(2));
    assert.equal(await page.locator('[data-state=ready]').count(), 2);
    assert.equal(page.workers().length, 1);
  }
});

test('no engine starts until a widget needs it', async () => {
  site.server.pages['/empty.html'] = `<script>
    window.started = 0;
    window.Worker = new Proxy(Worker, { construct: (Real, args) => (started++, new Real(...args)) });
  </script>${script}`;
  const page = await site.newPage();
  await page.goto(`${site.server.origin}/empty.html`);
  assert.equal(
    await page.evaluate(() => customElements.whenDefined('grundy-scale').then(() => window.started)),
    0,
  );
  await page.evaluate((markup) => (document.body.innerHTML = markup), WIDGET);
  await settled(page);
  assert.equal(await page.evaluate(() => window.started), 1);
});

test('hostile CSS changes nothing inside', async () => {
  const hostile = `<style>
    html { font-size: 5px; direction: rtl }
    body { letter-spacing: 9px; text-transform: uppercase; font: italic 40px/4 serif; color: red; text-align: right }
    :root { --accent: lime; --gap: 90px; --paper: black; --cell: 1px }
    button, input, div, span, p { display: none !important }
  </style>`;
  const look = async (style) => {
    const page = await host(`<style>body { margin: 0 }</style>${style}${script}${WIDGET}`);
    // The scale fits itself to its width a frame after it is drawn.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await settled(page);
    return page.locator('grundy-scale .frame :visible').evaluateAll((nodes) =>
      nodes.map((node) => {
        const { font, color, direction, letterSpacing, textTransform, textAlign } = getComputedStyle(node);
        const { x, width, height } = node.getBoundingClientRect();
        return [font, color, direction, letterSpacing, textTransform, textAlign, x, width, height].join();
      }),
    );
  };
  const plain = await look('');
  assert.ok(plain.length > 100);
  assert.deepEqual(await look(hostile), plain);
});

test('takes its theme from custom properties', async () => {
  const page = await host(`<style>body { --grundy-accent: rgb(1, 2, 3) }</style>${script}${WIDGET}`);
  const step = page.getByRole('button', { name: 'Step', exact: true });
  assert.equal(await step.evaluate((button) => getComputedStyle(button).backgroundColor), 'rgb(1, 2, 3)');
});

test("attributes are live, events reach the host, and the host's address, title and keys are its own", async () => {
  const listen = `<script>
    window.seen = [];
    for (const type of ['keydown', 'grundy-change', 'grundy-error'])
      addEventListener(type, ({ key, detail }) => seen.push(key ?? detail.attributes ?? detail.error.code));
  </script>`;
  const page = await host(listen + script + WIDGET);
  await page.getByRole('slider', { name: 'Grundy scale' }).press('ArrowRight');
  await page.locator('grundy-scale').evaluate((widget) => widget.setAttribute('rule', 'sub{'));
  await settled(page);
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('n');
  assert.deepEqual(await page.evaluate(() => window.seen), [{ heap: '8' }, 'syntax', 'n']);
  assert.deepEqual([page.url(), await page.title()], [`${site.server.origin}/host.html`, 'Host']);
});

test('a widget that starts hidden, and is then moved and shown', async () => {
  const page = await host(`${script}<div hidden>${WIDGET}</div>`, {}, { ...PHONE, reducedMotion: 'reduce' });
  await page.locator('grundy-scale').evaluate((widget) => document.body.append(widget));
  await assertWorks(page);
  const pointer = await page.locator('.pointer').boundingBox();
  assert.ok(pointer.x > 0 && pointer.x < 360);
});

test('a swipe up the scale scrolls the page', async () => {
  const page = await host(`${script}${WIDGET}<p style="height: 3000px">`, {}, PHONE);
  const { x, y } = await page.locator('.window .values').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 50, y }] });
  for (let up = 20; up <= 160; up += 20) {
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [{ x: x + 50, y: y - up }],
    });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await page.locator('grundy-scale').getAttribute('heap'), null);
});

test('embed.html reports its height, to Canvas too', async () => {
  site.server.pages['/frame.html'] = `<script>
      addEventListener('message', ({ data }) => (window[typeof data] = data));
    </script>
    <iframe width="700" src="${library.origin}/embed.html#/scale?rule=sub{2,3}#?secret=Ab1"></iframe>`;
  const page = await site.newPage();
  await page.goto(`${site.server.origin}/frame.html`);
  const frame = page.frames()[1];
  await assertWorks(frame);
  const height = await frame.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
  await page.waitForFunction(
    (expected) => window.object?.height === expected && JSON.parse(window.string).height === expected,
    height,
  );
  assert.deepEqual(await page.evaluate(() => [window.object.type, JSON.parse(window.string).subject]), [
    'grundy-resize',
    'lti.frameResize',
  ]);
});

test('the example post shows every widget', async () => {
  const page = await site.open('/example-post.html', PHONE);
  const tags = await page
    .locator('article > [data-state=ready]')
    .evaluateAll((all) => all.map((w) => w.localName));
  assert.equal(new Set(tags).size, 7);
  await assertAccessible(page);
});
