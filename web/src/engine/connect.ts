/** Finds somewhere for the engine to run: a blob worker, a worker from the script's URL, or this thread. */
import packed from 'virtual:engine-bytes';
import engineHost from 'virtual:engine-host';
import { GrundyError } from './error';
import type { Channel, Reply } from './protocol';

const HANDSHAKE_MILLISECONDS = 5000;

export interface Listener {
  reply: (reply: Reply) => void;
  died: () => void;
}

/** A forbidden worker throws in one browser, sends an error in another, and may simply stay silent. */
async function inWorker(url: string, listener: Listener): Promise<Channel | undefined> {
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
    listener.died();
  };
  return {
    send(request) {
      worker.postMessage(request);
    },
    close,
  };
}

async function inSomeWorker(listener: Listener, scriptUrl?: string): Promise<Channel | undefined> {
  if (typeof Worker !== 'function' || typeof document === 'undefined') return undefined;
  const program = `(${engineHost.toString()})().serveAsWorker()`;
  const blobUrl = URL.createObjectURL(new Blob([program], { type: 'text/javascript' }));
  const channel = await inWorker(blobUrl, listener);
  URL.revokeObjectURL(blobUrl);
  return channel ?? (scriptUrl ? inWorker(scriptUrl, listener) : undefined);
}

export async function connect(listener: Listener, scriptUrl?: string): Promise<Channel> {
  try {
    return (await inSomeWorker(listener, scriptUrl)) ?? (await engineHost().runHere(packed, listener.reply));
  } catch {
    throw new GrundyError({
      code: 'unsupported',
      message:
        'This needs WebAssembly with SIMD, which is missing or switched off here. ' +
        'Use Chrome 111, Firefox 115, Safari 16.4 or later. ' +
        "If the site has a Content Security Policy, it must allow 'wasm-unsafe-eval'.",
    });
  }
}
