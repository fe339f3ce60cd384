import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFits, press, pressKeys, savedText } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { attribute, labels, link, panel, said, SMALL, touch, vertex } from './support/graph.mjs';

const site = useBrowser();

test('a graph is drawn, labelled and played on, and survives in its link', async () => {
  const page = await site.open('#/graph');
  assert.equal(await labels(page), 'a=1 b=2 c=0 d=1 e=0 f=1 s=0 t=0 u=0 w=0');
  await press(page, 'Draw', 'Clear');
  const { width } = await page.locator('.canvas').boundingBox();
  for (const position of [
    { x: width / 2, y: 70 },
    { x: width / 2 - 100, y: 190 },
    { x: width / 2, y: 310 },
  ]) {
    await page.locator('.canvas').click({ position });
    await settled(page);
  }
  await touch(page, 'a', 'b', 'b', 'c', 'a', 'c');
  assert.equal(await page.locator('textarea').inputValue(), 'a -> b, c\nb -> c');

  const before = await attribute(page, 'places');
  await vertex(page, 'b').dragTo(page.locator('.canvas'), { targetPosition: { x: width / 2 + 120, y: 190 } });
  const placed = await attribute(page, 'places');
  assert.notEqual(placed, before);
  await press(page, 'Undo');
  assert.equal(await attribute(page, 'places'), before);
  await press(page, 'Redo');
  const transform = await vertex(page, 'b').getAttribute('transform');
  await press(page, 'You try');
  await page.waitForURL(/mode=try/);
  await page.reload();
  await settled(page);
  assert.equal(await vertex(page, 'b').getAttribute('transform'), transform);

  assert.equal(await labels(page), '');
  await touch(page, 'a');
  await press(page, '1');
  assert.match(await panel(page), /Not 1\. Label its option b first/);
  for (const [name, answer] of [
    ['c', '0'],
    ['b', '1'],
    ['a', '1'],
  ]) {
    await touch(page, name);
    await press(page, answer);
  }
  assert.match(await panel(page), /You missed the move from a to b, which has the value 1/);
  await assertAccessible(page);
  await press(page, '2');
  assert.match(await panel(page), /Every vertex is labelled/);

  await press(page, 'Play');
  await touch(page, 'b');
  assert.match(await panel(page), /The computer wins\. The computer moved from b to c/);
  await press(page, 'Undo');
  assert.equal(await said(page), 'Taken back. Your move.');
  await touch(page, 'c');
  assert.match(await panel(page), /You win/);
});

test('the keyboard alone adds, joins, renames, moves and deletes, with undo', async () => {
  const page = await site.open(link({ edges: 'a -> b', mode: 'edit', tokens: 'a' }));
  await page.getByRole('button', { name: 'Add vertex' }).focus();
  await pressKeys(page, 'Enter', 'Enter', 'PageDown', 'Enter');
  assert.equal(await attribute(page, 'edges'), 'a -> b\nc -> a');
  await vertex(page, 'c').focus();
  await pressKeys(page, 'ArrowDown', 'Shift+ArrowRight', 'F2');
  await assertAccessible(page);
  await page.keyboard.type('my start');
  await pressKeys(page, 'Enter');
  assert.equal(await attribute(page, 'edges'), '"my start" -> b\nc -> "my start"');
  assert.equal(await attribute(page, 'tokens'), '"my start"');
  assert.match(await attribute(page, 'places'), /"my start" 20 0/);
  await pressKeys(page, 'Delete');
  assert.equal(await attribute(page, 'edges'), 'b\nc');
  await pressKeys(page, 'Control+z', 'Control+z');
  assert.equal(await attribute(page, 'edges'), 'a -> b\nc -> a');
});

test('a finger drags a vertex without scrolling the page, and taps can move it instead', async () => {
  const page = await site.open(link({ edges: 'a -> b', mode: 'edit', places: 'a 0 60, b 100 60' }), PHONE);
  const place = async () =>
    /^a (\S+) (\S+),/
      .exec(await attribute(page, 'places'))
      .slice(1)
      .map(Number);
  const box = await vertex(page, 'a').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const screen = await page.context().newCDPSession(page);
  const finger = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await finger('touchStart', { x, y });
  for (const up of [20, 50, 80]) await finger('touchMove', { x, y: y - up });
  await finger('touchEnd');
  await settled(page);
  const [across, down] = await place();
  assert.ok(Math.abs(across) < 2 && down < -20, `a is at ${across} ${down}`);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.equal(await attribute(page, 'edges'), 'a -> b');

  await vertex(page, 'a').tap();
  await press(page, 'Move left', 'Move down');
  assert.deepEqual(await place(), [across - 20, down + 20]);
});

