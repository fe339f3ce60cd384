/** Edits a heap rule, by typing, by example or with tick boxes, and says it in words. */
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Rule, Take } from '../../engine/calls/heaps';
import type { Fault } from '../../engine/error';
import { sharedEngine } from '../../engine/global';
import { say } from '../../text/say';
import { examples, textField, type Choices } from '../../views/controls';
import { told } from '../../views/sentences';
import { sharedStyles } from '../../views/shared.styles';
import { faultNote } from '../../views/fault';
import { Localised } from './localised';

const LEAVES = ['nothing', 'one', 'two', 'three'] as const;
const FEWEST_ROWS = 4;

const unticked = (take: number): Take => ({ take, nothing: false, one: false, two: false, three: false });

const leavesName = (heaps: number): string =>
  say('{heaps, plural, =0 {nothing} =1 {one heap} =2 {two heaps} other {three heaps}}', { heaps });

/** Sends `rule-input`, whose detail is the new text. */
@customElement('grundy-rule-editor')
export class RuleEditor extends Localised {
  static override styles = [
    sharedStyles,
    css`
      .stack {
        gap: 0.5em;
      }
      .row.fields > .field {
        flex: 1 1 10em;
      }
      .presets {
        flex: 3 1 18em;
        align-self: flex-end;
      }
      .about {
        justify-content: space-between;
        row-gap: 0;
      }
      details[open] {
        flex-basis: 100%;
      }
      .boxes :is(th, td) {
        padding: 0 0.4em;
        text-align: center;
      }
      .boxes .tick {
        justify-content: center;
        width: 100%;
      }
      summary {
        color: var(--muted);
        font-size: 0.875em;
      }
    `,
  ];

  @property() text = '';
  /** The last rule that could be read. */
  @property({ attribute: false }) rule?: Rule;
  @property({ attribute: false }) fault?: Fault;
  @property({ attribute: false }) examples: Choices<string> = [];
  @property({ type: Boolean }) readonly = false;
  /** The reader's ticks, until the rule that they make arrives. */
  @state() private ticks?: Take[];
  @state() private ticksFault?: Fault;
  @state() private building = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('rule')) this.ticks = this.ticksFault = undefined;
  }

  protected override render(): TemplateResult {
    const { rule, text, fault } = this;
    const words = rule
      ? html`<p ?inert=${fault !== undefined}>
          ${this.readonly || rule.title ? html`<strong>${rule.said.title ? told(rule.said.title) : rule.text}.</strong>` : nothing}
          ${told(rule.said.words)}
        </p>`
      : nothing;
    if (this.readonly) return html`${faultNote(fault, text)}${words}`;
    const onToggle = (event: Event): void => {
      this.building = (event.target as HTMLDetailsElement).open;
    };
    return html`<div class="stack">
      <div class="row fields">
        ${textField({ label: say('Rule'), value: text, onInput: this.send, fault })}
        <div class="presets">${examples(this.examples, text, this.send)}</div>
      </div>
      <div class="row about">
        ${words}
        <details class="no-print" @toggle=${onToggle}>
          <summary>${say('Build a rule with tick boxes')}</summary>
          ${this.building ? this.builder() : nothing}
        </details>
      </div>
    </div>`;
  }

  private readonly send = (text: string): void => {
    this.dispatchEvent(new CustomEvent('rule-input', { detail: text }));
  };

  private builder(): TemplateResult {
    const boxes = this.ticks ?? this.rule?.boxes ?? [];
    const last = Math.max(
      0,
      ...boxes.filter((row) => LEAVES.some((key) => row[key])).map(({ take }) => take),
    );
    const rows = Array.from(
      { length: Math.max(FEWEST_ROWS, last + 2) },
      (_, take) => boxes.find((row) => row.take === take) ?? unticked(take),
    );
    const box = (row: Take, key: (typeof LEAVES)[number], heaps: number): TemplateResult => {
      // Taking nothing is a move only if it splits the heap.
      if (row.take === 0 && (key === 'nothing' || key === 'one')) return html`<td></td>`;
      const ticked = rows.map((other) => (other === row ? { ...row, [key]: !row[key] } : other));
      return html`<td>
        <label class="tick">
          <input
            type="checkbox"
            aria-label=${say('Take {take}, may leave {heaps}', { take: row.take, heaps: leavesName(heaps) })}
            .checked=${live(row[key])}
            @change=${() => this.build(ticked)}
          />
        </label>
      </td>`;
    };
    const foreign = !this.ticks && this.rule && !this.rule.boxes;
    return html`<div class="stack">
      ${foreign ? html`<p class="muted small">${say('This rule does not fit the boxes. A tick starts a new rule.')}</p>` : nothing}
      <div>
        <table class="data boxes">
          <thead>
            <tr>
              <th scope="col">${say('May leave')}</th>
              ${LEAVES.map((_, heaps) => html`<th scope="col">${leavesName(heaps)}</th>`)}
            </tr>
          </thead>
          ${rows.map(
            (row) =>
              html`<tr>
                <th scope="row">${say('Take\u00a0{take}', { take: row.take })}</th>
                ${LEAVES.map((key, heaps) => box(row, key, heaps))}
              </tr>`,
          )}
        </table>
      </div>
      ${faultNote(this.ticksFault)}
    </div>`;
  }

  private async build(boxes: Take[]): Promise<void> {
    this.ticks = boxes;
    this.ticksFault = undefined;
    try {
      const { text } = await sharedEngine().call('rule', { boxes });
      if (this.ticks === boxes) this.send(text);
    } catch (error) {
      if (this.ticks === boxes) this.ticksFault = error as Fault;
    }
  }
}
