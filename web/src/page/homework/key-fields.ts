/** The fields in which a teacher gives the answer to a question of their own. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SheetQuestion } from '../../state/homework/sheet';
import { say } from '../../text/say';
import { choice } from '../../views/controls';

type Setter = (changes: Partial<SheetQuestion>) => void;

const optionsOf = (text = ''): string[] => text.split('\n').flatMap((line) => line.trim() || []);
const letterOf = (index: number): string => (10 + index).toString(36).toUpperCase();

/** The indexes of the right options. Undefined where the key is more than their letters. */
function ticked({ key = '' }: SheetQuestion): number[] | undefined {
  if (/^\s*none\s*$/i.test(key)) return [];
  const letters = key.split(/[\s,]+/).filter(Boolean);
  return letters.every((each) => /^[a-z]$/i.test(each))
    ? letters.map((each) => parseInt(each, 36) - 10)
    : undefined;
}

const keyOf = ({ ask }: SheetQuestion, indexes: number[]): string =>
  [...indexes]
    .sort((a, b) => a - b)
    .map(letterOf)
    .join(', ') || (ask === 'choices' ? 'none' : '');

/** A tick stays with its option when lines are added, removed or moved, and in its place while one is retyped. */
export function withOptions(question: SheetQuestion, options: string): Partial<SheetQuestion> {
  const [before, after] = [optionsOf(question.options), optionsOf(options)];
  const followed = ticked(question)?.flatMap((index) => {
    const text = before[index] ?? '';
    if (after[index] === text) return index;
    if (after.includes(text)) return after.indexOf(text);
    return before.length === after.length ? index : [];
  });
  return { options, ...(followed && { key: keyOf(question, followed) }) };
}

/** Buttons for the key, unless it depends on the slots. */
export function keyPicker(question: SheetQuestion, set: Setter): TemplateResult | undefined {
  const { ask, key = '' } = question;
  if (ask === 'true-false') {
    if (!/^(?:true|false|)$/.test(key)) return undefined;
    const answers = [
      ['true', say('True')],
      ['false', say('False')],
    ] as const;
    return html`<div class="row">
      <span class="label">${say('The right answer')}</span>
      ${choice<string>(say('The right answer'), answers, key, (chosen) => set({ key: chosen }))}
    </div>`;
  }
  const right = ask === 'choice' || ask === 'choices' ? ticked(question) : undefined;
  if (!right) return undefined;
  const toggle = (index: number): void => {
    const others = ask === 'choice' ? [] : right.filter((each) => each !== index);
    set({ key: keyOf(question, ask === 'choices' && right.includes(index) ? others : [...others, index]) });
  };
  return html`<fieldset class="right-options">
    <legend class="label">${ask === 'choice' ? say('The right answer') : say('The right answers')}</legend>
    ${optionsOf(question.options).map(
      (text, index) =>
        html`<label class="tick">
          <input
            type=${ask === 'choice' ? 'radio' : 'checkbox'}
            name=${ask === 'choice' ? 'key' : nothing}
            .checked=${live(right.includes(index))}
            @change=${() => toggle(index)}
          /><span data-content><strong>${letterOf(index)}</strong> ${text}</span>
        </label>`,
    )}
  </fieldset>`;
}
