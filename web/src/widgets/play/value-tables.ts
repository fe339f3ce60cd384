/** The table of values of each game in play that has one, with the present position chosen in it. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Term } from '../../engine/calls/positions';
import { say } from '../../text/say';
import type { Game } from './game';

const TABLED = ['wythoff', 'fibonacci_nim', 'cutcake', 'chomp'];
const [SMALLEST_SIDE, LARGEST_SIDE] = [16, 500];

/** A bar of Chomp may have lost a row, or may have too many for the table. */
function cellOf(term: Term | undefined): number[] | undefined {
  const [x = 0, y = 0, ...more] = term?.parts[0]?.numbers.map(Number) ?? [];
  return term && more.length === 0 && Math.max(x, y) < LARGEST_SIDE ? [x, y] : undefined;
}

export function valueTables(game: Game, open: boolean, onToggle: (open: boolean) => void): unknown {
  const { start, now, own, record } = game;
  const tabled = start.terms.filter(({ name, kind }) => TABLED.includes(kind) || own.get(name)?.hasTable);
  if (tabled.length === 0) return nothing;
  const table = (rule: string): unknown => {
    const [first, cell] = [start, now].map(({ terms }) => cellOf(terms.find(({ name }) => name === rule)));
    const widget = html`<grundy-table
      bare
      readonly
      hide="rules"
      rule=${rule}
      size=${Math.max(SMALLEST_SIDE - 1, ...(first ?? [])) + 1}
      cell=${cell?.join() ?? nothing}
      ?misere=${record.misere}
    ></grundy-table>`;
    return keyed(rule, widget);
  };
  const toggle = (event: Event): void => {
    event.preventDefault();
    onToggle(!open);
  };
  return html`<details class=${open ? '' : 'no-print'} .open=${open}>
    <summary @click=${toggle}>${say('Table of values')}</summary>
    <div class="stack">${open ? [...new Set(tabled.map(({ name }) => name))].map(table) : nothing}</div>
  </details>`;
}
