/** Reads a text file that the user has opened. The decoder is loaded only then. */
import { GrundyError } from '../engine/error';
import { fault } from '../text/say';

/** With no `encoding`, the likeliest is taken. */
export async function readTextFile(file: File, mostBytes: number, encoding?: string): Promise<string> {
  if (file.size > mostBytes) {
    throw new GrundyError({
      code: 'limit',
      ...fault('file-too-large', '“{file}” is too large: the limit is {most, number} bytes.', {
        file: file.name,
        most: mostBytes,
      }),
    });
  }
  const { decodeText } = await import('./decode-text');
  return decodeText(new Uint8Array(await file.arrayBuffer()), encoding);
}
