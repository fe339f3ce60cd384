/** A row of labelled boxes for an answer with one entry for each heap or vertex. */
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../text/say';
import { cellOrder } from './question-text';

const BLANK = '_';

export const answerCellStyles = css`
  .cells {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 0;
  }
  .cell {
    display: flex;
    flex-direction: column;
    min-width: 2.5em;
    max-width: 8em;
    margin-right: -1px;
    text-align: center;
  }
  .cell .label {
    padding: 0 0.3em;
  }
  .cells .cell input {
    width: 2.5em;
    min-width: 100%;
    height: 2.5em;
    padding: 0;
    border-radius: 0;
    text-align: center;
  }
  .cell input:focus {
    position: relative;
  }
  .cells .cell.wrong input {
    border: 0.2em solid var(--right);
    background: var(--right-soft);
  }
  .cells .cell.look input {
    border: 0.15em dashed var(--mark);
    background: var(--mark-soft);
  }
`;

export interface AnswerCells {
  of: 'heaps' | 'vertices';
  labels: string[];
  /** The entries in the order of `labels`, joined by spaces. */
  value: string;
  numeric: boolean;
  readonly: boolean;
  wrong?: number;
  lookAt?: number[];
  onInput: (value: string) => void;
  onEnter: () => void;
}

export function answerCells(cells: AnswerCells): TemplateResult {
  const typed = cells.value.split(' ');
  const order = cellOrder(cells.labels);
  const entries = cells.labels.map((_, index) => (typed[index] === BLANK ? '' : (typed[index] ?? '')));
  const focus = (from: Element, place: number): void => {
    const input = from.closest('.cells')?.querySelectorAll('input')[place];
    input?.focus();
    input?.select();
  };
  // A space or comma moves on, so a whole row can be typed or pasted in one go.
  const onInput = (event: Event, place: number): void => {
    const input = event.target as HTMLInputElement;
    const parts = input.value.trimStart().split(/[\s,;]+/);
    order.slice(place, place + parts.length).forEach((index, offset) => {
      if (parts[offset] || offset === 0) entries[index] = parts[offset] ?? '';
    });
    cells.onInput(entries.some(Boolean) ? entries.map((entry) => entry || BLANK).join(' ') : '');
    if (parts.length > 1) focus(input, Math.min(place + parts.length, entries.length) - 1);
  };
  const onKey = (event: KeyboardEvent, place: number): void => {
    const input = event.target as HTMLInputElement;
    const back =
      (event.key === 'ArrowLeft' && !input.selectionStart) || (event.key === 'Backspace' && !input.value);
    const on =
      (event.key === 'ArrowRight' && input.selectionEnd === input.value.length) ||
      (event.key === ' ' && input.value);
    // A phone's number pad has no space, so Enter moves on too, for as long as there is a blank.
    if (event.key === 'Enter') {
      const blank = order.findIndex((index, later) => later > place && !entries[index]);
      if (input.value && blank >= 0) focus(input, blank);
      else cells.onEnter();
    }
    if (!back && !on) return;
    event.preventDefault();
    focus(input, place + (back ? -1 : 1));
  };
  const cell = (index: number, place: number): TemplateResult => {
    const label = cells.labels[index] ?? '';
    const name =
      cells.of === 'heaps' ? say('Heap {heap}', { heap: label }) : say('Vertex {vertex}', { vertex: label });
    const look = cells.lookAt?.includes(index);
    return html`<label class="cell ${index === cells.wrong ? 'wrong' : look ? 'look' : ''}">
      <span class="label" translate="no">${label}</span>
      <input
        aria-label=${look ? say('{name}, one to look at', { name }) : name}
        aria-invalid=${index === cells.wrong}
        inputmode=${cells.numeric ? 'numeric' : 'text'}
        autocomplete="off"
        spellcheck="false"
        ?readonly=${cells.readonly}
        .value=${live(entries[index] ?? '')}
        @input=${(event: Event) => onInput(event, place)}
        @keydown=${(event: KeyboardEvent) => onKey(event, place)}
      />
    </label>`;
  };
  return html`<div class="cells" role="group" aria-label=${say('Your answer')}>${order.map(cell)}</div>`;
}
