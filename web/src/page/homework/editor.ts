/** `#/set-homework`: a form for a sheet, with each question as a student will see it. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Ask } from '../../engine/calls/homework';
import { GrundyError } from '../../engine/error';
import { attached, copied, moved, removed, withPart, type Arranged } from '../../state/homework/arrange';
import { editsSince, rekeyedSince, removedSince, restarts } from '../../state/homework/edits';
import { asNew, identified, newId } from '../../state/homework/identity';
import { labelsOf, placeOf } from '../../state/homework/parts';
import { Draft } from '../../state/homework/recent';
import {
  LONGEST_LINE,
  MOST_PARTS,
  MOST_QUESTIONS,
  type Sheet,
  type SheetQuestion,
} from '../../state/homework/sheet';
import { Surveys } from '../../state/homework/surveys';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { rich } from '../../views/sentences';
import { editorStyles } from './editor.styles';
import { gamesField } from './games-field';
import { kindSelect } from './kind-select';
import { newQuestion, pointsInAll } from './kinds';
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
  /** The last removal, with the list as it was before it. */
  @state() private undo?: Arranged;
  private readonly surveys = new Surveys();
  /** What the preview last showed, which stays while the question is faulty. */
  private preview?: { id?: string; sheet: string };
  private draft?: Draft;

  protected readonly surveying = this.compute(
    () => this.opened && this.surveys.next(this.opened),
    (asked, engine, options) => this.surveys.make(asked, engine, options),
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

  private begin(sheet: Sheet, fresh: boolean): void {
    this.undo = this.preview = undefined;
    this.draft = new Draft(sheet, fresh);
  }

  protected override choose(sheet: Sheet | GrundyError, fresh = false): void {
    if (!(sheet instanceof GrundyError)) this.begin(sheet, fresh);
    super.choose(sheet);
  }

  /** Only a sheet that is edited or posted is remembered, so looking at others never displaces it. */
  private edit(sheet: Sheet): void {
    this.adopt(sheet);
    this.undo = undefined;
    if (!this.sheetFault) this.draft?.edit(sheet);
  }

  private arrange(sheet: Sheet, { questions, at }: Arranged): void {
    if (questions.length > MOST_QUESTIONS) return;
    this.edit({ ...sheet, questions });
    this.current = at;
    this.focusOn('.open .toggle');
  }

  private move(sheet: Sheet, index: number, way: 'up' | 'down'): void {
    const { questions, at } = moved(sheet.questions, index, way === 'up' ? -1 : 1) ?? {};
    if (!questions || at === undefined) return;
    const open = sheet.questions[this.current ?? -1];
    this.edit({ ...sheet, questions });
    this.current = open && questions.findIndex(({ id }) => id === open.id);
    this.announce(say('It is now question {number}.', { number: placeOf(questions, at).label }));
    this.focusOn(`.questions > :nth-child(${at + 1}) .${way}`);
  }

  private formAndPreview(sheet: Sheet, question: SheetQuestion, index: number): unknown {
    const { questions, letters, language, games } = sheet;
    const place = placeOf(questions, index);
    const parts = questions.slice(place.start, place.end);
    const survey = this.surveys.of(sheet, index);
    const good = survey instanceof GrundyError ? undefined : survey;
    const id = parts[0]?.id;
    if (good && !this.sheetFault)
      this.preview = {
        id,
        sheet: JSON.stringify({ id: 'preview', letters, language, games, questions: parts }),
      };
    const shown = this.preview?.id === id ? this.preview?.sheet : undefined;
    const stale = shown ? say('As it last worked.') : say('Nothing, until it is mended.');
    const hasRoom = questions.length < MOST_QUESTIONS && parts.length < MOST_PARTS;
    const onList = (list: SheetQuestion[]): void => this.edit({ ...sheet, questions: list });
    const form = questionForm({
      question,
      place,
      fault: this.surveys.faultIn(sheet, index),
      onChange: (changed) => onList(questions.map((each) => (each === question ? changed : each))),
      onAddPart: hasRoom
        ? () => this.arrange(sheet, withPart(questions, index, newQuestion('written')))
        : undefined,
      onAttach: index > 0 ? (isPart) => onList(attached(questions, index, isPart)) : undefined,
    });
    return html`<div class="columns body">
      ${keyed(question.id, form)}
      <div class="stack preview" role="group" aria-label=${say('Preview')}>
        <p class="row spread">
          <span class="label">${say('What a student sees')}</span>
          <span class="muted small variety">${good ? variety(good) : survey ? stale : '…'}</span>
        </p>
        ${shown ? html`<grundy-homework bare readonly mode="practice" sheet=${shown}></grundy-homework>` : nothing}
      </div>
    </div>`;
  }

  private item(sheet: Sheet, question: SheetQuestion, index: number): unknown {
    const { questions } = sheet;
    const open = index === this.current;
    const head = questionHead({
      question,
      place: placeOf(questions, index),
      index,
      length: questions.length,
      open,
      faulty: this.surveys.faultIn(sheet, index) !== undefined,
      onToggle: () => (this.current = open ? undefined : index),
      onMove: (way) => this.move(sheet, index, way),
      onCopy: () => this.arrange(sheet, copied(questions, index)),
      onRemove: () => {
        this.edit({ ...sheet, questions: removed(questions, index) });
        this.undo = { questions, at: index };
        this.current = undefined;
        this.focusOn('.undo');
      },
    });
    return html`<li class=${classMap({ open, 'later-part': question.part ?? false })}>
      ${head} ${open ? this.formAndPreview(sheet, question, index) : nothing}
    </li>`;
  }

  private adder(sheet: Sheet): unknown {
    const { undo } = this;
    const { length } = sheet.questions;
    const add = (): void =>
      this.arrange(sheet, { questions: [...sheet.questions, newQuestion(this.adding)], at: length });
    return html`${
        undo
          ? html`<p class="note row">
              ${say('Question {number} was removed.', { number: placeOf(undo.questions, undo.at).label })}
              <button class="undo" @click=${() => this.arrange(sheet, undo)}>${say('Undo')}</button>
            </p>`
          : nothing
      }
      <div class="row baseline adder">
        ${kindSelect(say('New question'), this.adding, (ask) => (this.adding = ask))}
        <button ?disabled=${length >= MOST_QUESTIONS} @click=${add}>${say('Add')}</button>
        ${length >= MOST_QUESTIONS ? html`<span class="muted">${say('A sheet holds {most} questions at most.', { most: MOST_QUESTIONS })}</span>` : nothing}
      </div>`;
  }

  private posting(sheet: Sheet): unknown {
    const faulty = labelsOf(sheet.questions).filter((_, index) => this.surveys.faultIn(sheet, index));
    // A check that ends at once would only make the link flicker.
    const isUnchecked = [this.surveying, this.restarting].some(({ progress, error }) => progress ?? error);
    const obstacle = obstacleTo(sheet, faulty, isUnchecked);
    const { posted } = this.draft ?? {};
    const { value: found } = this.restarting;
    const onTake = ({ target }: Event): void => {
      if ((target as Element).closest('a:not(.to-marks), button, input')) this.draft?.post(sheet);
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
      ${!obstacle && posted && found ? restartNote(found, removedSince(posted, sheet), rekeyedSince(posted, sheet)) : nothing}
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
    const outcomes = [this.sheetFault, ...sheet.questions.map((_, index) => this.surveys.of(sheet, index))];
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
