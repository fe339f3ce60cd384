// Every view of the page, for every reader. Each widget's own tests check its other states.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFits } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();
const VIEWS = [
  '',
  'games',
  'scale?rule=kayles',
  'nim-table?size=8',
  'play?analysis=',
  'period',
  'graph',
  'value',
  'table?condition=a = b&count=1..9,1..9',
  'your-game',
]
  .concat([
    'lessons',
    'lesson?name=nim&step=2',
    'practice',
    'skill?name=nim',
    'review',
    'homework',
    'set-homework',
    'print',
    'marks',
  ])
  .map((view) => `#/${view}`);

async function eachView(options, check) {
  const page = await site.open(VIEWS.at(-1), options);
  for (const view of VIEWS) {
    const shown = await page.locator('grundy-page > [data-state]').elementHandle();
    await page.evaluate((hash) => (location.hash = hash), view);
    await page.waitForFunction((old) => !old.isConnected, shown);
    await settled(page);
    await check(page).catch((error) => assert.fail(`${view}: ${error.message}`));
  }
}

test('axe finds nothing on a phone in the dark', () =>
  eachView({ ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' }, assertAccessible));

test('axe finds nothing on a laptop at 200% zoom', () =>
  eachView({ viewport: { width: 640, height: 400 }, reducedMotion: 'reduce' }, async (page) => {
    await assertFits(page);
    await assertAccessible(page);
  }));

test('at 320 px in forced colours, nothing scrolls sideways and the focus shows', () =>
  eachView({ viewport: { width: 320, height: 600 }, forcedColors: 'active' }, async (page) => {
    await assertFits(page);
    await page.keyboard.press('Tab');
    const outline = await page.evaluate(() => {
      let focused = document.activeElement;
      while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
      return getComputedStyle(focused).outlineStyle;
    });
    assert.equal(outline, 'solid');
  }));
