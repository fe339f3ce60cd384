/** A homework sheet: as a JSON file (web/static/sheet.schema.json), and packed for a link. */
import { strToU8 } from 'fflate';
import type { Ask, Template } from '../../engine/calls/homework';
import { readTextFile } from '../text-file';
import { Fields, parseJson, refuse, requireVersion } from './fields';
import { checksum, LARGEST_DOCUMENT, pack, tooLarge, unpack } from './packing';
import { studentSeed } from './student';

export const MOST_QUESTIONS = 100;
export const MOST_POINTS = 1000;
export const MOST_ATTEMPTS = 50;
export const MOST_HINTS = 20;
export const LONGEST_LINE = 200;
export const LONGEST_TEXT = 10_000;
/** Room for the largest sheet or class list in UTF-16. */
export const LARGEST_FILE = 2 * LARGEST_DOCUMENT;

const TEXT_FIELDS = ['set', 'rule', 'count', 'position', 'a', 'b', 'value', 'game', 'graph'] as const;
export type TextField = (typeof TEXT_FIELDS)[number];
export type Field = TextField | 'outcomes' | 'misere' | 'player';

/** The fields that each kind of question uses. Question keys hang on their order. */
export const FIELDS_OF: Record<Ask, readonly Field[]> = {
  mex: ['set'],
  'nim-sum': ['set'],
  values: ['rule', 'count', 'outcomes', 'misere'],
  period: ['rule'],
  preperiod: ['rule'],
  'p-positions': ['rule', 'misere'],
  grundy: ['position'],
  outcome: ['position', 'misere'],
  move: ['position', 'misere', 'player'],
  moves: ['position', 'misere', 'player'],
  play: ['position', 'misere', 'player'],
  value: ['position'],
  'canonical-form': ['position'],
  compare: ['a', 'b'],
  example: ['value', 'game'],
  labels: ['graph', 'outcomes'],
};

export interface SheetQuestion extends Template {
  set?: string;
  count?: string;
  /** 1 if absent. */
  points?: number;
  /** No limit if absent. */
  attempts?: number;
  /** All that there are, if absent. */
  hints?: number;
  /** Whether the student may open the worked solution, which ends the question. Allowed if absent. */
  solution?: boolean;
}

export interface Sheet {
  /** Ties progress and hand-ins to the sheet through later edits, and salts its variants. */
  id: string;
  title?: string;
  instructions?: string;
  /** What the student is asked to type, such as "Student number". */
  nameLabel?: string;
  questions: SheetQuestion[];
}

export const QUESTION_FIELDS = [
  ...TEXT_FIELDS,
  ...'ask outcomes misere player where prompt points attempts hints solution'.split(' '),
];
const SHEET_FIELDS = '$schema format version id title instructions nameLabel questions'.split(' ');

const withoutBlanks = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined && item !== '')) as Value;

function readField(fields: Fields, name: Field): unknown {
  const value = fields.any(name);
  if (value === undefined) return value;
  if (name === 'outcomes' || name === 'misere') return fields.flag(name) ? true : undefined;
  if (name === 'player') return fields.oneOf(name, ['left', 'right']) === 'right' ? value : undefined;
  const numbers = name === 'set' && Array.isArray(value) && value.length <= 500;
  if (numbers && value.every(Number.isSafeInteger)) return `{${value.join(', ')}}`;
  return fields.text(name, LONGEST_TEXT);
}

function readQuestion(value: unknown, index: number): SheetQuestion {
  const fields = new Fields(value, `Question ${index + 1}`);
  const ask = fields.oneOf('ask', Object.keys(FIELDS_OF) as Ask[]);
  fields.allowOnly(QUESTION_FIELDS);
  return withoutBlanks({
    ask,
    ...Object.fromEntries(FIELDS_OF[ask].map((name) => [name, readField(fields, name)])),
    where: fields.text('where', LONGEST_TEXT),
    prompt: fields.text('prompt', LONGEST_TEXT),
    points: fields.number('points', 0, MOST_POINTS, false),
    attempts: fields.number('attempts', 1, MOST_ATTEMPTS),
    hints: fields.number('hints', 0, MOST_HINTS),
    solution: fields.flag('solution'),
  });
}

