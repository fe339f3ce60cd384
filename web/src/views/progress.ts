/** How far long work has come, and a way to stop it. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../engine/protocol';
import { count } from './numbers';

export function progressBar({ done, total, unit }: Progress, onCancel: () => void): TemplateResult {
  return html`<div class="row note progress no-print">
    <progress class="grow" aria-label="Progress" max=${total ?? 1} value=${total ? done : nothing}></progress>
    <span>${count(done)}${total ? ` of ${count(total)}` : ''} ${unit}</span>
    <button @click=${onCancel}>Cancel</button>
  </div>`;
}
