/** The order of two games, read off from who wins their difference. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../engine/calls/common';
import type { ValueSummary } from '../../engine/calls/values';
import { OUTCOME_WORDS, outcomeBadge } from '../outcome';
import { starts } from './summary';
import { boxed, brief } from './words';

export interface Comparison {
  a: string;
  b: string;
  /** The position a − b, and who wins it. */
  text: string;
  outcome: Outcome;
  /** Missing where the difference is too complicated to evaluate. */
  difference?: ValueSummary;
}

const ORDERS: Record<Outcome, readonly [sign: string, words: string]> = {
  P: ['=', 'equal to'],
  N: ['‖', 'confused with'],
  L: ['>', 'greater than'],
  R: ['<', 'less than'],
};

export function comparison({ a, b, text, outcome, difference }: Comparison): TemplateResult {
  const value = difference?.value;
  const [sign, words] = ORDERS[outcome];
  const worth = value && value !== text ? html`, which is worth ${brief(value)}` : '';
  return html`<p class="form order">${boxed(a)} <strong class="answer">${sign}</strong> ${boxed(b)}</p>
    <p>
      ${outcomeBadge(outcome)} In the difference ${brief(text, 'of the two')}${worth},
      ${OUTCOME_WORDS[outcome]}. So the first game is <strong>${words}</strong> the second.
    </p>
    ${difference ? starts(difference) : nothing}`;
}
