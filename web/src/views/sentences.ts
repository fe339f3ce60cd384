/** Sentences with markup and mathematics in them: the page's own, and the engine's. */
import { html, type TemplateResult } from 'lit';
import { filled } from '../text/format';
import { partsOf, type Message } from '../text/message';
import { spoken, typeset } from './typeset';

const TAGS = {
  b: (inner: unknown) => html`<strong>${inner}</strong>`,
  i: (inner: unknown) => html`<em>${inner}</em>`,
  code: (inner: unknown) => html`<code>${inner}</code>`,
};

/**
 * As `say`, but an argument may be a template, and the pattern may have the tags <b>, <i> and <code>. Any other
 * tag is an argument that wraps its content: `rich('See <link>the proof</link>.', { link: (words) => html`…` })`.
 */
export function rich(pattern: string, args: Record<string, unknown> = {}): TemplateResult {
  return html`${filled(pattern, { ...TAGS, ...args })}`;
}

/** A value has words for a screen reader, which would skip its signs. */
function notation(ascii: string, kind: 'value' | 'position'): unknown {
  const shown = typeset(ascii).trim();
  if (kind === 'position' || /^\d+$/.test(ascii)) return shown;
  return html`<span role="math" aria-label=${spoken(ascii)}>${shown}</span>`;
}

/** A message of the engine's, typeset. */
export const told = (message: Message): TemplateResult => html`${partsOf(message, notation)}`;
