/** An answer on one line, with a keypad where it needs signs; and a written answer. */
import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import { textField, type TextField } from '../controls';
import type { AnswerField } from './field';
import { keypad, typeInto, type Key } from './keypad';

export interface Line extends Partial<Pick<TextField, 'label' | 'inputMode'>> {
  keys?: Key[];
  /** What stands at the end of the field. */
  beside?: unknown;
  /** What stands between the field and the keys. It must keep its height, or the keys would move. */
  preview?: unknown;
}

export function answerBox(field: AnswerField, { keys, beside, preview, ...more }: Line): TemplateResult {
  const press = (key: Key, box: Element): void => {
    const input = box.querySelector('input');
    if (input) field.onInput(typeInto(input, key));
  };
  return html`<div class="stack keyed">
    <div class="row answer">
      <div class="grow">${textField({ label: say('Your answer'), ...field, ...more })}</div>
      ${beside}
    </div>
    ${preview} ${keys && !field.readonly ? keypad(keys, press) : nothing}
  </div>`;
}

export const writtenAnswer = (field: AnswerField): TemplateResult =>
  textField({ ...field, label: say('Your answer'), rows: 6, prose: true });
