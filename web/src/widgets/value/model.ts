/** The attributes of `<grundy-value>`, and the engine's answers for them. */
import { property, state } from 'lit/decorators.js';
import type { ValueSummary } from '../../engine/calls/values';
import { say } from '../../text/say';
import { outcomeSentence, outcomeWords } from '../../views/outcome';
import { spoken } from '../../views/typeset';
import type { Work } from '../base/rescue';
import { Revealing } from '../base/revealing';
import { flag } from '../base/widget';
import { FIRST_GAME } from './examples';
import { fetchComparison, fetchTopic, fetchView, type ViewRequest } from './tasks';
import { TOPICS } from './topics/index';
import type { Topic } from './topics/topic';

/** These are offered for every game. */
const plainModes = () =>
  [
    ['working', say('Working')],
    ['number', say('Number line')],
    ['tree', say('Game tree')],
    ['thermograph', say('Thermograph')],
    ['compare', say('Compare')],
  ] as const;

export const ZOOMED_DAYS = 3;

export abstract class ValueModel extends Revealing {
  @property() position: string | null = null;
  @property() inside: string | null = null;
  @property() mode: string | null = null;
  @property() step: string | null = null;
  @property() versus: string | null = null;
  @property() tax: string | null = null;
  @property() first: string | null = null;
  @property(flag) canonical = false;
  @property(flag) zoom = false;
  @property(flag) walls = false;
  @property(flag) masked = false;
  protected readonly subject = ['position', 'inside', 'versus', 'masked'];
  /** The two games whose difference is open under a step of the working. */
  @state() protected asked?: readonly [string, string];

  protected readonly summary = this.compute(
    () => ({ position: this.inside ?? this.typed }),
    async (args, engine, options, show?: (early: ValueSummary) => void) => {
      let summary = await engine.call('valueSummary', { ...args, winnerFirst: true }, options);
      if (summary.pending) {
        show?.(summary);
        summary = await engine.call('valueSummary', args, options);
      }
      if (this.matches(':focus-within') && !this.concealed) this.announceSummary(summary);
      return summary;
    },
  );

  protected readonly view = this.compute((): ViewRequest | undefined => {
    const mode = plainModes().find(([each]) => each === this.shownMode)?.[0];
    const game = this.summary.value;
    if (game?.value === undefined || !mode || mode === 'compare') return undefined;
    const position = (mode === 'tree' && this.canonical && !this.concealed ? game.value : null) ?? game.text;
    return { mode, position, days: mode === 'number' && this.zoom ? ZOOMED_DAYS : undefined };
  }, fetchView);

  protected readonly topic = this.compute(() => {
    const mode = TOPICS.find((each) => each.mode === this.shownMode)?.mode;
    const game = this.summary.value;
    return mode && game && !game.pending ? { mode, game } : undefined;
  }, fetchTopic);

  protected readonly cooled = this.compute(
    () => {
      const game = this.summary.value;
      const isShown = game?.facts?.kind === 'hot' && this.shownMode === 'thermograph' && !this.concealed;
      return isShown ? { position: game.text, tax: this.tax ?? '0' } : undefined;
    },
    (args, engine, options) => engine.call('cooling', args, options),
  );

  protected readonly comparison = this.compute(() => {
    const game = this.summary.value;
    return game && this.shownMode === 'compare' ? ([game.text, this.versus ?? '0'] as const) : undefined;
  }, fetchComparison);

  protected readonly difference = this.compute(
    () => (this.shownMode === 'working' ? this.asked : undefined),
    fetchComparison,
  );

  protected override get work(): Work {
    return { typed: ['position', 'versus'] };
  }

  protected get typed(): string {
    return this.position ?? FIRST_GAME;
  }

  /** While the answers are hidden, no topic offers itself, as that would tell what kind of game this is. */
  protected get modes(): (readonly [mode: string, label: string])[] {
    const game = this.summary.value;
    const typed = TOPICS.filter(({ operations }) => operations?.includes(game?.operation?.name ?? ''));
    const further = TOPICS.filter(
      (topic) =>
        !typed.includes(topic) &&
        (topic.mode === this.mode || (game && !this.concealed && topic.applies(game))),
    );
    const named = ({ mode, label }: Topic): readonly [string, string] => [mode, label()];
    return [...typed.map(named), ...plainModes(), ...further.map(named)].filter(
      ([mode]) => !this.hides(mode),
    );
  }

  protected get shownMode(): string | undefined {
    const { modes } = this;
    return this.hides('views') ? undefined : (modes.find(([mode]) => mode === this.mode) ?? modes[0])?.[0];
  }

  protected get concealed(): boolean {
    return this.masked && !this.shows('answer');
  }

  protected announceSummary({ value, outcome }: ValueSummary): void {
    this.announce(
      value && value.length <= 80
        ? say('Value {value}: {meaning}.', { value: spoken(value), meaning: outcomeWords(outcome) })
        : outcomeSentence(outcome),
    );
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (old !== value) this.asked = undefined;
  }
}
