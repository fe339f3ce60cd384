/** `#/marks`: a class's hand-ins, marked afresh. They stay on the page, and never go into a link. */
import { html, nothing, type CSSResultGroup } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { download } from '../../state/download';
import { markClass, type Gradebook } from '../../state/homework/gradebook';
import { LARGEST_UPLOAD, readHandIns, readUpload, type Received } from '../../state/homework/inbox';
import { recentSheets } from '../../state/homework/recent';
import { attendance, marksCsv } from '../../state/homework/register';
import { fileName, openSheetFile, type Sheet } from '../../state/homework/sheet';
import { poseSheet } from '../../state/homework/variants';
import { textField } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { fileButton } from '../../views/file-button';
import { count, plural } from '../../views/numbers';
import { ClassField } from './class-field';
import { droppedFiles, type DroppedFile } from './dropped-files';
import { commonMistakes, marksStyles, marksTable, noticeLists, studentScript } from './marks-views';
import { SheetPage } from './sheet-page';

const FIRST_ROWS = 300;

async function receive({ path, file }: DroppedFile): Promise<Received[]> {
  if (file.size > LARGEST_UPLOAD) {
    return [{ source: path, problem: `This is too large: the limit is ${LARGEST_UPLOAD / 1e6} MB.` }];
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes
    ? readUpload(path, new Uint8Array(bytes))
    : [{ source: path, problem: 'The browser could not read this.' }];
}

@customElement('grundy-marks')
export class MarksPage extends SheetPage {
  static override styles: CSSResultGroup = [SheetPage.styles, marksStyles];

  @state() private files: DroppedFile[] = [];
  @state() private codes = '';
  @state() private over = false;
  @state() private student?: string;
  @state() private rows = FIRST_ROWS;
  /** Stands for the files and the codes, which are too large to compare. */
  private edition = 0;
  /** The edition at which a sheet was last open: closing that sheet must not open it again. */
  private recognisedAt?: number;
  private readonly received = new WeakMap<DroppedFile, Received[]>();
  private readonly classField = new ClassField(this);

  private readonly gradebook = this.compute(
    () =>
      this.files.length > 0 || this.codes.trim() ? { sheet: this.opened, edition: this.edition } : undefined,
    async ({ sheet }, engine, options) => {
      const { files, codes } = this;
      for (const [done, file] of files.entries()) {
        options.onProgress?.({ done, total: files.length, unit: 'files' });
        if (!this.received.has(file) && !options.signal?.aborted)
          this.received.set(file, await receive(file));
      }
      const pasted = codes.trim() ? readHandIns('Pasted text', codes) : [];
      const inbox = [...files.flatMap((file) => this.received.get(file) ?? []), ...pasted];
      if (!sheet) {
        if (this.edition !== this.recognisedAt) await this.recognise(inbox);
        return undefined;
      }
      this.recognisedAt = this.edition;
      const gradebook = await markClass(sheet, inbox, engine, options);
      this.announce(
        `${plural(gradebook.students.length, 'student')} marked. ${gradebook.notices.length} to look at.`,
      );
      return gradebook;
    },
  );

  private readonly variants = this.compute(
    () => (this.opened && this.student ? { sheet: this.opened, student: this.student } : undefined),
    ({ sheet, student }, engine, options) => poseSheet(sheet, student, engine, options),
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
      void droppedFiles(event.dataTransfer).then((files) =>
        this.collect([...this.files, ...files], this.codes),
      );
    });
  }

  private collect(files: DroppedFile[], codes: string): void {
    [this.files, this.codes] = [files, codes];
    this.edition++;
  }

  /** Opens a sheet file that came with the hand-ins, or else the recent sheet that most of them are for. */
  private async recognise(inbox: Received[]): Promise<void> {
    for (const dropped of this.files) {
      if (!dropped.path.endsWith('.json') || this.received.get(dropped)?.some((item) => 'handIn' in item))
        continue;
      const sheet = await openSheetFile(dropped.file).catch(() => undefined);
      if (!sheet) continue;
      this.collect(
        this.files.filter((other) => other !== dropped),
        this.codes,
      );
      this.adopt(sheet);
      return;
    }
    const votes = ({ id }: Sheet): number =>
      inbox.filter((item) => 'handIn' in item && item.handIn.sheet === id).length;
    const [best] = recentSheets()
      .map(({ sheet }) => sheet)
      .sort((a, b) => votes(b) - votes(a));
    if (best && votes(best) > 0) this.adopt(best);
  }

  private inputs(): unknown {
    const { files, codes } = this;
    const onFiles = (chosen: File[]): void =>
      this.collect([...files, ...chosen.map((file) => ({ path: file.name, file }))], codes);
    const clear = html`<button @click=${() => this.collect([], codes)}>
      Clear ${plural(files.length, 'file')}
    </button>`;
    return html`<div class="columns no-print">
      <div class="stack drop ${this.over ? 'over' : ''}">
        <p>Drop hand-ins here: files, folders or a zip</p>
        <div class="row">
          ${fileButton('Choose files', onFiles, true)} ${files.length > 0 ? clear : nothing}
        </div>
      </div>
      ${textField({
        label: 'Or paste codes, with any text around them',
        value: codes,
        rows: 4,
        placeholder: 'GH1.….END',
        onInput: (text) => this.collect(files, text),
      })}
    </div>`;
  }

  private results(sheet: Sheet, gradebook: Gradebook): unknown {
    const register = attendance(gradebook, this.classField.names);
    const { students, notices } = gradebook;
    if (students.length === 0) return noticeLists(notices, register);
    const marks = students.find(({ student }) => student === this.student);
    const open = { student: this.student, script: marks && studentScript(marks, this.variants.fresh) };
    const save = (): void =>
      download(
        fileName(`${sheet.title ?? ''} marks`, 'csv'),
        'text/csv',
        marksCsv(gradebook, register.missing),
      );
    const all = html`<p>
      <button @click=${() => (this.rows = Infinity)}>Show all ${count(students.length)}</button>
    </p>`;
    return html`${noticeLists(notices, register)}
      <div class="row spread">
        <h2>${plural(students.length, 'student')}</h2>
        <button class="primary no-print" ?disabled=${this.gradebook.busy} @click=${save}>Download CSV</button>
      </div>
      ${marksTable(gradebook, this.rows, open, (student) => (this.student = student))}
      ${students.length > this.rows ? all : nothing}
      <h2>Common mistakes</h2>
      ${commonMistakes(gradebook)}`;
  }

  protected content(): unknown {
    const sheet = this.opened;
    const { value, input, error } = this.gradebook;
    const waiting = this.files.length > 0 || this.codes.trim() !== '';
    const gradebook =
      waiting && !error && JSON.stringify(input?.sheet) === JSON.stringify(sheet) ? value : undefined;
    const register = html`<details class="no-print">
      <summary>Compare with a class list</summary>
      ${this.classField.render('Class list')}
    </details>`;
    const which = html`<h2>Which sheet are they for?</h2>
      ${this.opener()} ${this.recentCards()}`;
    return html`${sheet ? this.sheetHeading(sheet) : nothing} ${this.inputs()} ${sheet ? register : which}
    ${faultNote(error)} ${sheet && gradebook ? this.results(sheet, gradebook) : nothing}`;
  }
}
