/** What stands around the questions: asking who the student is, their score, and handing in. */
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../state/download';
import { handInCode, handInFile, type HandIn } from '../../state/homework/hand-in';
import { placeOf } from '../../state/homework/parts';
import { fileName, type Sheet } from '../../state/homework/sheet';
import { studentKey, tidyName } from '../../state/homework/student';
import type { Work } from '../../state/homework/work';
import { allOf, say } from '../../text/say';
import { textField } from '../../views/controls';
import { copyButton } from '../../views/copy-button';
import { faultNote } from '../../views/fault';
import { rich } from '../../views/sentences';
import type { Desk, Score } from './desk';
import type { Seat } from './seat';

function similarName(seat: Seat, similar: string): TemplateResult {
  const typed = tidyName(seat.typed);
  const shown = (name: string): unknown => html`<bdi translate="no">${name}</bdi>`;
  return html`<div class="note warn stack" role="alert">
    <p>${say('This browser has work under a name like yours. Another spelling starts afresh.')}</p>
    <div class="row">
      <button class="primary" @click=${() => seat.signIn(similar)}>
        ${rich('Carry on as {name}', { name: shown(similar) })}
      </button>
      <button @click=${() => seat.signIn(typed)}>${rich('Start as {name}', { name: shown(typed) })}</button>
    </div>
  </div>`;
}

export function namePanel(sheet: Sheet, seat: Seat): TemplateResult {
  const ready = studentKey(seat.typed) !== '';
  const onEnter = (): void => {
    if (ready) seat.start();
  };
  const onInput = (text: string): void => seat.type(text);
  const label = sheet.nameLabel ?? say('Your name');
  return html`<div class="panel stack entry">
    <div class="row">
      <div class="grow">${textField({ label, value: seat.typed, prose: true, onInput, onEnter })}</div>
      <button class="primary" aria-disabled=${!ready} @click=${onEnter}>${say('Start')}</button>
    </div>
    ${seat.similar ? similarName(seat, seat.similar) : faultNote(seat.fault)}
    <p class="muted small">
      ${say('This chooses your numbers for the {questions, plural, one {question} other {# questions}}. ' + 'Type it the same way each time, with the same accents and order of words. ' + 'To carry on from another device, paste your hand-in code instead.', { questions: placeOf(sheet.questions, sheet.questions.length - 1).number })}
    </p>
  </div>`;
}

function scoreWords({ points, outOf, later }: Score): unknown {
  const args = { points, outOf, later };
  if (later === 0) return rich('<b>{points}</b> of {outOf, plural, one {# point} other {# points}}', args);
  if (outOf === 0)
    return say('{later, plural, one {# point} other {# points}}, which your teacher marks', args);
  return rich(
    '<b>{points}</b> of {outOf, plural, one {# point} other {# points}}, and {later} that your teacher marks',
    args,
  );
}

export function statusBar(seat: Seat, { student }: Desk, score?: Score): TemplateResult {
  const leave = html`<button class="chip no-print" @click=${() => seat.signIn('')}>
    ${say('Not you?')}
  </button>`;
  return html`<div class="row spread">
    <div class="row" ?hidden=${seat.isNameless}>
      <bdi translate="no" class="who" tabindex="-1"><strong>${seat.platform?.name ?? student}</strong></bdi>
      ${(seat.platform ?? seat.book) ? nothing : leave}
    </div>
    ${score ? html`<p class="score">${scoreWords(score)}</p>` : nothing}
  </div>`;
}

function reminder(answers: Work[], unchecked: string[]): unknown {
  const blank = answers.filter(({ tries }) => tries.length === 0).length;
  if (unchecked.length > 0) {
    return html`<p class="note warn">
      ${say('{count, plural, one {What you entered in question {numbers} has not been marked, so it is not handed in.} ' + 'other {What you entered in questions {numbers} has not been marked, so it is not handed in.}}', { count: unchecked.length, numbers: allOf(unchecked) })}
    </p>`;
  }
  return blank > 0
    ? html`<p class="muted">
        ${say('{blank, plural, one {# question} other {# questions}} not answered yet.', { blank })}
      </p>`
    : nothing;
}

/**
 * `make` gives the hand-in with the time of the call. `unchecked` numbers the questions in which something is
 * typed and not yet checked.
 */
export function handInPanel(make: () => HandIn, unchecked: string[]): TemplateResult {
  const code = (): string => handInCode(make());
  const select = (event: Event): void => {
    const box = event.target as HTMLTextAreaElement;
    box.value = code();
    box.select();
  };
  const save = (): void => {
    const handIn = make();
    const name = fileName(`${handIn.student} ${handIn.title ?? ''}`, 'json');
    download(name, 'application/json', handInFile(handIn));
  };
  return html`<div class="panel stack no-print hand-in">
    <h3>${say('Hand in')}</h3>
    <p>
      ${say('Nothing is sent from here. Give your teacher the code or the file: each holds all your answers so far. If you answer more, hand in again.')}
    </p>
    ${reminder(make().answers, unchecked)}
    <textarea
      class="code mono"
      rows="2"
      readonly
      aria-label=${say('Hand-in code')}
      .value=${code()}
      @focus=${select}
    ></textarea>
    <div class="row">
      <button @click=${save}>${say('Download the file')}</button>${copyButton(say('Copy the code'), code)}
    </div>
  </div>`;
}
