// The boards of Col, Amazons and their kin, the gallery that leads to them, and the size of boards.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shelves } from '../../web/src/views/gallery-games.ts';
import { allWords, assertFits, linkTo, press, words } from './support/actions.mjs';
import { assertAccessible, PHONE, PROJECTOR, settled, useBrowser } from './support/browser.mjs';
import { listen, load, playByKeyboard, playLink, widget } from './support/play.mjs';

const site = useBrowser();

async function tap(page, ...names) {
  for (const name of names) {
    const spot = page.locator(`.arena [aria-label*="${name}"]`);
    assert.deepEqual([await spot.count(), await spot.first().isEnabled()], [1, true], name);
    await spot.tap();
    await settled(page);
  }
}

const square = (row, column) => `Row ${row}, column ${column},`;

/** A position, what is tapped, and where that leads. */
const MOVES = [
  ['col("x..|...")', [square(2, 2)], 'col("x..|.x.")'],
  ['snort("o..|...")', [square(1, 3)], 'snort("o.x|...")'],
  ['konane("xo.o.|o....")', [square(1, 1), square(1, 5)], 'konane("....x|o....")'],
  ['amazons("x..|..o")', [square(1, 1), square(2, 2), square(1, 1)], 'amazons("#..|.xo")'],
  ['toppling("BRBRR")', ['Domino 3, blue, to the left'], 'toppling("RR")'],
  ['maundy(2x6)', ['into 3 pieces'], 'maundy(2x2) + maundy(2x2) + maundy(2x2)'],
  ['northcott(".x..o|x.o..")', [square(1, 2), square(1, 1)], 'northcott("x...o|x.o..")'],
  ['silver_dollar("o...o")', ['Square 5', 'Square 3'], 'silver_dollar("o.o..")'],
  ['staircase(1,3)', ['move 2 coins down from step 2'], 'staircase(3,1)'],
  ['sub{1,3|2}(5)', ['−3'], 'sub{1,3|2}(2)'],
];

test('each board takes a move by touch, and states its rules', async () => {
  const page = await site.open(playLink({ opponent: 'friend' }), PHONE);
  const moves = await listen(page, 'grundy-move');
  for (const [position, names] of MOVES) {
    await load(page, position);
    assert.match(await words(page, '.rules'), /\w+ .*\.$/, position);
    await tap(page, ...names);
    await assertFits(page, position);
  }
  assert.deepEqual(
    (await moves()).map(({ to }) => to),
    MOVES.map(([, , to]) => to),
  );
  await load(page, MOVES.map(([position]) => position).join(' + '));
  await assertAccessible(page);
});

test('each board is played to its end by keyboard', async () => {
  const page = await site.open(playLink({ opponent: 'friend' }));
  const positions = ['col(1x2)', 'konane("xo.o")', 'amazons("x..o")', 'toppling("BR")', 'maundy(1x2)'];
  for (const position of [...positions, 'northcott("x.o")', 'silver_dollar(".o")', 'staircase(0,1)']) {
    await load(page, position);
    assert.ok((await playByKeyboard(page)).winner, position);
  }
});

test('Escape takes back a half-made move, one press at a time', async () => {
  const page = await site.open(playLink({ position: 'amazons("x..|..o")', opponent: 'friend' }), PHONE);
  await tap(page, square(1, 1), square(2, 2));
  for (const hint of [/that she moves to/, /Press a blue x amazon/]) {
    await page.keyboard.press('Escape');
    await settled(page);
    assert.match(await words(page, '.card .hint'), hint);
  }
});

