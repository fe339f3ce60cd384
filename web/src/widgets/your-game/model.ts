/** The attributes of `<grundy-your-game>`, and the engine's answers for them. */
import { property } from 'lit/decorators.js';
import type { GameDescription, StartingPoint } from '../../engine/calls/own-games';
import { orFault, type GrundyError } from '../../engine/error';
import { textOf } from '../../text/message';
import type { Work } from '../base/rescue';
import { Revealing } from '../base/revealing';
import { flag } from '../base/widget';

const OPENING = 'n -> n - d where d divides n';

export type View = 'scale' | 'table' | 'play';

/** The attributes that belong to the widget in each view, and that this one holds for it. */
export const HELD = {
  scale: ['heap', 'mode', 'show', 'revealed'],
  table: ['start', 'size', 'from', 'cell', 'show', 'formula', 'condition', 'count', 'revealed'],
  play: ['moves', 'opponent', 'side', 'turn', 'handovers', 'analysis'],
} as const satisfies Record<View, string[]>;

/** A game with a name and a sentence of rules, which the engine spells before its lines. */
export function titled({ rule }: GameDescription, name: string, about: string): string {
  const line = (word: string, text: string): string =>
    text.trim() ? `${word} "${text.trim().replace(/["“”„]/g, "'")}"; ` : '';
  return `game{${line('name', name)}${line('about', about)}${rule.slice('game{'.length)}`;
}

export interface Described {
  /** Of the lines alone, so that its spans point into them. */
  typed: GameDescription;
  /** With its name, unless that was refused. */
  game: GameDescription;
  nameFault?: GrundyError;
}

export abstract class YourGameModel extends Revealing {
  @property() lines: string | null = null;
  @property() name: string | null = null;
  @property() about: string | null = null;
  @property() at: string | null = null;
  @property() view: string | null = null;
  @property(flag) misere = false;
  @property(flag) masked = false;

  protected readonly subject = ['lines', 'at', 'view', 'misere', 'masked'];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...new Set(Object.values(HELD).flat())];
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    this.requestUpdate();
    super.attributeChangedCallback(name, old, value);
  }

  protected readonly starts = this.compute(
    () => ({}),
    (args, engine, options) => engine.call('startingPoints', args, options),
  );

  protected readonly described = this.compute(
    // The name may be a starting point's, and a game that is renamed starts again.
    () => (this.starts.value ?? this.starts.error) && { lines: this.linesText, ...this.naming },
    async ({ lines, name, about }, engine, options): Promise<Described> => {
      const typed = await engine.call('describeGame', { lines }, options);
      if (typed.title ?? typed.about ?? !(name || about)) return { typed, game: typed };
      const game = await orFault(engine.call('describeGame', { lines: titled(typed, name, about) }, options));
      return game instanceof Error ? { typed, game: typed, nameFault: game } : { typed, game };
    },
  );

  protected readonly preview = this.compute(
    () => this.described.input && { lines: this.described.input.lines, at: this.atText },
    (args, engine, options) => engine.call('previewGame', args, options),
  );

  /** The lines are not among them: they keep a place of their own among the starting points. */
  protected override get work(): Work {
    return { built: this.getAttribute('mode') === 'try' ? ['moves', 'heap'] : ['moves'] };
  }

  protected get linesText(): string {
    return this.lines ?? OPENING;
  }

  /** The starting point whose lines these still are. */
  protected get start(): StartingPoint | undefined {
    return this.starts.value?.find(({ lines }) => lines === this.linesText);
  }

  protected get naming(): { name: string; about: string } {
    const { said } = this.start ?? {};
    return {
      name: this.name ?? (said ? textOf(said.title) : ''),
      about: this.about ?? (said ? textOf(said.about) : ''),
    };
  }

  protected get atText(): string {
    const { value, input } = this.described;
    const start = this.starts.value?.find(({ lines }) => lines === input?.lines);
    return this.at ?? start?.sample ?? value?.game.sample ?? '';
  }

  protected get views(): View[] {
    const { hasScale, hasTable, startLetters } = this.described.value?.game ?? {};
    const tabled = hasScale === true || hasTable === true || startLetters?.length === 2;
    const views = { scale: hasScale, table: tabled, play: true };
    return (['scale', 'table', 'play'] as const).filter((view) => views[view] && !this.hides(view));
  }

  protected get shownView(): View | undefined {
    return this.views.find((view) => view === this.view) ?? this.views[0];
  }
}
