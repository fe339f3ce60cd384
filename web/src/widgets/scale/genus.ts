/** The row of genera on the misère scale, and the working of one. It is fetched when that row is first shown. */
import { css, html, nothing } from 'lit';
import type { GenusRow, GenusWorking } from '../../engine/calls/genus';
import { GrundyError } from '../../engine/error';
import { say } from '../../text/say';
import { dimmed } from '../../views/dimmed';
import { genusStyles, genusSymbol, genusWorking, partsOfSymbol, wildSentence } from '../../views/genus';
import type { ScalePicture } from '../../views/scale-rows';
import type { Computation, Task } from '../base/computation';

/** Each further block of heaps that split takes several times as long as all before it. */
const BLOCK = 10;

export const styles = [
  genusStyles,
  css`
    .box.genus-cell {
      font-size: 0.95em;
      font-weight: 600;
    }
    .box.genus-cell.wild {
      border: 0.12em dashed var(--right);
      background: var(--right-soft);
      color: var(--right);
    }
  `,
];

/** What the scale shows: the pointer's heap, and the heaps from `first` to `last`. */
export interface Sight {
  rule: string;
  heap: number;
  first: number;
  last: number;
}

interface Stretch {
  rule: string;
  from: number;
  count: number;
}

type Compute = <Input, Value>(
  inputs: () => Input | undefined,
  task: Task<Input, Value>,
) => Computation<Input, Value>;

const fetchWorking: Task<{ rule: string; heap: number }, GenusWorking | null> = async (
  { rule, heap },
  engine,
  options,
) => {
  try {
    return await engine.call('genusWorking', { position: `${rule}(${heap})` }, options);
  } catch (error) {
    if (error instanceof GrundyError && error.code === 'limit') return null;
    throw error;
  }
};

export class Genera {
  private readonly row: Computation<Stretch, GenusRow>;
  private readonly working: Computation<{ rule: string; heap: number }, GenusWorking | null>;

  constructor(
    compute: Compute,
    private readonly sight: () => Sight | undefined,
  ) {
    this.row = compute(
      () => this.stretch(),
      (args, engine, options) => engine.call('genusRow', args, options),
    );
    this.working = compute(() => {
      const seen = sight();
      return seen && { rule: seen.rule, heap: seen.heap };
    }, fetchWorking);
  }

  get fault(): GrundyError | undefined {
    return this.row.error ?? this.working.error;
  }

  /** The width that the longest symbol needs. */
  get ems(): number {
    const widths = (this.found?.genera ?? []).map(({ symbol }) => {
      const [grundy, exponents] = partsOfSymbol(symbol);
      return 0.6 * grundy.length + 0.41 * exponents.length + 0.55;
    });
    return Math.max(0, ...widths);
  }

  line(): ScalePicture['extra'] {
    const cell = (heap: number): unknown => {
      const genus = this.found?.genera[heap - (this.row.input?.from ?? 0)];
      if (!genus) return html`<span class="box empty"></span>`;
      return html`<span class="box genus-cell ${genus.tame ? '' : 'wild'}">${genusSymbol(genus)}</span>`;
    };
    return { label: say('Genus'), cell };
  }

  panel(): unknown {
    const { value, input, stale } = this.working;
    if (value === undefined || input?.rule !== this.sight()?.rule) return nothing;
    const content = value
      ? genusWorking(value)
      : html`<p>
          ${say('Heap {heap, number} is past the limit of the misère search for this rule.', { heap: input?.heap ?? 0 })}
        </p>`;
    return dimmed(stale, html`<div class="panel stack working" aria-live="polite">${content}</div>`);
  }

  summary(): unknown {
    return this.found ? html`<p class="small first-wild">${wildSentence(this.found)}</p>` : nothing;
  }

  private get found(): GenusRow | undefined {
    return this.row.input?.rule === this.sight()?.rule ? this.row.value : undefined;
  }

  private stretch(): Stretch | undefined {
    const seen = this.sight();
    if (!seen) return undefined;
    const { input } = this.row;
    // A row that the limit cut short would only be cut short again.
    const isCut = input && this.found && this.found.genera.length < input.count;
    if (input && this.found && input.from <= seen.first && (isCut || seen.last < input.from + input.count))
      return input;
    const from = Math.max(0, Math.floor(seen.first / BLOCK) - 2) * BLOCK;
    return { rule: seen.rule, from, count: (Math.floor(seen.last / BLOCK) + 1) * BLOCK - from };
  }
}
