/** Writes dist/, but for the type declarations. */
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { toAscii } from '../../../web/src/text/language';
import { engineModules, workerScripts, type BuiltBinary } from './binaries';
import { editionModules } from './editions';
import { buildLanguages, languageConstants, languagesOfFiles, lessonModules } from './languages';
import { licenceComment, licenceFile } from './licences';
import { bundleParts } from './parts';
import { describeRelease, digest, type Files } from './release';
import { bundleScript, type Script } from './script';
import { exporting, virtualModules } from './virtual';

/** The command loads index.js, which lies beside it, and so carries no second engine. */
const engineBeside: Plugin = {
  name: 'engine-beside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/index$/ }, ({ importer }) =>
      importer.endsWith('cli.ts') ? { path: './index.js', external: true } : undefined,
    ),
};

const NODE_PREAMBLE = `#!/usr/bin/env node
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);
`;

// Node prints the whole line on which an uncaught error was thrown.
const MODULE: BuildOptions = { format: 'esm', lineLimit: 120 };

const textOf = ({ code, libraries }: Script): string => toAscii(licenceComment(libraries) + code);

/** Puts each file's digest in the page's address for it, so that a new page never meets a browser's old copy. */
function pinFiles(page: string, files: Files): string {
  return page.replace(
    /(?<=(?:src|href)=")[\w-]+\.(?:js|css)(?=")/g,
    (name) => `${name}?${digest(files.get(name) ?? '')}`,
  );
}

/** `pageEnding` is added to each page. */
export async function writeDist(binaries: BuiltBinary[], pageEnding = ''): Promise<void> {
  const engine = engineModules(binaries);
  const languages = buildLanguages();
  const define = languageConstants(languages);
  const [whole, index, cli] = await Promise.all([
    bundleScript('grundy', { plugins: [virtualModules(engine)], define }),
    bundleScript('index', { ...MODULE, plugins: [virtualModules(engine)] }),
    bundleScript('cli', { ...MODULE, platform: 'node', plugins: [engineBeside] }),
  ]);
  const modules = {
    ...engine,
    ...editionModules(),
    ...lessonModules(languages),
    'whole-script': exporting(textOf(whole)),
  };
  const site = await bundleParts(
    ['playground', 'embed', 'grundy-light'],
    { plugins: [virtualModules(modules)], define },
    workerScripts(binaries),
  );

  const files: Files = new Map(site.files.map(([path, code]) => [path, toAscii(code)]));
  for (const { path, code } of languages) files.set(path, code);
  // Many hosts refuse to serve hidden files.
  const statics = readdirSync('web/static').filter((name) => !name.startsWith('.'));
  for (const name of statics) files.set(name, readFileSync(`web/static/${name}`));
  for (const name of statics.filter((each) => each.endsWith('.html')))
    files.set(name, pinFiles(String(files.get(name)), files) + pageEnding);
  files.set('licences.txt', licenceFile([whole, index, cli, site].flatMap(({ libraries }) => libraries)));

  // The files so far are what a browser needs offline.
  const release = describeRelease(files, languagesOfFiles(languages, site.sources));
  const worker = await bundleScript('service-worker', { define: { RELEASE: JSON.stringify(release) } });
  files.set('grundy.js', textOf(whole));
  files.set('index.js', textOf(index));
  files.set('cli.js', NODE_PREAMBLE + textOf(cli));
  // Last, because its first line tells a page that the release is there.
  files.set('service-worker.js', `// Release ${release.id}\n${textOf(worker)}`);

  rmSync('dist', { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(`dist/${path}`), { recursive: true });
    writeFileSync(`dist/${path}`, content);
  }
  chmodSync('dist/cli.js', 0o755);
}
