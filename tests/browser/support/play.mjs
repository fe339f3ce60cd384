// Works <grundy-play> as a reader does.
import assert from 'node:assert/strict';
import { allWords, linkTo, words } from './actions.mjs';
import { settled } from './browser.mjs';

export const playLink = (attributes) => linkTo('play', attributes);
export const widget = (page) => page.locator('grundy-play');
export const status = async (page) => (await allWords(page, '.status strong'))[0];

export const said = (page) => words(widget(page), '.frame > .spoken');

/** Starts another game in a page that is open, which is quicker than a new page. */
export async function load(page, position) {
  await widget(page).evaluate((play, position) => {
    play.removeAttribute('moves');
    play.setAttribute('position', position);
  }, position);
  await settled(page);
}

/** Records the details of the widget's events. The result reads them back. */
export async function listen(page, type) {
  const heard = await page.evaluateHandle((type) => {
    const details = [];
    document.querySelector('grundy-play').addEventListener(type, ({ detail }) => details.push(detail));
    return details;
  }, type);
  return () => heard.jsonValue();
}

export const focusMatches = (page, selector) =>
  widget(page).evaluate(
    (play, selector) => play.shadowRoot.activeElement?.matches(selector) ?? false,
    selector,
  );

export async function tabTo(page, selector) {
  for (let presses = 0; !(await focusMatches(page, selector)); presses++) {
    assert.ok(presses < 60, `Tab never reaches ${selector}`);
    await page.keyboard.press('Tab');
  }
}

/** Goes by arrow keys to the first spot on the focused board that matches, and presses it. */
export async function keyTo(page, selector) {
  await page.keyboard.press('Home');
  for (let presses = 0; !(await focusMatches(page, selector)); presses++) {
    assert.ok(presses < 60, `the arrow keys never reach ${selector}`);
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('Enter');
  await settled(page);
}

/** Plays both sides of a game on one board to its end, by keyboard alone. Gives the end's event. */
export async function playByKeyboard(page) {
  const ends = await listen(page, 'grundy-end');
  await tabTo(page, '.spot');
  for (let presses = 0; (await ends()).length === 0; presses++) {
    assert.ok(presses < 60, 'the game does not end');
    const holding = (await widget(page).locator('.spot.held').count()) > 0;
    await keyTo(page, holding ? '.target, .own .option' : '.can');
  }
  return (await ends())[0];
}

export async function take(page, heap, amount) {
  await widget(page).locator('.counters').nth(heap).getByText(`−${amount}`, { exact: true }).click();
  await settled(page);
}
