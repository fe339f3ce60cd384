/** `#/set-homework`: a form for a sheet, with each question as a student will see it. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Ask, Survey, Template } from '../../engine/calls/homework';
import { GrundyError } from '../../engine/error';
import { editsSince, removedSince, restarts } from '../../state/homework/edits';
import { asNew, identified, newId } from '../../state/homework/identity';
import { Draft } from '../../state/homework/recent';
import { LONGEST_LINE, MOST_QUESTIONS, type Sheet, type SheetQuestion } from '../../state/homework/sheet';
import { orFault, templateOf } from '../../state/homework/variants';
import { say } from '../../text/say';
import { select } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { rich } from '../../views/sentences';
import { editorStyles } from './editor.styles';
import { gamesField } from './games-field';
import { kindChoices, newQuestion, pointsInAll } from './kinds';
import { obstacleTo, postPanel, restartNote } from './post-panel';
import { questionForm, variety } from './question-form';
import { questionHead } from './question-head';
import { SheetPage, titleOf } from './sheet-page';
import { sheetSettings, sheetWords } from './sheet-settings';

@customElement('grundy-set-homework')
export class SheetEditor extends SheetPage {
  static override styles: CSSResultGroup = [SheetPage.styles, editorStyles];

  /** The question whose form is open. */
  @state() private current?: number = 0;
  @state() private adding: Ask = 'move';
  @state() private removed?: { question: SheetQuestion; index: number };
  private readonly surveys = new Map<string, Survey | GrundyError>();
  /** What the preview last showed, which stays while the question is faulty. */
  private preview?: { index: number; sheet: string; games?: string };
  private draft?: Draft;

  protected readonly surveying = this.compute(
    () =>
      this.opened?.questions
        .map((each) => this.asked(each))
        .find((each) => !this.surveys.has(JSON.stringify(each))),
    async (asked, engine, options) => {
      const { template, games } = asked;
      const survey = await orFault(engine.call('survey', { template }, { ...options, games }));
      this.surveys.set(JSON.stringify(asked), survey);
    },
  );

  private readonly restarting = this.compute(
    () => this.opened && (this.draft?.posted ? editsSince(this.draft.posted, this.opened) : []),
    restarts,
  );

  protected override willUpdate(changed: PropertyValues): void {
    const before = this.opened;
    super.willUpdate(changed);
    // Back, Forward or another link has brought another sheet.
    if (this.opened && this.opened !== before) this.begin(this.opened, false);
  }

  private asked(question: SheetQuestion): { template: Template; games?: string } {
    return { template: templateOf(question), games: this.opened?.games };
  }

  private surveyOf(question: SheetQuestion): Survey | GrundyError | undefined {
    return this.surveys.get(JSON.stringify(this.asked(question)));
  }

  private begin(sheet: Sheet, fresh: boolean): void {
    this.removed = this.preview = undefined;
    this.draft = new Draft(sheet, fresh);
  }

  protected override choose(sheet: Sheet | GrundyError, fresh = false): void {
    if (!(sheet instanceof GrundyError)) this.begin(sheet, fresh);
    super.choose(sheet);
  }

  /** Only a sheet that is edited or posted is remembered, so looking at others never displaces it. */
  private edit(sheet: Sheet): void {
    this.adopt(sheet);
    this.removed = undefined;
    if (!this.sheetFault) this.draft?.edit(sheet);
  }

  private splice(sheet: Sheet, index: number, remove: number, ...insert: SheetQuestion[]): void {
    const { questions } = sheet;
    if (remove !== 1 || insert.length !== 1) this.preview = undefined;
    this.edit({
      ...sheet,
      questions: [...questions.slice(0, index), ...insert, ...questions.slice(index + remove)],
    });
  }

  private insert(sheet: Sheet, index: number, question: SheetQuestion): void {
    if (sheet.questions.length >= MOST_QUESTIONS) return;
    this.splice(sheet, index, 0, question);
    this.current = index;
    this.focusOn('.open .toggle');
  }

  private move(sheet: Sheet, question: SheetQuestion, index: number, way: 'up' | 'down'): void {
    const to = way === 'up' ? index - 1 : index + 1;
    const other = sheet.questions[to];
    if (!other) return;
    this.splice(sheet, Math.min(index, to), 2, ...(to < index ? [question, other] : [other, question]));
    this.current = this.current === index ? to : this.current === to ? index : this.current;
    this.announce(say('It is now question {number}.', { number: to + 1 }));
    this.focusOn(`.questions > :nth-child(${to + 1}) .${way}`);
  }

  private isFaulty(question: SheetQuestion): boolean {
    return this.surveyOf(question) instanceof GrundyError;
  }

  private formAndPreview(sheet: Sheet, question: SheetQuestion, index: number): unknown {
    const survey = this.surveyOf(question);
    const good = survey instanceof GrundyError ? undefined : survey;
    if (good && !this.sheetFault)
      this.preview = { index, sheet: JSON.stringify(question), games: sheet.games };
    const shown = this.preview?.index === index ? this.preview.sheet : undefined;
    const stale = shown ? say('As it last worked.') : say('Nothing, until it is mended.');
    return html`<div class="columns body">
      ${questionForm(question, survey, (changed) => this.splice(sheet, index, 1, changed))}
      <div class="stack preview" role="group" aria-label=${say('Preview')}>
        <p class="row spread">
          <span class="label">${say('What a student sees')}</span>
          <span class="muted small variety">${good ? variety(good) : survey ? stale : '…'}</span>
        </p>
        ${shown ? html`<grundy-homework bare readonly sheet=${shown} games=${this.preview?.games ?? nothing}></grundy-homework>` : nothing}
      </div>
    </div>`;
  }

  private item(sheet: Sheet, question: SheetQuestion, index: number): unknown {
    const open = index === this.current;
    const head = questionHead({
      question,
      number: index + 1,
      last: sheet.questions.length,
      open,
      faulty: this.isFaulty(question),
      onToggle: () => (this.current = open ? undefined : index),
      onMove: (way) => this.move(sheet, question, index, way),
      onCopy: () => this.insert(sheet, index + 1, asNew(question)),
      onRemove: () => {
        this.splice(sheet, index, 1);
        this.removed = { question, index };
        this.current = undefined;
        this.focusOn('.undo');
      },
    });
    return html`<li class=${open ? 'open' : ''}>
      ${head} ${open ? this.formAndPreview(sheet, question, index) : nothing}
    </li>`;
  }

  private adder(sheet: Sheet): unknown {
    const { removed } = this;
    const { length } = sheet.questions;
    return html`${
        removed
          ? html`<p class="note row">
              ${say('Question {number} was removed.', { number: removed.index + 1 })}
              <button class="undo" @click=${() => this.insert(sheet, removed.index, removed.question)}>
                ${say('Undo')}
              </button>
            </p>`
          : nothing
      }
      <div class="row baseline adder">
        ${select(say('New question'), kindChoices(), this.adding, (ask) => (this.adding = ask))}
        <button
          ?disabled=${length >= MOST_QUESTIONS}
          @click=${() => this.insert(sheet, length, newQuestion(this.adding))}
        >
          ${say('Add')}
        </button>
        ${length >= MOST_QUESTIONS ? html`<span class="muted">${say('A sheet holds {most} questions at most.', { most: MOST_QUESTIONS })}</span>` : nothing}
      </div>`;
  }

  private posting(sheet: Sheet): unknown {
    const faulty = sheet.questions.flatMap((question, index) => (this.isFaulty(question) ? index + 1 : []));
    // A check that ends at once would only make the link flicker.
    const isUnchecked = [this.surveying, this.restarting].some(({ progress, error }) => progress ?? error);
    const obstacle = obstacleTo(sheet, faulty, isUnchecked);
    const { posted } = this.draft ?? {};
    const { value: found } = this.restarting;
    const onTake = ({ target }: Event): void => {
      if ((target as Element).closest('a, button, input')) this.draft?.post(sheet);
    };
    return html`<div
      class="panel stack post"
      @click=${onTake}
      @auxclick=${onTake}
      @contextmenu=${onTake}
      @copy=${onTake}
    >
      <h2>${say('Post it')}</h2>
      ${faultNote(this.sheetFault)} ${obstacle ? html`<p class="note warn">${obstacle}</p>` : nothing}
      ${!obstacle && posted && found ? restartNote(found, removedSince(posted, sheet)) : nothing}
      ${obstacle || this.sheetFault ? nothing : postPanel(sheet, (route) => this.linkTo(route))}
    </div>`;
  }

  private start(sheet: Sheet): void {
    this.current = 0;
    this.choose(sheet, true);
  }

  private otherVersion(): unknown {
    const other = this.draft?.other?.sheet;
    if (!other) return nothing;
    return html`<p class="note row other-version">
      ${say('“Your sheets” has another version of this sheet, and keeps it whatever you do here.')}<button
        @click=${() => this.choose(other)}
      >
        ${say('Open that version')}
      </button>
    </p>`;
  }

  private gallery(): unknown {
    return html`${this.sheet === null ? nothing : this.opener()} ${this.recentCards()}
      <h2>${say('Start a sheet')}</h2>
      <div class="cards">
        ${this.readyCards((sheet) => this.start(sheet))}
        <button class="blank" @click=${() => this.start({ id: newId(), questions: [newQuestion('move')] })}>
          <strong>${say('Your own')}</strong
          ><span class="muted small">${say('Start from one question')}</span>
        </button>
      </div>
      ${this.sheet === null ? this.opener() : nothing}
      <p class="muted small">
        ${rich('A student with a sheet file <link>opens it here</link>.', { link: (words: unknown) => html`<a href="#/homework">${words}</a>` })}
      </p>`;
  }

  protected content(): unknown {
    if (!this.opened) return this.gallery();
    const sheet = identified(this.opened);
    const onChange = (changes: Partial<Sheet>): void => this.edit({ ...sheet, ...changes });
    const outcomes = [this.sheetFault, ...sheet.questions.map((each) => this.surveyOf(each))];
    const copy = (): void => {
      const room = LONGEST_LINE - say('{title} (copy)', { title: '' }).length;
      const title = say('{title} (copy)', { title: titleOf(sheet).slice(0, room) });
      const fresh = { ...sheet, id: newId(), seed: undefined, title, questions: sheet.questions.map(asNew) };
      this.start(fresh);
      this.edit(fresh);
      this.announce(say('This is now a new sheet, with new numbers for every student.'));
    };
    const buttons = html`<button
        title=${say('A new sheet with these questions and new numbers')}
        @click=${copy}
      >
        ${say('Make a copy')}</button
      >${this.closeButton()}`;
    return html`${this.otherVersion()} ${sheetWords(sheet, this.sheetFault, onChange, buttons)}
      ${sheetSettings(sheet, onChange)} ${gamesField(sheet.games, outcomes, onChange)}
      <div class="row spread">
        <h2>${say('Questions')}</h2>
        <span class="muted">${pointsInAll(sheet)}</span>
      </div>
      <ol class="stack questions">
        ${sheet.questions.map((question, index) => this.item(sheet, question, index))}
      </ol>
      ${this.adder(sheet)} ${this.posting(sheet)}`;
  }
}
