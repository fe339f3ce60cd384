/** Unpacks and starts the WebAssembly module. */
import createModule from 'virtual:emscripten';
import type { Step } from '../protocol';
import { unpackLzma } from './lzma';

export interface WasmEngine {
  start(call: string, args: unknown): number;
  step(job: number, milliseconds: number): Step;
  cancel(job: number): void;
}

export interface Instance {
  engine: WasmEngine;
  memoryBytes: () => number;
}

export type CreateModule = (options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}) => Promise<{ Engine: new () => WasmEngine; memoryBytes: () => number }>;

function fromBase64(digits: string): Uint8Array {
  const native = Uint8Array as { fromBase64?: (digits: string) => Uint8Array };
  if (native.fromBase64) return native.fromBase64(digits);
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export const compile = (packed: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(unpackLzma(fromBase64(packed)));

export function instantiate(code: WebAssembly.Module): Promise<Instance> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(code, imports).then(done, reject);
        return {};
      },
    }).then(({ Engine, memoryBytes }) => {
      resolve({ engine: new Engine(), memoryBytes });
    }, reject);
  });
}
