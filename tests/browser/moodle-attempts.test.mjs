// Tabs, devices, previews and attempts, on a platform that overwrites as Moodle does. None undoes another.
import assert from 'node:assert/strict';
import { button } from './support/actions.mjs';
import { answer, questionOf } from './support/homework.mjs';
import {
  holds,
  leave,
  moodle,
  open,
  ready,
  score,
  site,
  solve,
  story,
  warningUnder,
} from './support/moodle-stories.mjs';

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
