/** Turns Emscripten's output into the modules that carry the engine. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import type { Binary } from '../../../web/src/engine/binary';
import { virtualModules } from './virtual';

export interface BuiltBinary {
  name: string;
  /** The source of `Binary.host`. */
  host: string;
  packed: string;
  calls?: string[];
}

async function readBinary(folder: string, name: string): Promise<BuiltBinary> {
  const { outputFiles } = await build({
    entryPoints: ['web/src/engine/host/index.ts'],
    bundle: true,
    minify: true,
    write: false,
    globalName: 'host',
    target: 'es2022',
    // A host page's AMD loader must not see Emscripten's module.
    define: { define: 'undefined' },
    plugins: [virtualModules({ emscripten: readFileSync(join(folder, `${name}.js`), 'utf8') })],
  });
  const host = `function () { ${outputFiles[0]?.text ?? ''}; return host; }`;
  // Packing first matters: gzip does poorly on the base 64 of raw WebAssembly.
  const packed = gzipSync(readFileSync(join(folder, `${name}.wasm`))).toString('base64');
  if (name === 'whole') return { name, host, packed };
  const calls = await (runInThisContext(`(${host})`) as Binary['host'])().callsOf(packed);
  return { name, host, packed, calls };
}

/** Those that CMake lists in the folder, in its order. */
export function readBinaries(folder: string): Promise<BuiltBinary[]> {
  const names = readFileSync(join(folder, 'binaries.txt'), 'utf8').trim().split(';');
  return Promise.all(names.map((name) => readBinary(folder, name)));
}

const workerFile = ({ name }: BuiltBinary): string => `worker-${name}.js`;

export function engineModules(binaries: BuiltBinary[]): Record<string, string> {
  const modules: Record<string, string> = {};
  const sources = [];
  for (const binary of binaries) {
    const { name, host, packed, calls } = binary;
    const fields = `host: ${host}, packed: "${packed}"`;
    if (name === 'whole') modules['whole-engine'] = `export default { ${fields} };`;
    // The loader tells each part `partsUrl`.
    modules[`engine-${name}`] =
      `export default { ${fields}, workerUrl: partsUrl + "${workerFile(binary)}" };`;
    const load = `async () => (await import("virtual:engine-${name}")).default`;
    sources.push(`{ calls: ${calls ? JSON.stringify(calls) : 'undefined'}, load: ${load} }`);
  }
  return { ...modules, binaries: `export default [${sources.join()}];` };
}

/** Each binary's host as a script of its own, by its file's name. */
export const workerScripts = (binaries: BuiltBinary[]): [string, string][] =>
  binaries.map((binary) => [workerFile(binary), `(${binary.host})().serveAsWorker();\n`]);
