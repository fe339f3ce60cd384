/** Boxes for an answer with one entry for each heap, vertex or square of a table, and keys to fill them. */
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import type { Control } from '../../engine/calls/controls';
import { say } from '../../text/say';
import { cellOrder } from '../question-text';
import type { AnswerField } from './field';
import { deleteKey, DIGITS, keypad, nextKey, typeInto, valueKeys, type Key } from './keypad';

const BLANK = '_';

export interface Cells extends AnswerField {
  control: Extract<Control, { kind: 'cells' }>;
  ofVertices: boolean;
  /** The keys for `values` that are not those of games. */
  keys?: Key[];
  /** `value` has an entry for each, in this order, joined by spaces. */
  labels: string[];
  wrong?: number;
  lookAt?: number[];
  /** The cell that the keys fill, if the student has been to one. */
  current?: number;
  onGo: (index: number) => void;
}

export function entriesOf({ value, labels }: Cells): string[] {
  const typed = value.split(' ');
  return labels.map((_, index) => (typed[index] === BLANK ? '' : (typed[index] ?? '')));
}

/** A sheet that says W and L still sends N and P. */
export const shownAs = ({ control }: Cells, entry = ''): string =>
  control.choices?.find(({ send }) => send === entry)?.label ?? entry;

/** Each entry is given as it is shown. */
export function enter(cells: Cells, changes: [index: number, entry: string][]): void {
  const entries = entriesOf(cells);
  for (const [index, entry] of changes)
    entries[index] = cells.control.choices?.find(({ label }) => label === entry.toUpperCase())?.send ?? entry;
  cells.onInput(entries.some(Boolean) ? entries.map((entry) => entry || BLANK).join(' ') : '');
}

const orderOf = ({ control, labels }: Cells): number[] =>
  control.rows ? [...labels.keys()] : cellOrder(labels);

export function currentOf(cells: Cells): number {
  const [order, entries] = [orderOf(cells), entriesOf(cells)];
  return cells.current ?? order.find((index) => !entries[index]) ?? order[0] ?? 0;
}

/** The entries that one key makes. */
export const wholeEntries = ({ control }: Cells): Key[] =>
  control.choices?.map(({ label }) => ({ text: label })) ?? DIGITS;

