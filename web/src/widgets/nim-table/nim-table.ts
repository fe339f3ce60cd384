/** `<grundy-nim-table>`: the nim-addition and nim-multiplication tables, and a calculator for each. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { NimTable } from '../../engine/calls/nimbers';
import { say } from '../../text/say';
import { star } from '../../views/binary-sum';
import { choice, textField, tick } from '../../views/controls';
import { cssVars } from '../../views/css-vars';
import { dimmed } from '../../views/dimmed';
import { faultNote } from '../../views/fault';
import type { Cell } from '../../views/keys';
import { mosaic, nimGridStyles, numberGrid, widestEms } from '../../views/nim-grid';
import { nimProductStyles, nimProductWorking, productQuestion } from '../../views/nim-product';
import { revealButton } from '../../views/reveal';
import { Revealing } from '../base/revealing';
import { flag, Widget } from '../base/widget';
import { sumWorking, verdict } from './working';

/** A larger table is drawn as a pattern. */
const LARGEST_WITH_NUMBERS = 64;
const LARGEST_BESIDE_WORKING = 20;

const questionOf = ([a, b]: Cell, multiply: boolean): string =>
  `${star(a)} ${multiply ? '⊗' : '+'} ${star(b)}`;

/** As the attribute `revealed` names it: `3+5`, `3x5`, or the calculator's heaps. */
const plainly = (question: string): string =>
  question.replace(/∗| (?=[+⊗])|(?<=[+⊗]) /g, '').replaceAll('⊗', 'x');

const styles = css`
  .table {
    flex: 3 1 28em;
    min-width: 0;
    max-width: calc(var(--ems) * 1em);
    container-type: inline-size;
  }
  .table.wide {
    flex-basis: 100%;
  }
  .beside > .panel {
    flex: 1 1 17em;
  }
  .size {
    width: 4.5em;
  }
  .controls {
    align-items: flex-end;
  }
  .controls .tick {
    min-height: 2.4em;
  }
  .headline {
    font-size: 1.5em;
  }
`;

@customElement('grundy-nim-table')
export class NimTableWidget extends Revealing {
  static override styles: CSSResultGroup = [Widget.styles, nimProductStyles, nimGridStyles, styles];

  @property() size: string | null = null;
  @property() operation: string | null = null;
  @property() mode: string | null = null;
  @property() cell: string | null = null;
  @property() heaps: string | null = null;
  @property() factors: string | null = null;
  @property(flag) masked = false;
  protected readonly subject = ['masked'];

  private readonly table = this.compute(
    () => (this.hides('table') ? undefined : { size: this.sizeText, multiply: this.multiplies }),
    (args, engine, options) => engine.call('nimTable', args, options),
  );

  private readonly working = this.compute(
    () => this.table.value && { cell: this.chosen(this.table.value), multiply: this.tableMultiplies },
    async ({ cell, multiply }, engine, options) => {
      const product = multiply
        ? await engine.call('nimProductWorking', { factors: cell.join() }, options)
        : undefined;
      const sum = product?.steps[0]?.sum ?? (await engine.call('nimSum', { heaps: cell.join() }, options));
      return { cell, product, sum };
    },
  );

  private readonly calculator = this.compute(
    () => (this.hides('calculator') ? undefined : { heaps: this.heapsText }),
    (args, engine, options) => engine.call('nimSum', args, options),
  );

  private readonly multiplier = this.compute(
    () => (this.hides('calculator') || !this.multiplies ? undefined : { factors: this.factorsText }),
    (args, engine, options) => engine.call('nimProductWorking', args, options),
  );

  private get factorsText(): string {
    return this.factors ?? '6, 21';
  }

  private get sizeText(): string {
    return this.size ?? '16';
  }

  private get heapsText(): string {
    return this.heaps ?? '3, 5, 7';
  }

  /** The table on show is the last good one, which may not be the one that was asked for. */
  private get tableMultiplies(): boolean {
    return this.table.input?.multiply ?? false;
  }

  private get multiplies(): boolean {
    return this.operation === 'product';
  }

  private chosen({ size }: NimTable): Cell {
    const [row = 10, column = 6] = this.cell?.match(/\d+/g)?.map(Number) ?? [];
    return [Math.min(row, size - 1), Math.min(column, size - 1)];
  }

  private choose([row, column]: Cell, { size, entries }: NimTable): void {
    this.change({ cell: `${row},${column}` });
    const args = { row, column, entry: entries[row * size + column] ?? '' };
    if (this.masked)
      this.announce(
        this.tableMultiplies ? say('{row} times {column}', args) : say('{row} plus {column}', args),
      );
    else
      this.announce(
        this.tableMultiplies
          ? say('{row} times {column} is {entry}', args)
          : say('{row} plus {column} is {entry}', args),
      );
  }

