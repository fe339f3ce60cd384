/** Outcome classes, as every widget shows and says them. */
import { html, type TemplateResult } from 'lit';
import type { Outcome } from '../engine/calls/common';

export const OUTCOME_WORDS = {
  P: 'the player to move loses',
  N: 'the player to move wins',
  L: 'Left wins, whoever starts',
  R: 'Right wins, whoever starts',
  D: 'best play goes on for ever',
} as const;

export function outcomeBadge(outcome: Outcome | 'D'): TemplateResult {
  return html`<span class="outcome ${outcome}" title=${OUTCOME_WORDS[outcome]}>${outcome}</span>`;
}
