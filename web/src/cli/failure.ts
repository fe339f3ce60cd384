/** The ways in which the command fails, and how each is shown. */
import type { Fault, Span } from '../engine/error';
import { printable, widthOf } from './table';

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** An input is wrong, or cannot be had. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly source?: { text: string; span: Span },
  ) {
    super(message);
  }
}

export function faultIn(text: string, { message, span }: Fault): InputError {
  return new InputError(message, span && { text, span });
}

const CONTEXT = 36;

/** The line that holds the fault, and carets under it. */
export function pointAt(text: string, { start, end }: Span): string {
  const earlier = text.slice(0, start).split(/\r\n|\r|\n/);
  const firstLine = (part: string): string => part.split(/[\r\n]/, 1)[0] ?? '';
  const cut = (part: string): string => (part.length > CONTEXT ? `${part.slice(0, CONTEXT)}…` : part);
  const before = earlier.at(-1) ?? '';
  const fault = firstLine(text.slice(start, end));
  const after = firstLine(text.slice(start + fault.length));
  const margin = /[\r\n]/.test(text.trim()) ? `line ${earlier.length}: ` : '';
  const lead = printable(`  ${margin}${before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before}`);
  const marked = printable(cut(fault));
  const carets = '^'.repeat(Math.max(1, widthOf(marked)));
  return `${lead}${marked}${printable(cut(after))}\n${' '.repeat(widthOf(lead))}${carets}`;
}
