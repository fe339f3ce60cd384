import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFits, fill, press, words } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();
const headline = (page) => words(page, '.headline');
const row = async (page, kind, count) =>
  (await page.locator(`.window .${kind} .box`).allTextContents()).slice(0, count).join(' ').trim();
const scale = (page) => page.getByRole('slider', { name: 'Grundy scale' });

async function answer(page, text, expected) {
  await page.getByLabel(/^G\(/).fill(text);
  await page.keyboard.press('Enter');
  await page.locator('.note', { hasText: expected }).waitFor();
  await settled(page);
}

test('shows the values, the cells that the moves reach, their mex and the period', async () => {
  const page = await site.open('#/scale');
  assert.equal(await row(page, 'values', 11), '0 0 1 1 2 0 0 1 1 2 0');
  assert.deepEqual(await page.locator('.values .reached').allTextContents(), ['2', '0']);
  assert.equal(await headline(page), 'G(7) = mex {0, 2} = 1');
  assert.match(await words(page, '.period'), /^Proved: .* period 5 from heap 0/);
  await assertAccessible(page);
});

test('slides by key, by drag, by tap and by itself', async () => {
  const page = await site.open('#/scale?rule=sub{1,2}&heap=4', { reducedMotion: 'reduce' });
  const pointsAt = (heap) => page.locator(`[role=slider][aria-valuenow="${heap}"]`).waitFor();
  await scale(page).press('ArrowRight');
  await settled(page);
  assert.equal(await headline(page), 'G(5) = mex {0, 1} = 2');

  await page.locator('.pointer').hover();
  const pointer = await page.locator('.pointer').boundingBox();
  await page.mouse.down();
  await page.mouse.move(pointer.x + 4.5 * pointer.width, pointer.y, { steps: 4 });
  await page.mouse.up();
  await pointsAt(9);
  await page.locator('.values .box').nth(2).click();
  await pointsAt(2);
  await page.getByRole('slider', { name: 'Slide up to' }).press('ArrowLeft');
  await pointsAt(1);
  await press(page, 'Play');
  await pointsAt(3);
  await press(page, 'Pause');
});

test('reaches heap 1,000,000 and draws only what is in view', async () => {
  const page = await site.open('#/scale?rule=sub{1,2}', PHONE);
  await fill(page, 'Go to heap', '1,000,000');
  assert.equal(await headline(page), 'G(1000000) = mex {0, 2} = 1');
  assert.equal(await page.locator('.values .here').innerText(), '1');
  assert.ok((await page.locator('.values .box').count()) < 12);
  await assertFits(page);
});

test("one game's values never stand under another game's rule", async () => {
  const page = await site.open('#/scale?rule=sub{1,2}&heap=50000&hide=period');
  await fill(page, 'Rule', '0.8');
  assert.match(await words(page, '.fault'), /heap of 50,000 is too large/);
  assert.equal(await row(page, 'values'), '');
  assert.equal(await page.locator('.working').count(), 0);
  await fill(page, 'Go to heap', '4');
  assert.equal(await headline(page), 'G(4) = mex {0} = 1');
});

test('a splitting game gets a reversed strip for each amount', async () => {
  const page = await site.open('#/scale?rule=kayles&heap=7');
  // Kayles begins 0 1 2 3 1 4. Taking 1 leaves 1+5, 2+4, 3+3 and their mirrors; taking 2 leaves 1+4, 2+3.
  assert.equal(await row(page, 'sums'), '5 3 0 3 5 0 1 1 0');
  assert.equal(await headline(page), 'G(7) = mex {0, 1, 3, 4, 5} = 2');
  await assertAccessible(page);
  await fill(page, 'Rule', 'grundy');
  await fill(page, 'Go to heap', '6');
  assert.equal(await row(page, 'sums'), '2 0 0 2');
});

test('step by step, the set comes before its mex, and the period only after it has repeated', async () => {
  const page = await site.open('#/scale?rule=sub{1,2}&mode=build&heap=4');
  assert.equal(await row(page, 'values'), '0 1 2 0 ?');
  assert.equal(await headline(page), 'G(4) = mex {0, 2} = ?');
  await press(page, 'Step');
  assert.equal(await headline(page), 'G(4) = mex {0, 2} = 1');
  assert.equal(await page.locator('.bracket').count(), 0);
  await press(page, 'Step');
  await press(page, 'Step');
  assert.equal(await page.locator('.bracket').count(), 2);
});

test('"You try" says what was missed', async () => {
  const page = await site.open('#/scale?rule=sub{2,3}&mode=try&heap=7', PHONE);
  await answer(page, '2', 'taking 3 leaves heap 4, with value 2');
  await answer(page, '3', 'largest value plus one');
  await answer(page, '9', 'so is a smaller one');
  await answer(page, '1.5', 'whole number');
  await assertAccessible(page);
  await answer(page, 'star 1', 'Right: G(7)');
  assert.equal(await scale(page).getAttribute('aria-valuenow'), '8');
});

test('in "You try" a tap looks back at a cell, and never empties or fills one', async () => {
  const page = await site.open('#/scale?rule=sub{2,3}&mode=try&heap=5', { reducedMotion: 'reduce' });
  const tap = async (heap) => {
    await page.locator('.values .box').nth(heap).click();
    await settled(page);
  };
  await tap(9);
  assert.equal(await row(page, 'values'), '0 0 1 1 2 ?');
  assert.match(await words(page, 'role=alert'), /Heap 5 is next/);
  await tap(2);
  assert.equal(await row(page, 'values'), '0 0 1 1 2');
  assert.equal(await headline(page), 'G(2) = mex {0} = 1');
  await press(page, 'Go on with heap 5', 'Check');
  assert.equal(await words(page, 'role=alert'), 'Give an answer first.');
  await answer(page, '0', 'Right: G(5)');
  assert.equal(await page.locator('.working').count(), 0);
});

test('a phone shows every cell that the moves reach, or says that there are more', async () => {
  const page = await site.open('#/scale?rule=sub{2,4,7}', { ...PHONE, reducedMotion: 'reduce' });
  for (const heap of ['7', '8', '30']) {
    await fill(page, 'Go to heap', heap);
    await page.waitForFunction(() => {
      const { shadowRoot } = document.querySelector('grundy-scale');
      const { left, right } = shadowRoot.querySelector('.window').getBoundingClientRect();
      const cells = [...shadowRoot.querySelectorAll('.values :is(.reached, .here)')];
      const boxes = cells.map((cell) => cell.getBoundingClientRect());
      return boxes.filter((box) => box.left >= left && box.right <= right).length === 4;
    });
    assert.equal(await words(page, '.names .moves'), 'Moves');
  }
  await fill(page, 'Rule', 'sub{1,20}');
  assert.equal(await words(page, '.names .moves'), '◀ More moves');
});

test('shows P and N alone, in normal and in misère play', async () => {
  const page = await site.open('#/scale?rule=sub{1,2}&show=outcomes');
  assert.equal(await row(page, 'values', 7), 'P N N P N N P');
  await fill(page, 'Rule', 'nim');
  assert.equal(await words(page, '.period'), 'Proved: the outcomes repeat with period 1 from heap 1.');
  await fill(page, 'Rule', 'sub{1,2}');
  await page.getByLabel('Misère').check();
  await settled(page);
  assert.equal(await row(page, 'values', 7), 'N P N N P N N');
  assert.equal(await headline(page), 'Heap 7 is P');
  assert.equal(await words(page, '.options'), 'take 1 → heap 6: N take 2 → heap 5: N');
  assert.doesNotMatch(await words(page, '.pointer'), /mex/);
  await assertAccessible(page);
});

test('misère play is searched once and only near the view, and past its limit nothing is marked right', async () => {
  const page = await site.open('#/scale?rule=kayles&mode=try', PHONE);
  // The true limit takes seconds to reach, so the row is cut short here.
  await page.evaluate(() => {
    const { engine } = globalThis.Grundy;
    const call = engine.call.bind(engine);
    globalThis.asked = [];
    engine.call = async (name, args, options) => {
      if (name !== 'misereRow') return call(name, args, options);
      globalThis.asked.push(args.count);
      return call(name, { ...args, count: 3 }, options);
    };
  });
  await page.getByLabel('Misère').check();
  await settled(page);
  const pointsAt = (heap) => page.locator(`[role=slider][aria-valuenow="${heap}"]`).waitFor();
  for (const [heap, letter] of ['N', 'P', 'N'].entries()) {
    await press(page, letter);
    await pointsAt(heap + 1);
    await settled(page);
  }
  assert.equal(await page.locator('.sums').count(), 0);
  await press(page, 'N', 'P');
  assert.match(await words(page, '.working'), /^Heap 3 is past the limit/);
  assert.equal(await page.locator('.note.bad').count(), 0);
  assert.equal(await scale(page).getAttribute('aria-valuenow'), '3');
  assert.deepEqual(await page.evaluate(() => globalThis.asked), [10]);
});

test('builds a rule from tick boxes', async () => {
  const page = await site.open('#/scale?rule=0.3');
  await page.getByText('Build a rule with tick boxes').click();
  await page.getByLabel('Take 1, may leave two heaps').check();
  await page.waitForURL(/rule=0\.7$/);
  await assertAccessible(page);
});

test('bad input is named and marked, and the last good picture stays', async () => {
  const page = await site.open('#/scale');
  const cases = [
    ['Rule', 'sub{}', /at least one|empty/i],
    ['Rule', 'sub{0,1}', /\b0\b/, '0'],
    ['Rule', 'sub{1,2', /\}|clos/],
    ['Rule', '0.8x', /x/, 'x'],
    ['Go to heap', '-3', /negative/],
    ['Go to heap', '1000001', /1,000,000/],
  ];
  for (const [label, text, message, marked] of cases) {
    await fill(page, label, text);
    assert.match(await words(page, 'role=alert'), message);
    const mark = await page.locator('.fault mark').textContent();
    if (marked) assert.equal(mark, marked);
    assert.equal(await page.locator('grundy-scale').getAttribute('data-state'), 'error');
    assert.equal(await row(page, 'values', 5), '0 0 1 1 2');
    await fill(page, label, label === 'Rule' ? 'sub{2,3}' : '7');
  }
});
