/** A class list that is pasted or opened. It stays on the page, and never goes into a link. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { GrundyError } from '../../engine/error';
import { readClassList, type Column } from '../../state/homework/class-list';
import { orRefusal } from '../../state/homework/fields';
import { LARGEST_FILE } from '../../state/homework/sheet';
import { orFault } from '../../state/homework/variants';
import { readTextFile } from '../../state/text-file';
import { select, textField } from '../../views/controls';
import { fileButton } from '../../views/file-button';
import { plural } from '../../views/numbers';

export class ClassField {
  private text = '';
  private columns: Column[] = [];
  private chosen = 0;
  private fault?: GrundyError;

  constructor(private readonly host: ReactiveControllerHost) {}

  get names(): string[] {
    return this.columns[this.chosen]?.names ?? [];
  }

  private take(text: string | GrundyError): void {
    const read = typeof text === 'string' ? orRefusal(() => readClassList(text)) : text;
    if (typeof text === 'string') this.text = text;
    this.fault = read instanceof GrundyError ? read : undefined;
    if (!(read instanceof GrundyError)) {
      const label = this.columns[this.chosen]?.label;
      this.chosen =
        this.chosen > 0
          ? Math.max(
              0,
              read.findIndex((column) => column.label === label),
            )
          : 0;
      this.columns = read;
    }
    this.host.requestUpdate();
  }

  render(label: string): TemplateResult {
    const { columns, fault, names } = this;
    const repeated = columns[this.chosen]?.repeated ?? [];
    const choices = columns.map(
      (column, index) => [`${index}`, `${column.label}: ${column.names[0]?.slice(0, 30) ?? ''}, …`] as const,
    );
    const onChoose = (index: string): void => {
      this.chosen = Number(index);
      this.host.requestUpdate();
    };
    const onFiles = async ([file]: File[]): Promise<void> => {
      if (file) this.take(await orFault(readTextFile(file, LARGEST_FILE)));
    };
    const placeholder = 'A name to a line, or columns from a spreadsheet';
    return html`<div class="stack">
      ${textField({ label, value: this.text, rows: 4, prose: true, placeholder, fault, onInput: (text) => this.take(text) })}
      ${columns.length > 1 ? select('What students type', choices, `${this.chosen}`, onChoose) : nothing}
      <div class="row">
        ${fileButton('Open a class list', (files) => void onFiles(files))}
        <span class="muted" role="status">${names.length > 0 ? plural(names.length, 'student') : ''}</span>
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
