// From writing a sheet, through two students' answers, to the CSV and the printer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { handInCode } from '../../web/src/state/homework/hand-in.ts';
import { READY_SHEETS } from '../../web/src/state/homework/ready-sheets.ts';
import { packSheet, questionKeys, readSheet, sheetFile } from '../../web/src/state/homework/sheet.ts';
import { engine } from '../contract/support.mjs';
import { handInOf, solvedSheet } from '../support/homework.mjs';
import { allWords, button, downloadOf, press, textOf } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { answer, questionOf, signIn } from './support/homework.mjs';

const site = useBrowser();
const HOSTILE = '<img src=x onerror=alert(1)>';

async function writeSheet(page) {
  await page.getByRole('button', { name: 'Your own' }).click();
  await page.getByLabel('Title').fill(HOSTILE);
  await page.getByLabel('Position', { exact: true }).fill('nim([n=3..9],[n])');
  await page.getByText('Mend question 1 first.').waitFor();
  await page.getByLabel('Position', { exact: true }).fill('nim([3..9],[13..19],[23..29])');
  await page.getByLabel('Points').selectOption('2');
  await page.getByLabel('Attempts').selectOption('2');
  await page.getByLabel('New question').selectOption('value');
  await button(page, 'Add').click();
  await page.getByLabel('Position', { exact: true }).fill('{-1|0}');
  await page.getByLabel('Your own wording').fill(`${HOSTILE} Simplify {-1|0}.`);
  await page.locator('.preview').getByText(`${HOSTILE} Simplify`).waitFor();
  await button(page, 'Move question 2 up').click();
  await button(page, 'Remove question 2').click();
  await button(page, 'Undo').click();
  await settled(page);
  await assertAccessible(page);
  return page.getByLabel('Link for students').inputValue();
}

