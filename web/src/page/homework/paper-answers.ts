/** The room for an answer on paper: a line, cells, a table, options to tick, or ruled lines. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Choice, Control } from '../../engine/calls/controls';
import type { Posed } from '../../engine/calls/homework';
import { isWorded } from '../../state/homework/sheet';
import { say } from '../../text/say';
import { numbers } from '../../views/numbers';
import { cellOrder, voiced } from '../../views/question-text';
import { typeset } from '../../views/typeset';

/** For working, where the question gives no cells of its own. */
const SCALE = numbers(0, 36).map(String);
/** Three lines for each point of a written answer, within these. */
const [FEWEST_LINES, MOST_LINES] = [4, 18];

/** Tables and options are also shown as keys on the marks page. */
export const answerStyles = css`
  .grid {
    width: max-content;
    border-collapse: collapse;
    text-align: center;
  }
  .grid :is(td, th) {
    min-width: 2.2em;
    height: 2em;
    padding: 0 0.3em;
  }
  .grid td {
    border: 1px solid var(--edge);
  }
  .grid th {
    color: var(--muted);
    font-weight: normal;
  }
  .options {
    padding: 0;
    list-style: none;
  }
  .options li {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    margin-top: 0.2em;
  }
  .box {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border: 1px solid var(--ink);
  }
`;

function scale(labels: string[]): TemplateResult {
  return html`<div
    class="scale"
    role="img"
    aria-label=${say('{cells, plural, one {# blank cell} other {# blank cells}}', { cells: labels.length })}
  >
    ${labels.map((label) => html`<span><span class="muted small" translate="no">${label}</span></span>`)}
  </div>`;
}

/** `entries` go row by row. */
export function paperTable(
  { rows = [], columns = [], letters = [] }: Extract<Control, { kind: 'cells' }>,
  entries: string[] = [],
): TemplateResult {
  const row = (heading: string, index: number): TemplateResult =>
    html`<tr>
      <th scope="row">${heading}</th>
      ${columns.map((_, column) => html`<td>${typeset(entries[index * columns.length + column] ?? '')}</td>`)}
    </tr>`;
  return html`<div class="scroll" tabindex="0">
    <table class="grid" translate="no">
      <tr>
        <th scope="col">${letters.join(' \\ ') || '·'}</th>
        ${columns.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${rows.map(row)}
    </table>
  </div>`;
}

export function optionList(choices: Choice[], hasBoxes = false): TemplateResult {
  const item = ({ send, said }: Choice): TemplateResult =>
    html`<li>
      ${hasBoxes ? html`<span class="box"></span>` : nothing}
      ${said.label.kind === 'verbatim' ? html`<strong>${send}</strong>` : nothing} ${voiced(said.label)}
    </li>`;
  return html`<ul class="options">
    ${choices.map(item)}
  </ul>`;
}

export function answerRoom({ question, control, cells, first }: Posed, points: number): unknown {
  if (control?.kind === 'written') {
    const lines = Math.min(Math.max(3 * Math.ceil(points), FEWEST_LINES), MOST_LINES);
    return html`<div>${numbers(0, lines).map(() => html`<div class="ruled"></div>`)}</div>`;
  }
  if (control?.kind === 'choice' && isWorded(question))
    return html`${control.several ? html`<p class="muted small">${say('Tick all that are right.')}</p>` : nothing}
    ${optionList(control.choices, true)}`;
  if (control?.kind === 'cells' && control.rows) return paperTable(control);
  if (control?.kind === 'positions' && control.names.length > 1)
    return control.names.map(
      (name) => html`<p class="room"><span translate="no">${name}</span>: <span class="line"></span></p>`,
    );
  if (cells) return scale(cellOrder(cells).map((index) => cells[index] ?? ''));
  const label =
    first === 'student'
      ? say('On paper, give a winning first move:')
      : first
        ? say('On paper, give your plan:')
        : say('Answer:');
  // A scale is for a game on one number.
  const letters = control && 'letters' in control ? control.letters : undefined;
  const hasScale =
    question.rule && !question.hidden && question.ask !== 'count' && (letters?.length ?? 1) === 1;
  return html`${hasScale ? scale(SCALE) : nothing}
    <p class=${hasScale ? '' : 'room'}>${label} <span class="line"></span></p>`;
}
