// Homework's pages in their main states, in a language that has no plain letters.
import { test } from 'node:test';
import { handInCode } from '../../web/src/state/homework/hand-in.ts';
import { packSheet } from '../../web/src/state/homework/sheet.ts';
import { engine } from '../contract/support.mjs';
import { handInOf } from '../support/homework.mjs';
import { useBrowser } from './support/browser.mjs';
import { assertTranslated, click, fill, press, type } from './support/pseudo-language.mjs';

const site = useBrowser();

const SHEET = {
  id: 'words',
  title: 'W 1',
  instructions: 'Show your working.',
  due: '2026-01-15T12:00:00.000Z',
  questions: [
    { ask: 'value', position: '{0|1}', attempts: 3, hints: 1 },
    { ask: 'values', rule: 'sub{1,2}', count: '4', prompt: 'Work upwards.' },
    { ask: 'move', position: 'nim(1,2)' },
    { ask: 'play', position: 'nim(1,2)' },
  ],
};
const at = (route) => `#/${route}?sheet=${packSheet(SHEET)}`;
/** The browser words a date, in any time zone. */
const DATES = ['Thursday', 'Friday', 'January', 'Jan', ' at ', 'UTC', 'GMT', 'CET', 'EET', 'WET'];
const LIST = 'N,#\nA B,1\nC D,2\nC D,2';

test('a student’s sheet says nothing outside the catalogue', () =>
  assertTranslated(site, [
    [
      at('homework'),
      fill('Your name', 'GH1.1.END'),
      press('Start'),
      fill('Your name', 'A B'),
      press('Start'),
      ...['?', '1', '{0|1}'].flatMap((answer) => [type('.answer input', answer), press('Check')]),
      type('.answer input', '3/4'),
      press('Hint'),
      press('Give up and show the solution'),
      press('Yes, give up'),
      ...DATES,
    ],
    ['#/homework?sheet=GS9.1'],
  ]));

test('nor do the editor and the papers', () =>
  assertTranslated(site, [
    ['#/set-homework', click('.blank'), fill('Position', '('), press('Remove question 1')],
    [at('set-homework'), click('.toggle'), fill('Position', '{0|2}'), press('Remove question 2'), ...DATES],
    [
      at('print'),
      fill('Class list (optional)', LIST),
      press('Both'),
      click('.stack > .tick input'),
      ...DATES,
    ],
  ]));

test('nor do the marks', async () => {
  const handIns = await Promise.all([
    handInOf(engine, SHEET, 'A B', ({ answer }) => ['1', answer], '2026-01-14T12:00:00Z'),
    handInOf(engine, SHEET, 'A B', (_, index) => (index === 0 ? ['1'] : []), '2026-01-16T12:00:00Z'),
    handInOf(engine, SHEET, 'E F', () => []),
    handInOf(engine, { ...SHEET, id: 'other' }, 'G H', () => []),
  ]);
  const codes = [...handIns.map(handInCode), 'GH1.1.END'].join('\n');
  await assertTranslated(site, [
    [
      at('marks'),
      type('textarea', codes),
      click('summary'),
      type('.class-list textarea', LIST),
      click('.marks th button'),
      ...['GH1.1.END', 'GH1.….END', ...DATES],
    ],
  ]);
});
