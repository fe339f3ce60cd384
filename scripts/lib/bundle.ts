/** Writes dist/ from the web sources and the WebAssembly in the folder given as the argument. */
import { readBinaries } from './dist/binaries';
import { writeDist } from './dist/write';

await writeDist(await readBinaries(process.argv[2] ?? 'build/wasm/release'));
