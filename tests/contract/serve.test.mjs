// `grundy serve` serves the folder that it lies in, so these tests run a copy, with a private file beside it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { emptyFolder, ROOT, run, start } from '../support/programs.mjs';

const home = emptyFolder();
const at = (path) => join(home, path);
cpSync(join(ROOT, 'dist'), at('dist'), { recursive: true });
mkdirSync(at('dist-private'));
writeFileSync(at('package.json'), '{"type":"module"}');
for (const path of ['marks.txt', 'dist-private/marks.txt']) writeFileSync(at(path), 'private');

async function serve(...words) {
  const program = start('node', [at('dist/cli.js'), 'serve', '--port', '0', ...words]);
  const [, port] = await program.shows('stdout', /http:\/\/127\.0\.0\.1:(\d+)\//);
  return { ...program, port };
}

const server = await serve();
after(() => server.interrupt());

/** Not `fetch`, which would tidy the path before it is sent. */
async function ask(path, options) {
  const [response] = await once(
    request({ host: '127.0.0.1', port: server.port, path, ...options }).end(),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('the address that it prints is the playground', async () => {
  const { status, headers, body } = await ask('/?from=class');
  assert.deepEqual([status, headers['content-type']], [200, 'text/html;charset=utf-8']);
  assert.deepEqual(body, readFileSync(at('dist/index.html')));
});

test('a phone gets the script compressed, and only once', async () => {
  const { headers, body } = await ask('/grundy.js', { headers: { 'accept-encoding': 'gzip, br' } });
  assert.deepEqual(gunzipSync(body), readFileSync(at('dist/grundy.js')));
  const again = { headers: { 'if-none-match': headers.etag } };
  assert.equal((await ask('/grundy.js', again)).status, 304);
  assert.equal((await ask('/playground.js', again)).status, 200);
});

test('nothing outside the folder is served', async () => {
  const PATHS = [
    '/../marks.txt',
    '/parts/../../marks.txt',
    '/%2e%2e/marks.txt',
    '/..%2fmarks.txt',
    '/..%5cmarks.txt',
    '/%252e%252e/marks.txt',
    '/../dist-private/marks.txt',
    `/${at('marks.txt')}`,
    '/index.html%00',
    '/%E0%A4%A',
  ];
  for (const path of PATHS) assert.equal((await ask(path)).status, 404, path);
  assert.equal((await ask('/')).status, 200);
});

// Linux answers on every loopback address, so the second stands for this computer's address on a network.
test('only --lan listens beyond 127.0.0.1', { skip: process.platform !== 'linux' }, async () => {
  await assert.rejects(ask('/', { host: '127.0.0.2' }), { code: 'ECONNREFUSED' });
  const shared = await serve('--lan');
  try {
    assert.equal((await ask('/', { host: '127.0.0.2', port: shared.port })).status, 200);
  } finally {
    await shared.interrupt();
  }
});

test('a port that is taken is named', async () => {
  const { status, stderr } = await run('node', [at('dist/cli.js'), 'serve', '--port', server.port]);
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`port ${server.port}: it is in use`));
});
