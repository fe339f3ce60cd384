/** What all widgets share: the frame, `data-state`, events, progress, and good manners in a host page. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { GrundyError } from '../../engine/error';
import { languageAt } from '../../text/fetching';
import { currentLocale } from '../../text/language';
import { say } from '../../text/say';
import { sharedStyles } from '../../views/shared.styles';
import { progressNote } from '../../views/progress';
import { theme } from '../../views/theme';
import { translationNote } from '../../views/translation-note';
import { watchActs } from './acts';
import { Computation, type Task } from './computation';
import { EffectScroller } from './effects';
import { Localised } from './localised';
import { Rescue, type ChangeOptions, type Work } from './rescue';
import { RETRY, retryAll, summon } from './summon';

/** New attribute values. `null` and `false` remove an attribute. */
export type Changes = Record<string, string | number | boolean | null>;

const attributeText = (value: Changes[string]): string | null =>
  value === null || value === false ? null : value === true ? '' : String(value);

type Watched = Pick<Computation<unknown, unknown>, 'busy' | 'error' | 'progress' | 'cancel' | 'retry'>;

/** A boolean attribute that a link or a template can also switch off, with "false" or "0". */
export const flag = {
  converter: (text: string | null): boolean => text !== null && !/^(?:false|0)$/i.test(text),
};

/** Slide decks and documentation themes would take these keys for their own shortcuts. */
function keepKey(event: Event): void {
  const { key, ctrlKey, metaKey, defaultPrevented } = event as KeyboardEvent;
  if (defaultPrevented || !(ctrlKey || metaKey || key === 'Tab' || key === 'Escape')) event.stopPropagation();
}

/** Attributes are a widget's whole state, so that a link or a snippet can carry it. */
export abstract class Widget extends Localised {
  static override styles: CSSResultGroup = [theme, sharedStyles];

  /** The reader may look and play, but not change the game. */
  @property(flag) readonly = false;
  /** The parts to leave out, separated by spaces or commas. */
  @property() hide: string | null = null;
  /** Named games, which the other attributes may use by name. */
  @property() games: string | null = null;
  @state() private spoken = '';

  private readonly computations: Watched[] = [];
  private readonly rescue = new Rescue(this);
  /** The widget is setting its own attributes. */
  private changing = false;

  constructor() {
    super();
    for (const type of ['keydown', 'keyup', 'keypress']) this.addEventListener(type, keepKey);
    watchActs();
    this.addController(new EffectScroller(this));
  }

  protected abstract content(): unknown;

  protected compute<Input, Value>(
    inputs: () => Input | undefined,
    task: Task<Input, Value>,
  ): Computation<Input, Value> {
    const computation = new Computation(this, inputs, task);
    this.computations.push(computation);
    return computation;
  }

  /** Whether this is the playground's own view, from which a link can lead to another. */
  protected get isView(): boolean {
    return this.parentElement?.localName === 'grundy-page';
  }

  /** Whether it must say itself where its translation came from, with no page or widget around it to do so. */
  private get isLabelled(): boolean {
    const isSaid = this.isView && this.language === languageAt(document.documentElement);
    return this.getRootNode() === document && !isSaid && !this.hides('translation');
  }

  protected hides(part: string): boolean {
    return this.hide?.split(/[\s,]+/).includes(part) ?? false;
  }

  /** A change that would lose any of this offers to bring it back. */
  protected get work(): Work {
    return {};
  }

  /** Records what the reader did, and tells the page. */
  protected change(changes: Changes, options: ChangeOptions = {}): void {
    const attributes = Object.fromEntries(
      Object.entries(changes).map(([name, value]) => [name, attributeText(value)]),
    );
    this.rescue.watch(attributes, this.work, options);
    this.changing = true;
    for (const [name, text] of Object.entries(attributes)) {
      if (text === null) this.removeAttribute(name);
      else this.setAttribute(name, text);
    }
    this.changing = false;
    this.emit('change', { attributes, ...(options.automatic && { automatic: true }) });
  }

  /** Sends `grundy-<name>`. It bubbles, but does not leave a widget that holds this one. */
  protected emit(name: string, detail: object = {}): boolean {
    return this.dispatchEvent(new CustomEvent(`grundy-${name}`, { detail, bubbles: true, cancelable: true }));
  }

  /** Says something to a screen reader. */
  protected announce(text: string): void {
    // The same words twice running must still be a change.
    this.spoken = text === this.spoken ? `${text}\u00a0` : text;
  }

  /** The error that makes `data-state` "error". */
  protected get fault(): GrundyError | undefined {
    return this.computations.find(({ error }) => error)?.error;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.dataset.state ??= 'busy';
    document.addEventListener(RETRY, this.fetchAgain);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener(RETRY, this.fetchAgain);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (!this.changing && old !== value) this.rescue.forget();
    if (this.isUpdatePending && this.hasUpdated) this.dataset.state = 'busy';
  }

  protected override render(): unknown {
    return html`<div class="frame" part="frame" lang=${currentLocale()}>
      ${this.content()} ${this.rescue.note(this.restore)} ${this.progressPanel()} ${this.retryPanel()}
      ${this.isLabelled ? translationNote() : nothing}
      <div class="spoken" role="status">${this.spoken}</div>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    // The page's own errors are worded when they are made.
    if (changed.get('language'))
      for (const each of this.computations) if (each.error && each.error.code !== 'cancelled') each.retry();
    this.renderRoot.querySelectorAll<HTMLElement>(':not(:defined)').forEach(summon);
    const { fault } = this;
    const busy = this.isUpdatePending || this.computations.some((computation) => computation.busy);
    const next = busy ? 'busy' : fault ? 'error' : 'ready';
    if (next === this.dataset.state) return;
    this.dataset.state = next;
    if (next === 'ready') this.emit('ready');
    if (next === 'error') this.emit('error', { error: fault });
  }

  private readonly restore = (attributes: Changes): void => {
    this.change(attributes);
    this.requestUpdate();
  };

  private get retriable(): Watched[] {
    return this.computations.filter(({ error }) => error?.code === 'unavailable' || error?.code === 'crash');
  }

  private readonly fetchAgain = (): void => {
    for (const computation of this.retriable) computation.retry();
  };

  private retryPanel(): unknown {
    if (this.retriable.length === 0) return nothing;
    return html`<div class="row no-print">
      <button class="primary" @click=${retryAll}>${say('Try again')}</button>
    </div>`;
  }

  private progressPanel(): unknown {
    const progress = this.computations.find((computation) => computation.progress)?.progress;
    const stopped = this.computations.filter(({ error }) => error?.code === 'cancelled');
    const toggle = (): void => {
      if (progress) for (const computation of this.computations) computation.cancel();
      else for (const computation of stopped) computation.retry();
    };
    return (progress ?? stopped[0]) ? progressNote(progress, toggle) : nothing;
  }
}
