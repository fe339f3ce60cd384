/** A genus, and its working: the options' genera in columns, with the mex of each column beneath. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Genus, GenusLine, GenusRow, GenusWorking } from '../engine/calls/genus';
import { byName } from '../text/game-names';
import { say } from '../text/say';
import { outcomeBadge, outcomeWords } from './outcome';
import { rich, told } from './sentences';
import { typeset } from './typeset';

export const genusStyles = css`
  .genus {
    white-space: nowrap;
  }
  .genus sup {
    font-size: 0.68em;
    line-height: 0;
  }
  .species {
    padding: 0 0.5em;
    border: 1px solid var(--line);
    border-radius: 1em;
    font-size: 0.85em;
  }
  .species.wild {
    border: 0.1em dashed var(--right);
    background: var(--right-soft);
    color: var(--right);
    font-weight: 650;
  }
  .genus-headline {
    font-size: 1.4em;
  }
  .genus-working {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 0.6em 2em;
  }
  .genus-working > .scroll {
    max-width: 100%;
  }
  .genus-working > .stack {
    flex: 1 1 16em;
    max-width: 36em;
  }
  .genera {
    border-collapse: collapse;
    text-align: center;
    white-space: nowrap;
  }
  .genera :is(td, th) {
    padding: 0.12em 0.4em;
    font-weight: 400;
  }
  .genera [scope='row'] {
    padding-left: 0;
    text-align: left;
  }
  .genera thead,
  .genera .carries {
    color: var(--muted);
    font-size: 0.8em;
  }
  .genera .normal {
    border-right: 1px solid var(--edge);
  }
  .genera tfoot {
    border-top: 0.12em solid var(--ink);
  }
  .genera tfoot :is(td, th) {
    color: var(--accent);
    font-weight: 700;
  }
`;

/** What stands before and after the caret of `3^1431` or `8^{8,10}`. */
export function partsOfSymbol(symbol: string): [grundy: string, exponents: string] {
  const [grundy = '', exponents = ''] = symbol.replace(/[{}]/g, '').split('^');
  return [grundy, exponents];
}

/** `3^1431` with its exponents raised. */
export function genusSymbol({ symbol }: Pick<Genus, 'symbol'>): TemplateResult {
  const [grundy, written] = partsOfSymbol(symbol);
  const exponents = written.split(written.includes(',') ? ',' : '').join(', ');
  const label = say('{grundy} with the exponents {exponents}', { grundy, exponents });
  return html`<span class="genus" role="math" aria-label=${label}>${grundy}<sup>${written}</sup></span>`;
}

const species = ({ tame }: Genus): TemplateResult =>
  html`<span class="species ${tame ? '' : 'wild'}">${tame ? say('tame') : say('wild')}</span>`;

const positionOf = ({ position }: GenusLine): TemplateResult =>
  html`<span translate="no">${typeset(byName(position))}</span>`;

const columnsOf = ({ grundy, exponents }: Genus): TemplateResult =>
  html`<td class="normal">${grundy}</td>
    ${exponents.map((exponent) => html`<td>${exponent}</td>`)}`;

function optionTable(working: GenusWorking): TemplateResult {
  const added = (twos: number): string => (twos === 0 ? say('Misère') : `+${twos > 1 ? `${twos}·` : ''}∗2`);
  return html`<div class="scroll" tabindex="0">
    <table class="genera" aria-label=${say('The genera of the options')}>
      <thead>
        <tr>
          <th scope="row">${say('Option')}</th>
          <th scope="col" class="normal">${say('Normal')}</th>
          ${working.exponents.map((_, twos) => html`<th scope="col">${added(twos)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${working.options.map(
          (option) =>
            html`<tr>
              <th scope="row">${positionOf(option)} ${option.tame ? nothing : species(option)}</th>
              ${columnsOf(option)}
            </tr>`,
        )}
        <tr class="carries">
          <th scope="row">${say('A move in a ∗2')}</th>
          <td class="normal"></td>
          <td></td>
          ${working.carries.map((pair) => html`<td>${pair.join(', ')}</td>`)}
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${say('mex')}</th>
          ${columnsOf(working)}
        </tr>
      </tfoot>
    </table>
  </div>`;
}

const partTable = ({ parts }: GenusWorking): TemplateResult =>
  html`<div class="scroll" tabindex="0">
    <table class="genera" aria-label=${say('The genera of the parts')}>
      ${parts.map(
        (part) =>
          html`<tr>
            <th scope="row">${positionOf(part)}</th>
            <td>${genusSymbol(part)}</td>
            <td>${species(part)}</td>
          </tr>`,
      )}
    </table>
  </div>`;

export function genusWorking(working: GenusWorking): TemplateResult {
  const { options, parts, outcome, said } = working;
  return html`<div class="row">
      <p class="genus-headline effect">${rich('Genus <b>{genus}</b>', { genus: genusSymbol(working) })}</p>
      ${species(working)}
      <span>${outcomeBadge(outcome)} ${say('misère: {outcome}', { outcome: outcomeWords(outcome) })}</span>
    </div>
    <div class="genus-working">
      ${options.length > 0 ? optionTable(working) : parts.length > 0 ? partTable(working) : nothing}
      <div class="stack">
        <p>${told(said.verdict)}</p>
        <p class="small muted">${told(said.method)}</p>
        <p class="small muted">
          ${say('The exponents are the misère Grundy values with 0, 1, 2, … heaps of 2 added, and the last two repeat. The player to move loses just when the first is 0.')}
        </p>
      </div>
    </div>`;
}

/** Where a row of heaps first goes wild. */
export function wildSentence({ alwaysTame, firstWild, searched }: GenusRow): TemplateResult {
  if (alwaysTame) return rich('<b>Proved:</b> every heap is tame, as in Nim and every subtraction game.');
  return firstWild === undefined
    ? rich('The heaps up to {last, number} are all tame.', { last: Math.max(0, searched - 1) })
    : rich('<b>The first wild heap is {heap}:</b> from there on, Nim’s misère rule can fail.', {
        heap: firstWild,
      });
}
