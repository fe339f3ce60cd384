/** The settings of a whole sheet: when it is due, and whether there are half marks. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Sheet } from '../../state/homework/sheet';
import { tick } from '../../views/controls';
import { instantWords, localTime } from '../../views/instant';

export function sheetSettings(
  { due, halfMarks }: Sheet,
  onChange: (changes: Partial<Sheet>) => void,
): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const { value, validity } = target as HTMLInputElement;
    onChange({ due: value && validity.valid ? new Date(value).toISOString() : undefined });
  };
  const isPast = due !== undefined && Date.parse(due) < Date.now();
  return html`<div class="stack settings">
    <div class="row baseline">
      <div class="field">
        <label>
          <span class="label">Due (optional)</span>
          <input
            type="datetime-local"
            max="9998-12-31T23:59"
            .value=${live(due ? localTime(due) : '')}
            @input=${onInput}
          />
        </label>
      </div>
      ${due ? html`<button @click=${() => onChange({ due: undefined })}>No due date</button>` : nothing}
    </div>
    <p class="small faulty incomplete">There is no due date until it has both a day and a time.</p>
    ${
      due
        ? html`<p class="muted small">
            Hand-ins made after ${instantWords(due)} are flagged as late.
            ${isPast ? html`<strong class="faulty">That time has passed.</strong>` : nothing}
          </p>`
        : nothing
    }
    ${tick('Half marks for an answer that is right but not simplified', halfMarks ?? true, (on) =>
      onChange({ halfMarks: on ? undefined : false }),
    )}
  </div>`;
}
