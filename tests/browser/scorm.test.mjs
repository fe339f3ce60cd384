// The downloaded package, inside a page that runs scorm-again as a learning platform would.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { packSheet } from '../../web/src/state/homework/sheet.ts';
import { engine } from '../contract/support.mjs';
import { solvedSheet } from '../support/homework.mjs';
import { button, downloadOf } from './support/actions.mjs';
import { settled, useBrowser } from './support/browser.mjs';
import { doEveryKind, EVERY_KIND, MARKED, PROOF } from './support/every-kind.mjs';
import { answer, signIn } from './support/homework.mjs';

const RUNTIME = readFileSync(new URL('../../node_modules/scorm-again/dist/scorm12.min.js', import.meta.url));
const site = useBrowser({
  '/runtime.js': RUNTIME,
  '/platform.html': '<meta charset="utf-8"><script src="/runtime.js"></script><body>',
  '/player.html': '<iframe name="sco" src="/package/index.html" width="900" height="900"></iframe>',
});
const SHEET = {
  id: 'scorm',
  title: 'Sums & <b>more</b> é',
  questions: [
    { ask: 'nim-sum', set: '[100..900], [1000..9000]' },
    { ask: 'mex', set: '0, 1, 3', points: 2 },
  ],
};

let uploaded;

async function upload(sheet) {
  if (sheet === uploaded) return;
  uploaded = sheet;
  const editor = await site.open(`#/set-homework?sheet=${packSheet(sheet)}`);
  const { buffer } = await downloadOf(editor, 'Download for Moodle, Canvas or Blackboard');
  for (const [name, bytes] of Object.entries(unzipSync(buffer)))
    site.server.pages[`/package/${name}`] = strFromU8(bytes);
}

/** Launches the package two frames deep. Every call is logged, with the runtime's error code after it. */
async function launch(cmi, sheet = SHEET) {
  await upload(sheet);
  const page = await site.newPage({ hasTouch: true });
  await page.goto(`${site.server.origin}/platform.html`);
  await page.evaluate((saved) => {
    const runtime = new globalThis.Scorm12API({ logLevel: 5 });
    runtime.loadFromJSON(saved, 'cmi');
    globalThis.calls = [];
    const logged =
      (name) =>
      (...args) => {
        if (globalThis.offline && name === 'LMSCommit') return 'false';
        const result = runtime[name](...args);
        globalThis.calls.push({ name, args, error: runtime.LMSGetLastError() });
        return result;
      };
    const names = ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish'];
    globalThis.API = Object.fromEntries(names.map((name) => [name, logged(name)]));
    document.body.innerHTML = '<iframe src="/player.html" width="1000" height="1000"></iframe>';
  }, cmi);
  await page.frameLocator('iframe').frameLocator('iframe').locator('.score').waitFor();
  const sco = page.frame('sco');
  await settled(sco);
  return { page, sco };
}

/** Leaves the package, checks the conversation, and gives the last value of each element that was set. */
async function leave({ page, sco }) {
  await sco.goto('about:blank');
  const calls = await page.evaluate(() => globalThis.calls);
  const names = calls.map(({ name }) => name);
  assert.deepEqual([names.lastIndexOf('LMSInitialize'), names.indexOf('LMSFinish')], [0, names.length - 1]);
  assert.deepEqual(
    calls.filter(({ error }) => error !== '0'),
    [],
  );
  const set = calls.filter(({ name }) => name === 'LMSSetValue').map(({ args }) => args);
  assert.ok(set.every(([, value]) => value.length <= 4096));
  return Object.fromEntries(set);
}

