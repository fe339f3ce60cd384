/** How far long work has come, and a way to stop it and to take it up again. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../engine/protocol';
import { grouped } from '../text/format';
import { say } from '../text/say';

/** "4,000 heaps". The unit is a key, and one that is not known here is left out. */
function amount(count: number, unit: string): string {
  const amounts: Record<string, string> = {
    answers: say('{count, plural, one {# answer} other {# answers}}', { count }),
    bytes: say('{count, plural, one {# byte} other {# bytes}}', { count }),
    comparisons: say('{count, plural, one {# comparison} other {# comparisons}}', { count }),
    files: say('{count, plural, one {# file} other {# files}}', { count }),
    games: say('{count, plural, one {# game} other {# games}}', { count }),
    heaps: say('{count, plural, one {# heap} other {# heaps}}', { count }),
    moves: say('{count, plural, one {# move} other {# moves}}', { count }),
    periods: say('{count, plural, one {# period} other {# periods}}', { count }),
    positions: say('{count, plural, one {# position} other {# positions}}', { count }),
    students: say('{count, plural, one {# student} other {# students}}', { count }),
    values: say('{count, plural, one {# value} other {# values}}', { count }),
    variants: say('{count, plural, one {# variant} other {# variants}}', { count }),
    vertices: say('{count, plural, one {# vertex} other {# vertices}}', { count }),
  };
  return amounts[unit] ?? grouped(count);
}

function bar({ done, total, unit }: Progress): TemplateResult {
  const words = total
    ? say('{done, number} of {total}', { done, total: amount(total, unit) })
    : amount(done, unit);
  return html`<progress
      class="grow"
      aria-label=${say('Progress')}
      max=${total ?? 1}
      value=${total ? done : nothing}
    ></progress>
    <span>${words}</span>`;
}

/** With no `progress`, the work was cancelled. One button serves for both, and so keeps the focus. */
export function progressNote(progress: Progress | undefined, onPress: () => void): TemplateResult {
  return html`<div class="row note progress no-print">
    ${progress ? bar(progress) : html`<span class="grow" role="alert">${say('The work was cancelled.')}</span>`}
    <button @click=${onPress}>${progress ? say('Cancel') : say('Carry on')}</button>
  </div>`;
}
