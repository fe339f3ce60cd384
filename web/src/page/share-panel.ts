/** The link to the present view, as text and as a QR code for the back row. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatLink, type Link } from '../state/link';
import { say } from '../text/say';
import { textField } from '../views/controls';
import { copyButton } from '../views/copy-button';
import { qrCode } from '../views/qr-code';
import { rich } from '../views/sentences';
import { besidePage, isLocalOnly } from './address';

const localWarning = (): TemplateResult =>
  html`<p class="note warn">
    ${rich('This address works only on this computer. For phones in the room, start the playground with <code>{flag}</code> and open the network address that it prints, or put it on any static host.', { flag: '--lan' })}
  </p>`;

export function sharePanel(link: Link): TemplateResult {
  const url = besidePage(formatLink(link));
  return html`<div class="share-panel">
    ${qrCode(url)}
    <div class="stack grow">
      <p>${say('Scan the code or send the link. It opens this view as it is now.')}</p>
      ${textField({ label: say('Link'), value: url, rows: 3, readonly: true, onInput: () => undefined })}
      <div class="row">${copyButton(say('Copy link'), url)}</div>
      ${isLocalOnly() ? localWarning() : nothing}
    </div>
  </div>`;
}
