/** The messages between a caller and the engine, wherever the engine runs. */
import type { Fault } from './error';

export interface Progress {
  done: number;
  /** Missing where the end is not known. */
  total?: number;
  /** What is being counted, such as `heaps`. */
  unit: string;
}

/** The engine's memory is lost. It starts afresh for the other requests, unless that `restart` is what failed. */
export type Breakdown = 'memory' | 'crash' | 'restart';

export type Step = { progress: Progress } | { result: unknown } | { error: Fault } | { breakdown: Breakdown };
export type Request = { id: number; call: string; args: unknown } | { cancel: number };
export type Reply = { id: number } & Step;

/** A running engine, in a worker or on this thread. */
export interface Channel {
  send(request: Request): void;
  close(): void;
}

export interface Listener {
  reply: (reply: Reply) => void;
  died: () => void;
}
