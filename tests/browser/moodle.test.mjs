// The package on a platform that loses commits as Moodle does. One browser loses nothing there.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { readHandInCode } from '../../web/src/state/homework/hand-in.ts';
import { button } from './support/actions.mjs';
import { answer, questionOf } from './support/homework.mjs';
import { holds, leave, moodle, open, solve, story, warningUnder } from './support/moodle-stories.mjs';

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
