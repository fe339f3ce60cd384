/** The working of a nim-product: a table of the products of powers of 2, how the hard ones go, and their sum. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Multiplication, NimProduct, PartialProduct } from '../engine/calls/nimbers';
import { say } from '../text/say';
import { binarySum, binarySumStyles, star } from './binary-sum';

export const nimProductStyles = [
  binarySumStyles,
  css`
    .multiplication {
      display: flex;
      flex-wrap: wrap;
      gap: 0.7em 2.5em;
    }
    .multiplication > .stack {
      max-width: min(100%, 30em);
    }
    .partials {
      border-collapse: collapse;
      text-align: center;
    }
    .partials :is(td, th) {
      min-width: 2.2em;
      padding: 0.15em 0.4em;
      border: 1px solid var(--line);
    }
    .partials .shares {
      background: var(--mark-soft);
      color: var(--mark);
      font-weight: 700;
    }
    .forms span {
      display: inline-block;
    }
  `,
];

function partialTable({ partials }: Multiplication): TemplateResult {
  const headings = (side: 'a' | 'b'): string[] => [...new Set(partials.map((partial) => partial[side]))];
  const cell = ({ product, shares }: PartialProduct): unknown =>
    html`<td class=${shares ? 'shares' : ''}>${product}</td>`;
  return html`<div class="scroll" tabindex="0">
    <table class="partials" aria-label=${say('The products of the powers of 2')}>
      <tr>
        <td>⊗</td>
        ${headings('b').map((power) => html`<th scope="col">${power}</th>`)}
      </tr>
      ${headings('a').map(
        (power) =>
          html`<tr>
            <th scope="row">${power}</th>
            ${partials.filter(({ a }) => a === power).map(cell)}
          </tr>`,
      )}
    </table>
  </div>`;
}

const formsOf = ({ a, b, forms, product }: PartialProduct): TemplateResult =>
  html`<p class="math forms">
    <span>${a} ⊗ ${b}</span> ${forms.map((form) => html`<span>= ${form}</span> `)}
    <span>= <strong>${product}</strong></span>
  </p>`;

function multiplication(step: Multiplication): TemplateResult {
  const { a, b, product, partials, sum } = step;
  if (product === '0') return html`<p>${say('A product with 0 is 0.')}</p>`;
  if (partials.length === 0)
    return html`<p>${say('These factors hold too many powers of 2 for the working to be shown.')}</p>`;
  const hard = partials.filter(({ shares }) => shares);
  const total = html`<div class="stack">
    <p class="label">${say('Nim-add the products')}</p>
    ${binarySum(sum)}
  </div>`;
  return html`<div class="multiplication">
    <div class="stack">
      <p class="label">${say('Multiply each power of 2 in {a} by each in {b}', { a, b })}</p>
      ${partialTable(step)} ${hard.map(formsOf)}
    </div>
    ${partials.length > 1 ? total : nothing}
  </div>`;
}

export const productQuestion = ({ factors }: Pick<NimProduct, 'factors'>): string =>
  factors.map(star).join(' ⊗ ');

export function nimProductWorking({ steps }: NimProduct): TemplateResult {
  const heading = ({ a, b, product }: Multiplication): unknown =>
    html`<p class="math">${productQuestion({ factors: [a, b] })} = <strong>${star(product)}</strong></p>`;
  return html`${steps.map((step) => [steps.length > 1 ? heading(step) : nothing, multiplication(step)])}
    <p class="small muted">
      ${say('A power of 2 is a product of different Fermat powers (2, 4, 16, 256, …), which multiply as usual. A Fermat power times itself is 3/2 of it: 2 ⊗ 2 = 3, and 4 ⊗ 4 = 6.')}
    </p>`;
}
