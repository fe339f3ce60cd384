/** The ways in which a finished sheet reaches a class. */
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../state/download';
import type { Restarts } from '../../state/homework/edits';
import { scormPackage } from '../../state/homework/scorm-package';
import { fileName, sheetFile, type Sheet } from '../../state/homework/sheet';
import { textField } from '../../views/controls';
import { copyButton } from '../../views/copy-button';
import { besidePage, isLocalOnly } from '../address';
import { wholeScriptButton } from '../whole-script';
import { platformAdvice } from './platform-advice';

/** Some mail programs and learning platforms cut a longer link. */
const SAFE_LINK = 2000;

const listed = (numbers: number[]): string =>
  `${numbers.length > 1 ? 'Questions' : 'Question'} ${new Intl.ListFormat('en-GB').format(numbers.map(String))}`;

/** What the teacher must know before a new link replaces the one that was posted. */
export function restartNote({ certain, possible }: Restarts, removed: number[]): unknown {
  const lines = [
    certain.length > 0 &&
      html`<strong>${listed(certain)} will start again</strong> for each student whose version of it changes.`,
    possible.length > 0 && html`<strong>${listed(possible)} may start again</strong> for a few students.`,
    removed.length > 0 && html`<strong>${listed(removed)} of the earlier sheet will stop counting.</strong>`,
  ].filter((line) => line !== false);
  if (lines.length === 0) return nothing;
  return html`<div class="note warn restarts" role="status">
    <p>If students have begun this sheet:</p>
    <ul class="list">
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
    <p>They are told, and you get a note when marking. All their other answers are kept.</p>
  </div>`;
}

export function postPanel(sheet: Sheet, linkTo: (route: string) => string): TemplateResult {
  const url = besidePage(linkTo('homework'));
  const saveFile = (): void =>
    download(fileName(sheet.title ?? '', 'json'), 'application/json', sheetFile(sheet));
  const savePackage = (script: string): void =>
    download(fileName(sheet.title ?? '', 'zip'), 'application/zip', scormPackage(sheet, script));
  const warning = isLocalOnly()
    ? 'This link works only on this computer. Put the playground on any static host, or use the download for a learning platform.'
    : url.length > SAFE_LINK &&
      'This link is long, and some programs may cut it. Post the sheet file with it.';
  return html`<div class="row baseline">
      <div class="grow">
        ${textField({ label: 'Link for students', value: url, readonly: true, onInput: () => undefined })}
      </div>
      <a class="button" href=${url} target="_blank">Open as a student</a>
      ${copyButton('Copy link', url)}
    </div>
    ${warning ? html`<p class="note warn">${warning}</p>` : nothing}
    <div class="row">
      ${wholeScriptButton('Download for Moodle, Canvas or Blackboard', savePackage)}
      <button @click=${saveFile}>Save as a file</button>
      <a class="button" href=${linkTo('print')}>Print</a>
      <a class="button" href=${linkTo('marks')}>Mark hand-ins</a>
    </div>
    ${platformAdvice()}
    <p class="muted small">
      The link holds the whole sheet, so post it again after an edit. The solver runs on each student’s own
      device: this is for practice and homework, not for exams.
    </p>`;
}
