/** The settings that a learning platform needs, so that its grade is the score on the sheet. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Sheet } from '../../state/homework/sheet';
import { isWritten } from '../../state/homework/work';
import { rich } from '../../views/sentences';

export function platformAdvice({ questions }: Sheet): TemplateResult {
  const written = html`<p class="note small">
    ${rich('<b>Written answers do not reach you through a platform.</b> Its score is for the other questions alone. ' + 'Students are asked to hand in their code too, so give them a place for it. <b>Mark hand-ins</b> then gives the total for the whole sheet.')}
  </p>`;
  return html`${questions.some(isWritten) ? written : nothing}
    <p class="muted small">
      ${rich('Upload the zip as a graded SCORM activity. It reports a percentage, so in Moodle keep ' + '<b>Maximum grade</b> at 100 and <b>Grading method</b> at Highest grade. Set <b>Number of attempts</b> to 1, ' + 'because a new attempt has the same numbers, and <b>Disable preview mode</b> to Yes.')}
    </p>`;
}
