/** Makes the `virtual:` modules of web/src/virtual.d.ts from Emscripten's output. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { packLzma } from './lzma';

function virtualModules(modules: Record<string, string>): Plugin {
  return {
    name: 'virtual',
    setup(bundler) {
      bundler.onResolve({ filter: /^virtual:/ }, ({ path }) => ({ path, namespace: 'virtual' }));
      bundler.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({ contents: modules[path] }));
    },
  };
}

export async function enginePlugin(wasmFolder: string): Promise<Plugin> {
  const host = await build({
    entryPoints: ['web/src/engine/host/index.ts'],
    bundle: true,
    write: false,
    globalName: 'host',
    target: 'es2022',
    // A host page's AMD loader must not see Emscripten's module.
    define: { define: 'undefined' },
    plugins: [virtualModules({ 'virtual:emscripten': readFileSync(join(wasmFolder, 'engine.js'), 'utf8') })],
  });
  // Packing first matters: gzip does poorly on the base 64 of raw WebAssembly.
  const packed = packLzma(readFileSync(join(wasmFolder, 'engine.wasm')));
  return virtualModules({
    'virtual:engine-host': `export default function () { ${host.outputFiles[0]?.text ?? ''}; return host; }`,
    'virtual:engine-bytes': `export default "${packed.toString('base64')}";`,
  });
}
