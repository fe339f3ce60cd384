/** The way back into the lessons, for the front page and the list. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { rememberedLessons } from '../../state/lessons/memory';
import { currentLanguage, keepingLanguage } from '../../text/language';
import { say } from '../../text/say';
import { placeToContinue, type Place } from './places';

export function continueButton(place?: Place): unknown {
  if (!place) return nothing;
  return html`<a class="button primary continue" href=${place.link}
    >${say('Continue: {title}, step {step}', { title: place.title, step: place.step + 1 })}</a
  >`;
}

/** For a page that has not fetched the lessons, and on a first visit never does. */
export function continueLink(): unknown {
  const remembered = rememberedLessons();
  if (remembered.length === 0) return nothing;
  const find = async (): Promise<unknown> => {
    const { course } = await keepingLanguage(import('./course'));
    return html`<p>${continueButton(placeToContinue(await course(), remembered))}</p>`;
  };
  return guard([currentLanguage()], () => until(find().catch(() => nothing)));
}