test('“You try” gives away no label that the reader has yet to find', async () => {
  const page = await site.open(link({ edges: SMALL, mode: 'try' }));
  const answer = async (name, label) => {
    await vertex(page, name).focus();
    await pressKeys(page, label);
  };
  await answer('b', '2');
  assert.doesNotMatch(await panel(page), /mex|P-position/);

  await page.getByLabel('P and N only').check();
  await answer('a', 'n');
  await answer('s', 'p');
  assert.equal(await labels(page), 'a=N b=N s=P');
  await page.getByLabel('P and N only').uncheck();
  await settled(page);
  assert.equal(await labels(page), 'b=2 s=0');

  await page.locator('textarea').fill('q -> p -> n -> p, t');
  await settled(page);
  await answer('q', 'p');
  assert.equal(await said(page), 'Not P. Label its option p first.');
});

test('the steps go from the terminals up, each with its set and its mex', async () => {
  const page = await site.open(link({ edges: SMALL }), PHONE);
  await press(page, 'Step through');
  assert.equal(await labels(page), '');
  await press(page, 'Next');
  assert.equal(await labels(page), 's=0 t=0');
  await press(page, 'Next', 'Next', 'Next');
  assert.match(await panel(page), /G\(b\) = mex\{0, 1\} = 2/);
  await press(page, 'Back');
  assert.equal(await labels(page), 'a=1 c=0 s=0 t=0');
  await assertFits(page);
});

test('several tokens are a sum, and the computer answers with a nim-sum of 0', async () => {
  const page = await site.open(link({ edges: SMALL, mode: 'play', tokens: 'b' }));
  await press(page, 'Place tokens');
  await touch(page, 'b');
  await press(page, 'Start playing');
  assert.match(await panel(page), /nim-sum 0/);
  await touch(page, 'a');
  assert.equal(await attribute(page, 'moves'), 'b a b a');
  await assertAccessible(page);
});

test('a token hides no arrowhead', async () => {
  const page = await site.open(link({ mode: 'picture', tokens: 'b' }));
  const covered = await page.locator('.vertex:has(.token)').evaluate((shape) => {
    const centre = (each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [x + width / 2, y + height / 2, width / 2];
    };
    const [x, y, radius] = centre(shape.querySelector('.token'));
    const heads = [...shape.ownerSVGElement.querySelectorAll('.head')].map(centre);
    return heads.filter(([headX, headY]) => Math.hypot(headX - x, headY - y) < radius).length;
  });
  assert.equal(covered, 0);
});

test('a cycle is shown and named, and an error keeps the last picture', async () => {
  const page = await site.open(link({ edges: 'a -> b -> a; c -> a, t' }));
  assert.equal(await labels(page), 'a=D b=D c=N t=0');
  assert.equal(await page.locator('.arrow.cycle').count(), 2);
  assert.match(await page.locator('.cycle-note').innerText(), /breaks the ending rule.*a → b → a/);
  await page.locator('textarea').fill('a -> ');
  await settled(page);
  assert.equal(await page.locator('.fault mark').innerText(), '->');
  assert.equal(await labels(page), 'a=D b=D c=N t=0');
});

test('a picture alone gives no value away', async () => {
  const page = await site.open(link({ position: 'nim(1,2)', mode: 'picture' }));
  assert.equal(await page.locator('.vertex.blank').count(), 5);
  assert.equal(await page.locator('grundy-graph').locator('button, .value').count(), 0);
  assert.doesNotMatch(await page.locator('grundy-graph .spoken').first().innerText(), /value|position/);
});

test('markup in a name stays text, on the page and in every export', async () => {
  const page = await site.open(link({ edges: '<img src=x onerror=f()> -> t' }));
  assert.equal(await page.locator('grundy-graph img').count(), 0);
  const texts = await page.evaluate(
    (xml) => {
      const file = new DOMParser().parseFromString(xml, 'image/svg+xml');
      return [...file.querySelectorAll('text, img, parsererror')].map((each) => each.textContent);
    },
    await savedText(page, 'SVG'),
  );
  assert.deepEqual(texts, ['<img src=x onerror=f()>', '1', 't', '0']);
  assert.match(await savedText(page, 'DOT'), /"<img src=x onerror=f\(\)>" -> "t";/);
  assert.match(await savedText(page, 'TikZ'), /\\textless\{\}img src/);
});

test('a large file, as Excel saves it in UTF-16, opens as a table and stays out of the link', async () => {
  const page = await site.open('#/graph');
  const rows = Array.from({ length: 20_000 }, (_, i) => `é${i + 1}\té${i}\r\n`);
  const buffer = Buffer.from(`\ufeffFrom\tTo\r\n${rows.join('')}`, 'utf16le');
  await page
    .locator('grundy-graph input[type=file]')
    .setInputFiles({ name: 'big.txt', mimeType: 'text/plain', buffer });
  await page.getByLabel('Find a vertex').fill('é1235');
  assert.match(await page.locator('tbody tr').first().innerText(), /é1235\s+1\s+N\s+é1234/);
  assert.equal(await attribute(page, 'edges'), '');
  await press(page, 'Undo edit');
  assert.equal(await page.locator('.vertex').count(), 10);
});
