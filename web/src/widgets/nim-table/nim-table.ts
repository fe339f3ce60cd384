/** `<grundy-nim-table>`: the nim-addition and nim-multiplication tables, and a nim-sum calculator. */
import { css, html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { NimTable } from '../../engine/calls/nimbers';
import { binarySumStyles, star } from '../../views/binary-sum';
import { choice, textField, tick } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { mosaic, nimGridStyles, numberGrid, type Cell } from '../../views/nim-grid';
import { flag, Widget } from '../base/widget';
import { productWorking, sumWorking, verdict } from './working';

/** A larger table is drawn as a pattern. */
const LARGEST_WITH_NUMBERS = 64;

const styles = css`
  .table {
    flex: 2 1 28em;
    min-width: 0;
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
  .headline {
    font-size: 1.5em;
  }
`;

@customElement('grundy-nim-table')
export class NimTableWidget extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, binarySumStyles, nimGridStyles, styles];

  @property() size: string | null = null;
  @property() operation: string | null = null;
  @property() mode: string | null = null;
  @property() cell: string | null = null;
  @property() heaps: string | null = null;
  @property(flag) masked = false;
  /** The questions whose answers the reader has asked for while they are masked. */
  @state() private revealed: string[] = [];

  private readonly table = this.compute(
    () => (this.hides('table') ? undefined : { size: this.size ?? '16', multiply: this.multiplies }),
    (args, engine, options) => engine.call('nimTable', args, options),
  );

  private readonly working = this.compute(
    () => (this.table.value ? { cell: this.chosen(this.table.value), multiply: this.multiplies } : undefined),
    async ({ cell, multiply }, engine, options) => {
      const [a, b] = cell;
      const product = multiply ? await engine.call('nimProduct', { a, b }, options) : undefined;
      const sum = product?.sum ?? (await engine.call('nimSum', { heaps: `${a},${b}` }, options));
      return {
        question: `${star(a)} ${multiply ? '⊗' : '+'} ${star(b)}`,
        answer: star(sum.total.value),
        steps: product ? productWorking(cell, product) : sumWorking(sum),
      };
    },
  );

  private readonly calculator = this.compute(
    () => (this.hides('calculator') ? undefined : { heaps: this.heaps ?? '3, 5, 7' }),
    (args, engine, options) => engine.call('nimSum', args, options),
  );

  private get multiplies(): boolean {
    return this.operation === 'product';
  }

  private chosen({ size }: NimTable): Cell {
    const [row = 10, column = 6] = this.cell?.match(/\d+/g)?.map(Number) ?? [];
    return [Math.min(row, size - 1), Math.min(column, size - 1)];
  }

  private choose([row, column]: Cell, { size, entries }: NimTable): void {
    this.change({ cell: `${row},${column}` });
    const answer = this.masked ? '' : ` is ${entries[row * size + column] ?? ''}`;
    this.announce(`${row} ${this.multiplies ? 'times' : 'plus'} ${column}${answer}`);
  }

  private conceals(question: string): boolean {
    return this.masked && !this.revealed.includes(question);
  }

  private revealButton(question: string): unknown {
    return html`<p>
      <button @click=${() => (this.revealed = [...this.revealed, question])}>Reveal</button>
    </p>`;
  }

  private controls(): unknown {
    const mask = (masked: boolean): void => {
      this.revealed = [];
      this.change({ masked });
    };
    const fits = (this.table.value?.size ?? 0) <= LARGEST_WITH_NUMBERS;
    const operations = [
      [false, 'Addition'],
      [true, 'Multiplication'],
    ] as const;
    const editors = html`<div class="size">
        ${textField({
          label: 'Size',
          value: this.size ?? '16',
          inputMode: 'numeric',
          onInput: (size) => this.change({ size }),
        })}
      </div>
      ${choice('Operation', operations, this.multiplies, (on) => this.change({ operation: on && 'product' }))}`;
    return html`<div class="row controls no-print">
      ${this.readonly ? nothing : editors}
      ${fits ? tick('Colours only', this.mode === 'pattern', (on) => this.change({ mode: on && 'pattern' })) : nothing}
      ${tick('Hide answers', this.masked, mask)}
    </div>`;
  }

  private tableAndWorking(table: NimTable): unknown {
    const pattern = this.mode === 'pattern' || table.size > LARGEST_WITH_NUMBERS;
    const grid = (pattern ? mosaic : numberGrid)({
      table,
      sign: this.table.input?.multiply ? '⊗' : '⊕',
      chosen: this.chosen(table),
      masked: this.masked,
      onChoose: (cell) => this.choose(cell, table),
    });
    return html`<div class="beside">
      <div class="table ${!pattern && table.size > 32 ? 'wide' : ''}">${grid}</div>
      ${this.hides('working') ? nothing : this.workingPanel()}
    </div>`;
  }

  private workingPanel(): unknown {
    if (!this.working.value) return nothing;
    const { question, answer, steps } = this.working.value;
    const concealed = this.conceals(question);
    return html`<div class="panel stack working">
      <p class="headline math">${question} = <strong>${concealed ? '?' : answer}</strong></p>
      ${concealed ? this.revealButton(question) : steps}
    </div>`;
  }

  private calculatorPanel(): unknown {
    const heaps = this.heaps ?? '3, 5, 7';
    const { value: sum, error: fault } = this.calculator;
    const answer = sum && html`${verdict(sum)} ${sumWorking(sum)}`;
    return html`<div class="stack calculator">
      ${textField({
        label: 'Nim-add any heaps',
        value: heaps,
        fault,
        readonly: this.readonly,
        onInput: (text) => this.change({ heaps: text }),
      })}
      ${this.conceals(heaps) ? this.revealButton(heaps) : answer}
    </div>`;
  }

  protected content(): unknown {
    const table = this.hides('table') ? undefined : this.table.value;
    return html`${this.hides('controls') || this.hides('table') ? nothing : this.controls()}
    ${faultNote(this.table.error, this.size ?? '')} ${table ? this.tableAndWorking(table) : nothing}
    ${this.hides('calculator') ? nothing : this.calculatorPanel()}`;
  }
}
