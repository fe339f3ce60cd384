// A static server on loopback, for one test file.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));
export const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves dist/. `pages` maps further paths to a body, or to `{ body, headers }`, and may change later. */
export async function serve(pages = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const page = pages[path] ?? (await readFile(join(DIST, path)).catch(() => undefined));
    const status = page !== undefined ? 200 : path === '/favicon.ico' ? 204 : 404;
    response.writeHead(status, { 'content-type': TYPES[extname(path)] ?? 'text/plain', ...page?.headers });
    response.end(page?.body ?? page);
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
