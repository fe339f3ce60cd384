/** Why one cell has its value: its options, and their mex. And positions that can repeat. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { CellOption, TableCell } from '../../engine/calls/own-games';
import { playerName, say } from '../../text/say';
import { formula } from '../boards/words';
import { outcomeBadge, outcomeWords } from '../outcome';
import { told } from '../sentences';
import { written, type At } from './frame';

const LISTED_OPTIONS = 24;
const LONGEST_VALUE = 40;

export const cellWorkingStyles = css`
  .headline {
    font-size: 1.4em;
  }
  .headline strong {
    color: var(--accent);
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    padding: 0;
    list-style: none;
  }
  .options li {
    padding: 0.1em 0.5em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--paper);
  }
  .options b {
    color: var(--mark);
  }
  .options .P {
    border-color: var(--p);
    background: var(--p-soft);
  }
  .options .P b {
    color: var(--p);
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .verdict .outcome {
    flex: none;
  }
`;

export interface CellWorking {
  at: At;
  cell: TableCell;
  byValue: boolean;
  /** The moves are shown, but not what they are worth. */
  concealed: boolean;
}

function optionList({ cell, byValue, concealed }: CellWorking, player?: CellOption['player']): unknown {
  const mine = cell.options.filter((option) => option.player === player);
  const own = [...new Map(mine.map((option) => [option.text, option])).values()];
  if (own.length === 0) return nothing;
  // A winning move is never among those that are cut off.
  const listed = own.filter(
    ({ outcome }, index) => index < LISTED_OPTIONS || (outcome === 'P' && !concealed),
  );
  const shown = listed.slice(0, 2 * LISTED_OPTIONS);
  const item = ({ text, outcome, nimber, value }: CellOption): TemplateResult => {
    const worth = byValue ? (nimber ?? (value ? formula(value, LONGEST_VALUE) : outcome)) : outcome;
    const place = html`<span translate="no">${text}</span>`;
    return concealed ? html`<li>${place}</li>` : html`<li class=${outcome}>${place}: <b>${worth}</b></li>`;
  };
  const rest = own.length - shown.length;
  const more = cell.more ? say('and many more') : rest > 0 && say('and {rest, number} more', { rest });
  const label = player ? say('Moves for {player}', { player: playerName(player) }) : say('Moves');
  return html`<div>
    <p class="label">${label}</p>
    <ul class="options small" aria-label=${label}>
      ${shown.map(item)} ${more ? html`<li class="muted">${more}</li>` : nothing}
    </ul>
  </div>`;
}

function headline({ at, cell: { mex, value, outcome }, byValue, concealed }: CellWorking): TemplateResult {
  const answer = (shown: unknown): TemplateResult => html`<strong>${concealed ? '?' : shown}</strong>`;
  if (byValue && mex !== undefined) return html`G(${at.join(', ')}) = ${answer(mex)}`;
  if (byValue && value) return html`${written(at)} = ${answer(formula(value, LONGEST_VALUE))}`;
  return html`${written(at)}: ${answer(outcome)}`;
}

export function cellWorking(working: CellWorking): TemplateResult {
  const { cell, concealed } = working;
  const reasons = html`<p class="verdict">${outcomeBadge(cell.outcome)} ${outcomeWords(cell.outcome)}</p>
    <p class="reason">${told(cell.said.reason)}</p>`;
  return html`<p class="headline math effect">${headline(working)}</p>
    ${concealed ? nothing : reasons}
    ${([undefined, 'left', 'right'] as const).map((player) => optionList(working, player))}`;
}
