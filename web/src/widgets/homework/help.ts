/** The hints and the worked solution of a question, and the button that opens the next of them. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Posed, Solution } from '../../engine/calls/homework';
import type { Work } from '../../state/homework/work';
import { say } from '../../text/say';
import { keyOf } from '../../views/question-text';
import { rich, told } from '../../views/sentences';
import type { Standing } from './desk';

/** Whether the page allows hints and the solution, and whether the question is over. */
type Allowed = Record<'hints' | 'solution' | 'finished', boolean>;

function worked({ said, key }: Solution, posed: Posed): TemplateResult {
  const answer = rich('Answer: <b>{key}</b>', {
    key: html`<span translate="no">${keyOf(key, posed)}</span>`,
  });
  return html`<div class="note solution">
    <strong>${say('Solution')}</strong>
    <ol>
      ${said.steps.map((step) => html`<li>${told(step)}</li>`)}
    </ol>
    ${posed.first ? nothing : html`<p>${answer}</p>`}
  </div>`;
}

export function helpPanel(
  { question, posed, work, graded }: Standing & { posed: Posed; graded: boolean },
  solution: Solution | undefined,
  allowed: Allowed,
  onOpen: (change: Partial<Work>) => void,
): TemplateResult {
  const opened = work.hints ?? 0;
  const most = allowed.hints ? Math.min(question.hints ?? Infinity, solution?.hints.length ?? Infinity) : 0;
  const more = opened < most && !allowed.finished;
  const solvable = question.solution !== false && !work.solution && allowed.solution;
  const label = (): string => {
    if (more) return opened > 0 ? say('Another hint') : say('Hint');
    return graded && !allowed.finished ? say('Give up and show the solution') : say('Show the solution');
  };
  // A double click on the last hint must not give up the question.
  const open = ({ detail }: MouseEvent): void => {
    if (detail < 2) onOpen(more ? { hints: opened + 1 } : { solution: true });
  };
  const hints = (solution?.said.hints ?? [])
    .slice(0, Math.min(opened, most))
    .map(
      (hint, index) =>
        html`<p class="note hint">
          <strong>${say('Hint {number}.', { number: index + 1 })}</strong> ${told(hint)}
        </p>`,
    );
  return html`<div
      class="stack help"
      aria-live="polite"
      tabindex="-1"
      ?hidden=${opened === 0 && !work.solution}
    >
      ${hints} ${work.solution && solution ? worked(solution, posed) : nothing}
    </div>
    ${more || solvable ? html`<p class="no-print"><button class="chip" @click=${open}>${label()}</button></p>` : nothing}`;
}
