/** Finds the hand-ins in the text that a teacher has collected: files, mail, spreadsheets and documents. */
import { GrundyError, type Fault } from '../../engine/error';
import { fault, paragraph, say } from '../../text/say';
import { orRefusal } from './fields';
import { readHandInCode, readHandInFile, type HandIn } from './hand-in';

export const LARGEST_UPLOAD = 50_000_000;
const MOST_IN_ONE_TEXT = 20_000;

/** `source` says where it was found. */
export type Received = { source: string; handIn: HandIn } | { source: string; problem: string; id?: string };

export const unreadable = (source: string, { id, message }: Pick<Fault, 'id' | 'message'>): Received => ({
  source,
  problem: message,
  id,
});

export const empty = (source: string): Received =>
  unreadable(source, fault('upload-empty', 'This is empty.'));

/** A code that was cut off ends where the next begins. */
const CODE = /GH\d{1,3}\.[A-Za-z\d]*?(?:\.END|(?=GH\d{1,3}\.(?!END))|(?![A-Za-z\d]))/;
/** What mail, HTML and word processors put inside a long word. */
const BREAKS = /<\/?[a-z][^<>]{0,300}>|&(?:nbsp|shy|gt|#\d+);|=\r?\n|[\s>\u00ad\u200b]/gi;
/** All that is sure to be left of a file whose text was pasted into a form, a web page or a document. */
const REWRITTEN_FILE = 'grundy-hand-in';
const CODE_OR_FILE = new RegExp(`${CODE.source}|${REWRITTEN_FILE}`, 'g');

/** A damaged code has no name to show, so its start is given, for the teacher to search their mail for. */
function received(source: string, text: string): Received {
  if (text === REWRITTEN_FILE) {
    return unreadable(
      source,
      fault('hand-in-pasted', 'The text of a hand-in file was pasted here. Ask for the file or the code.'),
    );
  }
  const isCode = text.startsWith('GH');
  const handIn = orRefusal(() => (isCode ? readHandInCode(text) : readHandInFile(text)));
  if (!(handIn instanceof GrundyError)) return { source, handIn };
  const start = isCode && say('It starts “{start}”.', { start: text.slice(0, 12) });
  return unreadable(source, { id: handIn.id, message: paragraph(handIn.message, start) });
}

export function readHandIns(source: string, text: string): Received[] {
  const found: string[] = [];
  // Files that are pasted one after another, perhaps among codes.
  for (const part of text.split(/(?=\{\s*["“]format["”]\s*:\s*["“]grundy-)/)) {
    const json = /^\s*\{(?!\\rtf)/.test(part) && /grundy-(?:hand-in|sheet|marks)/.test(part);
    const end = json ? part.lastIndexOf('}') + 1 || part.length : 0;
    if (json) found.push(part.slice(0, end));
    const rest = part.slice(end).replace(BREAKS, '');
    for (const [item] of rest.matchAll(CODE_OR_FILE)) found.push(item);
    if (found.length > MOST_IN_ONE_TEXT) {
      return [
        unreadable(
          source,
          fault('too-many-hand-ins', 'This holds more than {most, number} hand-ins.', {
            most: MOST_IN_ONE_TEXT,
          }),
        ),
      ];
    }
  }
  if (!text.trim()) return [empty(source)];
  if (found.length === 0)
    return [unreadable(source, fault('no-hand-in', 'There is no hand-in here. A code starts with “GH1.”.'))];
  return found.map((each, index) =>
    received(found.length > 1 ? say('{source}, item {number}', { source, number: index + 1 }) : source, each),
  );
}
