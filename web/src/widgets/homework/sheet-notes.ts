/** What a student is told beside the questions: when the sheet is due, and what became of earlier answers. */
import { html, nothing } from 'lit';
import type { Sheet } from '../../state/homework/sheet';
import { earlierWork, type Variant } from '../../state/homework/variants';
import type { Work } from '../../state/homework/work';
import { instantWords } from '../../views/instant';
import { answerLine } from '../../views/question-text';
import type { Desk, Standing } from './desk';

const lastAnswer = ({ tries }: Work): unknown =>
  html`<code>${answerLine(tries.at(-1) ?? '').replace(/(?<=^.{80}).+/su, '…')}</code>`;

function dueNote(due: string): unknown {
  const time = html`<time datetime=${due}>${instantWords(due)}</time>`;
  return Date.now() > Date.parse(due)
    ? html`<p class="note warn due">This was due on ${time}. Work that you hand in now is late.</p>`
    : html`<p class="due">Due on <strong>${time}</strong>.</p>`;
}

export function sheetNotes({ due }: Sheet, desk: Desk, variants?: Variant[]): unknown {
  const removed = variants ? earlierWork(variants, desk.progress.all()).removed : [];
  const note = (work: Work): unknown =>
    html`<p class="note warn earlier">
      Your teacher has changed or removed a question to which you answered ${lastAnswer(work)}. That answer
      does not count in this version of the sheet. Make sure that you have the latest link.
    </p>`;
  return html`${due ? dueNote(due) : nothing}${removed.map(note)}`;
}

/** It stays until the student has answered the question as it is now. */
export function changedNote({ earlier, work }: Standing): unknown {
  if (!earlier || work.tries.length > 0) return nothing;
  return html`<p class="note warn earlier">
    Your teacher has changed this question since you answered ${lastAnswer(earlier)}. Answer it again: you
    have all your attempts.
  </p>`;
}

export function failureNote({ failure }: Standing, onRetry: () => void): unknown {
  if (!failure) return nothing;
  const retry = (): void => {
    failure.retry();
    onRetry();
  };
  return html`<div class="note warn stack failure" role="alert">
    <p>Your answer is kept, but could not be marked just now. ${failure.error.message}</p>
    <p class="no-print"><button @click=${retry}>Mark it again</button></p>
  </div>`;
}
