/** What is known of a period. Proved, observed and unknown differ in words, in colour and in border. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Period, PeriodDetails } from '../engine/calls/heaps';
import { count } from './numbers';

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

const KINDS = { periodic: 'periodic', arithmetic: 'arithmetic-periodic', sapp: 'sapp' };

/** "periodic, with period 3 and preperiod 8". */
export function pattern({ kind = 'periodic', period = 0, preperiod = 0, saltus }: Partial<Period>): string {
  const rise = saltus ? `, saltus ${count(saltus)}` : '';
  return `${KINDS[kind]}, with period ${count(period)}${rise} and preperiod ${count(preperiod)}`;
}

function formula({ kind, period = 0, preperiod = 0, saltus = 0 }: Period): string {
  const rises = `G(n) + ${count(saltus)}`;
  const next = {
    periodic: 'G(n)',
    arithmetic: rises,
    sapp: `G(n) in some columns and ${rises} in the others,`,
  };
  return `G(n + ${count(period)}) = ${next[kind ?? 'periodic']} for n ≥ ${count(preperiod)}`;
}

function outcomes({ status, period = 0, pPositions }: PeriodDetails): unknown {
  if (!pPositions) return nothing;
  const shorter = pPositions.period < period && pPositions.residues.length > 0;
  return html`<p>
    P-positions${status === 'proved' ? '' : ', if the pattern holds'}:
    <strong>${pPositions.words}</strong>.
    ${shorter ? `The outcomes repeat sooner than the values, with period ${count(pPositions.period)}.` : nothing}
  </p>`;
}

/** `unit` names what the values are numbered by. */
export function periodVerdict(found: PeriodDetails, unit = 'heap'): TemplateResult {
  const reach = `${unit}s 0 to ${count(found.searched - 1)}`;
  if (found.status === 'none') {
    return html`<div class="note stack verdict">
      <p class="claim"><strong>No period found</strong> in ${reach}.</p>
      <p>One may still begin later.</p>
    </div>`;
  }
  const proved = found.status === 'proved';
  return html`<div class="note stack verdict ${proved ? 'good' : 'warn'}">
    <p class="claim"><strong>${proved ? 'Proved:' : 'Observed, not proved:'}</strong> ${pattern(found)}.</p>
    <p>${formula(found)}${proved ? ', for ever.' : ` within ${reach}. It may break later.`}</p>
    ${outcomes(found)}
  </div>`;
}
