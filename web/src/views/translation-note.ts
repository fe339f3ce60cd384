/** Tells the reader of a translation where it came from. */
import { html, nothing } from 'lit';
import { currentLanguage, ENGLISH } from '../text/language';
import { say } from '../text/say';

export const translationNote = (): unknown =>
  currentLanguage() === ENGLISH
    ? nothing
    : html`<p class="muted small translated">
        ${say('Translated by a language model, and not yet reviewed.')}
      </p>`;
