/** What a student is told about where their work is kept. A platform confirms nothing, so none of it says "received". */
import { css, html, nothing, type TemplateResult } from 'lit';
import { handInCode, type HandIn } from '../../state/homework/hand-in';
import { storageMayNotLast } from '../../state/homework/progress';
import type { ScormSession } from '../../state/homework/scorm';
import { paragraph, say } from '../../text/say';
import { copyButton } from '../../views/copy-button';
import { rich } from '../../views/sentences';
import type { Seat } from './seat';

export const savingStyles = css`
  li > .saving {
    max-width: 50.6em;
    margin-top: 0.6em;
  }
  details > .hand-in {
    margin-top: 0.6em;
  }
`;

const warning = (words: unknown): TemplateResult =>
  html`<p class="note warn saving" role="alert">${words}</p>`;

function failure(session: ScormSession): TemplateResult {
  const advice = session.keptHere
    ? say('It is kept in this browser. If you leave, open this homework here again to send it.')
    : say('This browser may not keep it either, so copy the hand-in code below before you leave.');
  return warning(
    html`${rich('<b>Your work is not reaching your course.</b> This page keeps trying.')} ${advice}
      <button class="chip no-print" @click=${() => void session.retry()}>${say('Try now')}</button>`,
  );
}

/** What is wrong with the saving, if anything. It goes under the latest answer, or else above the questions. */
export function savingNote({ platform, book, desk }: Seat): unknown {
  const trouble = desk?.progress.trouble;
  if (trouble)
    return warning(
      paragraph(trouble, say('Your work is not being saved, so hand it in before you leave this page.')),
    );
  if (book?.replaced)
    return warning(
      say('Your book has found your earlier work, which is shown now. Give your last answer again.'),
    );
  if (!platform) return nothing;
  if (platform.mode === 'preview')
    return warning(
      say('This is a preview, with other numbers than yours. Nothing that you do here is recorded.'),
    );
  if (platform.failing) return failure(platform);
  if (platform.unreadable)
    return warning(
      paragraph(
        platform.unreadable,
        say('Your score is still sent to your course, but your answers are not.'),
      ),
    );
  return platform.cramped
    ? warning(
        say(
          'Your course has no room for your longest answers, so other devices will not show them. Their points are sent.',
        ),
      )
    : nothing;
}

export function noPlatformNote(): TemplateResult {
  return warning(say('Your score is not reaching your course. Hand in as below instead.'));
}

export const bookNote = (): TemplateResult =>
  html`<p class="muted small no-print platform">
    ${say('Your score is sent to your book after each answer. It counts only if you are logged in there.')}
  </p>`;

/** A platform or a book takes a score, and has no place where the teacher would read a proof. */
export const writtenNote = (): TemplateResult =>
  html`<p class="note warn no-print">
    ${say('Your written answers do not reach your teacher through the platform. Hand in this code too.')}
  </p>`;

export function fleetingNote(handIn: () => HandIn): unknown {
  if (!storageMayNotLast()) return nothing;
  return html`<div class="note warn stack no-print">
    <p>
      ${say('This browser may forget work that is done inside another site’s page. Copy your code before you leave. To carry on, paste it in place of your name.')}
    </p>
    <div class="row">${copyButton(say('Copy my code'), () => handInCode(handIn()))}</div>
  </div>`;
}

export function attemptPanel(seat: Seat, session: ScormSession): TemplateResult {
  const answered = session.earlier?.answers.filter(({ tries }) => tries.length > 0).length ?? 0;
  return html`<div class="panel stack">
    <p>
      ${say('Your course opened this homework blank, but this browser has your work on it, with ' + '{answered, plural, one {# question} other {# questions}} answered. Start afresh only if this is a new attempt.', { answered })}
    </p>
    <div class="row">
      <button class="primary" @click=${() => seat.choose(session, true)}>
        ${say('Carry on with my work')}
      </button>
      <button @click=${() => seat.choose(session, false)}>${say('Start afresh')}</button>
    </div>
  </div>`;
}

/** `handIn` is the way round the platform. It is in plain view while commits fail, or if answers are `written`. */
export function platformPanel(session: ScormSession, handIn: unknown, written: boolean): unknown {
  if (session.mode === 'preview') return nothing;
  const standing =
    session.mode === 'review'
      ? say('Your course opened this for review, so new answers may not count.')
      : session.completed
        ? say('You have finished, and can still improve your score.')
        : say('You can leave, and carry on later.');
  const words = session.failing
    ? say('Your course may not have your latest score. If that lasts, hand in as below instead.')
    : paragraph(
        standing,
        say(
          'Your score is sent after each answer: check your grade in the course to be sure that it arrived.',
        ),
      );
  const complete = (): void => {
    if (!session.completed) session.complete();
  };
  const folded = html`<details class="no-print" ?open=${session.failing} ?hidden=${handIn === nothing}>
    <summary>${say('If your grade is missing')}</summary>
    ${handIn}
  </details>`;
  return html`<div class="panel stack no-print platform">
      <p role="status">${words}</p>
      <p><button aria-disabled=${session.completed} @click=${complete}>${say('Mark as complete')}</button></p>
    </div>
    ${written && handIn !== nothing ? [writtenNote(), handIn] : folded}`;
}
