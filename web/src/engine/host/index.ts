/** The side of the engine that holds the WebAssembly: on this thread, or as a worker's whole program. */
import type { Request } from '../protocol';
import { runHere } from './runner';

export { runHere };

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
