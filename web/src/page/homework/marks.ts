/** `#/marks`: a class's hand-ins, marked afresh. They last as long as the tab, and never go into a link. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CallOptions } from '../../engine/client';
import { cancelled } from '../../engine/faults';
import {
  damageIn,
  gradebookOf,
  markPile,
  type MarkedPile,
  type StudentMarks,
} from '../../state/homework/gradebook';
import type { Received } from '../../state/homework/inbox';
import { matchNames } from '../../state/homework/matching';
import {
  inboxOf,
  isEmpty,
  keepChoices,
  keepPile,
  keptChoices,
  keptPile,
  withReceived,
} from '../../state/homework/pile';
import { openSheetFile, type Sheet } from '../../state/homework/sheet';
import { studentKey } from '../../state/homework/student';
import { solveSheet } from '../../state/homework/variants';
import { say } from '../../text/say';
import { textField } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { fileButton } from '../../views/file-button';
import { ClassField } from './class-field';
import { classTableStyles } from './class-table';
import { droppedFiles, handInsOf, type DroppedFile } from './dropped-files';
import { gradebookPanel, handInChoice, rowChoice } from './marks-choices';
import { gradebookButton, spreadsheetButtons, type Marks } from './marks-downloads';
import { OwnMarks } from './own-marks';
import { marksStyles } from './marks.styles';
import { noticeLists } from './marks-notices';
import { likeliestSheet, versionNote } from './marks-sheet';
import { commonMistakes, marksTable, studentScript } from './marks-views';
import { answerStyles } from './paper-answers';
import { SheetPage } from './sheet-page';

const FIRST_ROWS = 300;

@customElement('grundy-marks')
export class MarksPage extends SheetPage {
  static override styles: CSSResultGroup = [SheetPage.styles, classTableStyles, answerStyles, marksStyles];

  @state() private unread: DroppedFile[] = [];
  @state() private pile = keptPile();
  @state() private chosen = keptChoices();
  @state() private unsaved = false;
  @state() private over = false;
  @state() private student?: string;
  @state() private rows = FIRST_ROWS;
  /** Stands for the pile, which is too large to compare. */
  private edition = 0;
  private isKept = true;
  private settled?: { from: unknown[]; marks: Marks };
  private readonly classField = new ClassField(this);
  private readonly own = new OwnMarks(this);

  private readonly reading = this.compute(
    () => (this.unread.length > 0 ? this.unread.length : undefined),
    (_count, _engine, options) => this.read(options),
  );

  private readonly marking = this.compute(
    () => (this.opened && !isEmpty(this.pile) ? { sheet: this.opened, edition: this.edition } : undefined),
    async ({ sheet }, engine, options) => {
      const pile = await markPile(sheet, inboxOf(this.pile), engine, options);
      const { students, notices } = gradebookOf(sheet, pile, this.chosen, this.own.of(sheet).marks);
      this.announce(
        say('{students, plural, one {# student} other {# students}} marked. {notices} to look at.', {
          students: students.length,
          notices: notices.length,
        }),
      );
      return pile;
    },
  );

  private readonly variants = this.compute(
    () => (this.opened && this.student ? { sheet: this.opened, student: this.student } : undefined),
    ({ sheet, student }, engine, options) => solveSheet(sheet, student, engine, options),
  );

  constructor() {
    super();
    // A file that missed the target would otherwise replace the page, and all that was dropped before.
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
    this.addEventListener('dragover', (event) => {
      if (hasFiles(event)) event.preventDefault();
      this.over = hasFiles(event);
    });
    this.addEventListener('dragleave', () => (this.over = false));
    this.addEventListener('drop', (event) => {
      this.over = false;
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      void droppedFiles(event.dataTransfer).then((files) => (this.unread = [...this.unread, ...files]));
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('chosen')) keepChoices(this.chosen);
    if (changed.has('pile')) this.edition++;
    if (!changed.has('pile') && !changed.has('sheet')) return;
    this.pile.sheet = this.sheet ?? this.pile.sheet;
    this.isKept = keepPile(this.pile);
  }

  protected override updated(changed: PropertyValues): void {
    // Only new hand-ins open a sheet, so one that the teacher has closed stays closed.
    const sheet = changed.has('pile') && this.sheet === null ? likeliestSheet(this.pile) : undefined;
    if (sheet) this.adopt(sheet);
    super.updated(changed);
  }

  /** While no sheet is open, a sheet file among the hand-ins opens it. */
  private async read({ signal, onProgress }: CallOptions): Promise<void> {
    const { unread } = this;
    const found: Received[][] = [];
    let sheet = this.opened;
    for (const [done, dropped] of unread.entries()) {
      onProgress?.({ done, total: unread.length, unit: 'files' });
      const wanted = !sheet && /\.json$/i.test(dropped.path);
      const itself = wanted ? await openSheetFile(dropped.file).catch(() => undefined) : undefined;
      if (itself) sheet = itself;
      else found.push(await handInsOf(dropped));
      if (signal?.aborted) throw cancelled();
    }
    this.unread = this.unread.slice(unread.length);
    this.pile = withReceived(this.pile, found.flat());
    if (sheet && !this.opened) this.adopt(sheet);
  }

  private inputs(): unknown {
    const { pile } = this;
    const onFiles = (files: File[]): void => {
      this.unread = [...this.unread, ...files.map((file) => ({ path: file.name, file }))];
    };
    const clear = (): void => {
      [this.unread, this.pile] = [[], { ...pile, received: [] }];
      this.focusOn('.drop button');
    };
    const clearer = html`<button @click=${clear}>
      ${say('Clear {count, plural, one {# hand-in} other {# hand-ins}}', { count: pile.received.length })}
    </button>`;
    const unkept = html`<p class="note warn no-print">
      ${say('This browser’s storage is blocked or full, so download the CSV before you leave this page.')}
    </p>`;
    return html`<div class="columns no-print">
        <div class="stack drop ${this.over ? 'over' : ''}">
          <p>${say('Drop hand-ins here: files, folders or a zip')}</p>
          <div class="row">
            ${fileButton(say('Choose files'), onFiles, true)} ${pile.received.length > 0 ? clearer : nothing}
          </div>
        </div>
        ${textField({
          label: say('Or paste codes, with any text around them'),
          value: pile.codes,
          rows: 4,
          placeholder: 'GH1.….END',
          onInput: (codes) => (this.pile = { ...pile, codes }),
        })}
      </div>
      ${this.isKept || isEmpty(pile) ? nothing : unkept}`;
  }

  /** Choosing a hand-in or a row marks nothing again, and opening a student matches no name again. */
  private marksOf(sheet: Sheet, pile: MarkedPile): Marks {
    const { list } = this.classField;
    const { marks: given } = this.own.of(sheet);
    const from = [pile, this.chosen, list, given];
    if (!this.settled?.from.every((part, index) => part === from[index])) {
      const gradebook = gradebookOf(sheet, pile, this.chosen, given);
      const register =
        list &&
        matchNames(
          list,
          gradebook.students.map(({ student }) => student),
        );
      this.settled = { from, marks: { sheet, gradebook, register } };
    }
    return this.settled.marks;
  }

  private script(marks: StudentMarks, { gradebook, register }: Marks): unknown {
    const onChoose = (id: string): void => {
      const own = [marks, ...marks.others].map((paper) => paper.id);
      this.chosen = [...this.chosen.filter((other) => !own.includes(other)), id];
    };
    return html`<div class="columns no-print">
        ${handInChoice(marks, onChoose)}
        ${register ? rowChoice(register, marks.student, (choices) => this.classField.choose(choices)) : nothing}
      </div>
      ${studentScript(marks, gradebook.questions, this.variants.fresh)}`;
  }

  private results(marks: Marks): unknown {
    const { sheet, gradebook, register } = marks;
    const { students, notices } = gradebook;
    if (students.length === 0) return noticeLists(notices, register);
    const isOpen = ({ student }: StudentMarks): boolean =>
      studentKey(student) === studentKey(this.student ?? '');
    const opened = students.find(isOpen);
    const open = { student: opened?.student, script: opened && this.script(opened, marks) };
    const reveal = (student: string): void => {
      this.student = student;
      this.rows = Math.max(this.rows, students.findIndex(isOpen) + 1);
      this.focusOn('.script select, [aria-expanded=true]');
    };
    const all = html`<p>
      <button @click=${() => (this.rows = Infinity)}>
        ${say('Show all {count, number}', { count: students.length })}
      </button>
    </p>`;
    const { busy } = this.marking;
    const unsaved = html`<p class="note bad" role="alert">
      ${say('The workbook could not be made. Check the connection and try again, or download the CSV.')}
    </p>`;
    return html`${this.own.section(marks)} ${noticeLists(notices, register, reveal)}
      <div class="row spread">
        <h2>
          ${say('{students, plural, one {# student} other {# students}}', { students: students.length })}
        </h2>
        ${spreadsheetButtons(marks, busy, (failed) => (this.unsaved = failed))}
      </div>
      ${this.unsaved ? unsaved : nothing}
      ${marksTable(gradebook, register, this.rows, open, (student) => (this.student = student))}
      ${students.length > this.rows ? all : nothing}
      <h2 class="no-print">${say('For your gradebook')}</h2>
      ${
        register
          ? gradebookPanel(
              sheet,
              gradebook,
              register,
              (choices) => this.classField.choose(choices),
              gradebookButton(marks, register, busy),
            )
          : html`<p class="muted no-print">
              ${say('Export your gradebook from Canvas or Moodle as CSV, and open it as the class list above. You then get it back with the points, ready to import.')}
            </p>`
      }
      <h2>${say('Common mistakes')}</h2>
      ${commonMistakes(gradebook)}`;
  }

  private sheetChooser(): unknown {
    return html`${noticeLists(damageIn(inboxOf(this.pile)))}
      <h2>${say('Which sheet are they for?')}</h2>
      ${this.opener()} ${this.recentCards()}`;
  }

  protected content(): unknown {
    const sheet = this.opened;
    const { value, input, error } = this.marking;
    const isCurrent = !isEmpty(this.pile) && !error && JSON.stringify(input?.sheet) === JSON.stringify(sheet);
    const marks = sheet && value && isCurrent ? this.marksOf(sheet, value) : undefined;
    const list = marks?.register?.list ?? this.classField.list;
    const register = html`<details class="no-print">
      <summary>
        ${list ? say('Class list: {students, plural, one {# student} other {# students}}', { students: list.students.length }) : say('Compare with a class list')}
      </summary>
      ${this.classField.render(say('Class list'), marks?.register)}
    </details>`;
    return html`${sheet ? [this.sheetHeading(sheet), versionNote(sheet, (other) => this.choose(other))] : nothing}
    ${this.inputs()} ${sheet ? register : this.sheetChooser()} ${faultNote(error ?? this.reading.error)}
    ${marks ? this.results(marks) : nothing}`;
  }
}
