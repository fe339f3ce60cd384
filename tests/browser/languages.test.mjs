// The page, widgets and sheets in Spanish, and what an English reader is spared.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { packSheet, readSheet } from '../../web/src/state/homework/sheet.ts';
import { engine } from '../contract/support.mjs';
import { solvedSheet } from '../support/homework.mjs';
import { button, downloadOf } from './support/actions.mjs';
import { assertAccessible, PHONE, settled, useBrowser } from './support/browser.mjs';
import { questionOf } from './support/homework.mjs';

const SPANISH = { locale: 'es-MX' };
const LABEL = 'Traducción hecha por un modelo de lenguaje, aún sin revisar.';
const scale = (more) => `<grundy-scale rule="sub{1,2}" mode="try" heap="2" ${more}></grundy-scale>`;
const post = (script) =>
  `<!doctype html><html lang="es-AR"><script src="${script}" defer></script>${scale('id="a"')}${scale('id="b" lang="en"')}`;
const site = useBrowser({ '/light.html': post('grundy-light.js'), '/whole.html': post('grundy.js') });

const SHEET = {
  id: 'either',
  questions: [
    { ask: 'nim-sum', set: '[100..900], [1000..9000]' },
    { ask: 'move', position: 'sub{1,2,3}([21 or 25 or 29])', points: 2 },
    { ask: 'mean', position: '{4|1}', points: 4 },
    { ask: 'mex', set: '0, 1, [3..9]', points: 8 },
  ],
};

async function switchTo(page, language) {
  await page.locator('grundy-language-switch select').selectOption(language);
  await page.locator(`html[lang="${language}"]`).waitFor();
  await settled(page);
}

async function signIn(page) {
  await page.getByLabel('Tu nombre').fill('Student A');
  await page.getByLabel('Tu nombre').press('Enter');
  await settled(page);
}

async function answer(page, number, text) {
  const question = questionOf(page, number);
  if (await button(question, 'Prefiero escribir').isVisible())
    await button(question, 'Prefiero escribir').click();
  await question.getByRole('textbox').first().fill(text);
  await button(question, 'Comprobar').click();
  await settled(page);
  return question.locator('.feedback').innerText();
}

test('a sheet done in Spanish earns the same marks in English', async () => {
  const sheet = packSheet(SHEET);
  const student = await site.open(`#/homework?sheet=${sheet}`, { ...SPANISH, ...PHONE });
  await signIn(student);
  const [sum] = await solvedSheet(engine, SHEET, 'Student A');
  assert.match(await questionOf(student, 1).locator('.prompt').innerText(), /^¿Cuánto vale la suma nim/);
  assert.match(await answer(student, 1, sum.answer), /Correcto/);
  assert.match(await answer(student, 2, 'quito una ficha'), /Correcto/);
  assert.match(await answer(student, 3, '2,5'), /Correcto/);
  assert.match(await answer(student, 4, 'cero'), /No es correcto/);
  assert.equal(await student.locator('.score').innerText(), '7 de 15 puntos');
  await assertAccessible(student);
  const code = await student.getByLabel('Código de entrega').inputValue();

  await switchTo(student, 'en');
  assert.equal(await questionOf(student, 1).locator('.prompt').innerText(), sum.prompt.replaceAll('*', '∗'));
  assert.equal(await student.locator('.score').innerText(), '7 of 15 points');
  await student.reload();
  await settled(student);
  assert.equal(await student.locator('.score').innerText(), '7 of 15 points');

  const teacher = await site.open(`#/marks?sheet=${sheet}`);
  await teacher.getByLabel('Or paste codes').fill(code);
  await teacher.getByRole('row', { name: /Student A/ }).waitFor();
  const { buffer } = await downloadOf(teacher, 'Download CSV');
  assert.match(String(buffer), /Student A,7,15,46.7,1,2,4,0,/);
});

test('the page follows the browser, and its switch keeps the view and is remembered', async () => {
  const page = await site.open('#/scale?rule=kayles', SPANISH);
  assert.equal(await page.title(), 'Escala de Grundy · Grundy Playground');
  assert.equal(await page.getByText(LABEL).count(), 1);
  await switchTo(page, 'en');
  assert.equal(await page.title(), 'Grundy scale · Grundy Playground');
  assert.equal(await page.getByLabel('Rule', { exact: true }).inputValue(), 'kayles');
  assert.equal(await page.getByText(/Quita|Traducción|Translated/).count(), 0);
  await page.reload();
  await settled(page);
  assert.equal(await page.title(), 'Grundy scale · Grundy Playground');
  await page.goto(`${site.server.origin}/?lang=es#/lesson?name=nim`);
  await page.getByRole('heading', { name: 'El Nim y los nímeros' }).waitFor();
  await switchTo(page, 'en');
  await page.getByRole('heading', { name: 'Nim and nimbers' }).waitFor();
});

