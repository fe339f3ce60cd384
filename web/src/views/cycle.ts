/** Positions that can repeat. That is usually a slip in the rules, so it is always shown. */
import { html, nothing } from 'lit';
import { byName } from '../text/game-names';
import { rich } from './sentences';

const MOST_SHOWN = 12;

export function cycleNote(cycle: readonly string[] | undefined): unknown {
  if (!cycle) return nothing;
  const steps =
    cycle.length > MOST_SHOWN ? [...cycle.slice(0, MOST_SHOWN - 2), '…', ...cycle.slice(-2)] : cycle;
  return html`<p class="note warn cycle">
    ${rich(
      '<b>Positions can repeat:</b> <code>{steps}</code>. If that is a slip, add a condition to the line.',
      {
        steps: byName(steps.join(' → ')),
      },
    )}
  </p>`;
}
