/** The working of one heap: its moves, and from them its value or its outcome. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { HeapMove, HeapOptions, Run } from '../engine/calls/heaps';
import { allOf, eitherOf, say } from '../text/say';
import { numbers } from './numbers';
import { letterOf, outcomeBadge, outcomeWords, type Letter } from './outcome';
import { rich } from './sentences';

export const LISTED_MOVES = 12;
const MOST_RUNS = 24;
const LONGEST_HEADLINE = 60;
const CITED_WINS = 4;

export const heapWorkingStyles = css`
  .options {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35em;
    padding: 0;
    list-style: none;
  }
  .options li {
    padding: 0.15em 0.6em;
    border-radius: var(--radius);
    background: var(--paper);
  }
  .options b,
  .set {
    color: var(--mark);
  }
  .headline {
    font-size: 1.4em;
  }
  .headline.long {
    font-size: 1em;
  }
  .headline strong {
    color: var(--accent);
  }
`;

export interface HeapWorking extends HeapOptions {
  heap: number;
  misere?: {
    /** The outcome of a single heap, as far as the search has gone. */
    outcomeAt: (heap: number) => Letter | undefined;
    /** The positions that the winning moves leave, where moves split a heap and so the row cannot tell. */
    wins?: string[];
  };
}

/** There is none past the limit of a misère search. */
export const outcomeOf = ({ heap, mex, misere }: HeapWorking): Letter | undefined =>
  misere ? misere.outcomeAt(heap) : letterOf(mex);

/** "heap 5", "heaps 2 and 4" or "nothing". A game of one's own has its own words. */
export function leftOver({ parts, text }: HeapMove): string {
  if (text !== undefined) return text;
  return say('{count, plural, =0 {nothing} one {heap {sizes}} other {heaps {sizes}}}', {
    count: parts.length,
    sizes: allOf(parts.map(String)),
  });
}

/** "3", or "2 ⊕ 1 = 3". */
export const worth = ({ values, value }: HeapMove): string =>
  values.length > 1 ? `${values.join(' ⊕ ')} = ${value}` : String(value);

export function setText(runs: Run[]): string {
  const written = runs.map(([first, last]) =>
    last - first > 7 ? `${first}, ${first + 1}, …, ${last}` : numbers(first, last - first + 1).join(', '),
  );
  return `{${written.slice(0, MOST_RUNS).join(', ') || ' '}${runs.length > MOST_RUNS ? ', …' : ''}}`;
}

function moveList({ moves, count: all }: HeapOptions, result: (move: HeapMove) => unknown): unknown {
  if (all === 0) return html`<p>${say('There is no move from this heap.')}</p>`;
  const item = (move: HeapMove): TemplateResult => {
    const [taken, left, value] = [move.taken, leftOver(move), html`<b>${result(move)}</b>`];
    if (move.text !== undefined) return html`<li>→ ${left}: ${value}</li>`;
    return html`<li>
      ${taken ? rich('take {taken} → {left}: {value}', { taken, left, value }) : rich('split → {left}: {value}', { left, value })}
    </li>`;
  };
  return html`<ul class="options small" aria-label=${say('Moves')}>
    ${moves.map(item)}
    ${all > moves.length ? html`<li class="muted">${say('and {count, number} more', { count: all - moves.length })}</li>` : nothing}
  </ul>`;
}

const verdict = (outcome: Letter): TemplateResult =>
  html`<span class="row">${outcomeBadge(outcome)} ${outcomeWords(outcome)}</span>`;

export function valueWorking(working: HeapWorking, revealed: boolean): TemplateResult {
  const { heap, reached, mex } = working;
  const set = setText(reached);
  return html`<div class="row">
      <p class="headline math effect ${set.length > LONGEST_HEADLINE ? 'long' : ''}">
        G(${heap}) = mex <span class="set">${set}</span> =&nbsp;<strong>${revealed ? mex : '?'}</strong>
      </p>
      ${revealed ? verdict(letterOf(mex)) : nothing}
    </div>
    ${moveList(working, worth)}`;
}

export function outcomeReason(working: HeapWorking): string {
  const { count: all, misere } = working;
  if (all === 0) {
    return misere
      ? say('In misère play, a player who cannot move wins.')
      : say('A player who cannot move loses.');
  }
  if (outcomeOf(working) === 'P') return say('Every move leads to an N-position.');
  const positions = eitherOf(misere?.wins?.slice(0, CITED_WINS) ?? []);
  return positions
    ? say('There is a move to a P-position: {positions}.', { positions })
    : say('There is a move to a P-position.');
}

export function outcomeWorking(working: HeapWorking, revealed: boolean): TemplateResult {
  const { heap, misere, moves } = working;
  const outcome = outcomeOf(working);
  if (!outcome)
    return html`<p>
      ${say('Heap {heap, number} is past the limit of the misère search for this rule.', { heap })}
    </p>`;
  const result = ({ parts: [left = 0], value }: HeapMove): unknown =>
    misere ? misere.outcomeAt(left) : letterOf(value);
  const splits = moves.some(({ parts }) => parts.length > 1);
  return html`<div class="row">
      <p class="headline effect">
        ${rich('Heap {heap} is <b>{outcome}</b>', { heap, outcome: revealed ? outcome : '?' })}
      </p>
      ${revealed ? html`<span>${outcomeWords(outcome)}</span>` : nothing}
    </div>
    ${misere && splits ? nothing : moveList(working, result)}
    ${revealed ? html`<p>${outcomeReason(working)}</p>` : nothing}
    ${splits && !misere ? html`<p class="muted small">${say('N beside N may be P or N: only the values can tell.')}</p>` : nothing}`;
}
