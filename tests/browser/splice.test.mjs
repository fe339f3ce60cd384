// Homework in a frame of a book that behaves as Runestone's spliceWrapper.ts and its server do.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { packSheet } from '../../web/src/state/homework/sheet.ts';
import { engine } from '../contract/support.mjs';
import { solvedSheet } from '../support/homework.mjs';
import { words } from './support/actions.mjs';
import { settled, useBrowser } from './support/browser.mjs';
import { answer, signIn } from './support/homework.mjs';

const site = useBrowser({ '/book.html': '<!doctype html><meta charset="utf-8"><body>' });
const SHEET = {
  id: 'book',
  questions: [
    { id: 'a', ask: 'nim-sum', set: '[100..900], [1000..9000]' },
    { id: 'b', ask: 'mex', set: '0, 1, 3', points: 3 },
  ],
};
const SAMPLE = JSON.parse(readFileSync(new URL('samples/book-state-1.json', import.meta.url), 'utf8'));

/**
 * `server.rows` are the reports, of which the last is the state. A report gets no reply. With no row, or when the
 * book's own fetch fails, the reply has an undefined state.
 */
async function read(server, sheet = SHEET) {
  const page = await site.newPage();
  await page.exposeFunction('fetchState', () => (server.down ? undefined : server.rows.at(-1)?.state));
  await page.exposeFunction('store', (row) => void server.rows.push(JSON.parse(row)));
  await page.goto(`${site.server.origin}/book.html`);
  await page.evaluate(
    (address) => {
      addEventListener('message', async ({ data: { subject, message_id, score, state }, source }) => {
        if (subject === 'SPLICE.reportScoreAndState')
          await globalThis.store(JSON.stringify({ score, state }));
        if (subject !== 'SPLICE.getState') return;
        source.postMessage(
          { subject: `${subject}.response`, message_id, state: await globalThis.fetchState() },
          '*',
        );
      });
      document.body.innerHTML = `<iframe name="work" src="${address}" width="900" height="1500"></iframe>`;
    },
    `/embed.html#/homework?sheet=${packSheet(sheet)}&mode=splice`,
  );
  await page.frameLocator('iframe').locator('.score, .entry').waitFor();
  await settled(page.frame('work'));
  return page.frame('work');
}

async function reported(server, count) {
  for (let waits = 0; server.rows.length < count && waits < 600; waits++)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return server.rows.at(-1);
}

test('a score from 0 to 1 follows each answer, and a stale tab undoes nothing', async () => {
  const server = { rows: [] };
  const first = await read(server);
  await answer(first, 2, '4');
  const { score, state } = await reported(server, 1);
  assert.equal(score, 0);
  const second = await read(server);
  await answer(second, 2, '2');
  assert.equal((await reported(server, 2)).score, 0.75);
  const [sum] = await solvedSheet(engine, SHEET, state.seed);
  await answer(first, 1, sum.answer);
  await first.locator('.score', { hasText: '4 of 4 points' }).waitFor();
  assert.equal((await reported(server, 4)).score, 1);
});

test('stored work opens whole, and is not lost when the book once fails to fetch it', async () => {
  const server = { rows: [{ score: 0.75, state: SAMPLE }] };
  assert.equal(await words(await read(server), '.score'), '3 of 4 points');
  server.down = true;
  const blank = await read(server);
  server.down = false;
  await blank.getByLabel('Your answer').first().fill('1');
  await blank.getByLabel('Your answer').first().press('Enter');
  await blank.getByText('Your book has found your earlier work').waitFor();
  await blank.locator('.score', { hasText: '3 of 4 points' }).waitFor();
  assert.deepEqual(await reported(server, 2), { score: 0.75, state: SAMPLE });
});

test('work from a newer release is left alone, and the student hands in instead', async () => {
  const server = { rows: [{ score: 1, state: { ...SAMPLE, version: 9 } }] };
  const frame = await read(server);
  await signIn(frame, 'Jo');
  await answer(frame, 2, '2');
  await frame.getByText('Your score is not reaching your course').waitFor();
  assert.equal(server.rows.length, 1);
});

test('with a written question the student gives a name, for the hand-in', async () => {
  const server = { rows: [] };
  const questions = [SHEET.questions[1], { id: 'c', ask: 'written', prompt: 'Why?' }];
  const frame = await read(server, { ...SHEET, questions });
  await signIn(frame, 'Jo');
  await answer(frame, 1, '2');
  const { score, state } = await reported(server, 1);
  const { student } = readHandInCode(await frame.getByLabel('Hand-in code').inputValue());
  assert.deepEqual([score, state.seed, student], [1, 'Jo', 'Jo']);
});