  private conceals(question: string): boolean {
    return this.masked && !this.shows(plainly(question));
  }

  private revealButton(question: string, answer: string): unknown {
    return revealButton(() => {
      this.reveal(plainly(question));
      this.announce(say('The answer is {answer}.', { answer }));
    });
  }

  private controls(): unknown {
    const mask = (masked: boolean): void => {
      this.change({ masked });
    };
    const fits = (this.table.value?.size ?? 0) <= LARGEST_WITH_NUMBERS;
    const operations = [
      [false, say('Addition')],
      [true, say('Multiplication')],
    ] as const;
    const editors = html`<div class="size">
        ${textField({
          label: say('Size'),
          value: this.sizeText,
          inputMode: 'numeric',
          onInput: (size) => this.change({ size }),
        })}
      </div>
      ${choice(say('Operation'), operations, this.multiplies, (on) => this.change({ operation: on && 'product' }))}`;
    return html`<div class="row controls no-print">
      ${this.readonly ? nothing : editors}
      ${fits ? tick(say('Colours only'), this.mode === 'pattern', (on) => this.change({ mode: on && 'pattern' })) : nothing}
      ${tick(say('Hide answers'), this.masked, mask)}
    </div>`;
  }

  private tableAndWorking(table: NimTable): unknown {
    const pattern = this.mode === 'pattern' || table.size > LARGEST_WITH_NUMBERS;
    const chosen = this.chosen(table);
    const grid = (pattern ? mosaic : numberGrid)({
      table,
      sign: this.tableMultiplies ? '⊗' : '⊕',
      chosen,
      masked: this.masked,
      revealed: !this.conceals(questionOf(chosen, this.tableMultiplies)),
      onChoose: (cell) => this.choose(cell, table),
    });
    return html`<div class="beside" ?inert=${this.table.stale}>
      <div
        class="table ${!pattern && table.size > LARGEST_BESIDE_WORKING ? 'wide' : ''}"
        ${cssVars({ ems: widestEms(table, pattern) })}
      >
        ${grid}
      </div>
      ${this.hides('working') ? nothing : this.workingPanel()}
    </div>`;
  }

  private workingPanel(): unknown {
    if (!this.working.value) return nothing;
    const { cell, product, sum } = this.working.value;
    const question = questionOf(cell, product !== undefined);
    const concealed = this.conceals(question);
    const steps = product ? nimProductWorking(product) : sumWorking(sum);
    return html`<div class="panel stack working holds-focus" tabindex="-1">
      <p class="headline math effect">
        ${question} = <strong>${concealed ? '?' : star(sum.total.value)}</strong>
      </p>
      ${concealed ? this.revealButton(question, sum.total.value) : steps}
    </div>`;
  }

  private calculatorPanel(): unknown {
    const heaps = this.heapsText;
    const { value: sum, error: fault } = this.calculator;
    const answer = sum && html`${verdict(sum)} ${sumWorking(sum)}`;
    return html`<div class="stack calculator holds-focus" tabindex="-1">
      ${textField({
        label: say('Nim-add any heaps'),
        value: heaps,
        fault,
        readonly: this.readonly,
        onInput: (text) => this.change({ heaps: text }),
      })}
      ${dimmed(this.calculator.stale, sum && this.conceals(heaps) ? this.revealButton(heaps, sum.total.value) : answer)}
    </div>`;
  }

  private multiplierPanel(): unknown {
    const { value: product, error: fault, stale } = this.multiplier;
    const field = textField({
      label: say('Nim-multiply any numbers'),
      value: this.factorsText,
      fault,
      readonly: this.readonly,
      onInput: (factors) => this.change({ factors }),
    });
    const question = product ? productQuestion(product) : '';
    const answer =
      product &&
      (this.conceals(question)
        ? this.revealButton(question, product.product)
        : html`<p class="math effect">${question} = <strong>${star(product.product)}</strong></p>
            ${nimProductWorking(product)}`);
    return html`<div class="stack calculator holds-focus" tabindex="-1">
      ${field} ${dimmed(stale, answer)}
    </div>`;
  }

  protected content(): unknown {
    const table = this.hides('table') ? undefined : this.table.value;
    const calculators = [
      this.multiplies ? this.multiplierPanel() : nothing,
      this.multiplies && this.heaps === null ? nothing : this.calculatorPanel(),
    ];
    return html`${this.hides('controls') || this.hides('table') ? nothing : this.controls()}
    ${faultNote(this.table.error, this.sizeText)} ${table ? this.tableAndWorking(table) : nothing}
    ${this.hides('calculator') ? nothing : calculators}`;
  }
}
