// What a learner and a teacher do with a lesson.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { press } from './actions.mjs';
import { settled } from './browser.mjs';

export const editorOf = (page) => page.getByLabel('The lesson, in Markdown');

/** Opens the editor if it is closed, and gives its text to `change`. Returns the new text. */
export async function adapt(page, change) {
  if (!(await editorOf(page).isVisible())) await press(page, 'Adapt');
  const text = change(await editorOf(page).inputValue());
  await editorOf(page).fill(text);
  await settled(page);
  return text;
}

/** What a camera reads from the QR code, as it is drawn on the screen. */
export async function scan(page) {
  const picture = await page.getByRole('img', { name: 'QR code of the link' }).screenshot();
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('jsqr'), 'utf8'));
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return globalThis.jsQR(data, width, height)?.data;
  }, picture.toString('base64'));
}
