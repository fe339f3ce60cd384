/** The hints and the worked solution of a question, and the button that opens the next of them. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Posed, Solution } from '../../engine/calls/homework';
import { isWritten, type Work } from '../../state/homework/work';
import { say } from '../../text/say';
import { keyText } from '../../views/answers/worded';
import { voiced } from '../../views/question-text';
import { rich } from '../../views/sentences';
import type { Standing } from './desk';

/** Whether the page allows hints and the solution, the question is over, and giving up awaits a yes. */
interface Help extends Record<'hints' | 'solution' | 'finished' | 'asking', boolean> {
  onAsk: (asking: boolean) => void;
  onOpen: (change: Partial<Work>) => void;
}

function worked({ said, key }: Solution, posed: Posed): TemplateResult {
  const answer = rich('Answer: <b>{key}</b>', {
    key: html`<span translate="no">${keyText(key, posed)}</span>`,
  });
  const steps = said.steps.map((step) => html`<div>${voiced(step)}</div>`);
  return html`<div class="note solution">
    <strong>${say('Solution')}</strong>
    ${
      said.steps.length === 1
        ? steps
        : html`<ol>
            ${steps.map((step) => html`<li>${step}</li>`)}
          </ol>`
    }
    ${posed.first || !key ? nothing : html`<p>${answer}</p>`}
  </div>`;
}

function givingUp({ onAsk, onOpen }: Help): TemplateResult {
  const confirm = ({ detail }: MouseEvent): void => {
    if (detail < 2) onOpen({ solution: true });
  };
  const warning = say('Once you have seen the solution, you cannot answer this question again.');
  return html`<div class="note warn stack no-print" role="group" aria-label=${warning}>
    <p>${warning}</p>
    <div class="row">
      <button class="carry-on" @click=${() => onAsk(false)}>${say('Keep trying')}</button>
      <button @click=${confirm}>${say('Yes, give up')}</button>
    </div>
  </div>`;
}

export function helpPanel(
  { question, posed, work, graded }: Standing & { posed: Posed; graded: boolean },
  solution: Solution | undefined,
  allowed: Help,
): TemplateResult {
  const opened = work.hints ?? 0;
  // The engine has hints for all that it can solve, but how many is known only once the first is opened.
  const keyed = ['number', 'choice', 'choices', 'true-false', 'written'].includes(question.ask);
  const written = (solution?.hints ?? posed.question.ownHints)?.length ?? (keyed ? 0 : Infinity);
  const most = allowed.hints ? Math.min(question.hints ?? Infinity, written) : 0;
  const more = opened < most && !allowed.finished;
  // Only the teacher can solve a written question.
  const exists = !isWritten(question) || posed.question.ownSolution !== undefined;
  const solvable = exists && question.solution !== false && !work.solution && allowed.solution;
  const costs = graded && !allowed.finished;
  const label = (): string => {
    if (more) return opened > 0 ? say('Another hint') : say('Hint');
    return costs ? say('Give up and show the solution') : say('Show the solution');
  };
  // A double click on the last hint must not give up the question.
  const open = ({ detail }: MouseEvent): void => {
    if (detail > 1) return;
    if (more) allowed.onOpen({ hints: opened + 1 });
    else if (costs) allowed.onAsk(true);
    else allowed.onOpen({ solution: true });
  };
  const hints = (solution?.said.hints ?? [])
    .slice(0, Math.min(opened, most))
    .map(
      (hint, index) =>
        html`<div class="note hint">
          <strong>${say('Hint {number}.', { number: index + 1 })}</strong> ${voiced(hint)}
        </div>`,
    );
  const button = html`<p class="no-print">
    <button class="chip more-help" @click=${open}>${label()}</button>
  </p>`;
  const next = allowed.asking && costs ? givingUp(allowed) : button;
  return html`<div
      class="stack help"
      aria-live="polite"
      tabindex="-1"
      ?hidden=${opened === 0 && !work.solution}
    >
      ${hints} ${work.solution && solution ? worked(solution, posed) : nothing}
    </div>
    ${more || solvable ? next : nothing}`;
}
