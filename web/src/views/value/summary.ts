/** A game's value, who wins it and why. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome, Player } from '../../engine/calls/common';
import type { Start, ValueFacts, ValueSummary } from '../../engine/calls/values';
import { math } from '../math';
import { OUTCOME_WORDS, outcomeBadge } from '../outcome';
import { boxed, brief, nameOf, opponent, PLAYERS, who } from './words';

const AGAINST_ZERO: Record<Outcome, string> = {
  P: 'G = 0',
  N: 'G ‖ 0 (fuzzy)',
  L: 'G > 0',
  R: 'G < 0',
};

/** With no `answer`, the value is shown. */
function headline({ text, value }: ValueSummary, answer?: unknown): TemplateResult {
  const named = answer === undefined && text === value;
  const shown = answer ?? (value ? html`<strong class="answer">${boxed(value)}</strong>` : undefined);
  return html`<p class="headline">
    G = ${named ? shown : html`${boxed(text)}${shown ? html` = ${shown}` : nothing}`}
  </p>`;
}

function verdict({ outcome, value }: ValueSummary): TemplateResult {
  const missing =
    value === null ? 'Its value is too long to write out.' : 'Its value is too large to work out.';
  return html`<p class="verdict">
    ${outcomeBadge(outcome)} <strong>${AGAINST_ZERO[outcome]}:</strong> ${OUTCOME_WORDS[outcome]}.
    ${value ? nothing : missing}
  </p>`;
}

/** With no `player`, it is the same for both. */
function reason(player: Player | undefined, { wins, stuck, move }: Start, hasBoard: boolean): unknown {
  if (stuck) return 'loses, having no move.';
  if (!wins)
    return `loses: ${player ? nameOf(opponent(player)) : 'the other'} has a winning reply to every move.`;
  if (!move) return 'wins.';
  const sign = move.value === '0' ? '' : player === 'left' ? '\u00a0>\u00a00' : '\u00a0<\u00a00';
  const worth = move.value === null ? 'a won position' : html`${brief(move.value)}${sign}`;
  if (hasBoard)
    return html`wins: ${move.words}. That leaves ${move.value === null ? '' : 'the value '}${worth}.`;
  const plain = move.text === move.value || move.text.length > 40;
  return html`wins by moving to ${plain ? nothing : html`${math(move.text)} = `}${worth}.`;
}

export function starts(summary: ValueSummary): TemplateResult {
  const { left, right, hasBoard } = summary;
  const alike = JSON.stringify(left) === JSON.stringify(right);
  const line = (player?: Player): TemplateResult =>
    html`<li>${who(player)}, moving first, ${reason(player, summary[player ?? 'left'], hasBoard)}</li>`;
  return html`<ul class="starts">
    ${alike ? line() : PLAYERS.map(line)}
  </ul>`;
}

function kindInWords({ kind, mean }: ValueFacts): unknown {
  if (kind === 'tepid') return html`${brief(mean, 'A number')} plus an infinitesimal`;
  return { number: 'A number', nimber: 'A nimber', infinitesimal: 'An infinitesimal', hot: 'A hot game' }[
    kind
  ];
}

function facts(known: ValueFacts): TemplateResult {
  const hot = [
    ['Left stop', known.leftStop],
    ['Right stop', known.rightStop],
    ['Mean', known.mean],
    ['Temperature', known.temperature],
  ] as const;
  const entry = (term: string, value: unknown): TemplateResult =>
    html`<div>
      <dt class="label">${term}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="facts">
    ${entry('Kind', kindInWords(known))} ${entry('Born on day', boxed(known.birthday))}
    ${known.kind === 'hot' ? hot.map(([term, value]) => entry(term, boxed(value))) : nothing}
  </dl>`;
}

/** Positions with their values. Each is a button that opens it. */
export function valueList(
  entries: readonly { text: string; value: unknown }[],
  onOpen: (text: string) => void,
): TemplateResult {
  return html`<ul class="value-list">
    ${entries.map(
      ({ text, value }) =>
        html`<li>
          <button title="Look inside" @click=${() => onOpen(text)}>
            ${brief(text, `${text.slice(0, 60)}…`)} = ${value}
          </button>
        </li>`,
    )}
  </ul>`;
}

export interface SummaryParts {
  /** Stands in place of the answers, while they are hidden. */
  question?: unknown;
  picture?: unknown;
  hides: (part: string) => boolean;
  onOpen: (position: string) => void;
}

export function summaryView(
  game: ValueSummary,
  { question, picture, hides, onOpen }: SummaryParts,
): TemplateResult {
  const parts = game.parts.flatMap(({ text, value }) =>
    text === value ? [] : [{ text, value: brief(value, '?') }],
  );
  const answer = question
    ? html`${headline(game, '?')} ${question}`
    : html`${headline(game)} ${parts.length > 0 && !hides('parts') ? valueList(parts, onOpen) : nothing}
      ${verdict(game)}`;
  const reasons = html`<div class="stack reasons">
    ${hides('reasons') ? nothing : starts(game)}
    ${game.facts && !hides('facts') ? facts(game.facts) : nothing}
  </div>`;
  return html`<div class="row summary">
    <div class="stack">${answer}</div>
    ${picture} ${question ? nothing : reasons}
  </div>`;
}
