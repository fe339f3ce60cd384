// `<grundy-homework>`, as a student meets it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { packSheet } from '../../web/src/state/homework/sheet.ts';
import { button, press } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { answer, questionOf, signIn } from './support/homework.mjs';

const site = useBrowser();
const SHEET = {
  id: 'test',
  questions: [
    { ask: 'mex', set: '0, 1, 3', attempts: 2 },
    { ask: 'value', position: '{2|3}' },
  ],
};
const LINK = `#/homework?sheet=${packSheet(SHEET)}`;
const score = (page) => page.locator('.score').innerText();
const box = (page, number) => questionOf(page, number).getByRole('textbox').first();

test('work survives a reload and two tabs, and is offered only to a name like its own', async () => {
  const page = await site.open(LINK);
  await assertAccessible(page);
  await signIn(page, 'Zoë Müller');
  await answer(page, 1, '2');
  await box(page, 2).fill('2,5');
  await page.getByText('Read as: 5/2').waitFor();
  await page.getByText('in question 2 has not been marked').waitFor();
  await page.reload();
  await settled(page);
  assert.deepEqual([await score(page), await box(page, 2).inputValue()], ['1 of 2 points', '2,5']);

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await signIn(tab, ' ZOE\u0308  MÜLLER');
  await answer(tab, 2, '2½');
  await page.locator('.score', { hasText: '2 of 2 points' }).waitFor();

  await button(page, 'Not you?').click();
  await signIn(page, 'Jo');
  assert.deepEqual([await score(page), await box(page, 1).inputValue()], ['0 of 2 points', '']);
  assert.ok(!/Jo|M.ller/.test(page.url().replace(packSheet(SHEET), '')));

  await press(page, 'Not you?');
  await signIn(page, 'Muller, Zoe');
  await press(page, /^Carry on as ZOË MÜLLER/);
  assert.equal(await score(page), '2 of 2 points');
});

test('a hand-in code carries work to another device, however much was tried there', async () => {
  const [phone, laptop] = [await site.open(LINK), await site.open(LINK)];
  await signIn(phone, 'Jo');
  await answer(phone, 1, '2');
  const code = await phone.getByLabel('Hand-in code').inputValue();
  await signIn(laptop, 'Jo');
  await answer(laptop, 1, '4');
  await press(laptop, 'Not you?');
  await signIn(laptop, code.slice(0, 30));
  assert.match(await laptop.getByRole('alert').innerText(), /cut off/);
  await signIn(laptop, `My code: ${code}`);
  assert.deepEqual([await laptop.locator('.who').innerText(), await score(laptop)], ['Jo', '1 of 2 points']);
});

test('unreadable and repeated answers cost no attempt, and the last attempt ends the question', async () => {
  const page = await site.open(LINK);
  await signIn(page, 'Jo');
  for (const text of ['', 'dunno', '4', ' 4', '4.', 'mex = 4']) await answer(page, 1, text);
  assert.match(await questionOf(page, 1).locator('.standing').innerText(), /^1 attempt left/);
  await answer(page, 1, '5');
  assert.equal(await box(page, 1).isEditable(), false);
  await questionOf(page, 1).locator('.feedback:focus').waitFor();
  assert.match(await answer(page, 2, '{2|3}'), /Nearly|Not marked/);
  const { answers } = readHandInCode(await page.getByLabel('Hand-in code').inputValue());
  assert.deepEqual(answers[0].tries, ['4', '5']);
});

test('with storage full the sheet works, and says that it is not saving', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto(`${site.server.origin}/${LINK}`);
  await signIn(page, 'Jo');
  await answer(page, 1, '2');
  await press(page, 'Not you?');
  await signIn(page, 'Jo');
  assert.equal(await score(page), '1 of 2 points');
  assert.match(await page.getByRole('alert').innerText(), /blocked or full.*not being saved/s);
  assert.deepEqual(readHandInCode(await page.getByLabel('Hand-in code').inputValue()).answers[0].tries, [
    '2',
  ]);
});

test('a cut-off link and a newer sheet are explained, and destroy nothing', async () => {
  const page = await site.open(LINK);
  await signIn(page, 'Jo');
  await answer(page, 1, '2');
  for (const [link, message] of [
    [LINK.slice(0, -12), 'cut off'],
    [LINK.replace(/GS\d/, 'GS9'), 'newer version'],
  ]) {
    await page.goto(`${site.server.origin}/${link}`);
    await page.locator('grundy-homework[data-state=error]').getByText(message).waitFor();
  }
  await page.goto(`${site.server.origin}/${LINK}`);
  await page.locator('.score', { hasText: '1 of 2 points' }).waitFor();
});

