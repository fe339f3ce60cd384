// The modules that the bundler makes: see the plugins in scripts/lib/dist.

declare module 'virtual:emscripten' {
  const create: import('./engine/host/wasm').CreateModule;
  export default create;
}

declare module 'virtual:engine-host' {
  /** Refers to nothing outside itself, so its source text can be run as a worker. */
  export default function engineHost(): typeof import('./engine/host/index');
}

declare module 'virtual:engine-bytes' {
  /** The WebAssembly, packed by LZMA and then in base 64. */
  const packed: string;
  export default packed;
}

declare module 'virtual:lessons' {
  const lessons: { file: string; text: string }[];
  export default lessons;
}
