// The package on a platform that loses commits and overwrites as Moodle does. One browser loses nothing there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { scormPackage } from '../../web/src/state/homework/scorm-package.ts';
import { readSuspendData } from '../../web/src/state/homework/scorm-suspend.ts';
import { button } from './support/actions.mjs';
import { settled, useBrowser } from './support/browser.mjs';
import { answer, questionOf } from './support/homework.mjs';
import { startMoodle } from './support/moodle.mjs';
import { DIST } from './support/server.mjs';

/** The answer to question n is n. */
const SHEET = {
  id: 'moodle',
  title: 'Mex',
  questions: ['0', '0, 1', '0, 1, 2', '0, 1, 2, 3'].map((set) => ({ ask: 'mex', set })),
};
const zip = unzipSync(scormPackage(SHEET, readFileSync(`${DIST}/grundy.js`, 'utf8')));
const moodle = await startMoodle(
  Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)])),
);
const site = useBrowser();
site.origins.push(moodle.origin);
after(moodle.close);

/** Runs a story in one new browser, whose clock the story may move on. Failed requests are part of it. */
function story(name, tell) {
  test(name, async () => {
    moodle.reset();
    const browser = (await site.newPage()).context();
    await browser.clock.install();
    await tell(browser);
    await browser.close();
    site.problems = site.problems.filter((problem) => !problem.startsWith('Failed to load resource'));
  });
}

async function ready(page) {
  await page.frameLocator('iframe').locator('grundy-homework').waitFor();
  await settled(page.frame('sco'));
  return page.frame('sco');
}

async function open(browser, student = 'a', options = {}) {
  const page = await browser.newPage();
  await page.goto(moodle.player(student, options));
  return ready(page);
}

async function solve(sco, ...numbers) {
  for (const number of numbers) assert.match(await answer(sco, number, String(number)), /Correct/);
}

/** What is sent on leaving arrives after the page has gone. */
async function leave(sco) {
  await sco.page().goto('about:blank');
  for (let seen = -1; seen !== moodle.commits; await pause(250)) seen = moodle.commits;
}

/** Waits for the gradebook to have this grade and status, and the work on this many questions. */
async function holds(grade, status, answered, student = 'a') {
  const held = () => {
    const data = moodle.attempts(student).at(-1)['cmi.suspend_data'];
    const answers = data ? readSuspendData(data).answers.filter(({ tries }) => tries.length > 0) : [];
    return [moodle.grade(student), moodle.status(student), answers.length];
  };
  const wanted = [grade, status, answered];
  for (let turn = 0; turn < 200 && !isDeepStrictEqual(held(), wanted); turn++) await pause(50);
  assert.deepEqual(held(), wanted);
}

const score = (sco) => sco.locator('.score').innerText();
const warningUnder = (sco, number) =>
  sco
    .locator('.questions > li')
    .nth(number - 1)
    .getByRole('alert');

story('the platform says "true" offline, and never sends again what it lost', async (browser) => {
  const page = await browser.newPage();
  await page.goto(moodle.player('a', { activity: 'no/package' }));
  const commit = (raw) =>
    page.evaluate((value) => {
      globalThis.API.LMSSetValue('cmi.core.score.raw', value);
      return globalThis.API.LMSCommit('');
    }, raw);
  await page.evaluate(() => globalThis.API.LMSInitialize(''));
  assert.equal(await commit('50'), 'true');
  await browser.setOffline(true);
  assert.equal(await commit('75'), 'true');
  await pause(250);
  await browser.setOffline(false);
  assert.deepEqual([await commit('75.0'), moodle.grade('a')], ['true', 50]);
  moodle.network = 'busy';
  assert.deepEqual([await commit('80'), await commit('80'), moodle.grade('a')], ['false', 'true', 50]);
  assert.deepEqual([await commit('25'), moodle.grade('a'), moodle.grade('a', 10)], ['true', 25, 10]);
});

