// A teacher sets parts and questions of their own, prints them, and marks written answers by hand.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { handInCode, readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { READY_SHEETS } from '../../web/src/state/homework/ready-sheets.ts';
import { packSheet, readSheet } from '../../web/src/state/homework/sheet.ts';
import { engine } from '../contract/support.mjs';
import { handInOf } from '../support/homework.mjs';
import { button, press } from './support/actions.mjs';
import { assertAccessible, settled, useBrowser } from './support/browser.mjs';
import { questionOf, signIn } from './support/homework.mjs';
import * as pseudo from './support/pseudo-language.mjs';

const site = useBrowser();
const SHEET = {
  id: 'proofs',
  title: 'W 1',
  questions: [
    { id: 'a', ask: 'outcome', position: 'nim([n=3..9],[n])', stem: 'Two heaps of $[n]$.' },
    { id: 'b', ask: 'written', part: true, prompt: 'Why?', points: 3, ownSolution: 'Copy.' },
    { id: 'c', ask: 'choices', prompt: 'Which?', options: 'x\ny\nz', key: 'A, C' },
    { id: 'd', ask: 'table', rule: 'wythoff', count: '2' },
  ],
};
const at = (route, sheet = SHEET) => `#/${route}?sheet=${packSheet(sheet)}`;
const codes = async (proofs) => {
  const papers = Object.entries(proofs).map(([student, proof]) =>
    handInOf(engine, SHEET, student, ({ question, answer }) => [question.ask === 'written' ? proof : answer]),
  );
  return (await Promise.all(papers)).map(handInCode).join('\n');
};
const PROOFS = { 'A B': 'Copy <b>each</b> move.', 'C D': 'As $n \\oplus n = 0$.', 'E F': 'It is clear.' };

async function paste(page, proofs) {
  await page.getByLabel('Or paste codes').fill(await codes(proofs));
  await settled(page);
}

const totals = (page) => page.locator('.marks tbody td:nth-child(2)').allInnerTexts();

test('a code from another device destroys no written answer, and the student chooses', async () => {
  const page = await site.open(at('homework'));
  const box = questionOf(page, 2).getByRole('textbox');
  const handedIn = async () =>
    readHandInCode(await page.getByLabel('Hand-in code').inputValue()).answers[1].tries;
  await signIn(page, 'A B');
  await box.fill('The whole proof.');
  await press(page, 'Not you?');
  await signIn(page, await codes({ 'A B': 'To do.' }));
  await page.reload();
  await page.getByText('Question 1b has two answers').waitFor();
  assert.deepEqual([await box.inputValue(), await handedIn()], ['To do.', ['To do.']]);
  await assertAccessible(page);
  await press(page, 'Use this one instead');
  assert.equal(await page.locator('.displaced').innerText(), 'To do.');
  await press(page, 'Discard this one');
  assert.deepEqual([await handedIn(), await page.locator('.two-answers').count()], [['The whole proof.'], 0]);
});

test('written answers are marked by keyboard, and the marks outlast the tab and travel in a file', async () => {
  const page = await site.open(at('marks'));
  await paste(page, PROOFS);
  assert.deepEqual(await totals(page), Array(3).fill('3 so far'));
  await press(page, 'Q1b: 3 to mark');
  assert.equal(await page.getByRole('group', { name: 'The answer' }).innerText(), PROOFS['A B']);
  await page.keyboard.type('3\n15\n');
  await page.getByText('Give a number from 0 to 3.').waitFor();
  assert.deepEqual(await totals(page), ['6', '3 so far', '3 so far']);
  await assertAccessible(page);
  await page.keyboard.press('Backspace');
  await page.keyboard.type(',5');
  await page.getByLabel('Comment').fill('Say more.');
  await page.keyboard.type('\n0\n');
  await button(page, 'Q1b: all marked').waitFor();
  assert.deepEqual(await totals(page), ['6', '4.5', '3']);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save your marks')]);
  const buffer = readFileSync(await download.path());

  const later = await page.context().newPage();
  await later.goto(page.url());
  await page.close();
  await paste(later, { ...PROOFS, 'A B': 'A new answer.' });
  assert.deepEqual(await totals(later), ['3 so far', '4.5', '3']);
  await press(later, 'Q1b: 1 to mark');
  await later.getByText('You gave 3 of 3 to another answer').waitFor();

  await press(later, 'Forget them in this browser');
  assert.deepEqual(await totals(later), Array(3).fill('3 so far'));
  await later
    .locator('input[aria-label="Open saved marks"]')
    .setInputFiles({ name: 'm.json', mimeType: 'application/json', buffer });
  await later.getByText('3 marks were read.').waitFor();
  assert.deepEqual(await totals(later), ['3 so far', '4.5', '3']);
});

