/** An error message, with the place at fault marked in the user's own text. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Fault, Span } from '../engine/error';
import { reasonOf } from '../text/message';

const CONTEXT = 40;

function excerpt(text: string, { start, end }: Span): TemplateResult {
  const before = text.slice(0, start).split('\n').pop() ?? '';
  const after = text.slice(end).split('\n', 1)[0] ?? '';
  const cut = (part: string): string => (part.length > CONTEXT ? `${part.slice(0, CONTEXT)}…` : part);
  const lead = before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before;
  return html`<code>${lead}<mark>${cut(text.slice(start, end)) || ' '}</mark>${cut(after)}</code>`;
}

/** To cancel is no mistake, and the widget's frame reports it. */
export const isMistake = (fault?: Fault): fault is Fault => fault !== undefined && fault.code !== 'cancelled';

export function faultNote(fault: Fault | undefined, text = ''): TemplateResult | typeof nothing {
  if (!isMistake(fault)) return nothing;
  return html`<div class="note bad fault" role="alert">
    ${reasonOf(fault)}${fault.span && text ? excerpt(text, fault.span) : nothing}
  </div>`;
}