for (const host of ['light.html', 'whole.html']) {
  test(`two widgets in ${host} each follow their own lang, also when it changes`, async () => {
    const page = await site.open(host);
    const [a, b] = [page.locator('#a'), page.locator('#b')];
    for (const widget of [a, b]) await widget.getByRole('textbox', { name: 'G(2)' }).fill('5');
    // Both are judged at once, so that their replies are in flight together.
    const checks = [await button(a, 'Comprobar').elementHandle(), await button(b, 'Check').elementHandle()];
    await page.evaluate((buttons) => buttons.forEach((each) => each.click()), checks);
    await a.getByText('No es 5.').first().waitFor();
    await b.getByText('Not 5.').first().waitFor();
    assert.deepEqual([await a.getByText(LABEL).count(), await b.getByText(LABEL).count()], [1, 0]);
    await page.evaluate(() => {
      document.documentElement.lang = 'fr';
      document.querySelector('#b').lang = 'es';
    });
    await button(a, 'Check').waitFor();
    await button(b, 'Comprobar').waitFor();
  });
}

test('a frame speaks the language of its link, and a downloaded file needs no network', async (t) => {
  const plain = await site.open('embed.html#/scale', SPANISH);
  await plain.getByLabel('Rule', { exact: true }).waitFor();
  const page = await site.open('#/scale', SPANISH);
  await button(page, 'Insertar').click();
  await button(page, 'Iframe').click();
  const [, address] = /src="([^"]+)"/.exec(await page.getByLabel('Código', { exact: true }).inputValue());
  const frame = await site.open(address.replaceAll('&#38;', '&'));
  await frame.getByLabel('Regla', { exact: true }).waitFor();

  const folder = mkdtempSync(join(tmpdir(), 'grundy-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'scale.html'), (await downloadOf(page, 'Descargar en un solo archivo')).buffer);
  const file = await site.open(pathToFileURL(join(folder, 'scale.html')).href);
  await file.getByLabel('Regla', { exact: true }).waitFor();
});

test('a sheet fixes its language for an English student, on paper and in a SCORM package', async () => {
  const sheet = readFileSync(new URL('samples/sheet-2-language.txt', import.meta.url), 'utf8').trim();
  assert.equal(readSheet(sheet).language, 'es');
  const student = await site.open(`#/homework?sheet=${sheet}`);
  await signIn(student);
  assert.match(await answer(student, 1, 'dos'), /Correcto/);
  assert.equal(await student.title(), 'Homework · Grundy Playground');
  assert.equal(await student.getByText(LABEL).count(), 1);

  const teacher = await site.open(`#/print?sheet=${sheet}`);
  assert.match(await teacher.locator('.paper[lang=es]').innerText(), /¿Cuál es el mex/);
  await teacher.getByRole('link', { name: 'Edit', exact: true }).click();
  const { buffer } = await downloadOf(teacher, 'Download for Moodle, Canvas or Blackboard');
  for (const [name, bytes] of Object.entries(unzipSync(buffer)))
    site.server.pages[`/package/${name}`] = strFromU8(bytes);
  await (await site.open('package/index.html')).getByLabel('Tu nombre').waitFor();
});

test('a catalogue that does not come leaves English, and the switch says so', async () => {
  const page = await site.newPage(SPANISH);
  await page.route('**/grundy-es.js*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.goto(`${site.server.origin}/light.html`);
  await button(page.locator('#a'), 'Check').waitFor();
  await page.goto(`${site.server.origin}/#/scale`);
  await page.getByLabel('Language').selectOption('es');
  await page.getByText('A part of this page did not load.').waitFor();
  await page.unrouteAll();
  await switchTo(page, 'es');
  await page.getByLabel('Regla', { exact: true }).waitFor();
});

test('a key is in the words of its control, and a formula keeps its signs, on paper and in a solution', async () => {
  const sheet = packSheet({
    id: 'keys',
    questions: [
      { ask: 'tame', position: 'kayles(5)', hints: 0 },
      { ask: 'move', position: 'nim(1,1)', hints: 0 },
      { ask: 'formula', rule: 'nim', key: '2*n - n^1', hints: 0 },
    ],
  });
  const paper = await site.open(`#/print?sheet=${sheet}&show=both`, SPANISH);
  const keys = await paper.locator('.key .answer').allInnerTexts();
  assert.deepEqual(keys.slice(0, 2), ['Salvaje', 'No hay jugada ganadora']);
  const page = await site.open(`#/homework?sheet=${sheet}&mode=practice`, SPANISH);
  for (const [index, key] of ['Salvaje', 'No hay jugada ganadora', '2*n - n^1'].entries()) {
    await questionOf(page, index + 1)
      .locator('.more-help')
      .click();
    assert.equal(
      await questionOf(page, index + 1)
        .locator('.solution > p [translate=no]')
        .innerText(),
      key,
    );
  }
});
