// What a student and a teacher do with homework.
import { button } from './actions.mjs';
import { settled } from './browser.mjs';

export const questionOf = (page, number) => page.locator('grundy-homework-question').nth(number - 1);

export async function signIn(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Your name').press('Enter');
  await settled(page);
}

/** Types into the question's first box, presses Check, and gives the feedback. */
export async function answer(page, number, text) {
  const question = questionOf(page, number);
  await question.getByRole('textbox').or(button(question, 'Type instead')).first().waitFor();
  if (await button(question, 'Type instead').isVisible()) await button(question, 'Type instead').click();
  await question.getByRole('textbox').first().fill(text);
  await button(question, 'Check').click();
  await settled(page);
  return question.locator('.feedback').innerText();
}
