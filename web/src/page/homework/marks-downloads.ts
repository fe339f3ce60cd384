/** The buttons that hand the marks to the teacher. */
import { html, type TemplateResult } from 'lit';
import { download } from '../../state/download';
import type { Gradebook } from '../../state/homework/gradebook';
import { marksCsv } from '../../state/homework/marks-table';
import type { Register } from '../../state/homework/matching';
import { platformFile } from '../../state/homework/platform-file';
import { fileName, type Sheet } from '../../state/homework/sheet';
import { say } from '../../text/say';

export interface Marks {
  sheet: Sheet;
  gradebook: Gradebook;
  register?: Register;
}

const named = ({ title = '' }: Sheet, word: string, extension: string): string =>
  fileName(`${title} ${word}`, extension);

export function spreadsheetButtons(
  { sheet, gradebook, register }: Marks,
  busy: boolean,
  onFailure: (failed: boolean) => void,
): TemplateResult {
  const saveCsv = (): void =>
    download(named(sheet, 'marks', 'csv'), 'text/csv', marksCsv(gradebook, register));
  const saveWorkbook = async (): Promise<void> => {
    try {
      const { marksWorkbook, WORKBOOK_TYPE } = await import('../../state/homework/workbook');
      download(named(sheet, 'marks', 'xlsx'), WORKBOOK_TYPE, await marksWorkbook(gradebook, register));
      onFailure(false);
    } catch {
      onFailure(true);
    }
  };
  return html`<div class="row no-print">
    <button class="primary" ?disabled=${busy} @click=${saveWorkbook}>${say('Download workbook')}</button>
    <button ?disabled=${busy} @click=${saveCsv}>${say('Download CSV')}</button>
  </div>`;
}

export function gradebookButton(
  { sheet, gradebook }: Marks,
  register: Register,
  busy: boolean,
): TemplateResult {
  const save = (): void =>
    download(named(sheet, 'gradebook', 'csv'), 'text/csv', platformFile(gradebook, register, sheet));
  return html`<button class="primary" ?disabled=${busy} @click=${save}>
    ${say('Download for the gradebook')}
  </button>`;
}
