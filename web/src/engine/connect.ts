/** Finds somewhere for the engine to run: a blob worker, a worker from a script's URL, or this thread. */
import type { Binary } from './binary';
import { noWebAssembly } from './faults';
import type { Channel, Listener, Reply } from './protocol';

const HANDSHAKE_MILLISECONDS = 5000;

/** A forbidden worker throws in one browser, sends an error in another, and may simply stay silent. */
async function inWorker(url: string, packed: string, listener: Listener): Promise<Channel | undefined> {
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch {
    return undefined;
  }
  const started = await new Promise((resolve) => {
    setTimeout(resolve, HANDSHAKE_MILLISECONDS);
    worker.onmessage = (event) => {
      resolve(event.data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
    worker.postMessage(packed);
  });
  const close = (): void => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  if (started !== true) {
    close();
    return undefined;
  }
  worker.onmessage = (event: MessageEvent<Reply>) => {
    listener.reply(event.data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    console.error(`Grundy: the engine's worker died. ${event.message}`);
    listener.died();
  };
  return {
    send(request) {
      worker.postMessage(request);
    },
    close,
  };
}

async function inSomeWorker(
  { host, packed, workerUrl }: Binary,
  listener: Listener,
): Promise<Channel | undefined> {
  if (typeof Worker !== 'function' || typeof document === 'undefined') return undefined;
  const program = `(${host.toString()})().serveAsWorker()`;
  const blobUrl = URL.createObjectURL(new Blob([program], { type: 'text/javascript' }));
  const channel = await inWorker(blobUrl, packed, listener);
  URL.revokeObjectURL(blobUrl);
  return channel ?? (workerUrl ? inWorker(workerUrl, packed, listener) : undefined);
}

export async function connect(binary: Binary, listener: Listener): Promise<Channel> {
  try {
    return (
      (await inSomeWorker(binary, listener)) ?? (await binary.host().runHere(binary.packed, listener.reply))
    );
  } catch {
    throw noWebAssembly();
  }
}
