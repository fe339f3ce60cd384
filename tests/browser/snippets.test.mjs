// Each snippet goes through its real engine where there is one, and Chromium reads the attributes back.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { parseLink } from '../../web/src/state/link.ts';
import { PLATFORMS, standalonePage } from '../../web/src/state/snippets.ts';
import { useBrowser } from './support/browser.mjs';

const site = useBrowser();
const attributes = {
  position: '{{2|0}|1} + ^* - *2* + domineering(2x4) + toads("T...F") -- ↑½',
  edges: "a -> b\n\n    c -> `d` ```\n{% if %} {{< x >}} [gallery] $x$ \\* @a _b_ &amp; 'q'",
  title: '"></grundy-value><img src=x onerror=alert(1)></script><!-- 😀',
};
const embedding = {
  route: 'value',
  tag: 'grundy-value',
  title: attributes.title,
  attributes,
  base: 'https://example.org/a_b/',
  height: 400,
};

const post = (platform) => `Before *this*.\n\n${PLATFORMS[platform].snippet(embedding)}\n\nAfter *that*.\n`;
const pandoc = (input, from) =>
  execFileSync('pandoc', ['-f', from, '-t', 'html'], { input, encoding: 'utf8' });
const liquid = (input) =>
  execFileSync(
    'ruby',
    ['-rliquid', '-e', 'print Liquid::Template.parse(STDIN.read, error_mode: :strict).render!'],
    {
      input,
      encoding: 'utf8',
      stdio: 'pipe',
    },
  );
/** A model of the rewrites that WordPress is known for, applied even inside tags. */
const wordpress = (text) =>
  text
    .replace(/(\d)x(\d)/g, '$1×$2')
    .replaceAll('...', '…')
    .replace(/--| - /g, '–')
    .replaceAll("'", '’')
    .replace(/\[\w+\]/g, '')
    .replaceAll('\n\n', '<p>');

async function read(markup) {
  const page = await site.newPage();
  return page.evaluate((text) => {
    const found = new DOMParser()
      .parseFromString(text, 'text/html')
      .querySelectorAll('grundy-value, script, iframe, img, a');
    return [...found].map((node) =>
      Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
    );
  }, markup);
}

const pages = {
  'plain HTML': () => post('html'),
  'Liquid, then CommonMark': () => pandoc(liquid(post('markdown')), 'gfm'),
  "Pandoc's Markdown": () => pandoc(post('markdown'), 'markdown'),
  "Quarto's raw block": () => pandoc(post('quarto'), 'markdown'),
  WordPress: () => wordpress(post('wordpress')),
};
for (const [name, render] of Object.entries(pages)) {
  test(`the attributes survive ${name}`, async () => {
    assert.deepEqual(await read(render()), [
      { src: 'https://example.org/a_b/grundy-light.js', defer: '' },
      attributes,
      { href: PLATFORMS.link.snippet(embedding) },
    ]);
  });
}

test('Liquid does stop on the snippet that is not escaped for it', () => {
  assert.throws(() => liquid(post('html')), /Liquid/);
});

test("the iframe's address carries the attributes", async () => {
  const [frame, ...others] = await read(
    pandoc(liquid(PLATFORMS.iframe.snippet({ ...embedding, title: 'Values' })), 'gfm'),
  );
  assert.deepEqual(parseLink(new URL(frame.src).hash), { route: 'value', attributes });
  assert.deepEqual(others, []);
});

test('the one-file page keeps its script and its text whole', async () => {
  site.server.pages['/alone.html'] = standalonePage(embedding, 'window.text = "<!--<script></SCRIPT>"');
  const page = await site.newPage();
  await page.goto(`${site.server.origin}/alone.html`);
  assert.equal(await page.evaluate(() => window.text), '<!--<script></SCRIPT>');
  assert.equal(await page.getByRole('heading').innerText(), attributes.title);
});
