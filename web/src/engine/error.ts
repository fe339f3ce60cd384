/** The one kind of failure that the engine's promises reject with. */

export type ErrorCode = 'syntax' | 'limit' | 'unsupported' | 'cancelled';

/** `text.slice(start, end)` is the part at fault. */
export interface Span {
  start: number;
  end: number;
}

export interface Fault {
  code: ErrorCode;
  /** A sentence for a student to read. */
  message: string;
  span?: Span;
  /** The argument that `span` points into, such as `rule`. */
  argument?: string;
}

export class GrundyError extends Error implements Fault {
  override readonly name = 'GrundyError';
  readonly code: ErrorCode;
  readonly span?: Span;
  readonly argument?: string;

  constructor({ code, message, span, argument }: Fault) {
    super(message);
    this.code = code;
    if (span) this.span = span;
    if (argument) this.argument = argument;
  }

  /** By name, because a page may hold this class once for each script that it loads. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'GrundyError';
  }
}
