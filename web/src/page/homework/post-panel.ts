/** The ways in which a finished sheet reaches a class. */
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../state/download';
import type { Restarts } from '../../state/homework/edits';
import { scormPackage } from '../../state/homework/scorm-package';
import { fileName, sheetFile, type Sheet } from '../../state/homework/sheet';
import { allOf, say } from '../../text/say';
import { textField } from '../../views/controls';
import { copyButton } from '../../views/copy-button';
import { rich } from '../../views/sentences';
import { besidePage, isLocalOnly } from '../address';
import { wholeScriptButton } from '../whole-script';
import { platformAdvice } from './platform-advice';

/** Some mail programs and learning platforms cut a longer link. */
const SAFE_LINK = 2000;

/** What must happen before the sheet can be posted. `faulty` has the labels of the questions to mend. */
export function obstacleTo({ questions }: Sheet, faulty: string[], isUnchecked: boolean): string | undefined {
  if (questions.length === 0) return say('Add a question first.');
  if (faulty.length > 0)
    return say(
      '{count, plural, one {Mend question {numbers} first.} other {Mend questions {numbers} first.}}',
      { count: faulty.length, numbers: allOf(faulty) },
    );
  return isUnchecked ? say('The link comes when every question has been checked.') : undefined;
}

/** What the teacher must know before a new link replaces the one that was posted. */
export function restartNote({ certain, possible }: Restarts, removed: string[], rekeyed: string[]): unknown {
  const restarting = { count: certain.length, numbers: allOf(certain) };
  const doubtful = { count: possible.length, numbers: allOf(possible) };
  const gone = { count: removed.length, numbers: allOf(removed) };
  const remarked = { count: rekeyed.length, numbers: allOf(rekeyed) };
  const lines = [
    certain.length > 0 &&
      rich(
        '{count, plural, one {<b>Question {numbers} will start again</b> for each student whose version of it changes.} ' +
          'other {<b>Questions {numbers} will start again</b> for each student whose version of them changes.}}',
        restarting,
      ),
    possible.length > 0 &&
      rich(
        '{count, plural, one {<b>Question {numbers} may start again</b> for a few students.} ' +
          'other {<b>Questions {numbers} may start again</b> for a few students.}}',
        doubtful,
      ),
    removed.length > 0 &&
      rich(
        '{count, plural, one {<b>Question {numbers} of the earlier sheet will stop counting.</b>} ' +
          'other {<b>Questions {numbers} of the earlier sheet will stop counting.</b>}}',
        gone,
      ),
    rekeyed.length > 0 &&
      rich(
        '{count, plural, one {<b>Question {numbers} has a new key.</b> Answers that were given are marked by it.} ' +
          'other {<b>Questions {numbers} have new keys.</b> Answers that were given are marked by them.}}',
        remarked,
      ),
  ].filter((line) => line !== false);
  if (lines.length === 0) return nothing;
  const losesWork = [certain, possible, removed].flat().length > 0;
  return html`<div class="note warn restarts" role="status">
    <p>${say('If students have begun this sheet:')}</p>
    <ul class="list">
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
    ${losesWork ? html`<p>${say('They are told, and you get a note when marking. All their other answers are kept.')}</p>` : nothing}
  </div>`;
}

export function postPanel(sheet: Sheet, linkTo: (route: string) => string): TemplateResult {
  const url = besidePage(linkTo('homework'));
  const forBook = besidePage(`embed.html${linkTo('homework')}&mode=splice`);
  const saveFile = (): void =>
    download(fileName(sheet.title ?? '', 'json'), 'application/json', sheetFile(sheet));
  const savePackage = (script: string): void =>
    download(fileName(sheet.title ?? '', 'zip'), 'application/zip', scormPackage(sheet, script));
  const warning = isLocalOnly()
    ? say(
        'This link works only on this computer. Put the playground on any static host, or use the download for a learning platform.',
      )
    : url.length > SAFE_LINK &&
      say('This link is long, and some programs may cut it. Post the sheet file with it.');
  return html`<div class="row baseline">
      <div class="grow">
        ${textField({ label: say('Link for students'), value: url, readonly: true, onInput: () => undefined })}
      </div>
      <a class="button" href=${url} target="_blank">${say('Open as a student')}</a>
      ${copyButton(say('Copy link'), url)}
    </div>
    ${warning ? html`<p class="note warn">${warning}</p>` : nothing}
    <div class="row">
      ${wholeScriptButton(say('Download for Moodle, Canvas or Blackboard'), savePackage, sheet.language)}
      <button @click=${saveFile}>${say('Save as a file')}</button>
      <a class="button" href=${linkTo('print')}>${say('Print')}</a>
      <a class="button to-marks" href=${linkTo('marks')}>${say('Mark hand-ins')}</a>
    </div>
    ${platformAdvice(sheet)}
    <details>
      <summary class="small">${say('In a Runestone book')}</summary>
      ${textField({ label: say('Address for a frame that reports its score by SPLICE'), value: forBook, readonly: true, onInput: () => undefined })}
    </details>
    <p class="muted small">
      ${say('The link holds the whole sheet, so post it again after an edit. The solver runs on each student’s own device: this is for practice and homework, not for exams.')}
    </p>`;
}
