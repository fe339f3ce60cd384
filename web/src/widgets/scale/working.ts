/** The working of one heap: its moves, the set of their values, and the mex. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { HeapMove, HeapOptions, Period, Run } from '../../engine/calls/heaps';
import { count, numbers, plural } from '../../views/numbers';
import { OUTCOME_WORDS, outcomeBadge } from '../../views/outcome';
import type { Letter } from '../../views/scale-rows';

const MOST_RUNS = 24;

export const workingStyles = css`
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
  .headline strong {
    color: var(--accent);
  }
`;

export interface Working extends HeapOptions {
  heap: number;
  /** Under misère play: the outcome, if it is within the limit, and the moves that win. */
  misere?: { outcome?: Letter; wins: string[] };
}

export const letterOf = (value: number): Letter => (value === 0 ? 'P' : 'N');

/** "heap 5", "heaps 2 and 4" or "nothing". */
export function leftOver({ parts }: HeapMove): string {
  if (parts.length === 0) return 'nothing';
  return `${parts.length > 1 ? 'heaps' : 'heap'} ${parts.join(', ').replace(/, (?=\d+$)/, ' and ')}`;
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

function moveList({ moves, count: all }: Working, result: (move: HeapMove) => string): unknown {
  if (all === 0) return html`<p>There is no move from this heap.</p>`;
  const item = (move: HeapMove): TemplateResult =>
    html`<li>${move.taken ? `take ${move.taken}` : 'split'} → ${leftOver(move)}: <b>${result(move)}</b></li>`;
  return html`<ul class="options small" aria-label="Moves">
    ${moves.map(item)}
    ${all > moves.length ? html`<li class="muted">and ${count(all - moves.length)} more</li>` : nothing}
  </ul>`;
}

const verdict = (outcome: Letter): TemplateResult =>
  html`<span class="row">${outcomeBadge(outcome)} ${OUTCOME_WORDS[outcome]}</span>`;

export function valueWorking(working: Working, revealed: boolean): TemplateResult {
  const { heap, reached, mex } = working;
  return html`<div class="row">
      <p class="headline math">
        G(${heap}) = mex <span class="set">${setText(reached)}</span> =
        <strong>${revealed ? mex : '?'}</strong>
      </p>
      ${revealed ? verdict(letterOf(mex)) : nothing}
    </div>
    ${moveList(working, worth)}`;
}

function outcomeHeadline(heap: number, outcome?: Letter): TemplateResult {
  return html`<div class="row">
    <p class="headline">Heap ${heap} is <strong>${outcome ?? '?'}</strong></p>
    ${outcome ? html`<span>${OUTCOME_WORDS[outcome]}</span>` : nothing}
  </div>`;
}

export function outcomeReason({ count: all, mex, misere }: Working): string {
  if (all === 0) {
    return misere
      ? 'There is no move: the other player made the last one, and so has lost.'
      : 'A player who cannot move loses.';
  }
  if ((misere?.outcome ?? letterOf(mex)) === 'P') return 'Every move leads to an N-position.';
  return `There is a move to a P-position${misere ? `: ${misere.wins.slice(0, 4).join(' or ')}` : ''}.`;
}

export function outcomeWorking(working: Working, revealed: boolean): TemplateResult {
  const { heap, mex, misere, moves } = working;
  if (misere && !misere.outcome) {
    return html`<p>Heap ${count(heap)} is past the limit of the misère search for this rule.</p>`;
  }
  const splits = !misere && moves.some(({ parts }) => parts.length > 1);
  return html`${outcomeHeadline(heap, revealed ? (misere?.outcome ?? letterOf(mex)) : undefined)}
  ${misere ? nothing : moveList(working, ({ value }) => letterOf(value))}
  ${revealed ? html`<p>${outcomeReason(working)}</p>` : nothing}
  ${splits ? html`<p class="muted small">N beside N may be P or N: only the values can tell.</p>` : nothing}`;
}

export function periodSentence(found: Period): unknown {
  const { status, kind, period = 0, preperiod = 0, saltus = 0, searched } = found;
  if (status === 'none') return html`No period shows in the first ${plural(searched, 'heap')}.`;
  const rise = { periodic: '', arithmetic: `, rising by ${saltus}`, sapp: `, some rising by ${saltus}` };
  const claim = `the values repeat with period ${period} from heap ${preperiod}${rise[kind ?? 'periodic']}`;
  return status === 'proved'
    ? html`<strong>Proved:</strong> ${claim}.`
    : html`<strong>Not proved:</strong> in the first ${plural(searched, 'heap')} ${claim}.`;
}
