/** The editor of a lesson, and the warning that stands between a faulty lesson and a class. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Fault } from '../../engine/error';
import { download } from '../../state/download';
import { tidyLesson } from '../../state/lessons/lesson';
import { readTextFile } from '../../state/text-file';
import { say } from '../../text/say';
import { textField } from '../../views/controls';
import { fileButton } from '../../views/file-button';
import type { DialogKind } from '../dialogs';

const LARGEST_FILE = 200_000;

/** Why a teacher is leaving the editor, or handing a lesson on. */
export type Purpose = 'done' | DialogKind;

export interface Editor {
  text: string;
  fault?: Fault;
  onWrite: (text: string) => void;
  onFileFault: (fault: Fault) => void;
  onDone: () => void;
}

export function editor({ text, fault, onWrite, onFileFault, onDone }: Editor): TemplateResult {
  const write = (typed: string): void => onWrite(tidyLesson(typed));
  const open = ([file]: File[]): void => {
    if (file) readTextFile(file, LARGEST_FILE).then(write, (error: unknown) => onFileFault(error as Fault));
  };
  const label = say('The lesson, in Markdown. Each ## starts a step, and ### Answer hides the rest of it.');
  return html`<div class="stack no-print">
    ${textField({ label, value: text, rows: 14, fault, onInput: write })}
    <div class="row">
      <button class="primary" @click=${onDone}>${say('Done')}</button>
      ${fileButton(say('Open a file'), open)}
      <button @click=${() => download('lesson.md', 'text/markdown', text)}>${say('Save as a file')}</button>
      <span class="muted small"
        >${say('Share gives your class a link and a QR code, without this editor.')}</span
      >
    </div>
  </div>`;
}

export interface Warning {
  purpose: Purpose;
  faults: string[];
  checking: boolean;
  onMend: () => void;
  onIgnore: () => void;
}

export function warning({ purpose, faults, checking, onMend, onIgnore }: Warning): TemplateResult {
  const ignore = { done: say('Finish anyway'), share: say('Share anyway'), embed: say('Embed anyway') }[
    purpose
  ];
  const found = html`<div class="stack" role="alert">
    <strong
      >${say('{count, plural, one {Your class would meet this mistake:} other {Your class would meet these mistakes:}}', { count: faults.length })}</strong
    >
    <ul>
      ${faults.map((fault) => html`<li>${fault}</li>`)}
    </ul>
  </div>`;
  return html`<div class="note stack no-print warning ${faults.length > 0 ? 'bad' : ''}">
    ${faults.length > 0 ? found : nothing}
    ${checking ? html`<p role="status">${say('Checking every step…')}</p>` : nothing}
    <div class="row">
      <button class="primary" @click=${onMend}>${say('Back to the text')}</button>
      <button @click=${onIgnore}>${ignore}</button>
    </div>
  </div>`;
}
