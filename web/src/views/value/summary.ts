/** A game's value, who wins it and why. */
import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { Outcome, Player } from '../../engine/calls/common';
import type { Start, ValueFacts, ValueSummary } from '../../engine/calls/values';
import { abridged } from '../../text/game-names';
import { playerName, say } from '../../text/say';
import { math } from '../math';
import { outcomeBadge, outcomeWords } from '../outcome';
import { rich, told } from '../sentences';
import { boxed, brief, opponent, PLAYERS, who } from './words';

const againstZero = (outcome: Outcome): string =>
  ({ P: 'G = 0', N: say('G ‖ 0 (fuzzy)'), L: 'G > 0', R: 'G < 0' })[outcome];

/** With no `answer`, the value is shown. */
function headline({ text, value, name }: ValueSummary, answer?: unknown): TemplateResult {
  const named = answer === undefined && text === value;
  const names = [value, name].flatMap((each) => (each && (named || each !== text) ? [boxed(each)] : []));
  const shown = answer ?? (value ? html`<strong class="answer">${join(names, ' = ')}</strong>` : undefined);
  return html`<p class="headline effect">
    G = ${named ? shown : html`${boxed(text)}${shown ? html` = ${shown}` : nothing}`}
  </p>`;
}

function verdict({ outcome, value, pending }: ValueSummary): TemplateResult {
  const missing =
    value === null ? say('Its value is too long to write out.') : say('Its value is too large to work out.');
  return html`<p class="verdict">
    ${outcomeBadge(outcome)}
    ${rich('<b>{order}:</b> {meaning}.', { order: againstZero(outcome), meaning: outcomeWords(outcome) })}
    ${pending ? say('The rest is still being worked out.') : value ? nothing : missing}
  </p>`;
}

function winningStart(
  side: Player | undefined,
  move: NonNullable<Start['move']>,
  hasBoard: boolean,
): TemplateResult {
  const player = who(side);
  const sign = move.value === '0' ? '' : side === 'left' ? '\u00a0>\u00a00' : '\u00a0<\u00a00';
  const value = move.value === null ? say('a won position') : html`${brief(move.value)}${sign}`;
  if (hasBoard) {
    const words = told(move.said.words);
    return move.value === null
      ? rich('{player}, moving first, wins: {words}. That leaves a won position.', { player, words })
      : rich('{player}, moving first, wins: {words}. That leaves the value {value}.', {
          player,
          words,
          value,
        });
  }
  const plain = move.text === move.value || move.text.length > 40;
  const position = plain ? value : html`${math(move.text)} = ${value}`;
  return rich('{player}, moving first, wins by moving to {position}.', { player, position });
}

/** With no `side`, it is the same for both. */
function start(side: Player | undefined, { wins, stuck, move }: Start, hasBoard: boolean): TemplateResult {
  const player = who(side);
  if (stuck) return rich('{player}, moving first, loses, having no move.', { player });
  if (wins)
    return move ? winningStart(side, move, hasBoard) : rich('{player}, moving first, wins.', { player });
  return side
    ? rich('{player}, moving first, loses: {other} has a winning reply to every move.', {
        player,
        other: playerName(opponent(side)),
      })
    : rich('{player}, moving first, loses: the other has a winning reply to every move.', { player });
}

export function starts(summary: ValueSummary): TemplateResult {
  const { left, right, hasBoard } = summary;
  const alike = JSON.stringify(left) === JSON.stringify(right);
  const line = (player?: Player): TemplateResult =>
    html`<li>${start(player, summary[player ?? 'left'], hasBoard)}</li>`;
  return html`<ul class="starts">
    ${alike ? line() : PLAYERS.map(line)}
  </ul>`;
}

function kindInWords({ kind, mean }: ValueFacts): unknown {
  if (kind === 'tepid')
    return rich('{number} plus an infinitesimal', { number: brief(mean, say('A number')) });
  return {
    number: say('A number'),
    nimber: say('A nimber'),
    infinitesimal: say('An infinitesimal'),
    hot: say('A hot game'),
  }[kind];
}

function facts(known: ValueFacts, { atomicWeight, reduced }: ValueSummary): TemplateResult {
  const hot = [
    [say('Left stop'), known.leftStop],
    [say('Right stop'), known.rightStop],
    [say('Mean'), known.mean],
    [say('Temperature'), known.temperature],
  ] as const;
  const entry = (term: string, value: unknown): TemplateResult =>
    html`<div>
      <dt class="label">${term}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="facts">
    ${entry(say('Kind'), kindInWords(known))} ${entry(say('Born on day'), boxed(known.birthday))}
    ${known.kind === 'hot' ? hot.map(([term, value]) => entry(term, boxed(value))) : nothing}
    ${reduced ? entry(say('Reduced form'), boxed(reduced)) : nothing}
    ${atomicWeight ? entry(say('Atomic weight'), boxed(atomicWeight)) : nothing}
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
          <button title=${say('Look inside')} @click=${() => onOpen(text)}>
            ${brief(abridged(text), `${abridged(text).slice(0, 60)}…`)} = ${value}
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
    ${game.facts && !hides('facts') ? facts(game.facts, game) : nothing}
  </div>`;
  return html`<div class="row summary">
    <div class="stack">${answer}</div>
    ${picture} ${question ? nothing : reasons}
  </div>`;
}
