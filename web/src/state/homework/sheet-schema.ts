/** What a sheet holds. web/static/sheet.schema.json is generated from these schemas. */
import * as v from 'valibot';
import type { Player } from '../../engine/calls/common';
import type { Ask, Template } from '../../engine/calls/homework';
import { FIELDS_OF } from '../../engine/calls/kinds';
import { say } from '../../text/say';
import { flag, list, number, oneOf, text } from './fields';

export const SHEET_VERSION = 2;
export const MOST_QUESTIONS = 100;
export const MOST_PARTS = 26;
export const MOST_POINTS = 1000;
export const MOST_ATTEMPTS = 50;
export const MOST_HINTS = 20;
export const LONGEST_LINE = 200;
export const LONGEST_TEXT = 10_000;

export type Field = (typeof FIELDS_OF)[Ask][number];
export type TextField = Exclude<Field, 'outcomes' | 'misere' | 'player'>;

export const fieldsUsedBy = (ask: Ask): readonly Field[] => FIELDS_OF[ask];

/** Whether the teacher's wording is the whole question, so that the engine has no mathematics of its own. */
export const isWorded = ({ ask }: { ask: Ask }): boolean => fieldsUsedBy(ask).includes('slots');

/** All that decides which variant a student gets. */
export interface Mathematics extends Pick<Template, Field | 'ask' | 'where'> {
  set?: string;
  count?: string;
  from?: string;
  to?: string;
}

/** The schemas below say what each field means. */
export interface SheetQuestion extends Mathematics {
  id?: string;
  part?: boolean;
  stem?: string;
  prompt?: string;
  statement?: boolean;
  points?: number;
  attempts?: number;
  hints?: number;
  solution?: boolean;
  hidden?: boolean;
  ownHints?: string[];
  ownSolution?: string;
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
  letters?: 'PN' | 'WL';
  language?: string;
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

const passages = (most: number) => v.pipe(v.array(passage), v.maxLength(most));

/** Text, which people also write as a list of its items. */
const listed = (separator: string) =>
  v.pipe(
    passages(100),
    v.transform((items) => items.join(separator)),
    v.maxLength(LONGEST_TEXT),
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
  count: optional(passage, 'The number of cells in a row of values, or the size of a table.'),
  position: optional(passage, 'A position, such as nim([3..9],4,5).'),
  a: optional(passage, 'The first game to compare, or the base of an ordinal sum.'),
  b: optional(passage, 'The second game to compare, or what stands on that base.'),
  by: optional(passage, 'What the position is cooled or heated by.'),
  value: optional(passage, 'The value that an example, or a position that is counted, must have.'),
  game: optional(passage, 'The game that an example must use.'),
  graph: optional(passage, 'The moves of a graph, such as a -> b.'),
  from: optional(
    passage,
    'The least value of each of the rule’s letters, 0 if absent. In overheating, what 1 becomes.',
  ),
  to: optional(passage, 'The greatest, in a count. In overheating, what each move earns.'),
  needs: optional(passage, 'What the games to find must meet, such as: G is N, H is N, G + H is P.'),
  slots: optional(passage, 'Slots for your wording and key to repeat, such as [n=3..9].'),
  options: optional(
    v.message(v.union([passage, listed('\n')]), () => say('text, or a list of texts')),
    'What a choice offers, one to a line.',
  ),
  key: optional(
    v.message(v.union([passage, listed(', '), v.pipe(flag, v.transform(String))]), () =>
      say('text, a number, true or false'),
    ),
    'Your answer: a number or a formula in the slots, the letters of the right options, or true, false or a condition.',
  ),
  outcomes: optional(flag, 'Asks for P and N instead of values.'),
  misere: optional(flag, 'The player who moves last loses.'),
  player: optional(oneOf<Player>(['left', 'right']), 'Who is to move.'),
  where: optional(passage, 'Conditions on the variants, such as: an N-position.'),
} satisfies Record<Field | 'ask' | 'where', unknown>);

export const settingsSchema = v.object({
  prompt: optional(passage, 'Your own wording, in Markdown and TeX.'),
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
  hidden: optional(
    flag,
    'Nothing that students see names the position, rule or graph. It needs your wording.',
  ),
  ownHints: optional(
    v.message(passages(MOST_HINTS), () =>
      say('a list of at most {most} hints as text', { most: MOST_HINTS }),
    ),
    'Your own hints, in place of the usual ones.',
  ),
  ownSolution: optional(passage, 'Your own worked solution, in place of the usual one.'),
  part: optional(flag, 'It is a further part of the question above, and shares its named slots.'),
  stem: optional(passage, 'On the first part: the wording that stands above all the parts.'),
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
  instructions: optional(passage, 'Text under the title, in Markdown and TeX.'),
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
  letters: optional(oneOf<'PN' | 'WL'>(['PN', 'WL']), 'WL says W for an N-position and L for a P-position.'),
  language: optional(
    v.message(v.pipe(text(35), v.regex(/^[A-Za-z]{2,3}(?:-[A-Za-z\d]+)*$/)), () =>
      say('a language tag such as es'),
    ),
    'The language that every student sees, such as es. If absent, each sees their own.',
  ),
  questions: list(MOST_QUESTIONS),
});
