/** Which sheet, and which version of it, the hand-ins are marked by. */
import { html, nothing } from 'lit';
import { GrundyError } from '../../engine/error';
import { orRefusal } from '../../state/homework/fields';
import { inboxOf, type Pile } from '../../state/homework/pile';
import { postedVersion, recentSheets, rivalOf } from '../../state/homework/recent';
import { readSheet, type Sheet } from '../../state/homework/sheet';
import { say } from '../../text/say';

/** Of the sheets that this browser knows, the one that most of the hand-ins are for, as it was posted. */
export function likeliestSheet(pile: Pile): Sheet | undefined {
  const ids = inboxOf(pile).flatMap((item) => ('handIn' in item ? item.handIn.sheet : []));
  const votes = (sheet: Sheet): number => ids.filter((id) => id === sheet.id).length;
  const last = orRefusal(() => readSheet(pile.sheet ?? ''));
  const known = [...recentSheets().map(({ sheet }) => sheet), ...(last instanceof GrundyError ? [] : [last])];
  const [likeliest] = known.filter(votes).sort((a, b) => votes(b) - votes(a));
  return likeliest && (postedVersion(likeliest.id) ?? likeliest);
}

/** An edit may be a mended key, or next year's questions. Only the teacher knows. */
export function versionNote(sheet: Sheet, onChoose: (sheet: Sheet) => void): unknown {
  const rival = rivalOf(sheet);
  if (!rival) return nothing;
  const [words, action] = rival.isPosted
    ? [say('This is not the version of the sheet that was last posted.'), say('Mark by the posted version')]
    : [
        say('This is the sheet as it was posted. It also has an edited version.'),
        say('Mark by the edited version'),
      ];
  return html`<p class="note row no-print ${rival.isPosted ? 'warn' : ''}">
    ${words}<button @click=${() => onChoose(rival.sheet)}>${action}</button>
  </p>`;
}
