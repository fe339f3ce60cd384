/** The scale's attributes, and the engine's answers for them. */
import { adoptStyles, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { GrundyError } from '../../engine/error';
import { say } from '../../text/say';
import { LISTED_MOVES, type HeapWorking } from '../../views/heap-working';
import { letterOf, type Letter } from '../../views/outcome';
import type { Entry, Repetition, ScalePicture } from '../../views/scale-rows';
import type { Computation } from '../base/computation';
import type { Work } from '../base/rescue';
import { Revealing } from '../base/revealing';
import { flag, type Widget } from '../base/widget';
import type { Genera } from './genus';
import {
  fetchMisereWins,
  fetchRepetition,
  fetchStrips,
  misereLength,
  periodQuestion,
  reachOf,
  stretchAround,
  type Stretch,
} from './queries';
import { LAST_HEAP, Slide } from './slide';

export type Mode = 'explore' | 'build' | 'try';

export abstract class ScaleModel extends Revealing {
  @property() rule: string | null = null;
  @property() heap: string | null = null;
  @property() mode: string | null = null;
  @property() show: string | null = null;
  @property(flag) misere = false;

  /** The last `heap` that could be read. In "You try" it is the first empty cell. */
  protected frontier = 0;
  /** A cell that the reader has filled in "You try", and is looking back at. */
  @state() protected earlier?: number;
  protected pointer = 0;
  protected readonly slide = new Slide(this, (heap) => {
    this.moveTo(heap);
  });

  protected readonly described = this.compute(
    () => ({ rule: this.ruleText }),
    (args, engine, options) => engine.call('rule', args, options),
  );

  /** Plain digits need no reading, so the strip follows a hand at once. */
  private readonly typedHeap = this.compute(
    () => (this.plainHeap === undefined ? { heap: this.heapText } : undefined),
    (args, engine, options) => engine.call('scaleHeap', args, options),
  );

  private readonly row = this.compute(
    () => this.ask(this.stretch),
    (args, engine, options) => engine.call('values', args, options),
  );

  private readonly misereRow: Computation<{ rule: string; count: number }, Uint8Array> = this.compute(
    () => {
      const { value: rule } = this.described;
      if (!rule || !this.misere) return undefined;
      const { value, input } = this.misereRow;
      const count = misereLength(rule, Math.max(this.pointer, this.slide.view + this.slide.columns));
      // A row that the limit cut short would only be cut short again.
      const suffices =
        value && input?.rule === rule.text && (input.count >= count || value.length < input.count);
      return suffices ? input : { rule: rule.text, count };
    },
    (args, engine, options) => engine.call('misereRow', args, options),
  );

  private readonly strips = this.compute(
    () => this.ask({ ...this.stretch, heap: this.pointer, misere: this.misere }),
    fetchStrips,
  );

  protected readonly options = this.compute(
    () => this.ask({ heap: this.pointer, most: LISTED_MOVES }),
    (args, engine, options) => engine.call('heapOptions', args, options),
  );

  private readonly misereWins = this.compute(() => {
    const wanted = this.misere && this.described.value?.splits && this.misereRow.fresh?.[this.pointer];
    return wanted ? this.ask({ heap: this.pointer }) : undefined;
  }, fetchMisereWins);

  private readonly repetition = this.compute(() => {
    const { value: rule } = this.described;
    if (!rule || this.misere || this.hides('period')) return undefined;
    return periodQuestion(rule, this.outcomesOnly ? 'outcomes' : 'values');
  }, fetchRepetition);

  private readonly genusPart: Computation<true, Genera> = this.compute(
    () => this.showsGenus || undefined,
    async () => {
      const { Genera, styles } = await import('./genus');
      adoptStyles(this.renderRoot as ShadowRoot, [
        ...(this.constructor as typeof Widget).elementStyles,
        ...styles,
      ]);
      const sight = () => {
        const { view, columns } = this.slide;
        const seen = { heap: this.pointer, first: Math.max(0, Math.floor(view)), last: view + columns };
        return this.showsGenus ? this.ask(seen) : undefined;
      };
      return this.genusPart.value ?? new Genera((inputs, task) => this.compute(inputs, task), sight);
    },
  );

  protected abstract moveTo(heap: number): void;

  protected override get work(): Work {
    return { typed: ['rule'], built: this.activity === 'try' ? ['heap'] : [] };
  }

  /** The working is that of an earlier heap, and not of the one in the field. */
  protected get workingIsStale(): boolean {
    return this.typedHeap.error !== undefined || this.options.stale;
  }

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

  /** The other modes ask for outcomes, which a genus would give away. */
  protected get showsGenus(): boolean {
    return this.misere && this.show === 'genus' && this.activity === 'explore';
  }

  protected get genera(): Genera | undefined {
    return this.showsGenus ? this.genusPart.value : undefined;
  }

  /** There is a picture from the first answer on, even if that is a refusal: its controls lead back. */
  protected get hasPicture(): boolean {
    return (this.row.value ?? this.row.error ?? this.row.progress) !== undefined;
  }

  /** What went wrong, apart from the rule. The heap's own refusal names the heap that was asked for. */
  protected get heapFault(): GrundyError | undefined {
    const { typedHeap, options, row, misereRow, strips } = this;
    return (
      typedHeap.error ??
      options.error ??
      row.error ??
      misereRow.error ??
      strips.error ??
      this.genusPart.error ??
      this.genera?.fault
    );
  }

  /** The last heap that was worked out, which is the pointer's unless that is still to come. */
  protected get working(): HeapWorking | undefined {
    const options = this.inPicture(this.options);
    const heap = this.options.input?.heap;
    if (!options || heap === undefined) return undefined;
    if (!this.misere) return { ...options, heap };
    const row = this.inPicture(this.misereRow);
    const asked = this.misereRow.input?.count ?? 0;
    if (!row || (heap >= asked && row.length === asked)) return undefined;
    const wins = this.misereWins.input?.heap === heap ? this.inPicture(this.misereWins) : undefined;
    return { ...options, heap, misere: { outcomeAt: this.misereOutcome, wins } };
  }

  private readonly misereOutcome = (heap: number): Letter | undefined => {
    const winner = this.inPicture(this.misereRow)?.[heap];
    return winner === undefined ? undefined : winner ? 'N' : 'P';
  };

  private get stretch(): Stretch {
    return stretchAround(this.slide.view, this.pointer, this.described.value?.largestMaxHeap ?? LAST_HEAP);
  }

  private get plainHeap(): number | undefined {
    const heap = /^\d+$/.test(this.heapText) ? Number(this.heapText) : Infinity;
    return heap <= LAST_HEAP ? heap : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { typedHeap, slide, row } = this;
    const read = typedHeap.input?.heap === this.heapText ? typedHeap.value : undefined;
    if (['rule', 'heap', 'mode'].some((name) => changed.has(name))) this.earlier = undefined;
    this.frontier = this.plainHeap ?? read ?? this.frontier;
    this.pointer = this.earlier ?? this.frontier;
    const largest = this.outcomesOnly ? 0 : Math.max(0, ...(row.value ?? []));
    const digits = (number: number): number => String(Math.floor(number)).length;
    slide.textEms = Math.max(
      0.5 * digits(Math.max(this.pointer, slide.view + 50)) + 0.4,
      0.8 * digits(largest) + 0.5,
      this.genera?.ems ?? 0,
    );
    slide.pointAt(this.pointer, this.described.value ? reachOf(this.described.value) : Infinity);
  }

  protected picture(filled: number, hideSums: boolean): ScalePicture {
    const { misere } = this;
    const { view, columns, strip } = this.slide;
    const [values, from] = [this.inPicture(this.row), this.row.input?.from ?? 0];
    const write = (value: number): Entry => (this.outcomesOnly ? letterOf(value) : value);
    const normal = (heap: number): Entry | undefined => {
      const value = values?.[heap - from];
      return value === undefined ? undefined : write(value);
    };
    return {
      view,
      columns,
      strip,
      last: LAST_HEAP,
      heap: this.pointer,
      label: misere ? say('Misère') : this.outcomesOnly ? say('P or N') : say('Value'),
      pointer: this.outcomesOnly ? 'P/N' : say('mex'),
      entry: misere ? this.misereOutcome : normal,
      compared: misere && this.activity === 'explore' ? { label: say('Normal'), entry: normal } : undefined,
      extra: this.genera?.line(),
      write,
      filled,
      strips: this.strips.input?.misere === misere ? this.inPicture(this.strips) : undefined,
      listed: this.working?.moves ?? [],
      hideSums,
      period: this.periodIn(filled),
    };
  }

  /** The period, once the first `filled` cells have shown it twice. */
  private periodIn(filled: number): Repetition | undefined {
    const found = this.repetition.fresh && this.inPicture(this.repetition);
    return found && filled >= (found.preperiod ?? Infinity) + 2 * (found.period ?? 0) ? found : undefined;
  }

  /** An answer, if it is about the same rule as the row of values: two games never share the picture. */
  private inPicture<Input extends { rule: string }, Value>({
    input,
    value,
  }: Computation<Input, Value>): Value | undefined {
    const pictured = this.row.kept(() => false) ? this.row.input?.rule : this.described.value?.text;
    return input?.rule === pictured ? value : undefined;
  }

  private ask<More>(more: More): (More & { rule: string }) | undefined {
    const rule = this.described.value?.text;
    return rule === undefined ? undefined : { rule, ...more };
  }
}
