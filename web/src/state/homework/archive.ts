/** Opens a zip file, such as a learning platform's "download all submissions", within a budget. */
import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { GrundyError } from '../../engine/error';
import { joined } from './packing';

export const MOST_UNZIPPED_BYTES = 100_000_000;
export const MOST_ZIPPED_FILES = 20_000;
/** Sizes in a zip's headers may lie, so the output is counted after each small piece of input. */
const PIECE = 4096;

export interface Entry {
  name: string;
  bytes: Uint8Array;
}

/** What is left for one zip file and those inside it. */
export interface Budget {
  bytes: number;
  files: number;
}

export const isZip = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

export function unzip(zipped: Uint8Array, budget: Budget): Entry[] {
  const entries: Entry[] = [];
  let unfinished = 0;
  const stream = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    budget.files--;
    unfinished++;
    file.ondata = (error, piece, last) => {
      if (error) throw error;
      budget.bytes -= piece.length;
      pieces.push(piece);
      if (!last) return;
      unfinished--;
      entries.push({ name: file.name, bytes: joined(pieces) });
    };
    file.start();
  });
  stream.register(UnzipInflate);
  const spent = (): boolean => budget.bytes < 0 || budget.files < 0;
  try {
    for (let at = 0; at < zipped.length && !spent(); at += PIECE) {
      stream.push(zipped.subarray(at, at + PIECE), at + PIECE >= zipped.length);
    }
    // Cut off between two files, a zip would seem whole but for the record that ends it.
    if (!spent() && unfinished === 0 && strFromU8(zipped.subarray(-65_557), true).includes('PK\x05\x06'))
      return entries;
  } catch {
    // Whatever fflate found wrong, the advice is the same.
  }
  if (!spent()) {
    const message =
      'This zip file is damaged, incomplete or locked. Download it again, or unzip it yourself.';
    throw new GrundyError({ code: 'syntax', message });
  }
  const limit = `${MOST_ZIPPED_FILES.toLocaleString('en')} files and ${MOST_UNZIPPED_BYTES / 1e6} MB`;
  throw new GrundyError({ code: 'limit', message: `This zip file holds too much: the limit is ${limit}.` });
}
