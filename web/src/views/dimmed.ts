/** What answers earlier input stays on show, but faint and out of reach, so that nobody takes it for the answer. */
import { html, type TemplateResult } from 'lit';

/** It adds no box to the layout. A box that is there already needs only `inert`. */
export const dimmed = (stale: boolean, content: unknown): TemplateResult =>
  html`<div class="dimmable" ?inert=${stale}>${content}</div>`;
