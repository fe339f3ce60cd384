/** The working beside the table, and the calculator's verdict. */
import { html, nothing, type TemplateResult } from 'lit';
import type { NimProduct, NimSum } from '../../engine/calls/nimbers';
import { say } from '../../text/say';
import { binarySum, cancellingPowers, star } from '../../views/binary-sum';
import type { Cell } from '../../views/keys';
import { outcomeBadge } from '../../views/outcome';

export function sumWorking(sum: NimSum): TemplateResult {
  return html`<p class="label">${say('Add in binary, without carrying')}</p>
    ${binarySum(sum)}
    <p class="label">${say('Or write powers of 2, and cancel pairs')}</p>
    ${cancellingPowers(sum)}`;
}

export function productWorking([a, b]: Cell, { pairs, sum }: NimProduct): TemplateResult {
  if (pairs.length === 0) return html`<p>${say('A product with 0 is 0.')}</p>`;
  const labels = pairs.map(([x, y], index) => `${x} ⊗ ${y} = ${sum.terms[index]?.value ?? ''}`);
  return html`<p class="label">
      ${say('Multiply each power of 2 in {a} by each in {b}, and nim-add', { a, b })}
    </p>
    ${binarySum(sum, labels)}
    <p class="small muted">
      ${say('A power of 2 is a product of different Fermat powers (2, 4, 16, 256, …), which multiply as usual. A Fermat power times itself is 3/2 of it: 2 ⊗ 2 = 3, and 4 ⊗ 4 = 6.')}
    </p>`;
}

export function verdict({ terms, total, outcome }: NimSum): TemplateResult {
  const moves = new Set(
    terms.flatMap(({ value, reduceTo }) =>
      reduceTo ? [say('{from} to {to}', { from: value, to: reduceTo })] : [],
    ),
  );
  const words =
    outcome === 'P'
      ? say('As Nim heaps, the player to move loses.')
      : say('As Nim heaps, the player to move wins, by reducing {moves}.', {
          moves: [...moves].reduce((first, second) => say('{first}, or {second}', { first, second })),
        });
  return html`<p class="effect">
    ${outcomeBadge(outcome)}
    ${terms.length > 1 ? say('The sum is {sum}.', { sum: star(total.value) }) : nothing} ${words}
  </p>`;
}
