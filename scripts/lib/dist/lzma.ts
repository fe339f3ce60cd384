/** Packs bytes for web/src/engine/host/lzma.ts. */
import { execFileSync } from 'node:child_process';

export function packLzma(input: Uint8Array): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(input.length);
  const options = ['--format=raw', '--lzma1=preset=6,nice=273,lc=2,lp=0,pb=0', '--stdout'];
  return Buffer.concat([length, execFileSync('xz', options, { input, maxBuffer: 2 ** 28 })]);
}
