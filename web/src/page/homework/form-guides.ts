/** What the form of a question says about slots and markup. */
import { html, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import { rich } from '../../views/sentences';

export const slotGuide = (): TemplateResult =>
  html`<ul class="list small">
    <li>${rich('<code>[3..9]</code> is a whole number from 3 to 9.')}</li>
    <li>${rich('<code>[kayles or officers]</code> is one of those.')}</li>
    <li>
      ${rich('<code>[n=3..9]</code> names the number, and <code>[n]</code> or <code>[n+1]</code> repeats it, also in the wording and in later parts.')}
    </li>
    <li>
      ${rich('Conditions are words, such as <code>an N-position</code> or <code>period at most 12</code>.')}
    </li>
  </ul>`;

export function markupGuide(): TemplateResult {
  const examples = {
    bold: `**${say('bold')}**`,
    tex: '$\\frac18$',
    figure: `![${say('caption')}](position: chomp(4,3))`,
  };
  return html`<p class="muted small">
    ${rich('All your text takes Markdown and TeX, as in <code>{bold}</code> and <code>{tex}</code>. For a figure, write <code>{figure}</code>.', examples)}
  </p>`;
}
