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

export function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return WebAssembly.compile(unpackLzma(bytes));
}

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
