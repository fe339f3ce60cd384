/**
 * Opens a zip file, such as a learning platform's "download all submissions", within a budget. Only the
 * central directory says where each file ends: Moodle leaves the sizes out of the files' own headers.
 */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { fault } from '../../text/say';
import { refuse } from './refusals';

export const MOST_UNZIPPED_BYTES = 100_000_000;
export const MOST_ZIPPED_FILES = 20_000;
/** Each reads the whole directory. */
const MOST_PASSES = 200;

export interface Entry {
  name: string;
  /** Absent if this one file is damaged or locked. */
  bytes?: Uint8Array;
}

/** What is left for one zip file and those inside it. */
export interface Budget {
  bytes: number;
  files: number;
}

export interface Listed extends UnzipFileInfo {
  index: number;
}

export const isZip = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

/** The zip's directory, with nothing unpacked. */
export function listZip(zipped: Uint8Array): Listed[] {
  const listed: Listed[] = [];
  const filter = (file: UnzipFileInfo): boolean => {
    listed.push({ ...file, index: listed.length });
    return false;
  };
  try {
    unzipSync(zipped, { filter });
  } catch {
    refuse(
      fault(
        'zip-damaged',
        'This zip file is damaged, incomplete or locked. Download it again, or unzip it yourself.',
      ),
    );
  }
  return listed;
}

/** A file gets no more room than the directory asks for it, so a size that lies cannot pass the budget. */
export function unzip(zipped: Uint8Array, wanted: Listed[], budget: Budget): Entry[] {
  const bytes = wanted.reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0);
  if (bytes > budget.bytes || wanted.length > budget.files) {
    refuse(
      fault(
        'zip-too-large',
        'This zip file holds too much: the limit is {files, number} files and {megabytes} MB.',
        { files: MOST_ZIPPED_FILES, megabytes: MOST_UNZIPPED_BYTES / 1e6 },
      ),
      'limit',
    );
  }
  budget.bytes -= bytes;
  budget.files -= wanted.length;
  let passes = 0;
  // fflate gives all or nothing, and one file to a name. Halving finds the files that spoil it for the rest.
  const take = (files: Listed[]): Entry[] => {
    if (++passes > MOST_PASSES) return files.map(({ name }) => ({ name }));
    const indexes = new Set(files.map(({ index }) => index));
    let next = 0;
    try {
      const found = unzipSync(zipped, { filter: () => indexes.has(next++) });
      if (Object.keys(found).length === files.length) {
        return files.map(({ name }) => ({ name, bytes: found[name] }));
      }
    } catch {
      if (files.length <= 1) return files.map(({ name }) => ({ name }));
    }
    const half = Math.ceil(files.length / 2);
    return [...take(files.slice(0, half)), ...take(files.slice(half))];
  };
  return take(wanted);
}