test('an amazon moves on a board with too many moves to list, and the engine refuses a wrong shot', async () => {
  const rows = ['...o..o...', '', '', 'o........o', '', '', 'x........x', '', '', '...x..x...'];
  const position = `amazons("${rows.map((row) => row.padEnd(10, '.')).join('|')}")`;
  const page = await site.open(playLink({ position, opponent: 'friend' }), PHONE);
  const moves = await listen(page, 'grundy-move');
  await tap(page, square(10, 4), square(5, 4), square(6, 6));
  assert.match(await words(page, '.card .fault'), /no such move/);
  await tap(page, square(5, 6));
  assert.match((await moves())[0].to, /\|\.\.\.x\.#\.\.\.\.\|/);
});

test('a move of Amazons is handed in from the board', async () => {
  const sheet = JSON.stringify([{ ask: 'move', position: 'amazons("x..o")' }]);
  const page = await site.open(linkTo('homework', { sheet }), PHONE);
  await tap(page, 'Square 1', 'Square 2', 'Square 3');
  assert.match(await words(page, '.chosen'), /shoot at row 1, column 3/);
  await press(page, 'Check');
  await page.getByText('Correct.').first().waitFor();
});

test('the editors change the new boards', async () => {
  const page = await site.open(playLink({ mode: 'edit' }), PHONE);
  for (const [position, name, edited] of [
    ['col("x.")', 'Square 2', 'col("xx")'],
    ['northcott("x...o")', 'Square 4', 'northcott("x..o.")'],
    ['toppling("BR")', 'Square 2', 'toppling("BG")'],
    ['maundy(2x3)', 'More rows', 'maundy(3x3)'],
  ]) {
    await load(page, position);
    await tap(page, name);
    assert.equal(await widget(page).getAttribute('position'), edited);
  }
});

test('the gallery shows six games at a time and names the rest, and Back returns to the shelf', async () => {
  const page = await site.open('#/games', PHONE);
  const titles = shelves().flatMap(({ games }) => games.map(({ title }) => title));
  assert.deepEqual(await allWords(page, '.card h3, .index a'), titles);
  await press(page, 'Board games');
  assert.equal(await page.locator('.cards > li').count(), 6);
  await assertFits(page);
  await assertAccessible(page);
  await page.getByRole('link', { name: 'Konane' }).click();
  await page.locator('grundy-page > grundy-play[data-state=ready]').waitFor();
  await page.goBack();
  await page.getByRole('heading', { name: 'Amazons' }).waitFor();
});

test('every game of the gallery opens under its own name', async () => {
  const page = await site.open(playLink({ opponent: 'friend' }));
  const shown = () => page.locator('.picker select').evaluate((menu) => menu.selectedOptions[0].text);
  for (const { position, title, misere = false } of shelves().flatMap(({ games }) => games)) {
    await widget(page).evaluate((play, on) => play.toggleAttribute('misere', on), misere);
    await load(page, position);
    assert.equal(await shown(), title);
  }
  await load(page, 'nim(1,1,4)');
  assert.equal(await shown(), 'Your own position');
  await page.locator('.picker select').selectOption({ label: 'Misère Nim' });
  assert.equal(await widget(page).getAttribute('misere'), '');
});

test('green Hackenbush states rules with no blue or red in them', async () => {
  const page = await site.open(playLink({ position: 'hackenbush("GG") + hackenbush("BG")' }));
  const [green, mixed] = await allWords(page, '.rules');
  assert.match(green, /^Either player cuts any edge/);
  assert.match(mixed, /blue/);
});

test('each label of a Hackenbush stalk lies on its edge', async () => {
  for (const screen of [PHONE, PROJECTOR]) {
    const page = await site.open(playLink({ position: 'hackenbush("BRRB")', opponent: 'friend' }), screen);
    const gaps = await page.locator('.bush').evaluate((bush) => {
      const centres = (selector) =>
        [...bush.querySelectorAll(selector)].map((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        });
      const edges = centres('path');
      return centres('.spot').map(([x, y], index) => Math.hypot(x - edges[index][0], y - edges[index][1]));
    });
    assert.equal(gaps.length, 4);
    assert.ok(Math.max(...gaps) < 3, String(gaps));
  }
});

test('on a projector a board fills its card one way or the other, and stays on the screen with its hint', async () => {
  const page = await site.open(playLink({ opponent: 'friend' }), PROJECTOR);
  const positions = [
    'nim(3,4,5)',
    'toads("TT.FF")',
    'turtles("THHTTHTH")',
    'domineering(2x3)',
    'cutcake(3x6)',
  ];
  for (const position of [...positions, 'hackenbush("BR,G")', 'col(3x3)', 'staircase(2,1,3,2)']) {
    await load(page, position);
    const board = await page.locator('.board').boundingBox();
    const card = await page.locator('.card').boundingBox();
    assert.ok(
      board.width > card.width * 0.65 || board.height > 380,
      `${position}: ${board.width} by ${board.height}`,
    );
    const hint = await page.locator('.hint').boundingBox();
    assert.ok(hint.y + hint.height <= 1080, `${position} ends at ${hint.y + hint.height}`);
  }
});
