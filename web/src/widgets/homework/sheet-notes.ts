/** What a student is told beside the questions: the stem of parts, when the sheet is due, and what became of earlier answers. */
import { html, nothing } from 'lit';
import type { Sheet } from '../../state/homework/sheet';
import { earlierWork, type Variant } from '../../state/homework/variants';
import { isWritten, type Work } from '../../state/homework/work';
import { reasonOf } from '../../text/message';
import { allOf, paragraph, say } from '../../text/say';
import { instantWords } from '../../views/instant';
import { teacherText } from '../../views/markdown';
import { answerLine } from '../../views/question-text';
import { rich } from '../../views/sentences';
import type { Desk, Standing } from './desk';

const lastAnswer = ({ tries }: Work): unknown =>
  html`<code>${answerLine(tries.at(-1) ?? '').replace(/(?<=^.{80}).+/su, '…')}</code>`;

/** What stands above the first part of a question. */
export function stemOf({ opens, part, number, posed }: Variant, all: Variant[]): unknown {
  const stem = 'stem' in posed ? posed.stem : undefined;
  if (!opens || !(part ?? stem)) return nothing;
  return html`<div class="stack stem">
    ${all.at(-1)?.number === 1 ? nothing : html`<strong>${say('Question {number}', { number })}</strong>`}
    ${stem ? teacherText(stem) : nothing}
  </div>`;
}

export function dueNote({ due }: Sheet): unknown {
  if (!due) return nothing;
  const time = html`<time datetime=${due}>${instantWords(due)}</time>`;
  return Date.now() > Date.parse(due)
    ? html`<p class="note warn due">
        ${rich('This was due on {time}. Work that you hand in now is late.', { time })}
      </p>`
    : html`<p class="due">${rich('Due on <b>{time}</b>.', { time })}</p>`;
}

export function removedNotes(desk: Desk, variants?: Variant[]): unknown {
  const removed = variants ? earlierWork(variants, desk.progress.all()).removed : [];
  const note = (work: Work): unknown =>
    html`<p class="note warn earlier">
      ${rich('Your teacher has changed or removed a question to which you answered {answer}. ' + 'That answer does not count in this version of the sheet. Make sure that you have the latest link.', { answer: lastAnswer(work) })}
    </p>`;
  return removed.map(note);
}

/** It stays until the student has answered the question as it is now. */
export function changedNote({ earlier, work }: Standing): unknown {
  if (!earlier || work.tries.length > 0) return nothing;
  return html`<p class="note warn earlier">
    ${rich('Your teacher has changed this question since you answered {answer}. Answer it again: you have all your attempts.', { answer: lastAnswer(earlier) })}
  </p>`;
}

export function twoAnswersNote(desk: Desk, variants: Variant[] = []): unknown {
  const labels = variants.flatMap(({ question, key, label }) =>
    isWritten(question) && desk.progress.of(key).displaced ? label : [],
  );
  if (labels.length === 0) return nothing;
  return html`<p class="note warn two-answers">
    ${say('{count, plural, one {Question {numbers} has two answers, from two devices. Choose one before you hand in.} other {Questions {numbers} each have two answers, from two devices. Choose before you hand in.}}', { count: labels.length, numbers: allOf(labels) })}
  </p>`;
}

/** Nothing says which of two devices has the later text, so the student chooses. `typed` is in the box. */
export function displacedNote(
  { question, work: { displaced } }: Standing,
  typed: string,
  onWork: (change: Partial<Work>) => void,
): unknown {
  if (!displaced || !isWritten(question)) return nothing;
  return html`<div class="note warn stack no-print">
    <p>${say('You also wrote this. Only the answer in the box is handed in.')}</p>
    <blockquote class="displaced" dir="auto" data-content>${displaced}</blockquote>
    <div class="row">
      <button @click=${() => onWork({ draft: displaced, displaced: typed })}>
        ${say('Use this one instead')}
      </button>
      <button @click=${() => onWork({ displaced: undefined })}>${say('Discard this one')}</button>
    </div>
  </div>`;
}

export function failureNote({ failure }: Standing, onRetry: () => void): unknown {
  if (!failure) return nothing;
  const retry = (): void => {
    failure.retry();
    onRetry();
  };
  return html`<div class="note warn stack failure" role="alert">
    <p>
      ${paragraph(say('Your answer is kept, but could not be marked just now.'), reasonOf(failure.error))}
    </p>
    <p class="no-print"><button @click=${retry}>${say('Mark it again')}</button></p>
  </div>`;
}
