/** Turns a file's bytes into text, in whichever encoding Windows, a Mac or a spreadsheet saved it. */
import { analyse } from 'chardet';
import { GrundyError } from '../engine/error';
import { fault } from '../text/say';

/** chardet takes half a second over a megabyte. */
const SAMPLE = 100_000;
/**
 * The encodings that those programs write. chardet knows others, and often takes a Spanish or Italian list for
 * one of them. It offers ASCII for any file, which the web's standard reads as Windows-1252.
 */
const WRITTEN = /^(?:UTF-16|ISO-8859-[1679]$|windows-125[0-46]|Shift_JIS|GB18030|Big5|EUC-KR)/;
/** chardet’s confidence in an encoding that the bytes merely do not rule out. */
const POSSIBLE = 10;

export function decodeText(bytes: Uint8Array, encoding?: string): string {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') {
    throw new GrundyError({
      code: 'unsupported',
      ...fault(
        'file-not-text',
        'This is a workbook or a zip file, not text. Save it as CSV or text, and open that.',
      ),
    });
  }
  // The line end keeps a last “ë” from passing for the start of a letter in UTF-8.
  const found = analyse(Uint8Array.from([...bytes.subarray(0, SAMPLE), 10]));
  // chardet ranks by language too, and so puts English with one accent in UTF-8 second.
  const likeliest =
    found.find(({ name }) => name === 'UTF-8') ??
    found.find(({ name, confidence }) => name === 'ASCII' || (WRITTEN.test(name) && confidence > POSSIBLE));
  const decoder = new TextDecoder(encoding ?? likeliest?.name);
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1, which lacks Š and ’.
  return (decoder.decode(bytes, { stream: true }) + decoder.decode()).replaceAll('\0', '');
}
