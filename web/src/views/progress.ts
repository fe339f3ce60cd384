/** How far long work has come, and a way to stop it and to take it up again. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../engine/protocol';
import { count } from './numbers';

function bar({ done, total, unit }: Progress): TemplateResult {
  return html`<progress
      class="grow"
      aria-label="Progress"
      max=${total ?? 1}
      value=${total ? done : nothing}
    ></progress>
    <span>${count(done)}${total ? ` of ${count(total)}` : ''} ${unit}</span>`;
}

/** With no `progress`, the work was cancelled. One button serves for both, and so keeps the focus. */
export function progressNote(progress: Progress | undefined, onPress: () => void): TemplateResult {
  return html`<div class="row note progress no-print">
    ${progress ? bar(progress) : html`<span class="grow" role="alert">The work was cancelled.</span>`}
    <button @click=${onPress}>${progress ? 'Cancel' : 'Carry on'}</button>
  </div>`;
}
