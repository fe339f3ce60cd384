/** Reads a text file in whichever encoding Windows, a Mac or a spreadsheet saved it. */
import { GrundyError } from '../engine/error';

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Zeros that pad a field fall on both sides, and those of UTF-16 on one.
  const start = bytes.subarray(0, 256);
  const lean = start.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2 === 1 ? 1 : -1) : sum), 0);
  if (Math.abs(lean) <= start.length / 16) return 'utf-8';
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

export function decodeText(bytes: Uint8Array): string {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') {
    const message = 'This is a workbook or a zip file, not text. Save it as CSV or text, and open that.';
    throw new GrundyError({ code: 'unsupported', message });
  }
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export async function readTextFile(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes) {
    const message = `“${file.name}” is too large: the limit is ${mostBytes.toLocaleString('en')} bytes.`;
    throw new GrundyError({ code: 'limit', message });
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
