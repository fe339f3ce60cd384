/** The settings of a whole sheet: its words, when it is due, and whether there are half marks. */
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Fault } from '../../engine/error';
import type { Sheet } from '../../state/homework/sheet';
import { say } from '../../text/say';
import { textField, tick } from '../../views/controls';
import { instantWords, localTime } from '../../views/instant';
import { teacherText } from '../../views/markdown';
import { languageSelect } from '../language-select';

/** Plain words need no preview. */
const MARKUP = /[$*_`[|]/;

/** `buttons` stand beside the title. */
export function sheetWords(
  sheet: Sheet,
  fault: Fault | undefined,
  onChange: (changes: Partial<Sheet>) => void,
  buttons: unknown,
): TemplateResult {
  const text = (name: 'title' | 'instructions' | 'nameLabel', label: string, more: object = {}): unknown =>
    textField({
      label,
      value: sheet[name] ?? '',
      prose: true,
      fault: fault?.argument === name ? fault : undefined,
      onInput: (value) => onChange({ [name]: value }),
      ...more,
    });
  return html`<div class="row baseline">
      <div class="grow">${text('title', say('Title'))}</div>
      <div class="name-label">
        ${text('nameLabel', say('Ask students for'), { placeholder: say('Your name') })}
      </div>
      ${buttons}
    </div>
    ${text('instructions', say('Instructions (optional)'), { rows: 2 })}
    ${MARKUP.test(sheet.instructions ?? '') ? html`<div class="panel" role="group" aria-label=${say('The instructions as students see them')}>${teacherText(sheet.instructions ?? '')}</div>` : nothing}`;
}

export function sheetSettings(
  { due, halfMarks, letters, language }: Sheet,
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
          <span class="label">${say('Due (optional)')}</span>
          <input
            type="datetime-local"
            max="9998-12-31T23:59"
            .value=${live(due ? localTime(due) : '')}
            @input=${onInput}
          />
        </label>
      </div>
      ${due ? html`<button @click=${() => onChange({ due: undefined })}>${say('No due date')}</button>` : nothing}
    </div>
    <p class="small faulty incomplete">${say('There is no due date until it has both a day and a time.')}</p>
    ${
      due
        ? html`<p class="muted small">
            ${say('Hand-ins made after {time} are flagged as late.', { time: instantWords(due) })}
            ${isPast ? html`<strong class="faulty">${say('That time has passed.')}</strong>` : nothing}
          </p>`
        : nothing
    }
    <details .open=${halfMarks === false || letters || language ? true : noChange}>
      <summary>${say('More settings')}</summary>
      <div class="stack settings">
        ${tick(say('Half marks for an answer that is right but not simplified'), halfMarks ?? true, (on) =>
          onChange({ halfMarks: on ? undefined : false }),
        )}
        ${tick(say('Say W and L, for winning and losing, in place of N and P'), letters === 'WL', (on) => onChange({ letters: on ? 'WL' : undefined }))}
        ${languageSelect(say('Each student’s own'), language ?? '', (fixed) => onChange({ language: fixed }))}
      </div>
    </details>
  </div>`;
}
