// Answering by pointing: on a phone, by keyboard, and through to the gradebook.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIELDS_OF } from '../../web/src/engine/calls/kinds.ts';
import { readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { packSheet } from '../../web/src/state/homework/sheet.ts';
import { assertFits, button, linkTo, press, pressKeys, savedText, words } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { doEveryKind, EVERY_KIND, MARKED, PROOF } from './support/every-kind.mjs';
import { answer, questionOf, signIn } from './support/homework.mjs';
import * as pseudo from './support/pseudo-language.mjs';

const site = useBrowser();
const at = (route, sheet) => `#/${route}?sheet=${packSheet(sheet)}`;
const practise = (...questions) => site.open(linkTo('homework', { sheet: JSON.stringify(questions) }), PHONE);

async function begin(questions, more) {
  const page = await site.open(at('homework', { id: 'test', questions, ...more }), PHONE);
  await signIn(page, 'Jo');
  return page;
}

test('a sheet with every kind is done on a phone, and marked through to the gradebook file', async () => {
  assert.deepEqual(EVERY_KIND.questions.map(({ ask }) => ask).sort(), Object.keys(FIELDS_OF).sort());
  const page = await site.open(at('homework', EVERY_KIND), PHONE);
  await signIn(page, 'Student A');
  await assertFits(page);
  await assertAccessible(page);
  const feedback = await doEveryKind(page);
  assert.deepEqual(
    feedback.filter((text) => !text.includes('Correct.')),
    ['written: Saved for your teacher to mark. It goes in your hand-in.'],
  );
  await assertAccessible(page);
  assert.equal(await words(page, '.score'), `${MARKED} of ${MARKED} points, and 3 that your teacher marks`);

  const teacher = await site.open(at('marks', EVERY_KIND));
  await teacher.getByLabel('Or paste codes').fill(await page.getByLabel('Hand-in code').inputValue());
  await press(teacher, `Q${MARKED}b: 1 to mark`);
  assert.equal(await teacher.getByRole('group', { name: 'The answer' }).innerText(), PROOF);
  await teacher.keyboard.type('2\n');
  await teacher.getByText('Compare with a class list').click();
  await teacher.getByRole('textbox', { name: 'Class list' }).fill('Name,ID number\nStudent A,17');
  await settled(teacher);
  assert.match(
    await savedText(teacher, 'Download for the gradebook'),
    RegExp(`Student A,17,${MARKED + 2}\\s*$`),
  );
});

test('a move is made by keyboard, outlasts a reload, and can be typed instead', async () => {
  const page = await begin([{ ask: 'move', position: 'toads("T.F.")', attempts: 2 }]);
  assert.match(await words(page, '.game-rules'), /Left/);
  await page.locator('.spot[tabindex="0"]').focus();
  await pressKeys(page, 'Enter');
  const chosen = await words(page, '.chosen');
  await page.reload();
  await settled(page);
  assert.deepEqual(
    [await words(page, '.chosen'), await words(page, '.standing')],
    [chosen, '2 attempts left · 1 point'],
  );
  await press(page, 'Type instead');
  assert.equal(await page.getByLabel('Your answer').inputValue(), 'toads(".TF.")');
});

test('a draft in words is kept where there are now buttons, and nothing chosen costs nothing', async () => {
  const page = await begin([{ ask: 'outcome', position: 'nim(1,1)', attempts: 1 }]);
  await press(page, 'Check');
  assert.match(await words(page, '.feedback'), /Give an answer first/);
  await press(page, 'Type instead');
  await page.getByLabel('Your answer').fill('Player II');
  await page.reload();
  await settled(page);
  assert.equal(await page.getByLabel('Your answer').inputValue(), 'Player II');
  await press(page, 'Check');
  assert.match(await words(page, '.feedback'), /Correct/);
});

test('a keypad is one stop for Tab, types at the caret, and warns that 3↑ is not three ups', async () => {
  const page = await practise({ ask: 'value', position: '^ + ^ + ^' });
  await page.getByLabel('Your answer').fill('^');
  await pressKeys(page, 'Home', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  assert.equal(await page.getByLabel('Your answer').inputValue(), '3^');
  await page.getByText('For three ups').waitFor();
  await pressKeys(page, 'Tab');
  await page.locator('.more-help:focus').waitFor();
});

test('vertices are labelled by keyboard, in the letters that the sheet chose', async () => {
  const page = await begin([{ ask: 'labels', graph: 'a -> b', outcomes: true }], { letters: 'WL' });
  await button(page, /^a;/).focus();
  await pressKeys(page, 'w', 'PageDown', 'l');
  assert.equal(await page.getByLabel('Vertex b').inputValue(), 'L');
  await button(page, /^b; L/).waitFor();
  await press(page, 'Check');
  assert.deepEqual(readHandInCode(await page.getByLabel('Hand-in code').inputValue()).answers[0].tries, [
    'N P',
  ]);
  assert.match(await words(page, '.feedback'), /Correct/);
});

test('a hidden position shows nowhere, and giving up asks first', async () => {
  const own = {
    prompt: 'Coins lie on squares 11 and 14.',
    ownHints: ['Try $2^3$.'],
    ownSolution: 'Match **them**.',
  };
  const page = await begin([{ ask: 'outcome', position: 'nim(11,14)', hidden: true, ...own }]);
  await answer(page, 1, 'P');
  await press(page, 'Hint', 'Give up and show the solution', 'Keep trying');
  await page.locator('.hint math').waitFor();
  assert.equal(await page.locator('.solution').count(), 0);
  await press(page, 'Give up and show the solution', 'Yes, give up');
  assert.equal(await words(page, '.solution .markup strong'), 'them');
  assert.doesNotMatch(await questionOf(page, 1).ariaSnapshot(), /nim|heap/i);
});

test('a written answer is handed in as it stands, saved or not', async () => {
  const page = await begin([{ ask: 'written', prompt: 'Why?' }]);
  await page.getByLabel('Your answer').fill('First.');
  await press(page, 'Save');
  await page.getByLabel('Your answer').fill('Second,\nand better.');
  await settled(page);
  const { answers } = readHandInCode(await page.getByLabel('Hand-in code').inputValue());
  assert.deepEqual(answers[0].tries, ['Second,\nand better.']);
});

test('a teacher’s text stays text, and TeX is fetched only where there is some', async () => {
  const scripts = (page) =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(' '),
    );
  const plain = await practise({ ask: 'mex', set: '0', prompt: 'Is *2 + *3 worth $5 or $6?\n* is not.' });
  assert.equal(await plain.locator('.markup').innerText(), 'Is *2 + *3 worth $5 or $6?\n* is not.');
  assert.doesNotMatch(await scripts(plain), /temml/);
  const prompt = [
    '$\\frac18$ <img src=x> [a](javascript:alert(1)) ![b](https://example.org/b.png)',
    '$\\href{https://example.org}{c}$ $\\includegraphics{https://example.org/d.png}$',
    '![A path](graph: a -> b / b -> c)',
  ].join('\n');
  const page = await practise({ ask: 'mex', set: '0', prompt });
  await page.locator('mfrac').waitFor();
  assert.match(await scripts(page), /temml/);
  assert.equal(await page.locator('.markup').locator('img, mglyph, [href]').count(), 0);
  assert.equal(await page.getByRole('figure', { name: 'A path' }).locator('.vertex').count(), 3);
});

test('the controls say nothing outside the catalogue', () =>
  pseudo.assertTranslated(site, [
    [
      at('homework', EVERY_KIND),
      pseudo.fill('Your name', 'A B'),
      pseudo.press('Start'),
      pseudo.click('grundy-move-answer .spot.can'),
      pseudo.press('Set it up on a board'),
      pseudo.press('Type instead'),
      pseudo.press('Save'),
      pseudo.press('Give up and show the solution'),
      // Notation, which no language changes.
      ...['wythoff(a, b)', 'kayles', 'nim', 'floor', 'mod', 'where', 'is prime'],
    ],
  ]));

test('a condition on powers of 2 can be given by the keys alone', async () => {
  const page = await practise({ ask: 'condition', rule: 'game{n -> n - k where 1 <= k, 2*k <= n}', from: 1 });
  for (const key of ['n', 'plus', '1', 'is a power of', '2', 'Check']) await button(page, key).tap();
  assert.match(await words(page, '.feedback'), /Correct/);
  await assertFits(page);
});
