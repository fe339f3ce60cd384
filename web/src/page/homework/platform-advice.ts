/** The settings that a learning platform needs, so that its grade is the score on the sheet. */
import { html, type TemplateResult } from 'lit';

export function platformAdvice(): TemplateResult {
  return html`<p class="muted small">
    Upload the zip as a graded SCORM activity. It reports a percentage, so in Moodle keep
    <strong>Maximum grade</strong> at 100 and <strong>Grading method</strong> at Highest grade. Set
    <strong>Number of attempts</strong> to 1, because a new attempt has the same numbers, and
    <strong>Disable preview mode</strong> to Yes.
  </p>`;
}
