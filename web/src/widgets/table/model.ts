/** The attributes of `<grundy-table>`, and the engine's answers for them. */
import { property } from 'lit/decorators.js';
import { GrundyError } from '../../engine/error';
import { fault } from '../../text/say';
import { LARGEST_NUMBER, largestSide, regionOf, type At, type Frame } from '../../views/table/frame';
import type { Layer, TablePicture } from '../../views/table/picture';
import type { Computation } from '../base/computation';
import type { Work } from '../base/rescue';
import { Revealing } from '../base/revealing';
import { flag } from '../base/widget';

const NO_CELL = [7, 5];

/** Whole numbers with anything between them, if there are as many as are wanted. */
export function wholeNumbers(text: string | null, count: number): At | undefined {
  const found = /^[\s(]*\d+(?:[\s,;x×]+\d+)*[\s)]*$/.test(text ?? '') ? text?.match(/\d+/g)?.map(Number) : [];
  return found?.length === count && found.every((each) => each <= LARGEST_NUMBER) ? found : undefined;
}

/** `1..100, 1..50` as the engine takes a region. */
function readRanges(text: string, count: number): { from: number[]; size: number[] } {
  const ranges = text.split(',').map((range) => /^\s*(\d{1,7})\s*\.\.\s*(\d{1,7})\s*$/.exec(range) ?? []);
  const from = ranges.map(([, first]) => Number(first));
  const size = ranges.map(([, first, last]) => Number(last) - Number(first) + 1);
  if (ranges.length === count && size.every((each) => each > 0)) return { from, size };
  throw new GrundyError({
    code: 'syntax',
    ...fault('table-range', 'Give each range as two whole numbers, with the smaller first.'),
  });
}

interface Asked {
  rule: string;
  misere: boolean;
  frame: Frame;
}

export abstract class TableModel extends Revealing {
  @property() rule: string | null = null;
  @property() size: string | null = null;
  @property() from: string | null = null;
  @property() cell: string | null = null;
  @property() show: string | null = null;
  @property() formula: string | null = null;
  @property() condition: string | null = null;
  @property() count: string | null = null;
  @property(flag) start = false;
  @property(flag) misere = false;
  @property(flag) masked = false;

  protected readonly subject = ['rule', 'misere', 'masked'];
  private lastChosen?: At;

  protected readonly described = this.compute(
    () => ({ rule: this.ruleText }),
    (args, engine, options) => engine.call('describeTable', args, options),
  );

  protected readonly table = this.compute(
    () => this.asked,
    ({ frame, ...game }, engine, options) =>
      engine.call('valueTable', { ...game, ...regionOf(frame) }, options),
  );

  protected readonly working = this.compute(
    () => this.asked && { rule: this.asked.rule, misere: this.misere, at: [...this.chosen] },
    (args, engine, options) => engine.call('tableCell', args, options),
  );

  protected readonly guessed = this.compute(
    () => {
      const { asked, guess } = this;
      return asked && guess.text.trim() && !this.hides('guess') ? { ...asked, ...guess } : undefined;
    },
    ({ frame, kind, text, ...game }, engine, options) => {
      const guess = kind === 'formula' ? { formula: text } : { condition: text };
      return engine.call('testGuess', { ...game, ...regionOf(frame), ...guess }, options);
    },
  );

  protected readonly counted = this.compute(
    () => {
      const { asked, count, misere } = this;
      const wanted = asked && count !== null && !this.masked && !this.hides('count');
      return wanted ? { rule: asked.rule, misere, count, letters: this.letters.length } : undefined;
    },
    ({ count, letters, ...game }, engine, options) =>
      engine.call('countP', { ...game, ...readRanges(count, letters) }, options),
  );

  protected override get work(): Work {
    return { typed: ['rule', 'formula', 'condition'] };
  }

  protected get ruleText(): string {
    return this.rule ?? 'wythoff';
  }

  protected get letters(): string[] {
    const { letters = [], startLetters } = this.described.value ?? {};
    return startLetters && (this.start || letters.length > 2) ? startLetters : letters;
  }

  protected get frame(): Frame {
    const { length } = this.letters;
    const [side = length === 1 ? 10 : 16] = wholeNumbers(this.size, 1) ?? [];
    return {
      side: Math.max(2, Math.min(largestSide(length), side)),
      from: wholeNumbers(this.from, length) ?? this.letters.map(() => 0),
    };
  }

  /** The last cell that could be read. */
  protected get chosen(): At {
    const { length } = this.letters;
    const last = this.cell !== null && this.lastChosen?.length === length ? this.lastChosen : undefined;
    return (this.lastChosen = wholeNumbers(this.cell, length) ?? last ?? NO_CELL.slice(0, length));
  }

  /** Misère play has outcomes alone, and so has a game with a cycle. */
  protected get hasValues(): boolean {
    return !this.misere && !this.table.value?.cycle;
  }

  protected get byValue(): boolean {
    return this.hasValues && this.show !== 'outcomes';
  }

  protected get guess(): { kind: 'formula' | 'condition'; text: string } {
    const kind = this.formula !== null && this.condition === null && !this.misere ? 'formula' : 'condition';
    return { kind, text: this[kind] ?? '' };
  }

  private get asked(): Asked | undefined {
    const { value, input } = this.described;
    return value && input && { rule: input.rule, misere: this.misere, frame: this.frame };
  }

  /** An answer, if it is about the game on show: two games never share the picture. */
  protected current<Input extends Omit<Asked, 'frame'>, Value>(
    computation: Computation<Input, Value>,
  ): Value | undefined {
    const { input, value } = computation;
    const { input: shown } = this.table;
    return input?.rule === shown?.rule && input?.misere === shown?.misere ? value : undefined;
  }

  protected get picture(): TablePicture {
    const { table, guessed, working, frame, chosen } = this;
    const layer = <Data>(data: Data | undefined, input?: Asked): Layer<Data> | undefined =>
      data && input && { data, frame: input.frame };
    const isAsked = ({ rule, misere }: Asked): boolean => rule === this.asked?.rule && misere === this.misere;
    const isGuess = guessed.input?.text === this.guess.text && guessed.input.kind === this.guess.kind;
    const isChosen = working.input?.at.join() === chosen.join();
    return {
      frame,
      chosen,
      letters: this.letters,
      table: layer(table.kept(isAsked), table.input),
      wrong: layer(isGuess ? this.current(guessed)?.wrong : undefined, guessed.input),
      byValue: this.byValue,
      revealed: this.masked ? this.revealedKeys : undefined,
      options: (isChosen ? this.current(working)?.options : undefined) ?? [],
    };
  }
}
