/** `#/lesson`: walks through a lesson of the course, or one that a link carries, and presents it. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { GrundyError, type Fault } from '../../engine/error';
import { download } from '../../state/download';
import { findFacts } from '../../state/lessons/facts';
import { readLesson, tidyLesson, type Block, type Lesson } from '../../state/lessons/lesson';
import { readTextFile } from '../../state/text-file';
import { fault, say } from '../../text/say';
import { textField } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { fileButton } from '../../views/file-button';
import { markdownStyles } from '../../views/markdown';
import { flag, Widget, type Changes } from '../../widgets/base/widget';
import type { DialogKind } from '../dialogs';
import { entitle } from '../title';
import { Clicker } from './clicker';
import { COURSE } from './course';
import { lessonStyles } from './lesson.styles';
import { asksSomething, lessonText, stepView } from './step';

const LARGEST_FILE = 200_000;

@customElement('grundy-lesson')
export class LessonView extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, markdownStyles, lessonStyles];

  @property() name: string | null = null;
  /** A lesson of the teacher's own, in place of `name`. */
  @property() text: string | null = null;
  @property() step: string | null = null;
  @property(flag) presenter = false;
  @property(flag) edit = false;
  @state() private revealed = false;
  @state() private guess?: string;
  @state() private fileFault?: Fault;

  private readonly loaded = this.compute(
    () => ({ text: this.source }),
    async ({ text }, engine, options) => {
      if (text === undefined)
        throw new GrundyError({
          code: 'syntax',
          ...fault('lesson-unknown', 'There is no lesson of that name.'),
        });
      const lesson = readLesson(text);
      return { lesson, ...(await findFacts(lesson.facts, engine, { ...options, games: lesson.games })) };
    },
  );

  /** Each widget outlasts its step, so that going back to read something loses no game and no answer. */
  private readonly widgets = new WeakMap<Block, HTMLElement>();

  constructor() {
    super();
    new Clicker(this, {
      shown: () => (this.presenter && !this.editing ? this.renderRoot.querySelector('.step') : null),
      turn: (by) => this.turn(by),
      stop: () => this.change({ presenter: false }),
    });
  }

  private get place(): number {
    return this.name === null ? 0 : COURSE.findIndex(({ name }) => name === this.name);
  }

  private get source(): string | undefined {
    return this.text ?? COURSE[this.place]?.text;
  }

  private index({ steps }: Lesson): number {
    return Math.max(1, Math.min(steps.length, Math.floor(Number(this.step)) || 1)) - 1;
  }

  private get editing(): boolean {
    return this.edit && !this.readonly;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const another = changed.has('name') || (changed.has('text') && !this.editing);
    if (another || changed.has('step')) [this.revealed, this.guess] = [false, undefined];
    if (another && this.hasUpdated && !this.editing) scrollTo(0, 0);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (this.isConnected && this.loaded.value) entitle(this.loaded.value.lesson.title);
  }

  /** Forwards, an answer is revealed before the page turns. */
  private turn(by: number): void {
    const lesson = this.loaded.value?.lesson;
    const step = lesson?.steps[this.index(lesson)];
    if (!lesson || !step) return;
    if (by > 0 && asksSomething(step) && !this.revealed) this.reveal();
    else if (lesson.steps[this.index(lesson) + by]) this.goTo(this.index(lesson) + by);
  }

  private goTo(index: number): void {
    this.change({ step: index + 1 });
    void this.focusOn('h2').then(() => {
      if (this.editing) return;
      scrollTo(0, 0);
      // In a frame as tall as the step, it is the page around that has scrolled.
      this.renderRoot.querySelector('h1')?.scrollIntoView({ block: 'nearest' });
    });
  }

  private readonly reveal = (guess?: string): void => {
    [this.revealed, this.guess] = [true, guess];
    void this.focusOn('.answer').then((answer) =>
      answer?.firstElementChild?.scrollIntoView({ block: 'nearest' }),
    );
  };

  private async focusOn(selector: string): Promise<HTMLElement | null> {
    await this.updateComplete;
    const element = this.renderRoot.querySelector<HTMLElement>(selector);
    element?.focus({ preventScroll: true });
    return element;
  }

  private editor(): unknown {
    const text = tidyLesson(this.source ?? '');
    const write = (typed: string): void => {
      this.fileFault = undefined;
      this.change({ text: tidyLesson(typed), name: null });
    };
    const open = ([file]: File[]): void => {
      if (file)
        readTextFile(file, LARGEST_FILE).then(write, (error: unknown) => (this.fileFault = error as Fault));
    };
    const label = say('The lesson, in Markdown. Each ## starts a step, and ### Answer hides the rest of it.');
    return html`<div class="stack no-print">
      ${textField({ label, value: text, rows: 14, fault: this.fileFault ?? this.loaded.error, onInput: write })}
      <div class="row">
        <button class="primary" @click=${() => this.change({ edit: false })}>${say('Done')}</button>
        ${fileButton(say('Open a file'), open)}
        <button @click=${() => download('lesson.md', 'text/markdown', text)}>${say('Save as a file')}</button>
        <span class="muted small">${say('The address holds the whole lesson: press Done, then Share.')}</span>
      </div>
    </div>`;
  }

  private onward(lesson: Lesson, waiting: boolean): unknown {
    const index = this.index(lesson);
    const next = this.text === null ? COURSE[this.place + 1] : undefined;
    const beyond = next
      ? html`<a class="button primary" href="${next.link}${this.presenter ? '&presenter=' : ''}"
          >${say('Next lesson: {title}', { title: next.title })}</a
        >`
      : html`<a class="button" href="#/lessons">${say('All lessons')}</a>`;
    const forward = html`<button class="primary" @click=${() => this.turn(1)}>
      ${waiting ? say('Reveal') : say('Next')}
    </button>`;
    return html`<div class="row onward no-print">
      <button aria-disabled=${index === 0} @click=${() => this.turn(-1)}>${say('Previous')}</button>
      ${waiting || index + 1 < lesson.steps.length ? forward : this.readonly ? nothing : beyond}
    </div>`;
  }

  private heading(lesson: Lesson): unknown {
    const dot = ({ title }: { title: string }, index: number): unknown =>
      html`<button
        aria-label=${say('Step {number}: {title}', { number: index + 1, title })}
        aria-current=${index === this.index(lesson) ? 'step' : nothing}
        @click=${() => this.goTo(index)}
      >
        ${index + 1}
      </button>`;
    return html`<div class="row">
      <h1>${lesson.title}</h1>
      <nav class="row dots no-print" aria-label=${say('Steps')}>${lesson.steps.map(dot)}</nav>
      ${this.readonly ? nothing : this.tools()}
    </div>`;
  }

  private tools(): unknown {
    const { presenter, editing } = this;
    const tool = (text: string, changes: Changes): unknown =>
      html`<button class="chip" @click=${() => this.change(changes)}>${text}</button>`;
    const opener = (text: string, kind: DialogKind): unknown =>
      html`<button class="chip" aria-haspopup="dialog" @click=${() => this.emit('dialog', { kind })}>
        ${text}
      </button>`;
    return html`<div class="chips">
      ${tool(presenter ? say('Stop presenting') : say('Present'), { presenter: !presenter, edit: false })}
      ${presenter || editing ? nothing : tool(say('Adapt'), { edit: true })} ${opener(say('Share'), 'share')}
      ${presenter ? nothing : opener(say('Embed'), 'embed')}
    </div>`;
  }

  protected content(): unknown {
    const top = this.editing ? this.editor() : faultNote(this.loaded.error, tidyLesson(this.source ?? ''));
    const { lesson, answers, problems = [] } = this.loaded.value ?? {};
    const index = lesson ? this.index(lesson) : 0;
    const step = lesson?.steps[index];
    if (!lesson || !step)
      return html`<h1>${say('Lesson')}</h1>
        ${top}`;
    const { revealed, guess, widgets } = this;
    return html`${this.heading(lesson)} ${top}
    ${problems.map((problem) => html`<p class="note bad" role="alert">${say('This lesson has a mistake.')} ${problem}</p>`)}
    ${index === 0 ? html`<div class="muted">${lessonText(lesson.summary, answers)}</div>` : nothing}
    ${keyed(`${lesson.title} ${index}`, stepView(step, { games: lesson.games, answers, revealed, guess, widgets, onReveal: this.reveal }))}
    ${this.onward(lesson, asksSomething(step) && !revealed)}`;
  }
}
