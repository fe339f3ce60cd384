/** Reads a text file that the user has opened. The decoder is loaded only then. */
import { GrundyError } from '../engine/error';

/** With no `encoding`, the likeliest is taken. */
export async function readTextFile(file: File, mostBytes: number, encoding?: string): Promise<string> {
  if (file.size > mostBytes) {
    const message = `“${file.name}” is too large: the limit is ${mostBytes.toLocaleString('en')} bytes.`;
    throw new GrundyError({ code: 'limit', message });
  }
  const { decodeText } = await import('./decode-text');
  return decodeText(new Uint8Array(await file.arrayBuffer()), encoding);
}
