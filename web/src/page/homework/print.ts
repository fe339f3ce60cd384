/** `#/print`: a worksheet for each student on a class list, and the answer keys. */
import { html, nothing, type CSSResultGroup } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import { notLoaded } from '../../engine/faults';
import type { Sheet } from '../../state/homework/sheet';
import { poseSheet, solveSheet } from '../../state/homework/variants';
import { fetchLanguage, languageFor } from '../../text/fetching';
import { inLanguage } from '../../text/language';
import { fault, say } from '../../text/say';
import { choice, tick, type Choices } from '../../views/controls';
import { faultNote } from '../../views/fault';
import { flag } from '../../widgets/base/widget';
import { ClassField } from './class-field';
import { classTableStyles } from './class-table';
import { answerKey, worksheet, type Copy } from './paper';
import { answerStyles } from './paper-answers';
import { paperStyles } from './paper.styles';
import { SheetPage } from './sheet-page';

/** Students times questions. Each may be a picture, and a browser lays them all out at once. */
const MOST_PRINTED = 3000;

type Papers = 'worksheets' | 'keys' | 'both';

const paperChoices = (): Choices<Papers> => [
  ['worksheets', say('Worksheets')],
  ['keys', say('Answer keys')],
  ['both', say('Both')],
];

interface Order {
  sheet: Sheet;
  students: string[];
  keys: boolean;
}

async function makeCopies(
  { sheet, students, keys }: Order,
  engine: Engine,
  { signal, onProgress }: CallOptions,
): Promise<Copy[]> {
  if (students.length * sheet.questions.length > MOST_PRINTED) {
    const most = Math.floor(MOST_PRINTED / sheet.questions.length);
    throw new GrundyError({
      code: 'limit',
      ...fault(
        'too-many-copies',
        'Print this sheet for {most, plural, one {# student} other {# students}} at a time, or fewer.',
        { most },
      ),
    });
  }
  const fixed = languageFor(sheet.language ?? '');
  if (fixed && !(await fetchLanguage(fixed))) throw notLoaded();
  const copies: Copy[] = [];
  for (const student of students) {
    const options = {
      signal,
      onProgress: () => onProgress?.({ done: copies.length, total: students.length, unit: 'students' }),
    };
    options.onProgress();
    copies.push({
      student,
      variants: await (keys ? solveSheet : poseSheet)(sheet, student, engine, options),
    });
  }
  return copies;
}

@customElement('grundy-print')
export class PrintPage extends SheetPage {
  static override styles: CSSResultGroup = [SheetPage.styles, classTableStyles, answerStyles, paperStyles];

  @property() show: string | null = null;
  @property(flag) worked = false;
  private readonly classField = new ClassField(this);

  private readonly copies = this.compute(() => {
    const { names } = this.classField;
    return (
      this.opened && {
        sheet: this.opened,
        students: names.length > 0 ? names : [''],
        keys: this.papers !== 'worksheets',
      }
    );
  }, makeCopies);

  private get papers(): Papers {
    return this.show === 'keys' || this.show === 'both' ? this.show : 'worksheets';
  }

  protected content(): unknown {
    const { opened: sheet, papers } = this;
    if (!sheet) {
      return html`${this.opener()} ${this.recentCards()}
        <h2>${say('Ready sheets')}</h2>
        <div class="cards">${this.readyCards((ready) => this.choose(ready))}</div>`;
    }
    const copies = this.copies.fresh ?? [];
    return html`${this.sheetHeading(sheet)}
      <div class="columns panel no-print">
        ${this.classField.render(say('Class list (optional)'))}
        <div class="stack">
          <p>
            ${say('Each student gets the numbers that they get online, if they type their name just as it is printed: “Jo Smith” and “Smith Jo” get different ones. With no list, everyone gets one version.')}
          </p>
          ${choice(say('What to print'), paperChoices(), papers, (show) => this.change({ show }))}
          ${papers === 'worksheets' ? nothing : tick(say('Worked solutions'), this.worked, (worked) => this.change({ worked }))}
          <p>
            <button class="primary" ?disabled=${copies.length === 0} @click=${() => print()}>
              ${say('Print')}
            </button>
          </p>
        </div>
      </div>
      ${faultNote(this.copies.error)}
      ${inLanguage(languageFor(sheet.language ?? '') ?? this.language, () => [
        papers === 'keys' ? nothing : copies.map((copy) => worksheet(sheet, copy)),
        papers === 'worksheets' ? nothing : copies.map((copy) => answerKey(sheet, copy, this.worked)),
      ])}`;
  }
}
