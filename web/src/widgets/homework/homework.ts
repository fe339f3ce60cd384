/** `<grundy-homework>`: a sheet of questions that mark themselves. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { GrundyError } from '../../engine/error';
import { orRefusal } from '../../state/homework/fields';
import type { HandIn } from '../../state/homework/hand-in';
import type { Store } from '../../state/homework/progress';
import { neededTries } from '../../state/homework/scorm-suspend';
import {
  openSheetFile,
  packSheet,
  QUESTION_FIELDS,
  readSheet,
  sheetOfAttributes,
  type Sheet,
} from '../../state/homework/sheet';
import { orFault, poseSheet, type Variant } from '../../state/homework/variants';
import { isWritten } from '../../state/homework/work';
import { languageFor } from '../../text/fetching';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { fileButton } from '../../views/file-button';
import { markdownStyles, teacherText } from '../../views/markdown';
import { Widget } from '../base/widget';
import type { Desk } from './desk';
import { handInPanel, namePanel, statusBar } from './panels';
import './question';
import type { Task } from './question';
import {
  attemptPanel,
  bookNote,
  fleetingNote,
  noPlatformNote,
  platformPanel,
  savingNote,
  savingStyles,
  writtenNote,
} from './saving';
import { Seat } from './seat';
import { dueNote, removedNotes, stemOf, twoAnswersNote } from './sheet-notes';
import { sheetStyles } from './styles';

const EXAMPLE = JSON.stringify([
  { ask: 'values', rule: 'sub{[1..2],[3..4]}', count: 10 },
  { ask: 'move', position: 'nim([3..6],[4..7],[5..9])', where: 'an N-position' },
  { ask: 'value', position: '{[1 or 3 or 5]/4|[2..3]}' },
]);

@customElement('grundy-homework')
export class HomeworkWidget extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, markdownStyles, sheetStyles, savingStyles];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...QUESTION_FIELDS];
  }

  @property() sheet: string | null = null;
  @property() mode: string | null = null;
  @property() seed: string | null = null;
  /** Where practice is saved, if anywhere. It is no part of the stable interface. */
  @property({ attribute: false }) store?: Store;
  /** Counts the changes to the attributes that spell out a single question. */
  @state() private edits = 0;
  @state() private fileFault?: GrundyError;
  private opened?: Sheet & { bare?: true };
  private sheetFault?: GrundyError;
  /** The language that a sheet fixes, which must be known before the sheet is opened in it. */
  private fixed?: { sheet: string | null; language?: string };
  /** The question that was answered last. */
  private answered?: Variant;

  private readonly seat = new Seat(this, () => {
    this.answered = undefined;
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('.entry input, .who')?.focus(),
    );
  });

  private readonly variants = this.compute(
    () => this.opened && this.desk && { sheet: this.opened, student: this.desk.student },
    ({ sheet, student }, engine, options) => poseSheet(sheet, student, engine, options),
  );

  private readonly marking = this.compute(
    () => {
      const tries = this.desk?.unmarked(this.variants.fresh ?? []);
      return tries?.length ? { tries, student: this.desk?.student } : undefined;
    },
    ({ tries }, engine, options) => this.desk?.mark(tries, engine, options),
  );

  private get desk(): Desk | undefined {
    return this.seat.desk;
  }

  private get practice(): boolean {
    return (
      this.mode === 'practice' ||
      (this.opened?.bare === true && !/^(homework|scorm|splice)$/.test(this.mode ?? ''))
    );
  }

  protected override get wantedLanguage(): string {
    const { sheet } = this;
    if (sheet !== this.fixed?.sheet) {
      const read = sheet ? orRefusal(() => readSheet(sheet)) : undefined;
      this.fixed = {
        sheet,
        language: read instanceof GrundyError ? undefined : languageFor(read?.language ?? ''),
      };
    }
    return this.fixed.language ?? super.wantedLanguage;
  }

  protected override get fault(): GrundyError | undefined {
    const faulty = this.variants.fresh
      ?.map(({ posed }) => posed)
      .find((posed) => posed instanceof GrundyError);
    return this.sheetFault ?? super.fault ?? faulty;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (QUESTION_FIELDS.includes(name) && old !== value) this.edits++;
    super.attributeChangedCallback(name, old, value);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const causes = ['sheet', 'mode', 'seed', 'edits', ...(this.sheetFault ? ['language'] : [])];
    if (this.hasUpdated && !causes.some((name) => changed.has(name))) return;
    const read = orRefusal(() =>
      this.sheet === null && this.hasAttribute('ask')
        ? sheetOfAttributes((name) => this.getAttribute(name))
        : readSheet(this.sheet ?? EXAMPLE),
    );
    [this.opened, this.sheetFault] = read instanceof GrundyError ? [undefined, read] : [read, undefined];
    if (this.practice) this.seat.practise(this.seed ?? '', this.store);
    else if (this.opened) this.seat.open(this.opened, this.mode);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.report();
  }

  private report(): void {
    const { desk } = this.seat;
    const platform = this.seat.platform ?? this.seat.book;
    const variants = this.variants.fresh;
    if (!platform || !desk || !variants || desk.unmarked(variants).length > 0) return;
    const { points, outOf, finished } = desk.score(variants);
    const needed = new Map(
      variants.map((variant) => [variant.key, neededTries(variant.question, desk.markings(variant))]),
    );
    platform.report({ percent: outOf > 0 ? (100 * points) / outOf : undefined, finished, needed });
  }

  private async openFile(file?: File): Promise<void> {
    if (!file) return;
    const sheet = await orFault(openSheetFile(file).then(packSheet));
    this.fileFault = sheet instanceof GrundyError ? sheet : undefined;
    if (typeof sheet === 'string') this.change({ sheet });
  }

  private item(desk: Desk, variants: Variant[], variant: Variant, index: number): unknown {
    const { key, posed, part, label, opens } = variant;
    const name = variants.length > 1 ? say('Question {number}', { number: label }) : undefined;
    if (posed instanceof GrundyError) {
      return html`<li class="stack">
        <strong
          >${name ? say('Question {number} cannot be set.', { number: label }) : say('This question cannot be set.')}</strong
        >${faultNote(posed)}
      </li>`;
    }
    const heading = part ? `(${part})` : posed.stem ? undefined : name;
    const act = (action: () => void): void => {
      const before = desk.score(variants);
      action();
      const { points, outOf, finished } = desk.score(variants);
      if (finished && !before.finished) this.emit('complete', { points, outOf });
      this.requestUpdate();
    };
    const task: Task = {
      heading,
      graded: !this.practice,
      ...desk.task(variant),
      posed,
      onWork: (change) => act(() => desk.progress.update(key, () => change)),
      onAnswer: (answer, marking) =>
        act(() => {
          this.answered = variant;
          desk.record(variant, posed.question, answer, marking);
          this.emit('answer', { index, answer, verdict: marking.verdict });
        }),
    };
    return html`<li class=${opens ? '' : 'later-part'}>
      ${stemOf(variant, variants)}
      <grundy-homework-question
        class=${part ? 'part' : ''}
        bare
        role="group"
        aria-label=${name ?? say('Question')}
        hide=${this.hide ?? nothing}
        .task=${task}
      ></grundy-homework-question>
      ${variant === this.answered ? savingNote(this.seat) : nothing}
    </li>`;
  }

  private ending(sheet: Sheet, desk: Desk, variants: Variant[]): unknown {
    if (this.practice) return this.hides('restart') ? nothing : this.restartButton(sheet, desk, variants);
    const { platform, book } = this.seat;
    const written = sheet.questions.some(isWritten);
    const handIn = this.hides('hand-in')
      ? nothing
      : handInPanel(this.handIn(sheet, desk, variants), desk.unchecked(variants));
    if (platform) return platformPanel(platform, handIn, written);
    if (book) return [bookNote(), written ? [writtenNote(), handIn] : nothing];
    return html`${this.mode === 'scorm' || this.mode === 'splice' ? noPlatformNote() : nothing} ${handIn}`;
  }

  private handIn({ id, title }: Sheet, desk: Desk, variants: Variant[]): () => HandIn {
    return () => ({
      sheet: id,
      title,
      student: desk.student,
      time: new Date().toISOString(),
      answers: desk.answers(variants),
    });
  }

  private restartButton(sheet: Sheet, desk: Desk, variants: Variant[]): unknown {
    const varies = sheet.questions.some((question) => Object.values(question).join().includes('['));
    const restart = (): void => {
      this.announce(say('The questions are set afresh.'));
      this.store?.write([]);
      if (varies) this.change({ seed: (parseInt(this.seed ?? '') || 0) + 1 });
      else this.seat.practise(this.seed ?? '', this.store);
    };
    if (!varies && !desk.score(variants).finished) return nothing;
    return html`<p class="no-print">
      <button @click=${restart}>${varies ? say('New numbers') : say('Start again')}</button>
    </p>`;
  }

  private body(sheet: Sheet): unknown {
    const { desk, platform, book } = this.seat;
    if (book?.status === 'asking')
      return html`<p class="muted">${say('Asking your book for your work…')}</p>`;
    const due = this.practice ? nothing : dueNote(sheet);
    if (!desk)
      return html`${due}${platform ? attemptPanel(this.seat, platform) : namePanel(sheet, this.seat)}`;
    // In practice the old questions stay while new ones are posed. One student's never stay for the next.
    const variants = this.practice ? this.variants.value : this.variants.fresh;
    const score = variants && !this.hides('score') ? desk.score(variants) : undefined;
    const items = variants?.map((variant, index) => this.item(desk, variants, variant, index));
    return html`${due} ${this.practice ? nothing : statusBar(this.seat, desk, score)}
    ${this.practice ? nothing : [removedNotes(desk, variants), twoAnswersNote(desk, variants)]}
    ${variants?.some((variant) => variant === this.answered) ? nothing : savingNote(this.seat)}
    ${variants && !this.practice && !platform && !book ? fleetingNote(this.handIn(sheet, desk, variants)) : nothing}
    ${keyed(
      desk,
      keyed(
        variants,
        html`<ol class="questions">
          ${items}
        </ol>`,
      ),
    )}
    ${variants ? this.ending(sheet, desk, variants) : nothing}`;
  }

  protected content(): unknown {
    const sheet = this.opened;
    const title = sheet?.title ?? (this.practice ? undefined : say('Your questions'));
    const titled = sheet && !this.hides('title');
    const opens = !this.readonly && (!sheet || (this.sheet === null && !this.hasAttribute('ask')));
    return html`${titled && title ? html`<h2 dir="auto" ?data-content=${sheet.title !== undefined}>${title}</h2>` : nothing}
    ${titled && sheet.instructions ? html`<div class="words">${teacherText(sheet.instructions)}</div>` : nothing}
    ${sheet ? this.body(sheet) : nothing} ${faultNote(this.fileFault ?? this.sheetFault ?? super.fault)}
    ${
      opens
        ? html`<div class="row no-print">
            ${fileButton(say('Open a sheet file'), ([file]) => void this.openFile(file))}
          </div>`
        : nothing
    }`;
  }
}
