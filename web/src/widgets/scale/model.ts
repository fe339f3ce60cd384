/** The scale's attributes, and the engine's answers for them. */
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Period } from '../../engine/calls/heaps';
import type { Entry, ScalePicture } from '../../views/scale-rows';
import { flag, Widget } from '../base/widget';
import { fetchPeriod, fetchRow, fetchStrips, fetchWorking, windowStart } from './queries';
import { LAST_HEAP, Slide } from './slide';
import { letterOf } from './working';

export type Mode = 'explore' | 'build' | 'try';

export abstract class ScaleModel extends Widget {
  @property() rule: string | null = null;
  @property() heap: string | null = null;
  @property() mode: string | null = null;
  @property() show: string | null = null;
  @property(flag) misere = false;

  /** The last heap that could be read. */
  protected pointer = 0;
  protected readonly slide = new Slide(this, (heap) => {
    this.moveTo(heap);
  });

  protected readonly described = this.compute(
    () => ({ rule: this.ruleText }),
    (args, engine, options) => engine.call('rule', args, options),
  );

  /** Plain digits need no reading, so the strip follows a hand at once. */
  protected readonly typedHeap = this.compute(
    () => (this.plainHeap === undefined ? { heap: this.heapText } : undefined),
    (args, engine, options) => engine.call('scaleHeap', args, options),
  );

  protected readonly row = this.compute(() => this.ask({ from: windowStart(this.slide.view) }), fetchRow);
  protected readonly strips = this.compute(
    () => this.ask({ from: windowStart(this.slide.view), heap: this.pointer }),
    fetchStrips,
  );
  protected readonly working = this.compute(() => this.ask({ heap: this.pointer }), fetchWorking);
  private readonly periodSearch = this.compute(
    () => (this.misere || this.hides('period') ? undefined : this.described.value),
    fetchPeriod,
  );

  protected abstract moveTo(heap: number): void;

  protected get ruleText(): string {
    return this.rule ?? 'sub{2,3}';
  }

  protected get heapText(): string {
    return this.heap ?? (this.activity === 'explore' ? '7' : '0');
  }

  protected get activity(): Mode {
    return this.mode === 'build' || this.mode === 'try' ? this.mode : 'explore';
  }

  protected get outcomesOnly(): boolean {
    return this.misere || this.show === 'outcomes';
  }

  private get plainHeap(): number | undefined {
    const heap = /^\d+$/.test(this.heapText) ? Number(this.heapText) : Infinity;
    return heap <= LAST_HEAP ? heap : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { typedHeap, slide, row } = this;
    const read = typedHeap.input?.heap === this.heapText ? typedHeap.value : undefined;
    this.pointer = this.plainHeap ?? read ?? this.pointer;
    const largest = this.outcomesOnly ? 0 : Math.max(0, ...(row.value?.values ?? []));
    const digits = (number: number): number => String(Math.floor(number)).length;
    slide.cellEms = Math.max(
      2.3,
      0.5 * digits(Math.max(this.pointer, slide.view + 50)) + 0.4,
      0.8 * digits(largest) + 0.5,
    );
    slide.pointAt(this.pointer);
  }

  /** The period, once the first `filled` cells have shown it twice. */
  protected periodIn(filled: number): Period | undefined {
    const { fresh: found, input } = this.periodSearch;
    if (!found || !this.isCurrent(input && { rule: input.text, misere: false })) return undefined;
    return filled >= (found.preperiod ?? Infinity) + 2 * (found.period ?? 0) ? found : undefined;
  }

  /** Whether an answer belongs to the same game as the row of values in the picture. */
  protected isCurrent(input?: { rule: string; misere: boolean }): boolean {
    return (
      input !== undefined && input.rule === this.row.input?.rule && input.misere === this.row.input.misere
    );
  }

  protected picture(filled: number, hideSums: boolean): ScalePicture {
    const { view, columns, strip } = this.slide;
    const { from = 0, values, misere } = this.row.value ?? {};
    const write = (value: number): Entry => (this.outcomesOnly ? letterOf(value) : value);
    const lookUp = (value?: number): Entry | undefined => (value === undefined ? undefined : write(value));
    const normal = (heap: number): Entry | undefined => lookUp(values?.[heap - from]);
    return {
      view,
      columns,
      strip,
      last: LAST_HEAP,
      heap: this.pointer,
      label: misere ? 'Misère' : this.outcomesOnly ? 'P or N' : 'Value',
      pointer: this.outcomesOnly ? 'P/N' : 'mex',
      entry: misere ? (heap) => lookUp(misere[heap]) : normal,
      compared: misere && this.activity === 'explore' ? { label: 'Normal', entry: normal } : undefined,
      write,
      filled,
      strips: this.isCurrent(this.strips.input) ? this.strips.value : undefined,
      hideSums,
      period: this.periodIn(filled),
    };
  }

  private ask<More>(more: More): (More & { rule: string; misere: boolean }) | undefined {
    const rule = this.described.value?.text;
    return rule === undefined ? undefined : { rule, misere: this.misere, ...more };
  }
}
