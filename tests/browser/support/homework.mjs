// What a student and a teacher do with homework.
import { readFile } from 'node:fs/promises';
import { settled } from './browser.mjs';

export const button = (place, name) => place.getByRole('button', { name, exact: true });
export const questionOf = (page, number) => page.locator('grundy-homework-question').nth(number - 1);

export async function signIn(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await settled(page);
}

/** Types into the question's first box, presses Check, and gives the feedback. */
export async function answer(page, number, text) {
  const question = questionOf(page, number);
  await question.getByRole('textbox').first().fill(text);
  await button(question, 'Check').click();
  await settled(page);
  return question.locator('.feedback').innerText();
}

export async function downloadOf(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}
