/** What a sheet holds. web/static/sheet.schema.json is generated from these schemas. */
import * as v from 'valibot';
import type { Player } from '../../engine/calls/common';
import type { Ask, Template } from '../../engine/calls/homework';
import { FIELDS_OF } from '../../engine/calls/kinds';
import { say } from '../../text/say';
import { flag, list, number, oneOf, text } from './fields';

export const SHEET_VERSION = 2;
export const MOST_QUESTIONS = 100;
export const MOST_POINTS = 1000;
export const MOST_ATTEMPTS = 50;
export const MOST_HINTS = 20;
export const LONGEST_LINE = 200;
export const LONGEST_TEXT = 10_000;

export type Field = (typeof FIELDS_OF)[Ask][number];
export type TextField = Exclude<Field, 'outcomes' | 'misere' | 'player'>;

export const fieldsUsedBy = (ask: Ask): readonly Field[] => FIELDS_OF[ask];

/** All that decides which variant a student gets. */
export interface Mathematics extends Omit<Template, 'prompt'> {
  set?: string;
  count?: string;
}

/** The schemas below say what each field means. */
export interface SheetQuestion extends Mathematics {
  id?: string;
  prompt?: string;
  statement?: boolean;
  points?: number;
  attempts?: number;
  hints?: number;
  solution?: boolean;
  original?: Mathematics;
}

export interface Sheet {
  id: string;
  seed?: string;
  title?: string;
  instructions?: string;
  nameLabel?: string;
  /** In UTC, as `toISOString` writes it. */
  due?: string;
  halfMarks?: boolean;
  games?: string;
  questions: SheetQuestion[];
}

const optional = <Output>(
  schema: v.GenericSchema<unknown, Output>,
  description: string,
): v.OptionalSchema<v.GenericSchema<unknown, Output>, undefined> =>
  v.pipe(v.optional(schema), v.description(description));

const line = text(LONGEST_LINE);
const passage = text(LONGEST_TEXT);

const numbers = v.pipe(
  v.array(v.pipe(v.number(), v.safeInteger())),
  v.maxLength(500),
  v.transform((set) => `{${set.join(', ')}}`),
);

/** `Date` reads 30 February as a day in March. */
function isOnCalendar(time: string): boolean {
  const day = time.slice(0, 10);
  return !isNaN(Date.parse(time)) && new Date(day).toJSON().startsWith(day);
}

/** Without its zone, a time would be a different instant for each student. */
const instant = v.message(
  v.pipe(
    v.string(),
    v.regex(/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)$/),
    v.transform((time) => time.replace(' ', 'T').replace(/(?<=[+-]\d\d)(?=\d\d$)/, ':')),
    v.transform((time) => (isOnCalendar(time) ? new Date(time).toISOString() : '')),
    v.length(24),
  ),
  () => say('a date and time with its zone, such as 2027-03-05T17:00+01:00'),
);

export const mathematicsSchema = v.strictObject({
  ask: v.pipe(oneOf(Object.keys(FIELDS_OF) as Ask[]), v.description('The kind of question.')),
  set: optional(
    v.message(v.union([numbers, passage]), () => say('text, or a list of at most 500 whole numbers')),
    'Whole numbers, for mex and nim-sum.',
  ),
  rule: optional(passage, 'A heap rule, such as sub{2,3}.'),
  count: optional(passage, 'The number of cells in a row of values.'),
  position: optional(passage, 'A position, such as nim([3..9],4,5).'),
  a: optional(passage, 'The first game to compare.'),
  b: optional(passage, 'The second game to compare.'),
  value: optional(passage, 'The value that an example must have.'),
  game: optional(passage, 'The game that an example must use.'),
  graph: optional(passage, 'The moves of a graph, such as a -> b.'),
  outcomes: optional(flag, 'Asks for P and N instead of values.'),
  misere: optional(flag, 'The player who moves last loses.'),
  player: optional(oneOf<Player>(['left', 'right']), 'Who is to move.'),
  where: optional(passage, 'Conditions on the variants, such as: an N-position.'),
} satisfies Record<Field | 'ask' | 'where', unknown>);

export const settingsSchema = v.object({
  prompt: optional(passage, 'Your own wording.'),
  statement: optional(
    flag,
    'Whether the usual wording, with the mathematics, follows your own. True if absent.',
  ),
  points: optional(number(0, MOST_POINTS, false), '1 if absent.'),
  attempts: optional(number(1, MOST_ATTEMPTS), 'No limit if absent.'),
  hints: optional(number(0, MOST_HINTS), 'All that there are, if absent.'),
  solution: optional(
    flag,
    'Whether the worked solution, which ends the question, is offered. True if absent.',
  ),
});

export const questionSchema = v.strictObject({
  id: optional(
    v.message(v.pipe(text(40), v.regex(/^[\w-]+$/)), () => say('at most 40 letters, digits and hyphens')),
    'Ties students’ numbers and answers to the question through later edits. No two on a sheet are the same.',
  ),
  ...mathematicsSchema.entries,
  ...settingsSchema.entries,
  original: optional(
    v.unknown(),
    'The question as it was before it had an id, to recognise answers from that time. Leave it as it is.',
  ),
});

export const sheetSchema = v.strictObject({
  $schema: v.optional(v.unknown()),
  format: v.optional(oneOf(['grundy-sheet'])),
  version: v.optional(number(1, SHEET_VERSION)),
  id: optional(line, 'Ties saved work and hand-ins to the sheet through later edits.'),
  seed: optional(line, 'With a student’s name, it chooses their numbers. The id, if absent.'),
  title: optional(line, 'The heading of the sheet.'),
  instructions: optional(passage, 'Plain text under the title.'),
  nameLabel: optional(line, 'What students are asked to type, such as: Student number.'),
  due: optional(
    instant,
    'Later hand-ins are flagged. A date and time with its zone: 2027-03-05T17:00+01:00.',
  ),
  halfMarks: optional(flag, 'Whether an answer that is right but not simplified earns half. True if absent.'),
  games: optional(
    passage,
    'Named games, one after another, which questions may use by name: game{name "Halving"; n -> n/2}.',
  ),
  questions: list(MOST_QUESTIONS),
});
