/** The order of two games, read off from who wins their difference. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../engine/calls/common';
import type { ValueSummary } from '../../engine/calls/values';
import { say } from '../../text/say';
import { outcomeBadge } from '../outcome';
import { rich } from '../sentences';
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

const SIGNS: Record<Outcome, string> = { P: '=', N: '‖', L: '>', R: '<' };

/** What the sentence calls the position a − b. */
function differenceName({ text, difference }: Comparison): unknown {
  const position = brief(text, '');
  if (!difference?.value || difference.value === text)
    return position ? rich('the difference {position}', { position }) : say('the difference of the two');
  const value = brief(difference.value);
  return position
    ? rich('the difference {position}, which is worth {value}', { position, value })
    : rich('the difference of the two, which is worth {value}', { value });
}

function conclusion(outcome: Outcome, difference: unknown): TemplateResult {
  if (outcome === 'P')
    return rich(
      'In {difference}, the player to move loses. So the first game is <b>equal to</b> the second.',
      { difference },
    );
  if (outcome === 'N')
    return rich(
      'In {difference}, the player to move wins. So the first game is <b>confused with</b> the second.',
      { difference },
    );
  if (outcome === 'L')
    return rich(
      'In {difference}, Left wins, whoever starts. So the first game is <b>greater than</b> the second.',
      { difference },
    );
  return rich(
    'In {difference}, Right wins, whoever starts. So the first game is <b>less than</b> the second.',
    { difference },
  );
}

export function comparison(found: Comparison): TemplateResult {
  const { a, b, outcome, difference } = found;
  return html`<p class="form order effect">
      ${boxed(a)} <strong class="answer">${SIGNS[outcome]}</strong> ${boxed(b)}
    </p>
    <p>${outcomeBadge(outcome)} ${conclusion(outcome, differenceName(found))}</p>
    ${difference ? starts(difference) : nothing}`;
}
