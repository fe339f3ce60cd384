// A static server on loopback, for one test file.
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesIn } from '../../../web/src/cli/static-server.ts';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));
export const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** Serves dist/. `pages` maps further paths to a body, or to `{ body, headers }`, and may change later. */
export async function serve(pages = {}) {
  const dist = filesIn(DIST);
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const page = pages[path];
    if (path === '/favicon.ico') return response.writeHead(204).end();
    if (page === undefined) return dist(request, response);
    const type = TYPES[extname(path)] ?? 'text/plain';
    response.writeHead(200, { 'content-type': type, ...page.headers }).end(page.body ?? page);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    pages,
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
