/** The settings that a learning platform needs, so that its grade is the score on the sheet. */
import { html, type TemplateResult } from 'lit';
import { rich } from '../../views/sentences';

export function platformAdvice(): TemplateResult {
  return html`<p class="muted small">
    ${rich('Upload the zip as a graded SCORM activity. It reports a percentage, so in Moodle keep ' + '<b>Maximum grade</b> at 100 and <b>Grading method</b> at Highest grade. Set <b>Number of attempts</b> to 1, ' + 'because a new attempt has the same numbers, and <b>Disable preview mode</b> to Yes.')}
  </p>`;
}