story(
  'offline, the student is told beside the answer, and all is sent when the network is back',
  async (browser) => {
    const sco = await open(browser);
    await solve(sco, 1, 2);
    await browser.setOffline(true);
    await solve(sco, 4, 3);
    assert.match(await warningUnder(sco, 3).innerText(), /not reaching your course.*kept in this browser/s);
    assert.doesNotMatch(await sco.locator('.platform').innerText(), /finished|is sent/);
    const { student, answers } = readHandInCode(await sco.getByLabel('Hand-in code').inputValue());
    assert.deepEqual([student, answers.map(({ tries }) => tries.join())], ['a', ['1', '2', '3', '4']]);
    await holds(50, 'incomplete', 2);
    await browser.setOffline(false);
    await holds(100, 'completed', 4);
    await sco.getByRole('alert').waitFor({ state: 'detached' });
  },
);

story('a server that goes away while the browser is online is tried until it is back', async (browser) => {
  const sco = await open(browser);
  moodle.network = 'down';
  await solve(sco, 1);
  await warningUnder(sco, 1).waitFor();
  await browser.clock.fastForward(11_000);
  await pause(250);
  assert.equal(await sco.getByRole('alert').count(), 1);
  moodle.network = 'up';
  await browser.clock.fastForward(11_000);
  await holds(25, 'incomplete', 1);
});

story('after one 503, the commit that clears the warning carries the lost points', async (browser) => {
  const sco = await open(browser);
  await solve(sco, 1);
  moodle.network = 'busy';
  await solve(sco, 2);
  await warningUnder(sco, 2).waitFor();
  await answer(sco, 3, '9');
  await sco.getByRole('alert').waitFor({ state: 'detached' });
  await holds(50, 'incomplete', 3);
  await solve(sco, 3);
  moodle.network = 'busy';
  await solve(sco, 4);
  await button(sco, 'Try now').click();
  await holds(100, 'completed', 4);
});

story('a commit that is lost with no sign is made good soon after, or on leaving', async (browser) => {
  const sco = await open(browser);
  const lose = async (number) => {
    moodle.network = 'lossy';
    await solve(sco, number);
    await pause(250);
    moodle.network = 'up';
  };
  await lose(1);
  await browser.clock.fastForward(11_000);
  await holds(25, 'incomplete', 1);
  await lose(2);
  await leave(sco);
  await holds(50, 'incomplete', 2);
});

story(
  'work that never arrived is sent at the next opening, and after a reload of the frame',
  async (browser) => {
    const first = await open(browser);
    moodle.network = 'down';
    await solve(first, 1, 2);
    await questionOf(first, 3).getByRole('textbox').fill('3');
    await leave(first);
    moodle.network = 'up';
    await holds(undefined, 'incomplete', 0);
    const sco = await open(browser);
    assert.equal(await questionOf(sco, 3).getByRole('textbox').inputValue(), '3');
    await holds(50, 'incomplete', 2);

    await solve(sco, 3);
    moodle.network = 'busy';
    await solve(sco, 4);
    const address = sco.url();
    moodle.network = 'lossy';
    await sco.goto('about:blank');
    await pause(250);
    moodle.network = 'up';
    await sco.goto(address);
    await holds(100, 'completed', 4);
  },
);

story('an older tab adds to the work, and lowers nothing', async (browser) => {
  const [older, idle, sco] = [await open(browser), await open(browser), await open(browser)];
  await solve(sco, 1, 2, 3);
  await leave(sco);
  await answer(older, 4, '9');
  await holds(75, 'incomplete', 4);
  await solve(older, 4);
  await leave(idle);
  await holds(100, 'completed', 4);
});

story('a tab left open does not undo the work of another device when it closes', async (browser) => {
  const sco = await open(browser);
  await solve(sco, 1);
  await browser.clock.fastForward(11_000);
  const phone = await open((await site.newPage()).context());
  await solve(phone, 2, 3);
  await leave(phone);
  await leave(sco);
  await holds(75, 'incomplete', 3);
  assert.equal(await score(await open(browser)), '3 of 4 points');
});

