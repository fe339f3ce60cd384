/** Outcome classes, as every widget shows and says them. */
import { css, html, type TemplateResult } from 'lit';
import type { Outcome } from '../engine/calls/common';
import { say } from '../text/say';

/** The outcome of an impartial game. */
export type Letter = 'P' | 'N';

export const letterOf = (grundyValue: number): Letter => (grundyValue === 0 ? 'P' : 'N');

/** What an outcome means, as a label. */
export const outcomeWords = (outcome: Outcome | 'D'): string =>
  ({
    P: say('the player to move loses'),
    N: say('the player to move wins'),
    L: say('Left wins, whoever starts'),
    R: say('Right wins, whoever starts'),
    D: say('best play goes on for ever'),
  })[outcome];

export const outcomeSentence = (outcome: Outcome | 'D'): string =>
  ({
    P: say('The player to move loses.'),
    N: say('The player to move wins.'),
    L: say('Left wins, whoever starts.'),
    R: say('Right wins, whoever starts.'),
    D: say('Best play goes on for ever.'),
  })[outcome];

/** The same of a place in a graph. */
export const hereOutcome = (outcome: Letter | 'D'): string =>
  ({
    P: say('Here the player to move loses.'),
    N: say('Here the player to move wins.'),
    D: say('Here best play goes on for ever.'),
  })[outcome];

/** P is always round and teal, and N always square and plain. */
export const outcomeStyles = css`
  .outcome {
    display: inline-grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 0.1em solid var(--edge);
    border-radius: 0.2em;
    background: var(--paper);
    color: var(--ink);
    font-weight: 700;
    line-height: 1;
  }
  .outcome.P {
    border-color: var(--p);
    border-radius: 50%;
    background: var(--p-soft);
    color: var(--p);
  }
  .outcome.L {
    border-color: var(--left);
    border-radius: 50% 0.2em 0.2em 50%;
    background: var(--left-soft);
    color: var(--left);
  }
  .outcome.R {
    border-color: var(--right);
    border-radius: 0.2em 50% 50% 0.2em;
    background: var(--right-soft);
    color: var(--right);
  }
  .outcome.D {
    border-style: dashed;
    border-color: var(--mark);
    background: var(--mark-soft);
    color: var(--mark);
  }
`;

export function outcomeBadge(outcome: Outcome | 'D'): TemplateResult {
  return html`<span class="outcome ${outcome}" title=${outcomeWords(outcome)}>${outcome}</span>`;
}
