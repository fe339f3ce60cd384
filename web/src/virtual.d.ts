// The modules that the bundler makes: see scripts/lib/dist.

declare module 'virtual:emscripten' {
  export default function createModule(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<{
    Engine: new () => import('./engine/host/runner').WasmEngine;
    memoryBytes: () => number;
    callNames: () => string[];
  }>;
}

declare module 'virtual:whole-engine' {
  /** The binary that answers every call, for a script that must be complete in one file. */
  const binary: import('./engine/binary').Binary;
  export default binary;
}

declare module 'virtual:binaries' {
  /** Each binary as a part of the site, the smallest first. */
  const sources: import('./engine/binary').BinarySource[];
  export default sources;
}

declare module 'virtual:whole-script' {
  /** The text of grundy.js. */
  const text: string;
  export default text;
}

declare module 'virtual:lessons' {
  type Fetch = () => Promise<{ default: { file: string; text: string }[] }>;
  /** By language. One that is not yet translated is there in English. */
  const lessons: Record<string, Fetch | undefined> & { en: Fetch };
  export default lessons;
}

declare module 'virtual:editions' {
  const editions: import('./state/lessons/packing').Editions;
  export default editions;
}
