/** What the teacher should look at, among the hand-ins and on the class list. */
import { html, nothing, type TemplateResult } from 'lit';
import { asideReason, rowText } from '../../state/homework/class-list';
import type { Notice } from '../../state/homework/marked-paper';
import type { Register } from '../../state/homework/matching';
import { attendance, candidatesNote, respeltNote } from '../../state/homework/register';
import { say } from '../../text/say';
import { rich } from '../../views/sentences';

/** A longer list starts folded. */
const SHORT_LIST = 8;

const titles = (): Record<Notice['kind'], string> => ({
  damaged: say('Could not be read'),
  'not-marked': say('Not marked'),
  'other-sheet': say('For another sheet'),
  duplicate: say('Handed in more than once'),
  'similar-name': say('Names that are alike'),
  'changed-question': say('Answered another version'),
  late: say('Late'),
});

const plain = (text: string): TemplateResult => html`<bdi translate="no">${text}</bdi>`;
const bold = (text: string): TemplateResult => html`<strong>${plain(text)}</strong>`;

function folded(title: string, items: unknown[], open = items.length <= SHORT_LIST): TemplateResult | [] {
  if (items.length === 0) return [];
  return html`<details ?open=${open}>
    <summary>${title} (${items.length})</summary>
    <ul class="list">
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>
  </details>`;
}

/** `onOpen` shows a student's answers, with the choices about them. */
export function noticeLists(
  notices: Notice[],
  register?: Register,
  onOpen?: (student: string) => void,
): unknown {
  const { missing, unlisted, respelt } = attendance(register);
  const chooser = (student: string | undefined, label: string): unknown =>
    student && onOpen
      ? html`<button class="chip no-print" aria-label="${label}: ${student}" @click=${() => onOpen(student)}>
          ${label}
        </button>`
      : nothing;
  const line = ({ kind, source, student, message }: Notice): TemplateResult =>
    html`${student ? html`${bold(student)} (${plain(source)})` : bold(source)}: ${message}
    ${kind === 'duplicate' ? chooser(student, say('Choose which counts')) : nothing}`;
  const strangers = unlisted.map(
    (student) =>
      html`${bold(student)} ${candidatesNote(register, student)} ${chooser(student, say('Say who this is'))}`,
  );
  const aside = [...(register?.list.aside ?? [])]
    .filter(([, reason]) => reason !== 'unticked')
    .map(([row, reason]) =>
      rich('Row {number} ({cells}): {reason}.', {
        number: row.number,
        cells: plain(rowText(row)),
        reason: asideReason(reason),
      }),
    );
  const shown = [
    ...Object.entries(titles()).map(([kind, title]) =>
      folded(title, notices.filter((notice) => notice.kind === kind).map(line)),
    ),
    folded(say('No hand-in'), missing.map(plain)),
    folded(say('Not on the class list'), strangers),
    folded(
      say('Typed differently from the class list'),
      respelt.map(({ student, listed }) => html`${bold(student)}: ${respeltNote(listed)}`),
    ),
    // Nearly every list has some.
    folded(say('Rows of the class list that are not students'), aside, false),
  ].flat();
  return shown.length > 0 ? html`<div class="note warn notices">${shown}</div>` : nothing;
}
