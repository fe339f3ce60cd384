/** Unpacks and starts the WebAssembly module. */
import createModule from 'virtual:emscripten';
import type { Instance } from './runner';

export async function compile(packed: string): Promise<WebAssembly.Module> {
  // Uint8Array.from would take ten times as long, while a reader waits.
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export function instantiate(code: WebAssembly.Module): Promise<Instance & { callNames: () => string[] }> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(code, imports).then(done, reject);
        return {};
      },
    }).then(({ Engine, memoryBytes, callNames }) => {
      resolve({ engine: new Engine(), memoryBytes, callNames });
    }, reject);
  });
}
