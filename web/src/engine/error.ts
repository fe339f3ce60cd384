/** The one kind of failure that the engine's promises reject with. */
import type { Message } from '../text/message';

export type ErrorCode = 'syntax' | 'limit' | 'unsupported' | 'cancelled' | 'crash' | 'unavailable';

/** `text.slice(start, end)` is the part at fault. */
export interface Span {
  start: number;
  end: number;
}

export interface Fault {
  code: ErrorCode;
  /** Names the cause. It never changes, however the message is worded. */
  id?: string;
  /** A sentence for a student to read. */
  message: string;
  /** The engine's message as data. */
  said?: { message: Message };
  span?: Span;
  /** The argument that `span` points into, such as `rule`. */
  argument?: string;
}

export class GrundyError extends Error implements Fault {
  override readonly name = 'GrundyError';
  readonly code: ErrorCode;
  readonly id?: string;
  readonly said?: { message: Message };
  readonly span?: Span;
  readonly argument?: string;

  constructor({ code, id, message, said, span, argument }: Fault) {
    super(message);
    this.code = code;
    if (id) this.id = id;
    if (said) this.said = said;
    if (span) this.span = span;
    if (argument) this.argument = argument;
  }

  /** By name, because a page may hold this class once for each script that it loads. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'GrundyError';
  }
}

/** Whether a failure is about what was asked. One that is not must reach the widget, which offers to go on. */
export const isAboutInput = (error: unknown): error is GrundyError =>
  error instanceof GrundyError && error.code !== 'cancelled' && error.code !== 'unavailable';

/** Gives a failure as a value, so that one faulty input leaves the rest. Cancelling still stops them all. */
export async function orFault<Value>(work: Promise<Value>): Promise<Value | GrundyError> {
  try {
    return await work;
  } catch (error) {
    if (isAboutInput(error)) return error;
    throw error;
  }
}
