/** What the teacher's pages have in common: one sheet, named in the link, and a way to choose it. */
import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { GrundyError } from '../../engine/error';
import { orRefusal } from '../../state/homework/fields';
import { fromReady, readySheets } from '../../state/homework/ready-sheets';
import { recentSheets, type RecentSheet } from '../../state/homework/recent';
import { openSheetFile, packSheet, readSheet, type Sheet } from '../../state/homework/sheet';
import { orFault } from '../../state/homework/variants';
import { formatLink } from '../../state/link';
import { say } from '../../text/say';
import { textField } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { fileButton } from '../../views/file-button';
import { instantWords } from '../../views/instant';
import { markdownStyles } from '../../views/markdown';
import { Widget } from '../../widgets/base/widget';
import { kindName } from './kinds';
import { teacherStyles } from './styles';

export const titleOf = ({ title }: Sheet): string => (title?.trim() ? title : say('Untitled sheet'));

export abstract class SheetPage extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, teacherStyles, markdownStyles];

  @property() sheet: string | null = null;
  @state() protected opened?: Sheet;
  @state() protected sheetFault?: GrundyError;
  @state() private pasted = '';
  /** The text that `opened` came from, or was last written as. */
  private source: string | null = null;

  protected override get fault(): GrundyError | undefined {
    return this.sheetFault ?? super.fault;
  }

  protected override willUpdate(_changed: PropertyValues): void {
    const text = this.sheet;
    if (text === this.source) return;
    this.source = text;
    const read = text === null ? undefined : orRefusal(() => readSheet(text));
    [this.opened, this.sheetFault] = read instanceof GrundyError ? [undefined, read] : [read, undefined];
  }

  /** A sheet that is past a limit stays on the page, while the link keeps the last good one. */
  protected adopt(sheet: Sheet): void {
    const packed = orRefusal(() => packSheet(sheet));
    this.opened = sheet;
    this.sheetFault = packed instanceof GrundyError ? packed : undefined;
    if (typeof packed === 'string') this.change({ sheet: (this.source = packed) });
  }

  /** Moves the focus when what held it is about to go. */
  protected focusOn(selector: string): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>(selector)?.focus());
  }

  protected linkTo(route: string): string {
    return formatLink({ route, attributes: { sheet: this.sheet ?? '' } });
  }

  protected choose(sheet: Sheet | GrundyError): void {
    if (sheet instanceof GrundyError) {
      this.sheetFault = sheet;
      return;
    }
    this.pasted = '';
    this.adopt(sheet);
    this.focusOn('h2[tabindex], input');
  }

  protected closeButton(): unknown {
    const close = (): void => {
      this.change({ sheet: null });
      this.focusOn('.cards button, input');
    };
    return html`<button @click=${close}>${say('Another sheet')}</button>`;
  }

  protected sheetHeading(sheet: Sheet): unknown {
    return html`<div class="row spread sheet-heading">
      <h2 tabindex="-1" dir="auto" data-content>${titleOf(sheet)}</h2>
      <div class="row no-print">
        <a class="button" href=${this.linkTo('set-homework')}>${say('Edit')}</a>${this.closeButton()}
      </div>
    </div>`;
  }

  private card(sheet: Sheet, onChoose: () => void, remark?: string): unknown {
    const names = [...new Set(sheet.questions.map(({ ask }) => kindName(ask)))].slice(0, 4);
    // A line breaks only between two kinds.
    const kinds = names.map((name) => name.replaceAll(' ', '\u00a0')).join('\u00a0· ');
    const summary = say('{questions, plural, one {# question} other {# questions}}: {kinds}', {
      questions: sheet.questions.length,
      kinds,
    });
    return html`<button @click=${onChoose}>
      <strong data-content>${titleOf(sheet)}</strong>
      <span class="muted small">${summary}</span>
      ${remark ? html`<span class="small">${remark}</span>` : nothing}
    </button>`;
  }

  protected readyCards(onChoose: (sheet: Sheet) => void): unknown {
    return readySheets().map((sheet) => this.card(sheet, () => onChoose(fromReady(sheet))));
  }

  protected recentCards(): unknown {
    const recent = recentSheets();
    const version = ({ sheet, edited }: RecentSheet): string | undefined => {
      const versions = recent.filter((other) => other.sheet.id === sheet.id);
      if (versions.length === 1) return undefined;
      if (edited) return say('The version edited on {time}', { time: instantWords(edited) });
      return versions[0]?.sheet === sheet
        ? say('The version that was here first')
        : say('A version from a link or file');
    };
    const cards = recent.map((each) => this.card(each.sheet, () => this.choose(each.sheet), version(each)));
    return cards.length > 0
      ? html`<h2>${say('Your sheets')}</h2>
          <div class="cards">${cards}</div>`
      : nothing;
  }

  protected opener(): unknown {
    const onInput = (text: string): void => {
      this.pasted = text;
      this.sheetFault = undefined;
      if (text.trim()) this.choose(orRefusal(() => readSheet(text)));
    };
    const onFiles = async ([file]: File[]): Promise<void> => {
      if (file) this.choose(await orFault(openSheetFile(file)));
    };
    return html`<div class="row baseline">
        <div class="grow">
          ${textField({ label: say('Paste the link of a sheet'), value: this.pasted, onInput })}
        </div>
        ${fileButton(say('Open a sheet file'), (files) => void onFiles(files))}
      </div>
      ${faultNote(this.sheetFault)}`;
  }
}