function pad(cells: Cells): TemplateResult {
  const { values } = cells.control;
  const [order, current] = [orderOf(cells), currentOf(cells)];
  const step = (by: number): number => order[order.indexOf(current) + by] ?? current;
  const press = (key: Key, box: Element): void => {
    const input = box.querySelectorAll('input')[order.indexOf(current)];
    if (!input) return;
    const backs = key.action === 'delete' && !input.value && !cells.ofVertices;
    if (backs) enter(cells, [[step(-1), '']]);
    else if (key.action !== 'next') enter(cells, [[current, values ? typeInto(input, key) : key.text]]);
    // A graph is labelled from its ends, and not in the order of its names.
    const advances = key.action === 'next' || !(values ?? key.action ?? cells.ofVertices);
    const to = backs ? step(-1) : advances ? step(1) : current;
    cells.onGo(to);
    const next = box.querySelectorAll('input')[order.indexOf(to)];
    if (input.matches(':focus')) next?.focus();
    else if (to !== current) next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  return keypad(
    values ? [...(cells.keys ?? valueKeys()), nextKey()] : [...wholeEntries(cells), deleteKey()],
    press,
  );
}

function nameOf({ control: { rows, columns = [] }, ofVertices, labels }: Cells, index: number): string {
  const label = labels[index] ?? '';
  if (ofVertices) return say('Vertex {vertex}', { vertex: label });
  if (!rows) return say('Heap {heap}', { heap: label });
  const [row, column] = [rows[Math.floor(index / columns.length)], columns[index % columns.length]];
  return say('Row {row}, column {column}', { row: row ?? '', column: column ?? '' });
}

function boxes(cells: Cells): TemplateResult[] {
  const { choices, values, columns } = cells.control;
  const [order, entries, current] = [orderOf(cells), entriesOf(cells), currentOf(cells)];
  const focus = (from: Element, place: number): void => {
    const input = from.closest('.cells')?.querySelectorAll('input')[place];
    input?.focus();
    input?.select();
  };
  // A space or comma moves on, so a whole row can be typed or pasted in one go. A value may have a comma in it.
  const onInput = (event: Event, place: number): void => {
    const input = event.target as HTMLInputElement;
    const parts = input.value.trimStart().split(values ? /\s+/ : /[\s,;]+/);
    const changes = order
      .slice(place, place + parts.length)
      .map((index, offset): [number, string] => [index, parts[offset] ?? '']);
    enter(
      cells,
      changes.filter(([, entry], offset) => entry || offset === 0),
    );
    if (parts.length > 1) focus(input, Math.min(place + parts.length, entries.length) - 1);
  };
  const onKey = (event: KeyboardEvent, place: number): void => {
    const { key } = event;
    const input = event.target as HTMLInputElement;
    const back = (key === 'ArrowLeft' && !input.selectionStart) || (key === 'Backspace' && !input.value);
    const on =
      (key === 'ArrowRight' && input.selectionEnd === input.value.length) || (key === ' ' && input.value);
    const down = (columns?.length ?? 0) * (Number(key === 'ArrowDown') - Number(key === 'ArrowUp'));
    // A phone's number pad has no space, so Enter moves on too, for as long as there is a blank.
    if (key === 'Enter') {
      const blank = order.findIndex((index, later) => later > place && !entries[index]);
      if (input.value && blank >= 0) focus(input, blank);
      else cells.onEnter();
    }
    if (!back && !on && !down) return;
    event.preventDefault();
    focus(input, place + (down || (back ? -1 : 1)));
  };
  return order.map((index, place) => {
    const name = nameOf(cells, index);
    const wrong = index === cells.wrong;
    const look = !wrong && cells.lookAt?.includes(index) === true;
    const classes = { cell: true, wrong, look, current: index === current && !cells.readonly };
    return html`<label class=${classMap(classes)}>
      ${columns ? nothing : html`<span class="label" translate="no">${cells.labels[index]}</span>`}
      <input
        aria-label=${look ? say('{name}, one to look at', { name }) : name}
        aria-invalid=${wrong}
        inputmode=${(choices ?? values) ? 'none' : 'numeric'}
        autocomplete="off"
        spellcheck="false"
        ?readonly=${cells.readonly}
        .value=${live(shownAs(cells, entries[index]))}
        @focus=${() => cells.onGo(index)}
        @input=${(event: Event) => onInput(event, place)}
        @keydown=${(event: KeyboardEvent) => onKey(event, place)}
      />
    </label>`;
  });
}

function table(cells: Cells): TemplateResult {
  const { rows = [], columns = [], letters = [], values } = cells.control;
  const all = boxes(cells);
  const row = (heading: string, index: number): TemplateResult =>
    html`<tr>
      <th scope="row">${heading}</th>
      ${all.slice(index * columns.length, (index + 1) * columns.length).map((box) => html`<td>${box}</td>`)}
    </tr>`;
  return html`<div class="scroll">
    <table class="cells ${values ? 'wide' : ''}" aria-label=${say('Your answer')}>
      <tr>
        <td class="label" translate="no">${letters.join(' \\ ')}</td>
        ${columns.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${rows.map(row)}
    </table>
  </div>`;
}

/** `picture` is another view of the same cells, over which the keys stay in reach. */
export function answerCells(cells: Cells, picture?: unknown): TemplateResult {
  const row = (): TemplateResult =>
    html`<div
      class="cells ${cells.control.values ? 'wide' : ''}"
      role="group"
      aria-label=${say('Your answer')}
    >
      ${boxes(cells)}
    </div>`;
  return html`<div class="stack keyed filling">
    ${picture} ${cells.control.rows ? table(cells) : row()} ${cells.readonly ? nothing : pad(cells)}
  </div>`;
}
