// The output of `npm pack`, installed in an empty folder with no network and no compiler.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { settled, useBrowser } from '../browser/support/browser.mjs';
import { emptyFolder, output, ROOT, start } from '../support/programs.mjs';

// A copy is packed without its `prepare` script, which would write dist/ anew under the other tests.
const source = emptyFolder();
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
for (const name of ['dist', 'LICENSE', '.gitignore'])
  cpSync(join(ROOT, name), join(source, name), { recursive: true });
writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }));
await output('npm', ['pack'], { cwd: source });
const tarball = readdirSync(source).find((name) => name.endsWith('.tgz'));

const cwd = emptyFolder();
const write = (name, text) => writeFileSync(join(cwd, name), text);
write('package.json', '{"type":"module"}');
await output('npm', ['install', '--offline', '--no-audit', join(source, tarball)], { cwd });

const site = useBrowser();

const PROGRAM = `
  import { createEngine, GrundyError } from 'grundy-playground';
  const engine = await createEngine();
  const row = await engine.values('sub{2,3}', 7);
  const refused = await engine.values('sub{', 1).catch((error) => error instanceof GrundyError);
  await engine.close();
  const answer = row.join('') + ' ' + refused;`;
const ANSWER = '0011200 true';

test('installing it builds nothing and fetches nothing else', () => {
  for (const name of ['preinstall', 'install', 'postinstall'])
    assert.equal(manifest.scripts[name], undefined);
  const installed = readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['grundy-playground']);
});

test('Node imports it, and exits once the engine is closed', async () => {
  write('main.js', `${PROGRAM} console.log(answer);`);
  assert.equal(await output('node', ['main.js'], { cwd }), `${ANSWER}\n`);
});

test('a bundler makes of it a page that computes in a worker', async () => {
  const { outputFiles, warnings } = await build({
    stdin: { contents: `${PROGRAM} document.title = answer;`, resolveDir: cwd },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  assert.deepEqual(warnings, []);
  site.server.pages['/app.js'] = outputFiles[0].text;
  site.server.pages['/app.html'] = '<!doctype html><script type="module" src="app.js"></script>';
  const page = await site.newPage();
  await Promise.all([page.waitForEvent('worker'), page.goto(`${site.server.origin}/app.html`)]);
  assert.equal(await (await page.waitForFunction(() => document.title)).jsonValue(), ANSWER);
});

for (const [module, resolution] of [
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
]) {
  test(`its types hold under ${resolution} resolution`, async () => {
    write(
      'typed.ts',
      `import { createEngine, GrundyError, type Engine, type Outcome, type Period } from 'grundy-playground';
      const engine: Engine = await createEngine();
      const outcome: Outcome = (await engine.evaluate('*', { misere: true })).outcome;
      (await engine.evaluate('game{0 -> 0}(0)')).outcome === 'D';
      const period: Period = await engine.period('kayles', { maxHeap: 9, onProgress: ({ done }) => done + 1 });
      export const fault = (error: unknown) => (error instanceof GrundyError ? error.span?.start : 0);
      // @ts-expect-error A count is a number.
      await engine.values('nim', 'ten');
      // @ts-expect-error There are two players.
      await engine.winningMoves('*', { player: 'middle' });
      // @ts-expect-error There is no such status.
      period.status === 'guessed';`,
    );
    const flags = `--noEmit --strict --target es2022 --module ${module} --moduleResolution ${resolution}`;
    await output(join(ROOT, 'node_modules/.bin/tsc'), [...flags.split(' '), 'typed.ts'], { cwd });
  });
}

test('npx grundy serve opens the playground', async () => {
  const server = start('npx', ['--offline', '--no', 'grundy', 'serve', '--port', '0'], { cwd });
  try {
    const [origin] = await server.shows('stdout', /http:\/\/127\.0\.0\.1:\d+(?=\/)/);
    site.origins.push(origin);
    const page = await site.newPage();
    await page.goto(`${origin}/#/nim-table`);
    await settled(page);
    assert.equal(await page.locator('grundy-nim-table').getAttribute('data-state'), 'ready');
  } finally {
    await server.interrupt();
  }
});