test('the package reports the score after each answer, and resumes on another day', async () => {
  const core = { student_id: 's1234', student_name: 'Müller, Zoë' };
  const [sum] = await solvedSheet(engine, SHEET, 's1234');
  const first = await launch({ core });
  assert.deepEqual(
    [await first.sco.title(), await first.sco.locator('.who').innerText()],
    [SHEET.title, core.student_name],
  );
  await answer(first.sco, 1, sum.answer);
  assert.equal(await first.page.evaluate(() => globalThis.calls.at(-1).name), 'LMSCommit');
  await answer(first.sco, 2, '4');
  const saved = await leave(first);
  const state = (set) => ['score.raw', 'lesson_status', 'exit'].map((name) => set[`cmi.core.${name}`]);
  assert.deepEqual(state(saved), ['33.33', 'incomplete', 'suspend']);

  const second = await launch({
    core: { ...core, lesson_status: 'incomplete', score: { raw: '33.33' } },
    suspend_data: saved['cmi.suspend_data'],
  });
  assert.equal(await second.sco.locator('.score').innerText(), '1 of 3 points');
  await answer(second.sco, 2, '2');
  assert.deepEqual(state(await leave(second)), ['100', 'completed', 'suspend']);
});

test('a score is never lowered, and a student may complete with questions open', async () => {
  const session = await launch({ core: { student_id: 's1', score: { raw: '50' } } });
  await button(session.sco, 'Mark as complete').click();
  await session.sco.getByText('You have finished').waitFor();
  const set = await leave(session);
  assert.deepEqual([set['cmi.core.score.raw'], set['cmi.core.lesson_status']], ['50', 'completed']);
});

test('a student is told when the platform gives no credit', async () => {
  const { sco } = await launch({
    core: { student_id: 's1', credit: 'no-credit', lesson_status: 'completed' },
  });
  await sco.getByText('new answers may not count').waitFor();
});

test('when the platform fails, or there is none, the student is told and can hand in', async () => {
  const { page, sco } = await launch({ core: { student_id: 's1' } });
  await page.evaluate(() => (globalThis.offline = true));
  await answer(sco, 2, '2');
  const alone = await site.open('/package/index.html');
  await signIn(alone, 'Jo');
  for (const place of [sco, alone]) {
    assert.match(await place.getByRole('alert').innerText(), /not reaching your course/);
    assert.match(await place.getByLabel('Hand-in code').inputValue(), /^GH1\./);
  }
});

test('Safari, in a frame from another site, says that it may forget, and offers the code', async () => {
  const address = `${site.server.origin}/#/homework?sheet=${packSheet(SHEET)}`;
  const other = site.server.origin.replace('127.0.0.1', 'localhost');
  site.origins.push(other);
  site.server.pages['/blog.html'] =
    `<iframe name="sheet" src="${address}" width="900" height="900"></iframe>`;
  const visit = async (vendor, origin) => {
    const page = await site.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, 'vendor', { value }), vendor);
    await page.goto(`${origin}/blog.html`);
    const frame = page.frame('sheet');
    await frame.getByLabel('Your name').fill('Student A');
    await button(frame, 'Start').click();
    await answer(frame, 2, '2');
    return frame;
  };
  const SAFARI = 'Apple Computer, Inc.';
  const warning = (frame) => frame.getByText('may forget work');
  assert.equal(await warning(await visit('Google Inc.', other)).count(), 0);
  assert.equal(await warning(await visit(SAFARI, site.server.origin)).count(), 0);
  const frame = await visit(SAFARI, other);
  await warning(frame).waitFor();
  await frame.evaluate(() => (navigator.clipboard.writeText = async (text) => (globalThis.copied = text)));
  await frame.page().clock.setFixedTime('2030-01-02T03:04:05Z');
  await button(frame, 'Copy my code').click();
  const { answers, time } = readHandInCode(await frame.evaluate(() => globalThis.copied));
  assert.deepEqual([answers[1].tries, time], [['2'], '2030-01-02T03:04:05.000Z']);
});

test('every kind resumes on another device, and a written answer is left out of the score', async () => {
  const core = { student_id: 's1' };
  const first = await launch({ core }, EVERY_KIND);
  await doEveryKind(first.sco);
  await first.sco.getByText('Your written answers do not reach your teacher').waitFor();
  const saved = await leave(first);
  assert.deepEqual([saved['cmi.core.score.raw'], saved['cmi.core.lesson_status']], ['100', 'completed']);
  const { sco } = await launch({ core, suspend_data: saved['cmi.suspend_data'] }, EVERY_KIND);
  assert.match(await sco.locator('.score').innerText(), RegExp(`^${MARKED} of ${MARKED} points`));
  assert.equal(await sco.getByLabel('Your answer').last().inputValue(), PROOF);
});
