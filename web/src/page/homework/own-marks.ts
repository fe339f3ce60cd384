/** The part of the marks page for a teacher's own marks, and where those are kept: this browser, and a file to save, open or hand to a colleague. */
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { GrundyError, orFault } from '../../engine/error';
import { download } from '../../state/download';
import { LARGEST_MARKS, marksFile, readMarksFile, type GivenMark } from '../../state/homework/given-marks';
import { MarkStore } from '../../state/homework/mark-store';
import { fileName, type Sheet } from '../../state/homework/sheet';
import { readTextFile } from '../../state/text-file';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { fileButton } from '../../views/file-button';
import './hand-marking';
import type { Marks } from './marks-downloads';

export class OwnMarks implements ReactiveController {
  private readonly stores = new Map<string, MarkStore>();
  /** What came of the last file, or of forgetting. */
  private outcome?: { store: MarkStore; read?: GrundyError | number; forgotten?: GivenMark[] };

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  private readonly onStorage = (): void => {
    for (const store of this.stores.values()) store.refresh();
    this.host.requestUpdate();
  };

  hostConnected(): void {
    addEventListener('storage', this.onStorage);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.onStorage);
  }

  of({ id }: Sheet): MarkStore {
    const store = this.stores.get(id) ?? new MarkStore(id);
    this.stores.set(id, store);
    return store;
  }

  private async open(store: MarkStore, file: File): Promise<void> {
    const marks = await orFault(
      readTextFile(file, LARGEST_MARKS).then((text) => readMarksFile(text, store.sheet)),
    );
    if (!(marks instanceof GrundyError)) store.add(marks);
    this.outcome = { store, read: marks instanceof GrundyError ? marks : marks.length };
    this.host.requestUpdate();
  }

  /** Nothing, where the engine has marked every answer. */
  section(marks: Marks): unknown {
    const { sheet, gradebook } = marks;
    if (!gradebook.students.some(({ answers }) => answers.some(({ byHand }) => byHand))) return nothing;
    const onMark = (mark: Omit<GivenMark, 'time'>): void => {
      this.of(sheet).give(mark);
      this.host.requestUpdate();
    };
    return html`<div class="stack no-print">
      <h2>${say('For you to mark')}</h2>
      <grundy-hand-marking bare .marks=${marks} .onMark=${onMark}></grundy-hand-marking>
      ${this.keeping(sheet)}
    </div>`;
  }

  private keeping(sheet: Sheet): unknown {
    const store = this.of(sheet);
    const { read, forgotten } =
      this.outcome?.store === store ? this.outcome : { read: undefined, forgotten: undefined };
    const isEmpty = store.marks.length === 0;
    const save = (): void =>
      download(
        fileName(`${sheet.title ?? ''} my marks`, 'json'),
        'application/json',
        marksFile(sheet.id, store.marks),
      );
    const forgetOrUndo = (): void => {
      this.outcome = isEmpty ? undefined : { store, forgotten: store.marks };
      if (isEmpty) store.add(forgotten ?? []);
      else store.forget();
      this.host.requestUpdate();
    };
    const kept = store.isKept
      ? html`<p class="muted small">
          ${say('Your marks stay in this browser, with the students’ names. Save them to keep them for good, or to carry on elsewhere.')}
        </p>`
      : html`<p class="note warn" role="alert">
          ${say('This browser is not keeping your marks, so save them before you leave this page.')}
        </p>`;
    return html`<div class="row">
        <button ?disabled=${isEmpty} @click=${save}>${say('Save your marks')}</button>
        ${fileButton(say('Open saved marks'), ([file]) => void (file && this.open(store, file)))}
        <button ?disabled=${isEmpty && !forgotten} @click=${forgetOrUndo}>
          ${isEmpty && forgotten ? say('Bring them back') : say('Forget them in this browser')}
        </button>
      </div>
      ${read instanceof GrundyError ? faultNote(read) : nothing}
      ${
        typeof read === 'number'
          ? html`<p class="note" role="status">
              ${say('{marks, plural, one {# mark was} other {# marks were}} read. Where an answer had two, the later counts.', { marks: read })}
            </p>`
          : nothing
      }
      ${kept}`;
  }
}
