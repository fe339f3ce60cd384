/** Finds the hand-ins in whatever a teacher has collected: files, mail, spreadsheets, documents and zips. */
import { GrundyError } from '../../engine/error';
import { decodeText } from '../text-file';
import { isZip, MOST_UNZIPPED_BYTES, MOST_ZIPPED_FILES, unzip, type Budget, type Entry } from './archive';
import { orRefusal } from './fields';
import { readHandInCode, readHandInFile, type HandIn } from './hand-in';

export const LARGEST_UPLOAD = 50_000_000;
const MOST_IN_ONE_TEXT = 20_000;
/** A platform's zip, a student's zip inside it, and a document inside that. */
const DEEPEST_ZIP = 3;

/** `source` says where it was found. */
export type Received = { source: string; handIn: HandIn } | { source: string; problem: string };

/** A code that was cut off ends where the next begins. */
const CODE = /GH\d{1,3}\.[A-Za-z\d]*?(?:\.END|(?=GH\d{1,3}\.(?!END))|(?![A-Za-z\d]))/;
/** What mail, HTML and word processors put inside a long word. */
const BREAKS = /<\/?[a-z][^<>]{0,300}>|&(?:nbsp|shy|gt|#\d+);|=\r?\n|[\s>\u00ad\u200b]/gi;
/** All that is sure to be left of a file whose text was pasted into a form, a web page or a document. */
const REWRITTEN_FILE = 'grundy-hand-in';
const CODE_OR_FILE = new RegExp(`${CODE.source}|${REWRITTEN_FILE}`, 'g');
const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/i;

/** A damaged code has no name to show, so its start is given, for the teacher to search their mail for. */
function received(source: string, text: string): Received {
  if (text === REWRITTEN_FILE) {
    return { source, problem: 'The text of a hand-in file was pasted here. Ask for the file or the code.' };
  }
  const isCode = text.startsWith('GH');
  const handIn = orRefusal(() => (isCode ? readHandInCode(text) : readHandInFile(text)));
  if (!(handIn instanceof GrundyError)) return { source, handIn };
  return { source, problem: handIn.message + (isCode ? ` It starts “${text.slice(0, 12)}”.` : '') };
}

export function readHandIns(source: string, text: string): Received[] {
  const found: string[] = [];
  // Files that are pasted one after another, perhaps among codes.
  for (const part of text.split(/(?=\{\s*["“]format["”]\s*:\s*["“]grundy-)/)) {
    const json = /^\s*\{(?!\\rtf)/.test(part) && /grundy-(?:hand-in|sheet)/.test(part);
    const end = json ? part.lastIndexOf('}') + 1 || part.length : 0;
    if (json) found.push(part.slice(0, end));
    const rest = part.slice(end).replace(BREAKS, '');
    for (const [item] of rest.matchAll(CODE_OR_FILE)) found.push(item);
    if (found.length > MOST_IN_ONE_TEXT) {
      return [{ source, problem: `This holds more than ${MOST_IN_ONE_TEXT.toLocaleString('en')} hand-ins.` }];
    }
  }
  if (found.length === 0) {
    return [
      {
        source,
        problem: text.trim() ? 'There is no hand-in here. A code starts with “GH1.”.' : 'This is empty.',
      },
    ];
  }
  return found.map((each, index) =>
    received(found.length > 1 ? `${source}, item ${index + 1}` : source, each),
  );
}

function readEntry({ name: source, bytes }: Entry, budget: Budget, depth: number): Received[] {
  if (!isZip(bytes)) return readHandIns(source, decodeText(bytes));
  if (depth === DEEPEST_ZIP)
    return [{ source, problem: 'This zip file is inside too many others. Unzip it first.' }];
  const entries = orRefusal(() => unzip(bytes, budget));
  if (entries instanceof GrundyError) return [{ source, problem: entries.message }];
  // Word, Excel and OpenDocument files are zips of XML, with their text in it.
  if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'content.xml')) {
    const parts = entries.filter(({ name, bytes }) => name.endsWith('.xml') && !isZip(bytes));
    return readHandIns(source, parts.map((part) => decodeText(part.bytes)).join('\n'));
  }
  const files = entries.filter(({ name }) => !SYSTEM_FILE.test(name));
  if (files.length === 0) return [{ source, problem: 'This is empty.' }];
  return files.flatMap((file) => readEntry({ ...file, name: `${source}/${file.name}` }, budget, depth + 1));
}

/** Every file yields at least one item, so that none is dropped unseen, save a system's own hidden files. */
export function readUpload(name: string, bytes: Uint8Array): Received[] {
  if (SYSTEM_FILE.test(name)) return [];
  return readEntry({ name, bytes }, { bytes: MOST_UNZIPPED_BYTES, files: MOST_ZIPPED_FILES }, 0);
}
