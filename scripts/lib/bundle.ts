/** Writes dist/ from the web sources and the WebAssembly in the folder given as the argument. */
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { enginePlugin } from './dist/engine-plugin';
import { lessonsPlugin } from './dist/lessons-plugin';
import { librariesIn, licenceComment, licenceFile } from './dist/licences';
import { describeRelease } from './dist/release';
import { stylesPlugin } from './dist/styles-plugin';

interface Script {
  name: string;
  code: string;
  libraries: string[];
}

const engine = await enginePlugin(process.argv[2] ?? 'build/wasm');

/** The command loads index.js, which lies beside it, and so carries no second engine. */
const engineBeside: Plugin = {
  name: 'engine-beside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/index$/ }, ({ importer }) =>
      importer.endsWith('cli.ts') ? { path: './index.js', external: true } : undefined,
    ),
};

/** A host page may be in any encoding, and esbuild leaves tagged templates unescaped. */
const toAscii = (code: string): string =>
  code.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Bundles web/src/entries/NAME.ts. `wrap` surrounds the code and its licence comment. */
async function bundle(
  name: string,
  options: BuildOptions = {},
  wrap = (code: string) => code,
): Promise<Script> {
  const { outputFiles, metafile } = await build({
    entryPoints: [`web/src/entries/${name}.ts`],
    bundle: true,
    minify: true,
    legalComments: 'none',
    target: 'es2022',
    ...options,
    plugins: [...(options.plugins ?? [engine]), stylesPlugin],
    metafile: true,
    write: false,
  });
  const libraries = librariesIn(metafile);
  return { name, libraries, code: toAscii(wrap(licenceComment(libraries) + (outputFiles[0]?.text ?? ''))) };
}

const NODE_PREAMBLE = `#!/usr/bin/env node
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);
`;

const forBrowsers = await Promise.all([
  bundle(
    'grundy',
    { define: { define: 'undefined' } },
    (code) => `(function grundyScript(){\n${code}})();\n`,
  ),
  bundle('playground', { plugins: [lessonsPlugin] }),
  bundle('embed'),
  bundle('lesson', { plugins: [lessonsPlugin] }),
]);
// Node prints the whole line on which an uncaught error was thrown.
const MODULE: BuildOptions = { format: 'esm', lineLimit: 120 };
const forNode = await Promise.all([
  bundle('index', MODULE),
  bundle('cli', { ...MODULE, platform: 'node', plugins: [engineBeside] }, (code) => NODE_PREAMBLE + code),
]);

const write = ({ name, code }: Script): void => writeFileSync(`dist/${name}.js`, code);

rmSync('dist', { recursive: true, force: true });
cpSync('web/static', 'dist', { recursive: true });
forBrowsers.forEach(write);
writeFileSync(
  'dist/licences.txt',
  licenceFile([...forBrowsers, ...forNode].flatMap((each) => each.libraries)),
);

// What dist/ holds at this point is what a browser needs offline.
const release = describeRelease('dist');
const define = { RELEASE: JSON.stringify(release) };
write(await bundle('service-worker', { define }, (code) => `// Release ${release.id}\n${code}`));

forNode.forEach(write);
chmodSync('dist/cli.js', 0o755);
