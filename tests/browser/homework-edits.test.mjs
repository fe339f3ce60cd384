// A teacher edits a sheet that students have begun.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { pack } from '../../web/src/state/homework/packing.ts';
import { readSheet } from '../../web/src/state/homework/sheet.ts';
import { press } from './support/actions.mjs';
import { assertAccessible, settled, useBrowser } from './support/browser.mjs';
import { answer, questionOf, signIn } from './support/homework.mjs';

const site = useBrowser();
const RELEASED = `GS1.${pack({
  id: 'posted',
  title: 'Week 1',
  questions: [
    { ask: 'mex', set: '0, 1, [3..9]' },
    { ask: 'value', position: '{2|3}' },
    { ask: 'mex', set: '1' },
  ],
})}`;

async function linkOf(page) {
  await settled(page);
  return page.getByLabel('Link for students').inputValue();
}

async function visit(page, link) {
  await page.goto(new URL(link, site.server.origin).href);
  await page.reload();
  await settled(page);
}

test('the editor says which questions start again, and the student is told and keeps the rest', async () => {
  const student = await site.open(`#/homework?sheet=${RELEASED}`);
  await signIn(student, 'Jo');
  for (const [index, text] of ['2', '5/2', '0'].entries()) await answer(student, index + 1, text);

  const teacher = await site.open(`#/set-homework?sheet=${RELEASED}`);
  await teacher.getByLabel('Numbers').fill('0 , 1, [n=3..9]');
  await press(teacher, 'Move question 1 down');
  await visit(student, await linkOf(teacher));
  assert.equal(await teacher.locator('.restarts').count(), 0);
  assert.equal(await student.locator('.score').innerText(), '3 of 3 points');

  await teacher.getByRole('button', { name: /^1 The value/ }).click();
  await teacher.getByRole('textbox', { name: 'Position' }).fill('{2|4}');
  await press(teacher, 'Remove question 3');
  await teacher.waitForURL((url) => readSheet(url.href).questions.length === 2);
  await teacher.reload();
  const link = await linkOf(teacher);
  assert.match(
    await teacher.locator('.restarts').innerText(),
    /Question 1 will start again.*Question 3 of the earlier/s,
  );
  await assertAccessible(teacher);

  await visit(student, link);
  assert.equal(await student.locator('.score').innerText(), '1 of 2 points');
  assert.match(
    await questionOf(student, 1).locator('.earlier').innerText(),
    /changed this question since you answered 5\/2/,
  );
  await student.getByText('changed or removed a question to which you answered 0').waitFor();
  const { answers } = readHandInCode(await student.getByLabel('Hand-in code').inputValue());
  assert.deepEqual(
    answers.map(({ tries }) => tries),
    [[], ['2'], ['5/2'], ['0']],
  );

  await visit(teacher, `#/set-homework?sheet=${RELEASED}`);
  await press(teacher, 'Copy link', 'Open that version');
  assert.equal(await linkOf(teacher), link);
  await press(teacher, 'Another sheet');
  assert.match(
    await teacher.getByRole('button', { name: 'Week 1' }).first().innerText(),
    /2 questions.*edited on/s,
  );
});

test('Mark goes by the posted version, and offers an edit that was never posted', async () => {
  const teacher = await site.open(`#/set-homework?sheet=${RELEASED}`);
  await press(teacher, 'Copy link');
  const student = await site.open(await linkOf(teacher));
  await signIn(student, 'Jo');
  await answer(student, 2, '5/2');
  const total = () => teacher.locator('.marks tbody td:nth-child(2)').innerText();

  await press(teacher, 'Remove question 2');
  await teacher.getByRole('link', { name: 'Mark hand-ins' }).click();
  await teacher.getByText('not the version of the sheet that was last posted').waitFor();
  await visit(teacher, '#/marks');
  await teacher.getByLabel('Or paste codes').fill(await student.getByLabel('Hand-in code').inputValue());
  await settled(teacher);
  assert.equal(await total(), '1');
  await press(teacher, 'Mark by the edited version');
  assert.equal(await total(), '0');
  await assertAccessible(teacher);
  await press(teacher, 'Mark by the posted version');
  assert.equal(await total(), '1');
});

test('a due date is one instant in every zone, and half marks can be turned off', async () => {
  const teacher = await site.open(`#/set-homework?sheet=${RELEASED}`, { timezoneId: 'Europe/Berlin' });
  await teacher.getByLabel('Due (optional)').fill('2099-07-03T17:00');
  await teacher.getByText('More settings').click();
  await teacher.getByLabel('Half marks').uncheck();
  const link = await linkOf(teacher);
  assert.deepEqual([readSheet(link).due, readSheet(link).halfMarks], ['2099-07-03T15:00:00.000Z', false]);
  const student = await site.open(link, { timezoneId: 'America/New_York' });
  await signIn(student, 'Jo');
  await student.locator('.due', { hasText: /3 July 2099.*11:00/ }).waitFor();
  assert.match(await answer(student, 2, '10/4'), /Nearly/);
  assert.equal(await student.locator('.score').innerText(), '0 of 3 points');
});

test('own wording hides the position only on purpose, and an unknown slot in it holds back the link', async () => {
  const page = await site.open(`#/set-homework?sheet=${RELEASED}`);
  const wording = page.getByLabel('Your own wording');
  await wording.fill('Mind the gap below [n].');
  await page.getByText('Mend question 1 first.').waitFor();
  await wording.fill('Mind the gap.');
  await page.locator('.prompt', { hasText: /^\s*Mind the gap\.\s*\S.*0, 1, \d/ }).waitFor();
  await page.getByLabel('Follow it with the usual wording').uncheck();
  await page.locator('.prompt', { hasText: /^\s*Mind the gap\.\s*$/ }).waitFor();
});

test('a ready sheet gives the same numbers on paper and online', async () => {
  const page = await site.open('#/print');
  await press(page, /^Nim and nim-sums/);
  await page.getByRole('textbox', { name: 'Class list' }).fill('Jo');
  const printed = page.locator('.worksheet', { hasText: 'Online, type this' }).locator('li .words');
  await printed.first().waitFor();
  const paper = await printed.allInnerTexts();
  await visit(page, '#/set-homework');
  await press(page, /^Nim and nim-sums/);
  await visit(page, await linkOf(page));
  await signIn(page, 'Jo');
  assert.deepEqual(await page.locator('.prompt').allInnerTexts(), paper);
});
