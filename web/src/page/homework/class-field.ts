/** A class list that is pasted or opened. It lasts as long as the tab, and never goes into a link. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { GrundyError } from '../../engine/error';
import {
  arranged,
  columnName,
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
import { recall, remember } from '../../state/tab-memory';
import { orFault } from '../../state/homework/variants';
import { readTextFile } from '../../state/text-file';
import { say } from '../../text/say';
import { select, textField, type Choices } from '../../views/controls';
import { fileButton } from '../../views/file-button';
import { classTable } from './class-table';

const FIRST_ROWS = 200;
const NOTES_SHOWN = 10;

const encodings = (): Choices<string> => [
  ['', say('Detected')],
  ['utf-8', say('Unicode (UTF-8)')],
  ['utf-16le', say('Unicode (UTF-16)')],
  ['windows-1252', say('Western European')],
  ['macintosh', say('Western European (Mac)')],
  ['windows-1250', say('Central European')],
  ['windows-1257', say('Baltic')],
  ['windows-1251', say('Cyrillic')],
  ['windows-1253', say('Greek')],
  ['windows-1254', say('Turkish')],
  ['windows-1255', say('Hebrew')],
  ['windows-1256', say('Arabic')],
  ['windows-874', say('Thai')],
  ['shift_jis', say('Japanese')],
  ['euc-kr', say('Korean')],
  ['gb18030', say('Chinese, simplified')],
  ['big5', say('Chinese, traditional')],
];

function keptChoices(): ListChoices {
  try {
    return JSON.parse(recall('class-choices')) as ListChoices;
  } catch {
    return { column: recall('class-column') || undefined };
  }
}

function tally(list: ClassList): string {
  const args = { students: list.students.length, others: list.aside.size };
  return args.others > 0
    ? say(
        '{students, plural, one {# student} other {# students}}, and {others, plural, one {# other row} other {# other rows}}',
        args,
      )
    : say('{students, plural, one {# student} other {# students}}', args);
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
    const wording = (each: Columns): string => {
      const isTurned = each[0] === each[1];
      const args = {
        example: first ? nameIn(first, each).slice(0, 30) : '',
        column: columnName(list, isTurned ? each.slice(1) : each),
      };
      return isTurned ? say('{example} ({column}, turned round)', args) : say('{example} ({column})', args);
    };
    const options = [...offered].map(([label, each]) => [label, wording(each)] as const);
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
    return html`${options.length > 1 ? select(say('What students type'), options, labelOf(list, columns), (column) => this.choose({ column })) : nothing}
      <p class="muted small">${say('The list as it was read. Tick the rows that are students.')}</p>
      ${classTable(list, columns, this.shown, onTick)}
      ${list.rows.length > this.shown ? html`<p><button @click=${showAll}>${say('Show all {rows, plural, one {# row} other {# rows}}', { rows: list.rows.length })}</button></p>` : nothing}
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
    const placeholder = say('A name to a line, or an export from your gradebook');

    const mayBeMisread = opened && (opened.encoding || /[^\t\n\r -~]/.test(text));
    return html`<div class="stack class-list">
      ${textField({ label, value: text, rows: 4, prose: true, placeholder, fault, onInput })}
      <div class="row">
        ${fileButton(say('Open a class list'), ([file]) => void (file && this.open(file)))}
        <span class="muted" role="status">${list ? tally(list) : ''}</span>
      </div>
      ${mayBeMisread ? select(say('If letters look wrong, read the file as'), encodings(), opened.encoding, (encoding) => void this.open(opened.file, encoding)) : nothing}
      ${list ? this.asRead(list, register?.columns ?? typedColumns(list)) : nothing}
    </div>`;
  }
}
