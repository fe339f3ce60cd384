/** The working of an operation, such as cooling or the atomic weight, a step at a time. */
import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { OperationWorking } from '../../engine/calls/theory';
import type { OperationStep } from '../../engine/calls/values';
import { say } from '../../text/say';
import { numbers } from '../numbers';
import { pager, stepReached, type Paging } from '../pager';
import { told } from '../sentences';
import { spoken } from '../typeset';
import { boxed } from './words';

const MOST_FITTING = 9;

export type Stepping = Omit<Paging, 'steps'>;

export interface Step {
  title: string;
  /** What a screen reader is told when the step is reached. */
  words: string;
  body: unknown;
}

/** The integers that fit between the options, with the one that the remote star picks. */
function fitting([least, greatest]: [string, string], chosen: string): TemplateResult {
  const count = Number(BigInt(greatest) - BigInt(least)) + 1;
  const all =
    count <= MOST_FITTING
      ? numbers(0, count).map((offset) => String(BigInt(least) + BigInt(offset)))
      : [least, '…', ...(chosen === least || chosen === greatest ? [] : [chosen, '…']), greatest];
  return html`<p class="fitting" aria-hidden="true">
    ${all.map((each) => html`<span class=${each === chosen ? 'chosen' : ''}>${boxed(each)}</span>`)}
  </p>`;
}

/** A step that changes under a dragging finger is no `effect`, because the page must not scroll to it. */
export function stepBody(step: OperationStep, isEffect = true): TemplateResult {
  const { subject, forms, value, isEquation } = step;
  const result = html`<strong class="answer">${boxed(value)}</strong>`;
  const chain = (sides: unknown[]): TemplateResult =>
    html`<p class="form ${isEffect ? 'effect' : ''}">${join(sides, ' = ')}</p>`;
  const reasons = step.said.reasons.map((reason) => html`<p>${told(reason)}</p>`);
  if (isEquation) return html`${chain([boxed(subject), ...forms.map(boxed), result])} ${reasons}`;
  return html`${chain(forms.map(boxed))} ${reasons} ${step.fitting ? fitting(step.fitting, value) : nothing}
  ${chain([boxed(subject), result])}`;
}

export const stepWords = ({ subject, value }: OperationStep): string =>
  spoken(`${subject} = ${value}`.slice(0, 200));

/** `picture` is given the number of the last step that is shown. */
export function pagedSteps(
  steps: Step[],
  asked: Stepping,
  picture?: (at: number) => unknown,
): TemplateResult {
  const paging = { ...asked, steps: steps.map(({ words }) => words) };
  const at = stepReached(paging);
  const panel = ({ title, body }: Step, index: number): unknown =>
    asked.step === 'all' || index + 1 === at
      ? html`<div class="panel stack line">
          <p class="label">${steps.length > 1 ? `${index + 1}. ` : ''}${title}</p>
          ${body}
        </div>`
      : nothing;
  return html`${pager(paging)}
    <div class="beside">
      ${picture?.(at)}
      <div class="stack grow">${steps.map(panel)}</div>
    </div>`;
}

export function operationSteps({ steps, said }: OperationWorking, asked: Stepping): TemplateResult {
  const paged = steps.map((step, index) => ({
    title: index + 1 === steps.length ? say('The whole game') : say('A position inside the game'),
    words: stepWords(step),
    body: stepBody(step),
  }));
  return html`<p>${told(said.rule)}</p>
    ${pagedSteps(paged, asked)}`;
}