test('an edit keeps the work on unchanged questions, and shows only an attempt that counts', async () => {
  const page = await site.open(LINK);
  await signIn(page, 'Jo');
  for (const text of ['4', '2']) await answer(page, 1, text);
  await answer(page, 2, '5/2');
  const [mex, value] = SHEET.questions;
  const questions = [
    { ...value, points: 3 },
    { ...mex, attempts: 1 },
    { ...mex, set: '0', hints: 0 },
  ];
  await page.goto(`${site.server.origin}/#/homework?sheet=${packSheet({ ...SHEET, questions })}`);
  await page.locator('.score', { hasText: '3 of 5 points' }).waitFor();
  assert.equal(await box(page, 2).inputValue(), '4');
  assert.match(await questionOf(page, 2).locator('.feedback').innerText(), /Not right/);

  await answer(page, 3, 'dunno');
  await press(page, 'Give up and show the solution', 'Yes, give up');
  assert.deepEqual(
    [await box(page, 3).inputValue(), await questionOf(page, 3).locator('.feedback').count()],
    ['dunno', 0],
  );
});

test('a row is typed in one go, with spaces or Enter, and its first wrong cell is marked', async () => {
  const page = await site.open('#/homework?ask=values&rule=sub{2,3}&count=8', PHONE);
  await page.getByLabel('Heap 0').focus();
  await page.keyboard.type('0 0 1\n1\n0 0 0 1\n');
  await page.getByText('Not right.').first().waitFor();
  const marked = (kind) => page.locator(`.cell.${kind} .label`).allInnerTexts();
  assert.deepEqual([await marked('wrong'), await marked('look')], [['4'], ['1', '2']]);
  await assertAccessible(page);
  await page.getByLabel('Heap 4').fill('2');
  await page.keyboard.press('Enter');
  await page.locator('.feedback.good').waitFor();
});

test('in a host page, practice asks no name, sends events, and ends its hints in a solution', async () => {
  const questions = [
    { ask: 'nim-sum', set: '[100..900], 1' },
    { ask: 'mex', set: '0', hints: 1 },
  ];
  site.server.pages['/post.html'] =
    `<script src="/grundy.js"></script><grundy-homework sheet='${JSON.stringify(questions)}'></grundy-homework>`;
  const page = await site.open('/post.html');
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const type of ['grundy-answer', 'grundy-complete'])
      addEventListener(type, ({ detail }) => globalThis.heard.push(detail));
  });
  const prompt = await questionOf(page, 1).locator('.prompt').innerText();
  const sum = String(Number(/\d{3}/.exec(prompt)) ^ 1);
  await answer(page, 1, sum);
  await button(questionOf(page, 2), 'Hint').click();
  await button(questionOf(page, 2), 'Show the solution').click();
  await page.getByText('Answer: 1').waitFor();
  assert.deepEqual(await page.evaluate(() => [globalThis.heard, localStorage.length]), [
    [
      { index: 0, answer: sum, verdict: 'correct' },
      { points: 1, outOf: 2 },
    ],
    0,
  ]);
  await button(page, 'New numbers').click();
  await settled(page);
  assert.notEqual(await questionOf(page, 1).locator('.prompt').innerText(), prompt);
  assert.equal(await box(page, 1).inputValue(), '');
});

test('a lost game costs an attempt, and a won game earns the points', async () => {
  const sheet = { id: 'game', questions: [{ ask: 'play', position: 'nim(3)', attempts: 3 }] };
  const page = await site.open(`#/homework?sheet=${packSheet(sheet)}`);
  await signIn(page, 'Jo');
  await page.getByRole('button', { name: /^−1/ }).click();
  await page.locator('.feedback.bad').waitFor();
  assert.match(await page.locator('.standing').innerText(), /^2 attempts left/);
  await button(page, 'Play again').click();
  await page.getByText('About your last game:').waitFor();
  await page.getByRole('button', { name: /^−3/ }).click();
  await page.locator('.score', { hasText: '1 of 1 point' }).waitFor();
});
