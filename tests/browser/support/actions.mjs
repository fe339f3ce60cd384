// What a reader does and sees in any view. Each action waits until the widgets have answered it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { settled } from './browser.mjs';

export const linkTo = (route, attributes) =>
  `#/${route}?${Object.entries(attributes)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join('&')}`;

/** `name` is the button's whole name, or a pattern. */
export const button = (place, name) => place.getByRole('button', { name, exact: true });

export async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).first().click();
    await settled(page);
  }
}

export async function pressKeys(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

export async function fill(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await settled(page);
}

/** Presses a button that saves a file, and gives the file in the form that `setInputFiles` takes. */
export async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

export const savedText = async (page, name) => (await downloadOf(page, name)).buffer.toString();

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

/** The text of the only match, as it is laid out. */
export const words = async (place, selector) => oneLine(await place.locator(selector).innerText());

/** The text of each match, as it is laid out. It does not wait for one. */
export const allWords = async (place, selector) =>
  (await place.locator(selector).allInnerTexts()).map(oneLine);

/** The text of the first match, as it is written: layout adds no spaces to a formula. */
export const textOf = async (place, selector) => oneLine(await place.locator(selector).first().textContent());

/** Nothing makes the page scroll sideways. */
export async function assertFits(page, message) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0, message);
}
