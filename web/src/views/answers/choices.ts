/** A button for each possible answer. A press only chooses. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../../engine/calls/controls';
import { say } from '../../text/say';
import { voiced } from '../question-text';
import { told } from '../sentences';
import { NONE, type AnswerField } from './field';

const chosenIn = (value: string): string[] => value.split(/,\s*/).filter(Boolean);

/** Whether the buttons can show this answer, as they cannot one that was typed in words. */
export const isChosen = (value: string, choices: Choice[], several = false): boolean =>
  (several && value === NONE) ||
  ((several || !value.includes(',')) &&
    chosenIn(value).every((part) => choices.some(({ send }) => send === part)));

/** The teacher's `own` options have their letters, by which feedback and keys name them. */
export function choiceButtons(
  field: AnswerField,
  choices: Choice[],
  { several = false, own }: { several?: boolean; own: boolean },
): TemplateResult {
  const chosen = chosenIn(field.value);
  const toggled = (send: string): string =>
    choices
      .map((choice) => choice.send)
      .filter((each) => chosen.includes(each) !== (each === send))
      .join(', ');
  const button = (send: string, next: string, label: unknown): TemplateResult =>
    html`<button
      aria-pressed=${chosen.includes(send)}
      ?disabled=${field.readonly}
      @click=${() => field.onInput(next)}
    >
      <span class="box" aria-hidden="true"></span>${label}
    </button>`;
  const option = ({ send, said }: Choice): TemplateResult => {
    const label = own
      ? html`<b translate="no">${send}</b> <span>${voiced(said.label)}</span>`
      : html`<span>${told(said.label)}</span>`;
    return button(send, several ? toggled(send) : send, label);
  };
  return html`<div
    class="options ${several ? 'several' : ''}"
    role="group"
    aria-label=${several ? say('Choose all that are right') : say('Choose one')}
  >
    ${choices.map(option)}
    ${several ? button(NONE, field.value === NONE ? '' : NONE, say('None of these')) : nothing}
  </div>`;
}
