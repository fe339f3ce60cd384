/** A class list that is pasted or opened. It lasts as long as the tab, and never goes into a link. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { GrundyError } from '../../engine/error';
import { readClassList, type Column } from '../../state/homework/class-list';
import { orRefusal } from '../../state/homework/fields';
import { LARGEST_FILE } from '../../state/homework/sheet';
import { recall, remember } from '../../state/homework/tab-memory';
import { orFault } from '../../state/homework/variants';
import { readTextFile } from '../../state/text-file';
import { select, textField } from '../../views/controls';
import { fileButton } from '../../views/file-button';
import { plural } from '../../views/numbers';

export class ClassField {
  private text = '';
  private columns: Column[] = [];
  /** The label of a column. In a list that has none such, the likeliest is taken. */
  private chosen = recall('class-column');
  private fault?: GrundyError;

  constructor(private readonly host: ReactiveControllerHost) {
    this.take(recall('class-list'));
  }

  get names(): string[] {
    return this.column?.names ?? [];
  }

  private get column(): Column | undefined {
    return this.columns.find(({ label }) => label === this.chosen) ?? this.columns[0];
  }

  private take(text: string | GrundyError): void {
    const read = typeof text === 'string' ? orRefusal(() => readClassList(text)) : text;
    if (typeof text === 'string') remember('class-list', (this.text = text));
    [this.columns, this.fault] = read instanceof GrundyError ? [this.columns, read] : [read, undefined];
    this.host.requestUpdate();
  }

  render(label: string): TemplateResult {
    const { columns, fault, names } = this;
    const repeated = this.column?.repeated ?? [];
    const choices = columns.map(
      (column) => [column.label, `${column.label}: ${column.names[0]?.slice(0, 30) ?? ''}, …`] as const,
    );
    const onChoose = (chosen: string): void => {
      remember('class-column', (this.chosen = chosen));
      this.host.requestUpdate();
    };
    const onFiles = async ([file]: File[]): Promise<void> => {
      if (file) this.take(await orFault(readTextFile(file, LARGEST_FILE)));
    };
    const placeholder = 'A name to a line, or columns from a spreadsheet';
    return html`<div class="stack">
      ${textField({ label, value: this.text, rows: 4, prose: true, placeholder, fault, onInput: (text) => this.take(text) })}
      ${columns.length > 1 ? select('What students type', choices, this.column?.label ?? '', onChoose) : nothing}
      <div class="row">
        ${fileButton('Open a class list', (files) => void onFiles(files))}
        <span class="muted" role="status">${this.text.trim() ? plural(names.length, 'student') : ''}</span>
      </div>
      ${
        repeated.length > 0
          ? html`<p class="note warn">
              Listed more than once, and taken once: ${repeated.slice(0, 10).join('; ')}. If two students
              share a name, use student numbers.
            </p>`
          : nothing
      }
    </div>`;
  }
}
