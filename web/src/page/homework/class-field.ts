/** A class list that is pasted or opened. It lasts as long as the tab, and never goes into a link. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { GrundyError } from '../../engine/error';
import {
  arranged,
  columnsNamed,
  labelOf,
  nameIn,
  readings,
  repeatNotes,
  typedColumns,
  type ClassList,
  type Columns,
  type ListChoices,
} from '../../state/homework/class-list';
import { orRefusal } from '../../state/homework/fields';
import { readTable } from '../../state/homework/list-table';
import type { Register } from '../../state/homework/matching';
import { LARGEST_FILE } from '../../state/homework/sheet';
import { recall, remember } from '../../state/homework/tab-memory';
import { orFault } from '../../state/homework/variants';
import { readTextFile } from '../../state/text-file';
import { select, textField } from '../../views/controls';
import { fileButton } from '../../views/file-button';
import { count, plural } from '../../views/numbers';
import { classTable } from './class-table';

const FIRST_ROWS = 200;
const NOTES_SHOWN = 10;
const ENCODINGS = [
  ['', 'Detected'],
  ['utf-8', 'Unicode (UTF-8)'],
  ['utf-16le', 'Unicode (UTF-16)'],
  ['windows-1252', 'Western European'],
  ['macintosh', 'Western European (Mac)'],
  ['windows-1250', 'Central European'],
  ['windows-1257', 'Baltic'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1255', 'Hebrew'],
  ['windows-1256', 'Arabic'],
  ['windows-874', 'Thai'],
  ['shift_jis', 'Japanese'],
  ['euc-kr', 'Korean'],
  ['gb18030', 'Chinese, simplified'],
  ['big5', 'Chinese, traditional'],
] as const;

function keptChoices(): ListChoices {
  try {
    return JSON.parse(recall('class-choices')) as ListChoices;
  } catch {
    return { column: recall('class-column') || undefined };
  }
}

export class ClassField {
  /** Absent while there is none, or it cannot be read. A new object after each change. */
  list?: ClassList;
  private text = '';
  private choices = keptChoices();
  /** What the text came from, until it is edited. */
  private opened?: { file: File; encoding: string };
  private fault?: GrundyError;
  private shown = FIRST_ROWS;

  constructor(private readonly host: ReactiveControllerHost) {
    this.take(recall('class-list'));
  }

  /** As students type them. */
  get names(): string[] {
    const { list } = this;
    const columns = list && typedColumns(list);
    return columns ? list.students.map((row) => nameIn(row, columns)) : [];
  }

  choose(choices: ListChoices): void {
    this.choices = { ...this.choices, ...choices };
    remember('class-choices', JSON.stringify(this.choices));
    this.list &&= arranged(this.list, this.choices);
    this.host.requestUpdate();
  }

  private take(text: string): void {
    remember('class-list', (this.text = text));
    const table = orRefusal(() => readTable(text));
    this.fault = table instanceof GrundyError ? table : undefined;
    this.list =
      table instanceof GrundyError || table.rows.length === 0 ? undefined : arranged(table, this.choices);
    this.host.requestUpdate();
  }

  private async open(file: File, encoding = ''): Promise<void> {
    const text = await orFault(readTextFile(file, LARGEST_FILE, encoding || undefined));
    if (text instanceof GrundyError) {
      this.fault = text;
      this.host.requestUpdate();
      return;
    }
    // Another file has other columns.
    if (file !== this.opened?.file && text !== this.text)
      this.choose({ column: undefined, keep: undefined, into: undefined });
    this.opened = { file, encoding };
    this.take(text);
  }

  private asRead(list: ClassList, columns: Columns): unknown {
    const [first] = list.students;
    const offered = new Map([...readings(list), columns].map((each) => [labelOf(list, each), each]));
    const options = [...offered].map(
      ([label, each]) =>
        [
          label,
          `${first ? nameIn(first, each).slice(0, 30) : ''} (${each[0] === each[1] ? `${labelOf(list, each.slice(1))}, turned round` : label})`,
        ] as const,
    );
    const onTick = (id: string, isStudent: boolean): void => {
      // A heading that is ticked or unticked takes the columns' labels with it, so the choice goes by number.
      const column = columnsNamed(list, this.choices.column)
        ?.map((index) => index + 1)
        .join(' + ');
      this.choose({ column, rows: { ...this.choices.rows, [id]: isStudent } });
    };
    const showAll = (): void => {
      this.shown = Infinity;
      this.host.requestUpdate();
    };
    const notes = repeatNotes(list, columns);
    return html`${options.length > 1 ? select('What students type', options, labelOf(list, columns), (column) => this.choose({ column })) : nothing}
      <p class="muted small">The list as it was read. Tick the rows that are students.</p>
      ${classTable(list, columns, this.shown, onTick)}
      ${list.rows.length > this.shown ? html`<p><button @click=${showAll}>Show all ${count(list.rows.length)} rows</button></p>` : nothing}
      ${notes.length > 0 ? html`<div class="note warn">${notes.slice(0, NOTES_SHOWN).map((note) => html`<p>${note}</p>`)}</div>` : nothing}`;
  }

  /** With a `register`, the list is shown as the hand-ins have settled it. */
  render(label: string, register?: Register): TemplateResult {
    const { fault, opened, text } = this;
    const list = register?.list ?? this.list;
    const onInput = (typed: string): void => {
      this.opened = undefined;
      this.take(typed);
    };
    const placeholder = 'A name to a line, or an export from your gradebook';
    const others = list && list.aside.size > 0 ? `, and ${plural(list.aside.size, 'other row')}` : '';
    const mayBeMisread = opened && (opened.encoding || /[^\t\n\r -~]/.test(text));
    return html`<div class="stack class-list">
      ${textField({ label, value: text, rows: 4, prose: true, placeholder, fault, onInput })}
      <div class="row">
        ${fileButton('Open a class list', ([file]) => void (file && this.open(file)))}
        <span class="muted" role="status"
          >${list ? plural(list.students.length, 'student') + others : ''}</span
        >
      </div>
      ${mayBeMisread ? select<string>('If letters look wrong, read the file as', ENCODINGS, opened.encoding, (encoding) => void this.open(opened.file, encoding)) : nothing}
      ${list ? this.asRead(list, register?.columns ?? typedColumns(list)) : nothing}
    </div>`;
  }
}
