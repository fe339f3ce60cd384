/** A value or a position in running text, with stacked fractions, and words for a screen reader. */
import { css, html, type TemplateResult } from 'lit';
import { hasOwnGame } from '../text/game-names';
import { spoken, typeset } from './typeset';

/** A board in quotes, a fraction that is short enough to stack, or an arrow with its [3] to raise. */
const PIECE = /("[^"]*"|\d+\/\d+|(?:\d+\.)?[v^]\[\d+\])/;
const LONGEST_STACKED = 16;
const LONGEST_UNBROKEN = 12;

export const mathStyles = css`
  .fraction {
    display: inline-flex;
    flex-direction: column;
    margin: 0 0.1em;
    font-size: 0.78em;
    line-height: 1.1;
    text-align: center;
    vertical-align: middle;
  }
  .fraction > :last-child {
    border-top: 0.08em solid;
  }
  /* The slash is kept for copying. */
  .fraction > :nth-child(2) {
    font-size: 0;
  }
  .math sup {
    line-height: 0;
  }
  .unbroken {
    white-space: nowrap;
  }
  /* The plate that is forced behind text would cover the line. */
  @media (forced-colors: active) {
    .fraction > :last-child {
      margin-top: 0.15em;
      padding-top: 0.15em;
    }
  }
`;

function piece(text: string): unknown {
  const [, arrow, raised] = /^([\d·]*[↑↓])(\[\d+\])$/.exec(text.endsWith(']') ? typeset(text) : '') ?? [];
  if (raised) return html`${arrow}<sup>${raised}</sup>`;
  const [, above, below] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!below || text.length > LONGEST_STACKED) return typeset(text).replace(/,(?! )/g, ', ');
  return html`<span class="fraction"><span>${above}</span><span>/</span><span>${below}</span></span>`;
}

export function math(ascii: string): TemplateResult {
  return html`<span
    class="math ${ascii.length <= LONGEST_UNBROKEN ? 'unbroken' : ''}"
    role="math"
    aria-label=${spoken(ascii)}
    >${hasOwnGame(ascii) ? typeset(ascii) : ascii.split(PIECE).map(piece)}</span
  >`;
}
