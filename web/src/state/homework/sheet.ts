/** A homework sheet: as a JSON file (web/static/sheet.schema.json), and packed for a link. */
import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { fault, say } from '../../text/say';
import { readTextFile } from '../text-file';
import { checked, fieldsOf, parseJson, requireVersion } from './fields';
import { digest, questionKeys } from './identity';
import { LARGEST_DOCUMENT, pack, requireRoom, unpack } from './packing';
import { placeOf } from './parts';
import { refuse } from './refusals';
import {
  fieldsUsedBy,
  mathematicsSchema,
  MOST_PARTS,
  questionSchema,
  settingsSchema,
  SHEET_VERSION,
  sheetSchema,
  type Sheet,
  type SheetQuestion,
} from './sheet-schema';

export { questionKeys, variantSeed } from './identity';
export * from './sheet-schema';

/** Room for the largest sheet or class list in UTF-16. */
export const LARGEST_FILE = 2 * LARGEST_DOCUMENT;

/** The fields that spell out a single question. */
const OWN_FIELDS = Object.keys({ ...mathematicsSchema.entries, ...settingsSchema.entries });
export const QUESTION_FIELDS = [...OWN_FIELDS, 'letters'];

/** All that version 1 has. */
const FIRST_VERSION = {
  sheet: 'id title instructions nameLabel questions'.split(' '),
  question: (
    'ask set rule count position a b value game graph outcomes misere player where ' +
    'prompt points attempts hints solution'
  ).split(' '),
  kinds: (
    'mex nim-sum values period preperiod p-positions grundy outcome move moves play ' +
    'value canonical-form compare example labels'
  ).split(' '),
};

const kindSchema = v.object({ ask: mathematicsSchema.entries.ask });

const withoutBlanks = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined && item !== '')) as Value;

/** A field that the kind does not use is dropped unread, and so is a switch at its default. */
function readQuestion(value: unknown, place: string): SheetQuestion {
  const used: string[] = ['ask', 'where', ...fieldsUsedBy(checked(kindSchema, value, place).ask)];
  const given = Object.entries(fieldsOf(value, place)).filter(
    ([name]) => used.includes(name) || !Object.hasOwn(mathematicsSchema.entries, name),
  );
  const question = checked(questionSchema, Object.fromEntries(given), place);
  const { outcomes, misere, player, hidden, part, original } = question;
  const ownHints = question.ownHints?.filter((hint) => hint.trim());
  const before = say('{place}, in “original”', { place });
  return withoutBlanks({
    ...question,
    outcomes: outcomes ? true : undefined,
    misere: misere ? true : undefined,
    player: player === 'right' ? player : undefined,
    hidden: hidden ? true : undefined,
    part: part ? true : undefined,
    ownHints: ownHints?.length ? ownHints : undefined,
    original:
      original === undefined ? undefined : withoutBlanks(checked(mathematicsSchema, original, before)),
  });
}

/** Only the teacher knows which of two questions with one id the students have answered. */
function requireDistinctIds(questions: SheetQuestion[]): void {
  questions.forEach(({ id }, index) => {
    const first = questions.findIndex((other) => other.id === id);
    if (id === undefined || first === index) return;
    refuse(
      fault('repeated-id', 'Questions {first} and {second} have the same “id”. Give the new one another.', {
        first: first + 1,
        second: index + 1,
      }),
      'syntax',
      'id',
    );
  });
}

function requireSoundParts(questions: SheetQuestion[]): void {
  if (questions[0]?.part)
    refuse(fault('part-of-nothing', 'The first question has “part”, but there is no question above it.'));
  questions.forEach(({ stem, part }, index) => {
    if (!part) return;
    const { number, start } = placeOf(questions, index);
    if (stem)
      refuse(fault('misplaced-stem', 'Question {number}: only the first part has the “stem”.', { number }));
    if (index - start < MOST_PARTS) return;
    refuse(
      fault('too-many-parts', 'Question {number} has more than {most} parts.', { number, most: MOST_PARTS }),
      'limit',
    );
  });
}

