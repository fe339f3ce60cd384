/** The working beside the table, and the calculator's verdict. */
import { html, nothing, type TemplateResult } from 'lit';
import type { NimProduct, NimSum } from '../../engine/calls/nimbers';
import { binarySum, cancellingPowers, star } from '../../views/binary-sum';
import type { Cell } from '../../views/keys';
import { outcomeBadge } from '../../views/outcome';

export function sumWorking(sum: NimSum): TemplateResult {
  return html`<p class="label">Add in binary, without carrying</p>
    ${binarySum(sum)}
    <p class="label">Or write powers of 2, and cancel pairs</p>
    ${cancellingPowers(sum)}`;
}

export function productWorking([a, b]: Cell, { pairs, sum }: NimProduct): TemplateResult {
  if (pairs.length === 0) return html`<p>A product with 0 is 0.</p>`;
  const labels = pairs.map(([x, y], index) => `${x} ⊗ ${y} = ${sum.terms[index]?.value ?? ''}`);
  return html`<p class="label">Multiply each power of 2 in ${a} by each in ${b}, and nim-add</p>
    ${binarySum(sum, labels)}
    <p class="small muted">
      A power of 2 is a product of different Fermat powers (2, 4, 16, 256, …), which multiply as usual. A
      Fermat power times itself is 3/2 of it: 2 ⊗ 2 = 3, and 4 ⊗ 4 = 6.
    </p>`;
}

export function verdict({ terms, total, outcome }: NimSum): TemplateResult {
  const moves = new Set(
    terms.flatMap(({ value, reduceTo }) => (reduceTo ? [`${value} to ${reduceTo}`] : [])),
  );
  const words = outcome === 'P' ? 'loses' : `wins, by reducing ${[...moves].join(', or ')}`;
  return html`<p>
    ${outcomeBadge(outcome)} ${terms.length > 1 ? html`The sum is ${star(total.value)}.` : nothing} As Nim
    heaps, the player to move ${words}.
  </p>`;
}