test('a question gains a part with its own key and hint, and a fault is shown in the part that has it', async () => {
  const page = await site.open('#/set-homework');
  await page.locator('.blank').click();
  await press(page, 'Add a part');
  await page.getByLabel('Ask for').selectOption('choice');
  await page.getByLabel('Your question').fill('Is $[a]$ more than [z]?');
  await page.getByText('Mend question 1b first.').waitFor();
  await page.getByLabel('Your question').fill('Is $[a]$ more than 2?');
  await page.getByLabel('Options, one to a line').fill('No\nYes');
  await page.locator('.right-options').getByLabel('Yes').check();
  await page.getByText('Your own hints and solution').click();
  await page.getByLabel('Your hint 1').fill('Count.');
  await settled(page);
  await page.getByRole('group', { name: 'Preview' }).locator('math').waitFor();
  await assertAccessible(page);
  const [first, second] = readSheet(await page.getByLabel('Link for students').inputValue()).questions;
  assert.equal(first.position, 'nim([a=3..9],[b=3..9],[c=3..9])');
  assert.deepEqual(second, {
    id: second.id,
    ask: 'choice',
    part: true,
    prompt: 'Is $[a]$ more than 2?',
    options: 'No\nYes',
    key: 'B',
    ownHints: ['Count.'],
  });
});

test('every kind prints with room for its answer, and with its key', async () => {
  const page = await site.open(`${at('print')}&show=both`);
  const key = await page.locator('.key li:has(> .numeral)').allInnerTexts();
  assert.deepEqual(
    key.map((text) => text.split(/\s/)[0]),
    ['1a', '1b', '2', '3'],
  );
  assert.match(key[1], /Copy\./);
  assert.match(key[2], /\(A\)\s+x\s+\(C\)\s+z/);
  assert.deepEqual(await page.locator('.key .grid td').allInnerTexts(), ['0', '1', '1', '2']);
  const counts = ['.ruled', '.box', '.grid td'].map((each) => page.locator(`.worksheet ${each}`).count());
  assert.deepEqual(await Promise.all(counts), [9, 3, 4]);
  await assertAccessible(page);
  for (const sheet of READY_SHEETS.slice(-4)) {
    await page.goto(new URL(`${at('print', sheet)}&show=keys`, page.url()).href);
    await page.locator('.key', { hasText: sheet.title }).waitFor();
    assert.doesNotMatch(await page.locator('.key').innerText(), /No short answer|undefined|game\{/);
    assert.equal(await page.locator('.key .fault').count(), 0);
  }
});

test('none of this says anything outside the catalogue', async () => {
  const { click, fill, type } = pseudo;
  const game = 'wythoff(a, b)';
  const open = (number) => click(`.questions > :nth-child(${number}) .toggle`);
  await pseudo.assertTranslated(site, [
    [
      at('set-homework'),
      open(2),
      open(3),
      fill('Options, one to a line', 'z\nx'),
      open(4),
      pseudo.press('Add a part'),
      game,
    ],
    [`${at('print')}&show=both&worked`, game],
    [
      at('marks'),
      type('textarea', await codes(PROOFS)),
      click('[data-index]'),
      type('.points input', '9'),
      type('.points input', '1'),
      pseudo.press('Next'),
      click('.who .tick'),
      click('.marks th button'),
      pseudo.press('Forget them in this browser'),
      'GH1.….END',
      'Jan',
      game,
    ],
  ]);
});
