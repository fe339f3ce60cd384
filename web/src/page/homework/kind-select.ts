/** The list of the kinds of question, under headings. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Ask } from '../../engine/calls/homework';
import { kindGroups, kindName } from './kinds';

export function kindSelect(label: string, current: Ask, onChoose: (ask: Ask) => void): TemplateResult {
  const option = (ask: Ask): TemplateResult =>
    html`<option value=${ask} .selected=${live(ask === current)}>${kindName(ask)}</option>`;
  return html`<div class="field">
    <label>
      <span class="label">${label}</span>
      <select @change=${(event: Event) => onChoose((event.target as HTMLSelectElement).value as Ask)}>
        ${kindGroups().map(([heading, asks]) => html`<optgroup label=${heading}>${asks.map(option)}</optgroup>`)}
      </select>
    </label>
  </div>`;
}
