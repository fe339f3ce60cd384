/** The working beside the table, and the calculator's verdict. */
import { html, nothing, type TemplateResult } from 'lit';
import type { NimSum } from '../../engine/calls/nimbers';
import { say } from '../../text/say';
import { binarySum, cancellingPowers, star } from '../../views/binary-sum';
import { outcomeBadge } from '../../views/outcome';

export function sumWorking(sum: NimSum): TemplateResult {
  return html`<p class="label">${say('Add in binary, without carrying')}</p>
    ${binarySum(sum)}
    <p class="label">${say('Or write powers of 2, and cancel pairs')}</p>
    ${cancellingPowers(sum)}`;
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
