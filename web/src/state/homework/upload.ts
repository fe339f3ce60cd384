/** Finds the hand-ins in a file: text in any encoding, a document, or a zip of more files. */
import { strFromU8 } from 'fflate';
import { GrundyError } from '../../engine/error';
import { fault } from '../../text/say';
import { decodeText } from '../decode-text';
import {
  isZip,
  listZip,
  MOST_UNZIPPED_BYTES,
  MOST_ZIPPED_FILES,
  unzip,
  type Budget,
  type Entry,
} from './archive';
import { orRefusal } from './fields';
import { empty, readHandIns, unreadable, type Received } from './inbox';

/** A platform's zip, a student's zip inside it, and a document inside that. */
const DEEPEST_ZIP = 3;
const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/i;

function readZip(source: string, zipped: Uint8Array, budget: Budget, depth: number): Received[] {
  const listed = listZip(zipped).filter(({ name }) => !SYSTEM_FILE.test(name));
  if (listed.length === 0) return [empty(source)];
  // Word, Excel and OpenDocument files are zips of XML, with their text in it. Their pictures stay packed.
  if (listed.some(({ name }) => name === '[Content_Types].xml' || name === 'content.xml')) {
    const xml = listed.filter(({ name }) => name.endsWith('.xml'));
    const parts = unzip(zipped, xml, budget).flatMap(({ bytes }) => (bytes ? strFromU8(bytes) : []));
    return parts.length === xml.length
      ? readHandIns(source, parts.join('\n'))
      : [unreadable(source, fault('office-file-damaged', 'This document is damaged. Ask for it again.'))];
  }
  return unzip(zipped, listed, budget).flatMap(({ name, bytes }) =>
    readEntry({ name: `${source}/${name}`, bytes }, budget, depth + 1),
  );
}

function readEntry({ name: source, bytes }: Entry, budget: Budget, depth: number): Received[] {
  if (!bytes)
    return [
      unreadable(
        source,
        fault(
          'zip-part-damaged',
          'This part of the zip file is damaged, incomplete or locked. Download it again, or unzip it yourself.',
        ),
      ),
    ];
  if (!isZip(bytes)) return readHandIns(source, decodeText(bytes));
  if (depth === DEEPEST_ZIP)
    return [
      unreadable(source, fault('zip-too-deep', 'This zip file is inside too many others. Unzip it first.')),
    ];
  const found = orRefusal(() => readZip(source, bytes, budget, depth));
  return found instanceof GrundyError ? [unreadable(source, found)] : found;
}

/** Every file yields at least one item, so that none is dropped unseen, save a system's own hidden files. */
export function readUpload(name: string, bytes: Uint8Array): Received[] {
  if (SYSTEM_FILE.test(name)) return [];
  return readEntry({ name, bytes }, { bytes: MOST_UNZIPPED_BYTES, files: MOST_ZIPPED_FILES }, 0);
}
