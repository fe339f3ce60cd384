/** The two ends of a sheet: asking who the student is, and handing in. */
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../state/download';
import { handInCode, handInFile, type HandIn } from '../../state/homework/hand-in';
import type { ScormSession } from '../../state/homework/scorm';
import { fileName, type Sheet } from '../../state/homework/sheet';
import { studentKey } from '../../state/homework/student';
import type { Work } from '../../state/homework/work';
import { textField } from '../../views/controls';
import { copyButton } from '../../views/copy-button';
import { plural } from '../../views/numbers';

export function namePanel(
  sheet: Sheet,
  name: string,
  onInput: (name: string) => void,
  onStart: () => void,
): TemplateResult {
  const ready = studentKey(name) !== '';
  const onEnter = (): void => {
    if (ready) onStart();
  };
  const label = sheet.nameLabel ?? 'Your name';
  return html`<div class="panel stack entry">
    <div class="row">
      <div class="grow">${textField({ label, value: name, prose: true, onInput, onEnter })}</div>
      <button class="primary" aria-disabled=${!ready} @click=${onEnter}>Start</button>
    </div>
    <p class="muted small">
      ${plural(sheet.questions.length, 'question')}. What you type here chooses your numbers, so type it the
      same way each time. To carry on from another device, paste your hand-in code instead.
    </p>
  </div>`;
}

function reminder(answers: Work[], unchecked: number[]): unknown {
  const blank = answers.filter(({ tries }) => tries.length === 0).length;
  if (unchecked.length > 0) {
    return html`<p class="note warn">
      Only checked answers count. Press Check in question ${unchecked.join(', ')}.
    </p>`;
  }
  return blank > 0 ? html`<p class="muted">${plural(blank, 'question')} not answered yet.</p>` : nothing;
}

/** `unchecked` numbers the questions in which something is typed and not yet checked. */
export function handInPanel(handIn: HandIn, unchecked: number[]): TemplateResult {
  const code = handInCode(handIn);
  const save = (): void => {
    const name = fileName(`${handIn.student} ${handIn.title ?? ''}`, 'json');
    download(name, 'application/json', handInFile(handIn));
  };
  return html`<div class="panel stack no-print hand-in">
    <h3>Hand in</h3>
    <p>Nothing is sent from here. Give your teacher the code or the file: each holds all your answers.</p>
    ${reminder(handIn.answers, unchecked)}
    <textarea
      class="code mono"
      rows="2"
      readonly
      aria-label="Hand-in code"
      .value=${code}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
    ></textarea>
    <div class="row">
      <button @click=${save}>Download the file</button>${copyButton('Copy the code', code)}
    </div>
  </div>`;
}

export function platformPanel(session: ScormSession, onFinish: () => void): TemplateResult {
  const words = session.completed
    ? 'This homework is marked as complete. You can still improve your score.'
    : 'Your score goes to your course after each answer. You can leave, and carry on later.';
  return html`<div class="panel row spread no-print">
    <p role="status">${words}</p>
    <button aria-disabled=${session.completed} @click=${onFinish}>Mark as complete</button>
  </div>`;
}
