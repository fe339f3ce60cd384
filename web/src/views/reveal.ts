/** The button that stands in place of a hidden answer. */
import { html, type TemplateResult } from 'lit';
import { say } from '../text/say';

/** It vanishes when it is pressed, so it hands the focus to the nearest box of the class `holds-focus`. */
export function revealButton(onReveal: () => void): TemplateResult {
  const onClick = ({ currentTarget }: Event): void => {
    (currentTarget as Element).closest<HTMLElement>('.holds-focus')?.focus({ preventScroll: true });
    onReveal();
  };
  return html`<p class="no-print"><button class="primary" @click=${onClick}>${say('Reveal')}</button></p>`;
}
