/** Buttons for downloads whose code is fetched only when they are pressed. */
import { html, type TemplateResult } from 'lit';
import { GrundyError } from '../engine/error';
import { notLoaded } from '../engine/faults';
import { arrivedScript, fetchLanguage, languageFor } from '../text/fetching';
import { ENGLISH, keepingLanguage } from '../text/language';

export function downloadButton(label: string, save: () => Promise<void>): TemplateResult {
  const press = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLButtonElement;
    const note = button.nextElementSibling as HTMLElement;
    if (button.hasAttribute('aria-disabled')) return;
    button.setAttribute('aria-disabled', 'true');
    note.hidden = true;
    try {
      await save();
    } catch (error) {
      if (!(error instanceof GrundyError)) throw error;
      Object.assign(note, { hidden: false, textContent: error.message });
    } finally {
      button.removeAttribute('aria-disabled');
    }
  };
  return html`<button @click=${press}>${label}</button><span class="note bad" role="alert" hidden></span>`;
}

/** For a download that carries its own copy of grundy.js, after the catalogues in use and that of `language`. */
export const wholeScriptButton = (
  label: string,
  save: (script: string) => void,
  language = ENGLISH,
): TemplateResult =>
  downloadButton(label, async () => {
    const [{ default: script }, came] = await keepingLanguage(
      Promise.all([import('virtual:whole-script'), fetchLanguage(languageFor(language) ?? ENGLISH)]),
    );
    if (!came) throw notLoaded();
    save(arrivedScript() + script);
  });
