/** What the panels of `<grundy-period>` are given, and the controls that they share. */
import { html, type TemplateResult } from 'lit';
import type { PeriodDetails } from '../../engine/calls/heaps';
import type { Progress } from '../../engine/protocol';
import { fault } from '../../text/say';
import { textField } from '../../views/controls';
import type { Computation, Task } from '../base/computation';
import type { Changes } from '../base/widget';

/** The search for the present rule. It has `found` once it has ended, and `progress` until then. */
export interface Search {
  rule: string;
  found?: PeriodDetails;
  /** The last heap of what was found. A call that names it may ask about all that the search reached. */
  maxHeap?: number;
  progress?: Progress;
}

export interface Desk {
  element: HTMLElement & { readonly: boolean; masked: boolean; requestUpdate(): void };
  search(): Search | undefined;
  /** As the widget's own, but it rests while another panel is shown. */
  compute<Input, Value>(inputs: () => Input | undefined, task: Task<Input, Value>): Computation<Input, Value>;
  change(changes: Changes): void;
  /** Shows the columns of this rule. */
  open(rule: string): void;
  announce(text: string): void;
  hides(part: string): boolean;
}

/** Sets a panel up, and gives the function that draws it. */
export type Panel = (desk: Desk) => () => unknown;

/** An attribute as a whole number, if it is one. */
export function wholeAttribute({ element }: Desk, name: string): number | undefined {
  const digits = element.getAttribute(name)?.replace(/[\s,]/g, '') ?? '';
  return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

/** A field for such an attribute. `usual` shows while it is not set. */
export function wholeField(desk: Desk, label: string, name: string, usual: number): TemplateResult {
  const text = desk.element.getAttribute(name);
  const unread = text && wholeAttribute(desk, name) === undefined;
  return html`<div class="short">
    ${textField({
      label,
      value: text ?? String(usual),
      inputMode: 'numeric',
      fault: unread ? { code: 'syntax', ...fault('not-a-whole-number', 'Type a whole number.') } : undefined,
      onInput: (value) => desk.change({ [name]: value }),
    })}
  </div>`;
}
