import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allWords, assertFits, fill, linkTo, press, pressKeys, textOf } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';

const site = useBrowser();
const open = (attributes, options) => site.open(linkTo('value', attributes), options);
const topicsOf = async (page) => (await allWords(page, '.modes .choice button')).slice(5);

test('the tax is dragged or stepped, and the game cools until it freezes', async () => {
  const page = await open({ position: '{5|1}', mode: 'thermograph', tax: '1' }, PHONE);
  assert.match(await textOf(page, '.cooled'), /^Still hot.*= \{4 \| 2\}$/);
  await page.getByRole('slider', { name: 'Tax' }).focus();
  await pressKeys(page, ...Array(4).fill('ArrowRight'));
  assert.match(await textOf(page, '.cooled'), /^Freezing.*= 3∗$/);
  await page.locator('.grip').hover();
  const { x, y } = await page.locator('.grip').boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y - 60);
  await page.mouse.up();
  await settled(page);
  assert.match(await textOf(page, '.cooled'), /^Frozen.*= 3 The tax is above/);
  await page.waitForURL(/tax=5(?:%2F|\/)2/);
  await assertFits(page);
  await assertAccessible(page);
});

test('a topic is offered only where it applies, and says why if it is asked for elsewhere', async () => {
  const page = await open({});
  assert.deepEqual(await topicsOf(page), []);
  for (const [position, topics] of [
    ['{1*|0}', ['Reduced form']],
    ['+-1 + +-2', ['Hottest first']],
    ['hackenbush("GBB")', ['Atomic weight', 'Colon principle']],
  ]) {
    await fill(page, 'Game', position);
    assert.deepEqual(await topicsOf(page), topics);
  }
  assert.match(await textOf(page, '.headline'), /= ↑\[2\]∗$/);
  await press(page, 'Atomic weight');
  await fill(page, 'Game', '1/2');
  assert.match(await textOf(page, '.view .note'), /no atomic weight, because it is not infinitesimal/);
});

test('play in the hottest part is set beside perfect play', async () => {
  const page = await open({ position: '+-1 + +-2', mode: 'hottest' }, PHONE);
  assert.match(await textOf(page, '.view .note'), /good enough/);
  await press(page, 'Try a sum where it fails');
  assert.match(await textOf(page, '.view .note'), /brings Left to 2, and perfect play reaches 3/);
  assert.equal(await textOf(page, '.loss'), 'gives away 1');
  await assertFits(page);
  await assertAccessible(page);
  await press(page, 'Right starts');
  assert.match(await textOf(page, '.view .note'), /good enough: Right/);
});

test('an atomic weight gives its reason for the outcome, and stays hidden until its steps are taken', async () => {
  const page = await open({ position: 'clobber("xxxo")', mode: 'weight', masked: '' }, PHONE);
  assert.doesNotMatch(await textOf(page, '.game'), /two-ahead|weighs/);
  await press(page, 'Next step');
  assert.match(await textOf(page, '.line'), /greater than the remote star ∗2, so it takes the greatest/);
  assert.equal(await textOf(page, '.fitting .chosen'), '2');
  await press(page, 'Reveal');
  assert.match(await textOf(page, '.weighed'), /two-ahead rule: Left is at least two ups ahead/);
  await assertFits(page);
  await assertAccessible(page);
});

test('a tree is labelled from its leaves down', async () => {
  const page = await open({ position: 'hackenbush("B(R,RB)")', mode: 'colon' }, PHONE);
  assert.deepEqual(await allWords(page, '.tag'), ['B', '−1', 'R', '1']);
  await press(page, 'Next step', 'Next step');
  assert.deepEqual(await allWords(page, '.tag'), ['3/8', '−1', '−½', '1']);
  assert.match(await textOf(page, '.line'), /they add: −1 \+ \(−1\/2\) = −3\/2/);
  await assertFits(page);
  await assertAccessible(page);
});

test('the labels of a flower’s petals do not cover one another, and a long value gives way to its step', async () => {
  const page = await open({ position: 'hackenbush("BRG(B,R,R,R)")', mode: 'colon' }, PHONE);
  const petals = await page
    .locator('.tag')
    .evaluateAll((tags) => tags.slice(3).map((tag) => tag.getBoundingClientRect().toJSON()));
  assert.equal(petals.length, 4);
  await press(page, 'Next step');
  assert.equal((await allWords(page, '.tag'))[2], 'step 2');
  for (const [i, { left }] of petals.slice(1).entries()) assert.ok(left >= petals[i].right, `petal ${i + 2}`);
});

test('a game that is typed as an operation opens on its working', async () => {
  const page = await open({ position: 'heat(^, 2)', step: 'all' });
  assert.deepEqual(await page.locator('.line .answer').allTextContents(), ['±2', '{2 | {0 | −4}}']);
});
