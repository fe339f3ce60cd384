/** The form controls that every widget is made of. */
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import type { Fault } from '../engine/error';
import { say } from '../text/say';
import { faultNote, isMistake } from './fault';

export interface TextField {
  label: string;
  value: string;
  onInput: (value: string) => void;
  onEnter?: () => void;
  /** Shown under the field, with its span marked in `value`. */
  fault?: Fault;
  readonly?: boolean;
  placeholder?: string;
  /** More than one makes a text area. */
  rows?: number;
  /** Ordinary words, not notation. */
  prose?: boolean;
  inputMode?: 'numeric';
}

export function textField(field: TextField): TemplateResult {
  const { label, value, fault, readonly = false, placeholder, rows = 1, prose = false } = field;
  const onInput = (event: Event): void => {
    field.onInput((event.target as HTMLInputElement).value);
  };
  // Not a form's submit, which never fires in a sandboxed frame.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.isComposing) field.onEnter?.();
  };
  const control =
    rows > 1
      ? html`<textarea
          rows=${rows}
          .value=${live(value)}
          ?readonly=${readonly}
          placeholder=${placeholder ?? nothing}
          aria-invalid=${isMistake(fault)}
          spellcheck=${prose}
          autocapitalize=${prose ? 'sentences' : 'off'}
          @input=${onInput}
        ></textarea>`
      : html`<input
          .value=${live(value)}
          ?readonly=${readonly}
          placeholder=${placeholder ?? nothing}
          inputmode=${field.inputMode ?? nothing}
          aria-invalid=${isMistake(fault)}
          spellcheck=${prose}
          autocapitalize=${prose ? 'sentences' : 'off'}
          autocomplete="off"
          @input=${onInput}
          @keydown=${onKey}
        />`;
  return html`<div class=${classMap({ field: true, notation: !prose })}>
    <label><span class="label">${label}</span>${control}</label>${faultNote(fault, value)}
  </div>`;
}

/** Values with their labels, and a label's language if it is not the reader's. */
export type Choices<Value> = readonly (readonly [value: Value, text: string, language?: string])[];

function buttonGroup<Value>(
  [group, button]: [string, string],
  label: string,
  choices: Choices<Value>,
  current: Value | undefined,
  onChoose: (value: Value) => void,
): TemplateResult {
  return html`<div class=${group} role="group" aria-label=${label}>
    ${choices.map(
      ([value, text]) =>
        html`<button class=${button} aria-pressed=${value === current} @click=${() => onChoose(value)}>
          ${text}
        </button>`,
    )}
  </div>`;
}

/** A few buttons, of which one is pressed. To press that one again does nothing. */
export function choice<Value>(
  label: string,
  choices: Choices<Value>,
  current: Value,
  onChoose: (value: Value) => void,
): TemplateResult {
  return buttonGroup(['choice', ''], label, choices, current, (value) => {
    if (value !== current) onChoose(value);
  });
}

/** Quiet buttons that each load an example. */
export function examples<Value>(
  choices: Choices<Value>,
  current: Value | undefined,
  onChoose: (value: Value) => void,
  label = say('Examples'),
): TemplateResult {
  return buttonGroup(['chips', 'chip'], label, choices, current, onChoose);
}

/** `groups` follow the plain choices, each under its title. */
export function select<Value extends string>(
  label: string,
  choices: Choices<Value>,
  current: Value,
  onChoose: (value: Value) => void,
  groups: readonly (readonly [string, Choices<Value>])[] = [],
): TemplateResult {
  const option = ([value, text, language]: Choices<Value>[number]): TemplateResult =>
    html`<option
      value=${value}
      lang=${language ?? nothing}
      translate=${language ? 'no' : nothing}
      .selected=${live(value === current)}
    >
      ${text}
    </option>`;
  return html`<div class="field">
    <label>
      <span class="label">${label}</span>
      <select @change=${(event: Event) => onChoose((event.target as HTMLSelectElement).value as Value)}>
        ${choices.map(option)}
        ${groups.map(([title, members]) => html`<optgroup label=${title}>${members.map(option)}</optgroup>`)}
      </select>
    </label>
  </div>`;
}

export function tick(label: string, checked: boolean, onToggle: (checked: boolean) => void): TemplateResult {
  return html`<label class="tick">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => onToggle((event.target as HTMLInputElement).checked)}
    />${label}
  </label>`;
}
