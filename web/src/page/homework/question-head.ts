/** A question's line in the editor: what it asks, and the buttons that move, copy and remove it. */
import { html, nothing, type TemplateResult } from 'lit';
import { fieldsUsedBy, MOST_QUESTIONS, type SheetQuestion } from '../../state/homework/sheet';
import { pointsOf } from '../../state/homework/work';
import { say } from '../../text/say';
import { kindName, pointsWords } from './kinds';

export interface QuestionHead {
  question: SheetQuestion;
  /** Its number, and that of the last question. */
  number: number;
  last: number;
  open: boolean;
  faulty: boolean;
  onToggle: () => void;
  onMove: (way: 'up' | 'down') => void;
  onCopy: () => void;
  onRemove: () => void;
}

function gistOf(question: SheetQuestion): string {
  return fieldsUsedBy(question.ask)
    .flatMap((name) => (name === 'player' ? [] : question[name]))
    .filter((value) => typeof value === 'string')
    .join(', ')
    .replace(/\s*\n\s*/g, '; ')
    .replace(/(?<=^.{45}).+/su, '…');
}

function tool(name: string, sign: string, label: string, able: boolean, action: () => void): TemplateResult {
  return html`<button
    class=${name}
    title=${label}
    aria-label=${label}
    aria-disabled=${!able}
    @click=${action}
  >
    ${sign}
  </button>`;
}

export function questionHead(head: QuestionHead): TemplateResult {
  const { question, number, last } = head;
  return html`<div class="head">
    <button class="toggle" aria-expanded=${head.open} @click=${head.onToggle}>
      <strong>${number}</strong>
      <span class="grow">
        <strong>${kindName(question.ask)}</strong> <code class="muted">${gistOf(question)}</code>
        ${head.faulty ? html`<strong class="faulty small">${say('Needs mending')}</strong>` : nothing}
      </span>
      <span class="muted small worth">${pointsWords(pointsOf(question))}</span>
    </button>
    <div class="tools">
      ${tool('up', '↑', say('Move question {number} up', { number }), number > 1, () => head.onMove('up'))}
      ${tool('down', '↓', say('Move question {number} down', { number }), number < last, () => head.onMove('down'))}
      ${tool('small', say('Copy'), say('Copy question {number}', { number }), last < MOST_QUESTIONS, head.onCopy)}
      ${tool('small', say('Remove'), say('Remove question {number}', { number }), true, head.onRemove)}
    </div>
  </div>`;
}
