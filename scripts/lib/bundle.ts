/** Writes dist/ from the web sources and the WebAssembly in the folder given as the argument. */
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { enginePlugin } from './engine-plugin';

const plugins = [await enginePlugin(process.argv[2] ?? 'build/wasm')];

/** A host page may be in any encoding, and esbuild leaves tagged templates unescaped. */
const toAscii = (code: string): string =>
  code.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function bundle(name: string, options: BuildOptions = {}): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [`web/src/entries/${name}.ts`],
    bundle: true,
    minify: true,
    target: 'es2022',
    plugins,
    ...options,
    write: false,
  });
  writeFileSync(`dist/${name}.js`, toAscii(outputFiles[0]?.text ?? ''));
}

const CLI_BANNER = `#!/usr/bin/env node
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;

mkdirSync('dist', { recursive: true });
cpSync('web/static', 'dist', { recursive: true });
await Promise.all([
  bundle('index', { format: 'esm' }),
  bundle('grundy', {
    banner: { js: '(function grundyScript(){' },
    footer: { js: '})();' },
    define: { define: 'undefined' },
  }),
  bundle('playground'),
  bundle('embed'),
  bundle('cli', {
    platform: 'node',
    format: 'esm',
    banner: { js: CLI_BANNER },
    plugins: [
      {
        name: 'engine',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^\.\/index$/ }, ({ importer }) =>
            importer.endsWith('cli.ts') ? { path: './index.js', external: true } : undefined,
          ),
      },
    ],
  }),
]);
