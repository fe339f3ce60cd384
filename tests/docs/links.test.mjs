import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/programs.mjs';
import { PAGES, textOf } from './markdown.mjs';

/** As GitHub names it. */
const anchorOf = (heading) =>
  textOf(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function leadsSomewhere(from, url) {
  const [name, anchor] = decodeURI(url).split('#');
  const path = name ? join(dirname(from.path), name) : from.path;
  const page = PAGES.find((each) => each.path === path);
  return page && anchor ? page.all('heading').map(anchorOf).includes(anchor) : existsSync(join(ROOT, path));
}

for (const page of PAGES) {
  test(`the links of ${page.path} lead somewhere`, () => {
    const relative = page.all('link', 'image', 'definition').filter(({ url }) => !/^\w+:/.test(url));
    const broken = relative.filter(({ url }) => !leadsSomewhere(page, url));
    assert.deepEqual(
      broken.map(({ place, url }) => `${place} ${url}`),
      [],
    );
  });
}
