/** A link as a QR code. It is dark on white in every theme, as cameras expect. */
import { css, html, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { say } from '../text/say';

/** Past this the modules are too small for a phone to read from a projector. */
const LONGEST_TEXT = 1800;

export const qrCodeStyles = css`
  .qr {
    display: block;
    width: var(--qr-size, 14em);
    max-width: 100%;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
    forced-color-adjust: none;
  }
`;

export const fitsQrCode = (link: string): boolean => link.length <= LONGEST_TEXT;

export function qrCode(link: string): TemplateResult {
  if (!fitsQrCode(link)) {
    return html`<p class="note warn">
      ${say('This link is too long for a QR code. Copy it and post it instead.')}
    </p>`;
  }
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return html`<svg
    class="qr"
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${say('QR code of the link')}
    shape-rendering="crispEdges"
  >
    <path d=${path} />
  </svg>`;
}
