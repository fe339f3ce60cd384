/** Serves the files in one folder. */
import { createServer, type RequestListener, type Server } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

/** `dev` looks for each file when it is asked for, so the folder may be built again meanwhile. */
export const filesIn = (root: string): RequestListener => sirv(root, { dev: true, etag: true });

export function staticServer(root: string): Server {
  // Thirty phones share one classroom's wireless network.
  const [compress, serve] = [compression(), filesIn(root)];
  return createServer((request, response) => compress(request, response, () => serve(request, response)));
}
