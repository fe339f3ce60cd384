/** Serves the files in one folder, and nothing outside it. */
import { readFile, realpath, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.md': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

/** The file that a path names, once every link is followed. Hidden files count as missing. */
async function locate(root: string, path: string): Promise<string | undefined> {
  try {
    const names = decodeURIComponent(path.replace(/\/$/, '/index.html')).split(/[/\\]/);
    if (names.some((name) => name.startsWith('.'))) return undefined;
    const file = await realpath(join(root, ...names));
    return file.startsWith((await realpath(root)) + sep) ? file : undefined;
  } catch {
    return undefined;
  }
}

function refuse(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': TYPES['.txt'], allow: 'GET, HEAD' }).end(`${text}\n`);
}

async function answer(root: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    refuse(response, 405, 'This server only reads files.');
    return;
  }
  const [path = '/'] = (request.url ?? '/').split('?', 1);
  const file = await locate(root, path);
  if (!file) {
    refuse(response, 404, 'There is no such file.');
    return;
  }
  const about = await stat(file);
  if (about.isDirectory()) {
    response.writeHead(302, { location: `./${path.split('/').at(-1) ?? ''}/` }).end();
    return;
  }
  const headers = {
    'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-cache',
    vary: 'accept-encoding',
    etag: `W/"${about.size}-${about.mtimeMs}"`,
  };
  if (request.headers['if-none-match'] === headers.etag) {
    response.writeHead(304, headers).end();
    return;
  }
  const body = await readFile(file);
  // Thirty phones share one classroom's wireless network.
  if (/\bgzip\b/.test(String(request.headers['accept-encoding']))) {
    const packed = await promisify(gzip)(body);
    response.writeHead(200, { ...headers, 'content-encoding': 'gzip' }).end(packed);
  } else {
    response.writeHead(200, headers).end(body);
  }
}

export function staticServer(root: string): Server {
  return createServer((request, response) => {
    answer(root, request, response).catch(() => refuse(response, 500, 'The file could not be read.'));
  });
}