test('a teacher sets a sheet, two students hand in, and hostile text stays text all the way to the CSV and the printer', async () => {
  const teacher = await site.open('#/set-homework');
  const link = await writeSheet(teacher);
  const sheet = readSheet(link);
  assert.deepEqual(
    sheet.questions.map(({ ask }) => ask),
    ['value', 'move'],
  );

  const good = await site.open(link, PHONE);
  await signIn(good, '=1+1');
  const [, move] = await solvedSheet(engine, sheet, '=1+1');
  assert.equal(await questionOf(good, 2).locator('.prompt').innerText(), move.prompt);
  assert.match(await answer(good, 1, '-1/2'), /Correct/);
  assert.match(await answer(good, 2, move.answer), /Correct/);
  assert.equal(await good.locator('.score').innerText(), '3 of 3 points');
  const file = await downloadOf(good, 'Download the file');

  const poor = await site.open(link);
  await signIn(poor, HOSTILE);
  assert.match(await answer(poor, 1, '-1'), /Not right/);
  assert.match(await answer(poor, 2, 'no idea'), /Not marked/);
  assert.match(await answer(poor, 2, 'none'), /Not right/);
  assert.match(await questionOf(poor, 2).locator('.standing').innerText(), /^1 attempt left/);
  await button(questionOf(poor, 2), 'Hint').click();
  await poor.getByText('Hint 1.').waitFor();
  await assertAccessible(poor);
  const code = await poor.getByLabel('Hand-in code').inputValue();

  await teacher.getByRole('link', { name: 'Mark', exact: true }).click();
  await teacher
    .getByLabel('Choose files')
    .setInputFiles([file, { ...file, name: 'cut.json', buffer: file.buffer.subarray(0, 90) }]);
  await teacher.getByLabel('Or paste codes').fill(`Sorry it is late.\n${code}`);
  await teacher.getByRole('heading', { name: '2 students' }).waitFor();
  assert.match(await teacher.locator('.notices').innerText(), /Could not be read \(1\)\s+cut\.json/);
  await button(teacher, HOSTILE).click();
  await teacher.getByText('Opened 1 hint.').waitFor();
  await settled(teacher);
  await assertAccessible(teacher);
  const csv = (await downloadOf(teacher, 'Download CSV')).buffer.toString();
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  assert.deepEqual(
    rows.map((row) => [row.Student, row.Points, row['Q1 answer']]),
    [
      [HOSTILE, '0', "'-1"],
      ["'=1+1", '3', "'-1/2"],
    ],
  );
  await teacher.getByRole('link', { name: 'Print', exact: true }).click();
  await teacher.getByRole('button', { name: HOSTILE }).click();
  await teacher.getByRole('textbox', { name: 'Class list' }).fill(HOSTILE);
  await press(teacher, 'Both');
  const papers = await allWords(teacher, '.worksheet, .key');
  assert.deepEqual(
    papers.map((paper) => paper.split(HOSTILE).length - 1),
    [3, 3],
  );
  for (const page of [teacher, good, poor]) assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('the editor keeps its sheet through a reload, a file and a damaged link', async () => {
  const page = await site.open('#/set-homework');
  await press(page, /^Misère play/, 'Another sheet');
  assert.equal(await page.getByText('Your sheets').count(), 0);
  await page.getByRole('button', { name: 'Nim and nim-sums' }).click();
  await page.getByLabel('Title').fill('3'.repeat(201));
  await page.locator('.field', { hasText: 'at most 200 characters' }).waitFor();
  await page.getByLabel('Title').fill('Week 3');
  await page.getByRole('button', { name: /^4 A winning move/ }).click();
  await page.getByLabel('Ask for').selectOption('outcome');
  assert.deepEqual(readSheet(await page.getByLabel('Link for students').inputValue()).questions[3], {
    id: questionKeys(READY_SHEETS[1].questions)[3],
    ask: 'outcome',
    position: READY_SHEETS[1].questions[3].position,
    attempts: 1,
  });
  const file = await downloadOf(page, 'Save as a file');
  await page.waitForURL((url) => readSheet(url.href).title === 'Week 3');
  await page.reload();
  assert.equal(await page.getByLabel('Title').inputValue(), 'Week 3');
  await page.goto(page.url().slice(0, -25));
  assert.match(await page.getByRole('alert').innerText(), /cut off/);
  await page.getByRole('button', { name: 'Week 3' }).waitFor();
  await assertAccessible(page);
  await page.getByLabel('Open a sheet file').setInputFiles(file);
  assert.deepEqual(
    readSheet(await page.getByLabel('Link for students').inputValue()),
    readSheet(file.buffer.toString()),
  );
});

test('hand-ins, their sheet and the class list outlast a reload, and a file dropped twice counts once', async () => {
  const [sheet] = READY_SHEETS;
  const code = handInCode(await handInOf(engine, sheet, 'Jo Smith', (solved) => [solved.answer]));
  const page = await site.open('#/marks');
  const drop = (dropped) =>
    page.locator('grundy-marks').evaluate((view, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      view.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, dropped);
  await drop({ 'photo.png': 'PNG' });
  await page.getByText('There is no hand-in here.').waitFor();
  await press(page, 'Clear 1 hand-in');
  await drop({ 'jo.txt': code, 'sheet.json': sheetFile(sheet) });
  assert.match(await page.getByRole('row', { name: 'Jo Smith' }).innerText(), /^Jo Smith\s+8\s/);
  await page.getByText('Compare with a class list').click();
  await page.getByRole('textbox', { name: 'Class list' }).fill('Smith, Jo\nLee, Al');
  await page.getByRole('link', { name: 'Print', exact: true }).click();
  await page.getByText('Ready sheets').waitFor();
  await page.reload();
  await page.getByRole('link', { name: 'Mark', exact: true }).click();
  await page.getByRole('row', { name: 'Jo Smith' }).waitFor();
  await drop({ 'jo.txt': code });
  await settled(page);
  assert.deepEqual(await allWords(page, '.notices summary'), ['No hand-in (1)']);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await drop({ 'again.txt': code });
  await page.getByText('download the CSV before you leave').waitFor();
  await press(page, 'Clear 2 hand-ins');
  assert.equal(await page.locator('.marks').count(), 0);
});

test('the teacher chooses a hand-in, a row and a student, and gets the gradebook back after a reload', async () => {
  const sheet = {
    id: 'back',
    title: 'Week 1',
    due: '2026-01-05T12:00:00.000Z',
    questions: [{ ask: 'mex', set: '0' }],
  };
  const codes = await Promise.all([
    handInOf(engine, sheet, 'Zoë Müller', () => ['1'], '2026-01-05T10:00:00Z'),
    handInOf(engine, sheet, 'Zoë Müller', () => ['0'], '2026-01-06T10:00:00Z'),
    handInOf(engine, sheet, 'Bobby', () => ['1'], '2026-01-05T10:00:00Z'),
  ]);
  const page = await site.open(`#/marks?sheet=${packSheet(sheet)}`, PHONE);
  await page.getByLabel('Or paste codes').fill(codes.map(handInCode).join('\n'));
  await page.locator('.marks').getByText('late').waitFor();
  await page.getByText('Compare with a class list').click();
  const list =
    'Student,ID,Section,Week 1 (5)\nPoints Possible,,,1.00\n"Müller, Zoë",007,A,\n"Lee, Robert",8,A,\n"Student, Test",9,A,';
  await page
    .getByLabel('Open a class list')
    .setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer: Buffer.from(list, 'latin1') });
  await page.getByLabel('read the file as').selectOption('windows-1251');
  await page.getByLabel('Row 3 is a student: Mьller').waitFor();
  await page.getByLabel('read the file as').selectOption('');
  await page.getByLabel('Row 5 is a student').uncheck();
  await press(page, 'Choose which counts: Zoë Müller');
  await page.getByLabel('The hand-in that counts').selectOption({ index: 1 });
  await press(page, 'Say who this is: Bobby');
  await page.getByLabel('Who this is on the class list').selectOption({ index: 2 });
  await settled(page);
  await assertAccessible(page);
  await page.reload();
  assert.equal(
    (await downloadOf(page, 'Download for the gradebook')).buffer.toString(),
    'Student,ID,Section,Week 1 (5)\r\nPoints Possible,,,1\r\n"Müller, Zoë",007,A,1\r\n"Lee, Robert",8,A,1\r\n',
  );
  assert.equal(await page.locator('.late').count(), 0);
  const workbook = unzipSync((await downloadOf(page, 'Download workbook')).buffer);
  assert.match(strFromU8(workbook['xl/sharedStrings.xml']), /Zoë Müller/);
});

test('a wide table of marks fits on paper, and a student’s answers on a phone', async () => {
  const sheet = { id: 'wide', questions: Array(30).fill({ ask: 'move', position: 'nim(3,5,7)' }) };
  const page = await site.open(`#/marks?sheet=${packSheet(sheet)}`, PHONE);
  await page.getByLabel('Or paste codes').fill(handInCode(await handInOf(engine, sheet, 'Jo', () => [])));
  await press(page, 'Jo');
  assert.ok((await page.locator('.script').boundingBox()).width < PHONE.viewport.width);
  assert.match(await textOf(page, '.script li'), /Key: nim\(2,5,7\) or nim\(3,4,7\) or nim\(3,5,6\)$/);
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('.table').evaluate((box) => box.scrollWidth - box.clientWidth), 0);
});

test('each student prints on their own page, with the numbers and the key of their name', async () => {
  const sheet = { id: 'print', questions: READY_SHEETS[3].questions.slice(0, 2) };
  const page = await site.open(`#/print?sheet=${packSheet(sheet)}&show=both`);
  await page.getByRole('textbox', { name: 'Class list' }).fill('Last name;First name\nSmith;Jo\n\nLee;Al');
  await page.getByText('2 students, and 1 other row').waitFor();
  await page.getByLabel('What students type').selectOption('First name + Last name');
  await settled(page);
  const solved = await solvedSheet(engine, sheet, 'al lee');
  const worksheet = page.locator('.worksheet', { hasText: 'Al Lee' });
  assert.deepEqual(
    await worksheet.locator('li .words').allInnerTexts(),
    solved.map(({ prompt }) => prompt),
  );
  assert.equal(await worksheet.getByRole('img', { name: 'blank cells' }).count(), 2);
  const key = page.locator('.key', { hasText: 'Al Lee' });
  assert.deepEqual(
    await key.locator('.answer').allInnerTexts(),
    solved.map((each) => each.answer),
  );
  assert.ok(!page.url().includes('Smith'));
  await assertAccessible(page);
  assert.equal((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length, 3);
});
