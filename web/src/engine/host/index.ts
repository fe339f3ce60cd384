/** The side of the engine that holds the WebAssembly: on this thread, or as a worker's whole program. */
import type { Channel, Reply, Request } from '../protocol';
import { Runner } from './runner';
import { compile, instantiate } from './wasm';

export async function runHere(packed: string, reply: (reply: Reply) => void): Promise<Channel> {
  const code = await compile(packed);
  return new Runner(await instantiate(code), () => instantiate(code), reply);
}

/** The bundler asks, so that no list of a binary's calls is kept by hand. */
export async function callsOf(packed: string): Promise<string[]> {
  return ['memory', ...(await instantiate(await compile(packed))).callNames()];
}

/** The first message is the packed WebAssembly, and the answer to it says whether that runs here. */
export function serveAsWorker(): void {
  const post = (message: unknown): void => {
    self.postMessage(message);
  };
  self.onmessage = (first: MessageEvent<string>) => {
    runHere(first.data, post).then(
      (channel) => {
        self.onmessage = (event: MessageEvent<Request>) => {
          channel.send(event.data);
        };
        post(true);
      },
      () => {
        post(false);
      },
    );
  };
}
