/** What is known of a period. Proved, observed and unknown differ in words, in colour and in border. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Period, PeriodDetails } from '../engine/calls/heaps';
import { pattern } from '../text/patterns';
import { say } from '../text/say';
import { rich, told } from './sentences';

export const periodVerdictStyles = css`
  .verdict {
    gap: 0.2em;
  }
  .verdict.warn {
    border-left-style: dashed;
  }
  .verdict .claim {
    font-size: 1.3em;
  }
`;

/** What the values are numbered by. */
export type Unit = 'heap' | 'place';

function formula({ kind, period = 0, preperiod = 0, saltus = 0 }: Period): string {
  const numbers = { period, saltus, preperiod };
  if (kind === 'arithmetic')
    return say('G(n + {period, number}) = G(n) + {saltus, number} for n ≥ {preperiod, number}', numbers);
  if (kind === 'sapp')
    return say(
      'G(n + {period, number}) = G(n) in some columns and G(n) + {saltus, number} in the others, for n ≥ {preperiod, number}',
      numbers,
    );
  return say('G(n + {period, number}) = G(n) for n ≥ {preperiod, number}', numbers);
}

function reachOf(found: Period, unit: Unit): string {
  if (found.status === 'proved') return say('{formula}, for ever.', { formula: formula(found) });
  const args = { formula: formula(found), last: found.searched - 1 };
  return unit === 'heap'
    ? say('{formula} within heaps 0 to {last, number}. It may break later.', args)
    : say('{formula} within places 0 to {last, number}. It may break later.', args);
}

function outcomes({ status, period = 0, pPositions }: PeriodDetails): unknown {
  if (!pPositions) return nothing;
  const shorter = pPositions.period < period && pPositions.residues.length > 0;
  const heaps = told(pPositions.said.words);
  return html`<p>
    ${status === 'proved' ? rich('P-positions: <b>{heaps}</b>.', { heaps }) : rich('P-positions, if the pattern holds: <b>{heaps}</b>.', { heaps })}
    ${shorter ? say('The outcomes repeat sooner than the values, with period {period, number}.', { period: pPositions.period }) : nothing}
  </p>`;
}

export function periodVerdict(found: PeriodDetails, unit: Unit = 'heap'): TemplateResult {
  if (found.status === 'none') {
    const last = found.searched - 1;
    const claim =
      unit === 'heap'
        ? rich('<b>No period found</b> in heaps 0 to {last, number}.', { last })
        : rich('<b>No period found</b> in places 0 to {last, number}.', { last });
    return html`<div class="note stack verdict">
      <p class="claim effect">${claim}</p>
      <p>${say('One may still begin later.')}</p>
    </div>`;
  }
  const proved = found.status === 'proved';
  const claim = proved
    ? rich('<b>Proved:</b> {pattern}.', { pattern: pattern(found) })
    : rich('<b>Observed, not proved:</b> {pattern}.', { pattern: pattern(found) });
  return html`<div class="note stack verdict ${proved ? 'good' : 'warn'}">
    <p class="claim effect">${claim}</p>
    <p>${reachOf(found, unit)}</p>
    ${outcomes(found)}
  </div>`;
}