/** Checks the shape of a sheet, and drops what it does not use. The engine checks the mathematics. */
export function toSheet(value: unknown): Sheet {
  const fields = fieldsOf(value, say('The sheet'));
  if (fields.format === 'grundy-hand-in')
    refuse(fault('hand-in-for-sheet', 'This is a student’s hand-in, not a sheet.'));
  requireVersion(fields.version ?? 1, 'sheet', SHEET_VERSION);
  const { $schema, format, version, id = '', ...sheet } = checked(sheetSchema, fields, say('The sheet'));
  const questions = sheet.questions.map((each, index) =>
    readQuestion(each, say('Question {number}', { number: index + 1 })),
  );
  requireDistinctIds(questions);
  requireSoundParts(questions);
  if (sheet.letters === 'PN') delete sheet.letters;
  const implied = digest(questionKeys(questions).sort().join() + (sheet.games ?? ''));
  return withoutBlanks({ id: id || implied, ...sheet, questions });
}

/** Reads a packed sheet, a link that holds one, or the JSON of a sheet, a question or a list of questions. */
export function readSheet(text: string): Sheet & { bare?: true } {
  if (!text.trim()) refuse(fault('empty-sheet', 'This sheet is empty, or its link was cut off.'));
  // A fence from a chat, or a line of comment.
  const json = text.replace(/^[ \t]*(?:```|\/\/|# ).*$/gm, '');
  if (/^\s*[{[]/.test(json)) {
    const value = parseJson(json, 'sheet') as object;
    const questions: unknown = 'ask' in value ? [value] : value;
    return Array.isArray(questions) ? { ...toSheet({ questions }), bare: true } : toSheet(value);
  }
  // Mail programs break long lines.
  const [, version, packed = ''] = /GS(\d+)\.([A-Za-z\d]*)/.exec(text.replace(/\s/g, '')) ?? [];
  if (!version)
    refuse(
      fault(
        'not-a-sheet',
        'This is not a sheet, or its link was cut off. Ask for the whole link or the file.',
      ),
    );
  requireVersion(Number(version), 'sheet', SHEET_VERSION);
  return toSheet(unpack(packed, 'link'));
}

/** The single question that an element's attributes spell out. */
export function sheetOfAttributes(attribute: (name: string) => string | null): Sheet & { bare: true } {
  const typed = (name: string, text: string): unknown => {
    if (['outcomes', 'misere', 'solution', 'statement'].includes(name)) return !/^(?:false|0)$/i.test(text);
    return name === 'ask' || name === 'player' ? text.trim().toLowerCase() : text;
  };
  const given = OWN_FIELDS.flatMap((name) => {
    const text = attribute(name);
    return text === null ? [] : [[name, typed(name, text)] as const];
  });
  const letters = attribute('letters')?.trim().toUpperCase();
  return { ...toSheet({ letters, questions: [Object.fromEntries(given)] }), bare: true };
}

/** A sheet that uses nothing newer stays in version 1, so that an older copy of the playground opens it. */
function versionOf(sheet: Sheet): number {
  const within = (value: object, names: string[]): boolean =>
    Object.keys(value).every((name) => names.includes(name));
  const isOld = (question: SheetQuestion): boolean =>
    FIRST_VERSION.kinds.includes(question.ask) && within(question, FIRST_VERSION.question);
  return within(sheet, FIRST_VERSION.sheet) && sheet.questions.every(isOld) ? 1 : SHEET_VERSION;
}

/** Refuses a sheet that could not be opened again. */
export function packSheet(sheet: Sheet): string {
  requireRoom(strToU8(sheetFile(sheet)).length, 'sheet');
  const written = toSheet({ ...sheet, bare: null });
  return `GS${versionOf(written)}.${pack(written)}`;
}

export async function openSheetFile(file: File): Promise<Sheet> {
  return readSheet(await readTextFile(file, LARGEST_FILE));
}

export function sheetFile(sheet: Sheet): string {
  const written = toSheet({ ...sheet, bare: null });
  const file = { format: 'grundy-sheet', version: versionOf(written), ...written };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Words that are safe in a file's name on any system. */
export function fileName(words: string, extension: string): string {
  const stem = words
    .match(/[\p{L}\p{M}\p{N}]{1,30}/gu)
    ?.slice(0, 8)
    .join('-');
  return `${stem ?? 'homework'}.${extension}`;
}
