/** A build of the engine. engine/wasm/CMakeLists.txt lists them, and each holds some subjects' calls. */
import type { Channel, Reply } from './protocol';

/** The side of the engine that holds the WebAssembly: see host/index.ts. */
export interface Host {
  runHere(packed: string, reply: (reply: Reply) => void): Promise<Channel>;
  serveAsWorker(): void;
  callsOf(packed: string): Promise<string[]>;
}

export interface Binary {
  /** Refers to nothing outside itself, so its source text can be run as a worker. */
  host: () => Host;
  /** The WebAssembly, gzipped and then in base 64. */
  packed: string;
  /** A script that serves as the worker, where one from a blob is forbidden. */
  workerUrl?: string;
}

/** A binary that may still have to be fetched. */
export interface BinarySource {
  /** Missing for the binary that answers every call. */
  calls?: readonly string[];
  load: () => Promise<Binary>;
}
