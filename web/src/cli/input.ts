/** Reads files and standard input, in whichever encoding they were saved. */
import { createReadStream } from 'node:fs';
import { decodeText } from '../state/decode-text';
import { InputError } from './failure';

const MOST_BYTES = 100_000_000;
const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The bytes of a file, or of standard input for `-`. */
export async function readBytes(path: string, mostBytes = MOST_BYTES): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > mostBytes) throw new Error(`the limit is ${mostBytes.toLocaleString('en')} bytes`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(
      `Cannot read ${path === '-' ? 'standard input' : `“${path}”`}: ${REASONS[code] ?? message}.`,
    );
  }
  return Buffer.concat(chunks);
}

export async function readText(path: string, mostBytes?: number, encoding?: string): Promise<string> {
  return decodeText(await readBytes(path, mostBytes), encoding);
}

/** An operand that is its own text, unless it is `-`. */
export async function typedText(operand: string): Promise<string> {
  return operand === '-' ? (await readText(operand)).trim() : operand;
}
