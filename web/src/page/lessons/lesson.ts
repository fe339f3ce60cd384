/** `#/lesson`: walks through a lesson of the course, or one that a link carries, and presents or prints it. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Fault } from '../../engine/error';
import { findFacts, type Findings } from '../../state/lessons/facts';
import { readLesson, tidyLesson, type Lesson, type Step } from '../../state/lessons/lesson';
import { Notebook, type Identity } from '../../state/lessons/memory';
import { isPacked } from '../../state/lessons/packing';
import { currentLanguage } from '../../text/language';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { markdownStyles } from '../../views/markdown';
import type { Computation } from '../../widgets/base/computation';
import { flag, Widget } from '../../widgets/base/widget';
import { entitle } from '../title';
import { editor, warning, type Purpose } from './adapting';
import { restartControl, stepDots, toolBar, wayOut } from './bars';
import { Clicker } from './clicker';
import { lessonStyles } from './lesson.styles';
import { openLesson, packed, type Source } from './opening';
import { faultsIn } from './proofreading';
import { Sitting } from './sitting';
import { lessonText, stepView } from './step';

type Loaded = Partial<Findings> & { lesson: Lesson; identity: Identity };

@customElement('grundy-lesson')
export class LessonView extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, markdownStyles, lessonStyles];

  @property() name: string | null = null;
  /** A lesson of the teacher's own, plain or packed, in place of `name`. */
  @property() text: string | null = null;
  @property() step: string | null = null;
  @property(flag) presenter = false;
  @property(flag) edit = false;
  /** Every step at once, for paper. With `answers`, those follow on a page of their own. */
  @property(flag) handout = false;
  @property(flag) answers = false;
  @state() private purpose?: Purpose;
  @state() private restarting = false;
  @state() private fileFault?: Fault;
  private packing = false;
  private hadFocus = false;
  private seat?: { key: string; sitting: Sitting };

  private readonly opened = this.compute(
    () => ({ name: this.name, text: this.text, language: currentLanguage() }),
    ({ name, text }) => openLesson(name, text),
  );

  private readonly loaded: Computation<[Source, string], Loaded> = this.compute(
    () => this.opened.fresh && [this.opened.fresh.current, currentLanguage()],
    async ([{ id, source, text }], engine, options, show) => {
      const lesson = readLesson(source);
      const identity = { id, ...(text && { own: { title: lesson.title, text } }) };
      show?.({ lesson, identity, answers: this.loaded.value?.answers });
      return {
        lesson,
        identity,
        ...(await findFacts(lesson.facts, engine, { ...options, games: lesson.games })),
      };
    },
  );

  private readonly printer = this.compute(
    () => this.handout || undefined,
    () => import('./handout'),
  );

  private readonly faults = this.compute<string, string[]>(
    () => (this.purpose ? this.opened.fresh?.current.source : undefined),
    (source, engine, options, show) => faultsIn(source, this.renderRoot, engine, options, show),
  );

  constructor() {
    super();
    new Clicker(this, {
      shown: () => (this.presenter && !this.editing ? this.renderRoot.querySelector('.step') : null),
      turn: (by) => this.turn(by),
      stop: () => this.change({ presenter: false }),
    });
  }

  private get editing(): boolean {
    return this.edit && !this.readonly;
  }

  /** Only the editor's preview outlasts a fault. Anywhere else, it would pass for what the link shows. */
  private get shown(): Loaded | undefined {
    return this.editing || !(this.opened.error ?? this.loaded.error) ? this.loaded.value : this.loaded.fresh;
  }

  private index({ steps }: Lesson): number {
    return Math.max(1, Math.min(steps.length, Math.floor(Number(this.step)) || 1)) - 1;
  }

  /** A teacher who presents or edits starts with no answer showing, and leaves none behind. */
  private sitting({ identity }: Loaded): Sitting {
    const key = this.editing ? '' : `${identity.id} ${String(this.presenter)}`;
    if (key !== this.seat?.key) {
      const notebook = new Notebook(identity, !this.editing && !this.presenter);
      this.seat = { key, sitting: new Sitting(notebook, () => this.requestUpdate()) };
    }
    return this.seat.sitting;
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.hadFocus = Boolean(this.shadowRoot?.activeElement);
    const another = changed.has('name') || changed.has('text');
    if (another || changed.has('step')) [this.purpose, this.restarting] = [undefined, false];
    if ((another || changed.has('handout')) && this.hasUpdated && !this.editing) scrollTo(0, 0);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    // What was pressed has gone, as Done and Handout do, and Tab would start again from the page's top.
    if (this.hadFocus && document.activeElement === document.body) {
      this.renderRoot.querySelector<HTMLElement>('h1, button')?.focus({ preventScroll: true });
    }
    const { purpose, faults } = this;
    const loaded = this.loaded.fresh;
    if (purpose && !faults.busy && faults.fresh?.length === 0) void this.handOver(purpose);
    if (!loaded || !this.isConnected) return;
    entitle(loaded.lesson.title);
    if (!this.handout) this.sitting(loaded).visit(loaded.lesson, this.index(loaded.lesson));
  }

  /** Forwards, an answer is revealed before the page turns. A presenter goes on into the next lesson. */
  private turn(by: number): void {
    const { shown } = this;
    if (!shown) return;
    const index = this.index(shown.lesson);
    const [sitting, step] = [this.sitting(shown), shown.lesson.steps[index]];
    const beyond = this.presenter && !this.readonly && this.opened.fresh?.[by > 0 ? 'next' : 'previous'];
    if (by > 0 && step && sitting.isWaiting(step, index)) {
      sitting.reveal(step, index);
      this.showAnswer();
    } else if (shown.lesson.steps[index + by]) this.goTo(index + by);
    else if (beyond) this.change({ name: beyond.name, step: by > 0 ? null : beyond.steps.length });
  }

  private readonly goTo = (index: number): void => {
    this.change({ step: index + 1 });
    void this.focusOn('h2').then(() => {
      if (this.editing) return;
      scrollTo(0, 0);
      // In a frame as tall as the step, it is the page around that has scrolled.
      this.renderRoot.querySelector('h1')?.scrollIntoView({ block: 'nearest' });
    });
  };

  private showAnswer(): void {
    void this.focusOn('.answer').then((answer) =>
      answer?.firstElementChild?.scrollIntoView({ block: 'nearest' }),
    );
  }

  private async focusOn(selector: string): Promise<HTMLElement | null> {
    await this.updateComplete;
    const element = this.renderRoot.querySelector<HTMLElement>(selector);
    element?.focus({ preventScroll: true });
    return element;
  }

  /** A teacher's own lesson is proofread first. */
  private request(purpose: Purpose): void {
    if (this.text === null || this.opened.error) void this.handOver(purpose);
    else this.purpose = purpose;
  }

  /** The editor closes and the text is packed before any link is made, so no link holds the editor. */
  private async handOver(purpose: Purpose): Promise<void> {
    if (this.packing) return;
    const { text: before } = this;
    this.packing = true;
    const text = before && (await packed(before));
    [this.packing, this.purpose] = [false, undefined];
    if (before !== this.text) return;
    if (this.edit || text !== before) this.change({ text, edit: false });
    if (purpose !== 'done') this.emit('dialog', { kind: purpose });
  }

  private readonly adapt = (): void => {
    this.purpose = undefined;
    if (!this.editing) this.change({ edit: true, presenter: false });
    void this.focusOn('textarea');
  };

  private tools(): unknown {
    const { presenter, editing, shown } = this;
    const reading = shown !== undefined && !editing;
    const opens = (editing || shown !== undefined) && !this.opened.error;
    return toolBar([
      (reading || presenter) && {
        text: presenter ? say('Stop presenting') : say('Present'),
        act: () => this.change({ presenter: !presenter }),
      },
      !editing && !(presenter && shown) && { text: say('Adapt'), act: this.adapt },
      reading && !presenter && { text: say('Handout'), act: () => this.change({ handout: true }) },
      opens && { text: say('Share'), act: () => this.request('share'), opensDialog: true },
      opens && !presenter && { text: say('Embed'), act: () => this.request('embed'), opensDialog: true },
    ]);
  }

  private top(): unknown {
    const { text, purpose, faults } = this;
    // What is being typed cannot wait for a computation.
    const source = tidyLesson(
      text !== null && !isPacked(text) ? text : (this.opened.fresh?.current.source ?? ''),
    );
    const fault = this.opened.error ?? this.loaded.error ?? this.printer.error;
    const onWrite = (typed: string): void => {
      this.fileFault = undefined;
      this.change({ text: typed, name: null });
    };
    const onFileFault = (fileFault: Fault): void => void (this.fileFault = fileFault);
    const onDone = (): void => this.request('done');
    return html`${this.editing ? editor({ text: source, fault: this.fileFault ?? fault, onWrite, onFileFault, onDone }) : faultNote(fault, source)}
    ${purpose ? warning({ purpose, faults: faults.fresh ?? [], checking: faults.busy || !faults.fresh?.length, onMend: this.adapt, onIgnore: () => void this.handOver(purpose) }) : nothing}`;
  }

  private walk(shown: Loaded, step: Step, index: number): unknown {
    const { lesson, answers, problems = [] } = shown;
    const sitting = this.sitting(shown);
    const waiting = sitting.isWaiting(step, index);
    const onChoose = (prediction: number, choice: number): void => {
      const wasRevealed = sitting.isRevealed(index);
      sitting.choose(step, index, prediction, choice);
      if (!wasRevealed) this.showAnswer();
    };
    const onRestart = (): void => {
      sitting.notebook.note({ steps: {}, finished: false });
      [this.seat, this.restarting] = [undefined, false];
      this.goTo(0);
    };
    const onAsk = (confirming: boolean): void => void (this.restarting = confirming);
    const isBegun = !this.editing && !this.presenter && Object.keys(sitting.notebook.notes.steps).length > 0;
    const forward = html`<button class="primary" @click=${() => this.turn(1)}>
      ${waiting ? say('Reveal') : say('Next')}
    </button>`;
    return html`${this.purpose ? nothing : problems.map((problem) => html`<p class="note bad" role="alert">${say('This lesson has a mistake.')} ${problem}</p>`)}
      ${index === 0 ? html`<div class="muted">${lessonText(lesson.summary, answers)}</div>` : nothing}
      ${keyed(`${lesson.title} ${index}`, stepView(step, { lesson, index, answers, sitting, onChoose }))}
      <div class="row onward no-print">
        <button aria-disabled=${index === 0} @click=${() => index > 0 && this.turn(-1)}>
          ${say('Previous')}
        </button>
        ${waiting || index + 1 < lesson.steps.length ? forward : this.readonly ? nothing : wayOut(this.opened.fresh?.next, this.presenter)}
      </div>
      ${isBegun ? restartControl({ confirming: this.restarting, onAsk, onRestart }) : nothing}`;
  }

  protected content(): unknown {
    const { shown } = this;
    const index = shown ? this.index(shown.lesson) : 0;
    const step = shown?.lesson.steps[index];
    if (shown && this.handout && !this.editing && this.printer.fresh) {
      return this.printer.fresh.handout(shown, this.answers, (changes) => this.change(changes));
    }
    return html`<div class="row">
        <h1 tabindex="-1">${shown?.lesson.title ?? say('Lesson')}</h1>
        ${shown ? stepDots(shown.lesson.steps, index, this.goTo) : nothing}
        ${this.readonly ? nothing : this.tools()}
      </div>
      ${this.top()} ${shown && step ? this.walk(shown, step, index) : nothing}`;
  }
}