const digest = (text: string): string => (checksum(strToU8(text)) % 36 ** 5).toString(36).padStart(5, '0');

/**
 * A name for each question, made of its mathematics alone. So a teacher may reword, reorder, add and reweight
 * questions after posting a sheet, and the students keep their numbers and their answers.
 */
export function questionKeys(questions: SheetQuestion[]): string[] {
  const keys = new Set<string>();
  for (const question of questions) {
    const parts = [question.ask, question.where, ...FIELDS_OF[question.ask].map((name) => question[name])];
    let text = JSON.stringify(parts.map((part) => String(part ?? '').trim()));
    while (keys.has(digest(text))) text += '+';
    keys.add(digest(text));
  }
  return [...keys];
}

export function variantSeed(sheet: Sheet, student: string, questionKey: string): string {
  return `${studentSeed(student)}\n${sheet.id}\n${questionKey}`;
}

/** Checks the shape of a sheet, and drops what it does not use. The engine checks the mathematics. */
export function toSheet(value: unknown): Sheet {
  const fields = new Fields(value, 'The sheet');
  if (fields.any('format') === 'grundy-hand-in') refuse('This is a student’s hand-in, not a sheet.');
  requireVersion(fields.any('version') ?? 1, 'sheet');
  if (fields.any('format') !== undefined) fields.oneOf('format', ['grundy-sheet']);
  fields.allowOnly(SHEET_FIELDS);
  const questions = fields.list('questions', MOST_QUESTIONS).map(readQuestion);
  const id = fields.text('id', LONGEST_LINE) ?? '';
  return withoutBlanks({
    id: id || digest(questionKeys(questions).sort().join()),
    title: fields.text('title', LONGEST_LINE),
    instructions: fields.text('instructions', LONGEST_TEXT),
    nameLabel: fields.text('nameLabel', LONGEST_LINE),
    questions,
  });
}

/** Reads a packed sheet, a link that holds one, or the JSON of a sheet, a question or a list of questions. */
export function readSheet(text: string): Sheet & { bare?: true } {
  if (!text.trim()) refuse('This sheet is empty, or its link was cut off.');
  // A fence from a chat, or a line of comment.
  const json = text.replace(/^[ \t]*(?:```|\/\/|# ).*$/gm, '');
  if (/^\s*[{[]/.test(json)) {
    const value = parseJson(json, 'sheet') as object;
    const questions: unknown = 'ask' in value ? [value] : value;
    return Array.isArray(questions) ? { ...toSheet({ questions }), bare: true } : toSheet(value);
  }
  // Mail programs break long lines.
  const [, version, packed = ''] = /GS(\d+)\.([A-Za-z\d]*)/.exec(text.replace(/\s/g, '')) ?? [];
  if (!version) refuse('This is not a sheet, or its link was cut off. Ask for the whole link or the file.');
  requireVersion(Number(version), 'sheet');
  return toSheet(unpack(packed, 'sheet’s link'));
}

/** The single question that an element's attributes spell out. */
export function sheetOfAttributes(attribute: (name: string) => string | null): Sheet & { bare: true } {
  const typed = (name: string, text: string): unknown => {
    if (['outcomes', 'misere', 'solution'].includes(name)) return !/^(?:false|0)$/i.test(text);
    return name === 'ask' || name === 'player' ? text.trim().toLowerCase() : text;
  };
  const given = QUESTION_FIELDS.flatMap((name) => {
    const text = attribute(name);
    return text === null ? [] : [[name, typed(name, text)] as const];
  });
  return { ...toSheet({ questions: [Object.fromEntries(given)] }), bare: true };
}

/** Refuses a sheet that could not be opened again. */
export function packSheet(sheet: Sheet): string {
  if (strToU8(sheetFile(sheet)).length > LARGEST_DOCUMENT) throw tooLarge('sheet');
  return `GS1.${pack(toSheet({ ...sheet, bare: null }))}`;
}

export async function openSheetFile(file: File): Promise<Sheet> {
  return readSheet(await readTextFile(file, LARGEST_FILE));
}

export function sheetFile(sheet: Sheet): string {
  const file = { format: 'grundy-sheet', version: 1, ...toSheet({ ...sheet, bare: null }) };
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
