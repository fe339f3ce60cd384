/** Fetches the widget for a tag that is not yet defined, and meanwhile stands in for it. It needs no Lit. */
import { GrundyError } from '../../engine/error';
import { notLoaded } from '../../engine/faults';
import { fetchLanguage, languageAt } from '../../text/fetching';
import { ENGLISH, inLanguage } from '../../text/language';
import { say } from '../../text/say';

/** Sent to the document. When one part fails to load others usually have, so one press serves them all. */
export const RETRY = 'grundy-retry';

export function retryAll(): void {
  document.dispatchEvent(new Event(RETRY));
}

/** Styled through the DOM, which a Content Security Policy allows. */
export function loadFailureNote(retry: () => void): HTMLElement {
  const note = document.createElement('p');
  const button = Object.assign(document.createElement('button'), { type: 'button', onclick: retry });
  button.append(say('Try again'));
  button.style.cssText = 'font: inherit; padding: 0.4em 0.9em';
  note.style.cssText = 'margin: 0; padding: 1em; background: #ffe6e4; color: #1c2030';
  note.setAttribute('role', 'alert');
  note.append(notLoaded().message, ' ', button);
  return note;
}

const summoned = new WeakSet<Element>();

async function define(element: HTMLElement): Promise<void> {
  element.dataset.state = 'busy';
  const language = languageAt(element);
  const arrival = fetchLanguage(language);
  try {
    await Grundy.defineWidgets(element.localName);
  } catch (error) {
    if (!(error instanceof GrundyError)) throw error;
    const note = inLanguage((await arrival) ? language : ENGLISH, () => loadFailureNote(retryAll));
    element.append(note);
    const again = (): void => {
      note.remove();
      void define(element);
    };
    document.addEventListener(RETRY, again, { once: true });
    element.dataset.state = 'error';
    element.dispatchEvent(new CustomEvent('grundy-error', { detail: { error }, bubbles: true }));
  }
}

export function summon(element: HTMLElement): void {
  if (summoned.has(element)) return;
  summoned.add(element);
  void define(element);
}