story('opening, a hint and a preview record no grade, and a preview changes none', async (browser) => {
  const preview = await open(browser, 'a', { mode: 'browse' });
  await solve(preview, 1);
  assert.match(await warningUnder(preview, 1).innerText(), /preview.*Nothing that you do here is recorded/);
  await leave(preview);
  await holds(undefined, 'browsed', 0);
  const opened = await open(browser);
  await button(questionOf(opened, 1), 'Hint').click();
  await leave(opened);
  await holds(undefined, 'incomplete', 0);

  const [idle, sco] = [await open(browser, 'b', { mode: 'browse' }), await open(browser, 'b')];
  await solve(sco, 1, 2, 3, 4);
  await leave(idle);
  await holds(100, 'completed', 4, 'b');
});

story(
  'two students on one device, and two activities with one sheet, keep their own work',
  async (browser) => {
    const sco = await open(browser);
    moodle.network = 'down';
    await solve(sco, 1, 2);
    await leave(sco);
    moodle.network = 'up';
    const other = await open(browser, 'b');
    await solve(other, 3);
    await holds(25, 'incomplete', 1, 'b');
    assert.equal(await score(await open(browser, 'a', { activity: 'two' })), '0 of 4 points');
    await open(browser);
    await holds(50, 'incomplete', 2);
  },
);

story('a review can improve the score, and a new attempt leaves the old one whole', async (browser) => {
  const first = await open(browser);
  await solve(first, 1);
  await button(first, 'Mark as complete').click();
  const review = await open(browser);
  await review.getByText('opened this for review').waitFor();
  await solve(review, 2);
  await holds(50, 'completed', 2);

  const fresh = await open(browser, 'a', { newattempt: 'on' });
  await fresh.getByText('2 questions answered').waitFor();
  await button(fresh, 'Start afresh').click();
  await solve(fresh, 4);
  await solve(review, 3);
  await holds(75, 'incomplete', 1);
  assert.deepEqual(
    moodle.attempts('a').map((each) => each['cmi.core.score.raw']),
    ['75', '25'],
  );
  await fresh.page().reload();
  assert.equal(await score(await ready(fresh.page())), '1 of 4 points');
});

story('a page from before the work asks, and changes nothing until it is answered', async (browser) => {
  const [older, sco] = [await open(browser), await open(browser)];
  await solve(sco, 1, 2);
  await button(sco, 'Mark as complete').click();
  await older.goto(older.url());
  await older.goto(older.url());
  await older.getByText('2 questions answered').waitFor();
  await solve(sco, 3);
  await holds(75, 'completed', 3);
  await button(older, 'Carry on with my work').click();
  await solve(older, 4);
  await holds(100, 'completed', 4);
});

story(
  'a platform that throws shows beside the answer, and says so if the browser keeps nothing',
  async (browser) => {
    await browser.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    const sco = await open(browser);
    await solve(sco, 1);
    await sco.page().evaluate(() => {
      const { LMSSetValue } = globalThis.API;
      globalThis.mend = () => Object.assign(globalThis.API, { LMSSetValue });
      globalThis.API.LMSSetValue = () => {
        throw new Error('Broken');
      };
    });
    await solve(sco, 2);
    assert.match(await warningUnder(sco, 2).innerText(), /not reaching your course.*copy the hand-in code/s);
    await sco.page().evaluate(() => globalThis.mend());
    await button(sco, 'Try now').click();
    await holds(50, 'incomplete', 2);
  },
);

story('saved work that cannot be read is not written over, and the score still arrives', async (browser) => {
  moodle.attempts('a')[0]['cmi.suspend_data'] = 'damaged';
  const sco = await open(browser);
  await solve(sco, 1);
  assert.match(await warningUnder(sco, 1).innerText(), /damaged.*score is still sent/s);
  assert.deepEqual([moodle.grade('a'), moodle.attempts('a')[0]['cmi.suspend_data']], [25, 'damaged']);
});
