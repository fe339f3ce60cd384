/** A nim-sum worked in binary columns, and as powers of 2 that cancel in pairs. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { BinaryRow, NimSum } from '../engine/calls/nimbers';
import { say } from '../text/say';

/** Wider sums go without column headings, which would be wider than the digits. */
const MOST_HEADED_COLUMNS = 10;
/** More may scroll on a phone, and so must be reachable by keyboard. */
const FITTING_COLUMNS = 4;

export const binarySumStyles = css`
  .binary {
    border-collapse: collapse;
    text-align: center;
  }
  .binary td {
    min-width: 1.9em;
    padding: 0.1em 0.2em;
  }
  .binary.long td {
    min-width: 0;
    padding: 0.1em;
  }
  .binary th {
    padding: 0.1em 0.7em 0.1em 0;
    font-weight: 600;
    text-align: right;
    white-space: nowrap;
  }
  .binary thead th {
    padding: 0.1em 0.2em;
    color: var(--muted);
    font-size: 0.75em;
    text-align: center;
  }
  .binary tfoot {
    border-top: 0.12em solid var(--ink);
    font-weight: 700;
  }
  .binary .odd {
    background: var(--mark-soft);
  }
  .binary .zero {
    color: var(--muted);
  }
`;

/** Each row is headed by its label, or else by its value. Columns with an odd count of ones are marked. */
export function binarySum({ places, terms, total }: NimSum, labels: unknown[] = []): TemplateResult {
  const long = places.length > MOST_HEADED_COLUMNS;
  const row = ({ binary }: BinaryRow, label: unknown): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      ${Array.from(binary, (digit, column) => {
        const kind = `${digit === '0' ? 'zero' : ''} ${total.binary[column] === '1' ? 'odd' : ''}`;
        return html`<td class=${kind}>${digit}</td>`;
      })}
    </tr>`;
  const head = html`<thead>
    <tr>
      <td></td>
      ${places.map((place) => html`<th scope="col">${place}</th>`)}
    </tr>
  </thead>`;
  return html`<div class="scroll" tabindex=${places.length > FITTING_COLUMNS ? 0 : nothing}>
    <table class="binary ${long ? 'long' : ''}" aria-label=${say('The nim-sum in binary')}>
      ${long ? nothing : head}
      <tbody>
        ${terms.map((term, index) => row(term, labels[index] ?? term.value))}
      </tbody>
      <tfoot>
        ${row(total, say('nim-sum {value}', { value: total.value }))}
      </tfoot>
    </table>
  </div>`;
}

export const star = (value: string | number): string => (String(value) === '0' ? '0' : `∗${value}`);

/** ∗10 + ∗6 = ∗8 + ∗2 + ∗4 + ∗2 = ∗12, with the pair of ∗2 struck out. */
export function cancellingPowers({ terms, total }: NimSum): TemplateResult {
  const powers = terms
    .flatMap((term) => term.powers)
    .map(({ power, cancelled }) => (cancelled ? html`<s class="struck">∗${power}</s>` : `∗${power}`));
  const isSplit = terms.some((term) => term.powers.length > 1);
  const middle =
    isSplit || terms.some((term) => term.powers[0]?.cancelled) ? html`${join(powers, ' + ')} = ` : nothing;
  const given = terms.map(({ value }) => star(value)).join(' + ');
  return html`<p class="math cancelling">${given} = ${middle}<strong>${star(total.value)}</strong></p>`;
}
