/** A question's line in the editor: what it asks, and the buttons that move, copy and remove it. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Place } from '../../state/homework/parts';
import { fieldsUsedBy, isWorded, MOST_QUESTIONS, type SheetQuestion } from '../../state/homework/sheet';
import { pointsOf } from '../../state/homework/work';
import { say } from '../../text/say';
import { kindName, pointsWords } from './kinds';

export interface QuestionHead {
  question: SheetQuestion;
  place: Place;
  /** Its index, and how many questions and parts the sheet has. */
  index: number;
  length: number;
  open: boolean;
  faulty: boolean;
  onToggle: () => void;
  onMove: (way: 'up' | 'down') => void;
  onCopy: () => void;
  onRemove: () => void;
}

function gistOf(question: SheetQuestion): string {
  return (isWorded(question) ? (['prompt'] as const) : fieldsUsedBy(question.ask))
    .flatMap((name) => (name === 'player' || name === 'key' ? [] : question[name]))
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
  const { question, place, index, length } = head;
  const { label: number, start, end } = place;
  const gist = isWorded(question)
    ? html`<span class="muted" data-content>${gistOf(question)}</span>`
    : html`<code class="muted">${gistOf(question)}</code>`;
  return html`<div class="head">
    <button class="toggle" aria-expanded=${head.open} @click=${head.onToggle}>
      <strong translate="no">${number}</strong>
      <span class="grow">
        <strong>${kindName(question.ask)}</strong> ${gist}
        ${head.faulty ? html`<strong class="faulty small">${say('Needs mending')}</strong>` : nothing}
      </span>
      <span class="muted small worth">${pointsWords(pointsOf(question))}</span>
    </button>
    <div class="tools">
      ${tool('up', '↑', say('Move question {number} up', { number }), index > 0, () => head.onMove('up'))}
      ${tool('down', '↓', say('Move question {number} down', { number }), index < length - 1, () => head.onMove('down'))}
      ${tool('small', say('Copy'), say('Copy question {number}', { number: place.number }), length + end - start <= MOST_QUESTIONS, head.onCopy)}
      ${tool('small', say('Remove'), say('Remove question {number}', { number }), true, head.onRemove)}
    </div>
  </div>`;
}
