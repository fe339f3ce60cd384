/** A student's answers on their way to the teacher, as a JSON file or a code. Neither holds a score. */
import * as v from 'valibot';
import { fault, say } from '../../text/say';
import { checked, fieldsOf, list, parseJson, requireVersion, text } from './fields';
import { pack, unpack } from './packing';
import { refuse } from './refusals';
import { LONGEST_LINE } from './sheet-schema';
import { LONGEST_NAME, studentKey, tidyName } from './student';
import { MOST_WORK, readWork, withoutDrafts, type Work } from './work';

export interface HandIn {
  /** The sheet's id. */
  sheet: string;
  /** The sheet's title, which only the file carries. */
  title?: string;
  student: string;
  /** By the student's own clock, in ISO 8601. */
  time: string;
  /** One for each question of the sheet, answered or not, and then any to questions that have since changed. */
  answers: Work[];
}

export function handInFile(handIn: HandIn): string {
  const answers = handIn.answers.map(withoutDrafts);
  return `${JSON.stringify({ format: 'grundy-hand-in', version: 1, ...handIn, answers }, null, 2)}\n`;
}

/** The ending shows where a code stops, however a mail program has wrapped it. */
export function handInCode({ sheet, student, time, answers }: HandIn): string {
  const rows = answers.map((work) => [work.question, work.hints ?? 0, work.solution ? 1 : 0, ...work.tries]);
  return `GH1.${pack([sheet, student, Math.floor(Date.parse(time) / 1000), ...rows])}.END`;
}

/** Fields that the format does not have, such as a score, are ignored. */
const handInSchema = v.object({
  sheet: text(LONGEST_LINE),
  title: v.optional(text(LONGEST_LINE)),
  student: v.pipe(
    text(LONGEST_NAME),
    v.transform(tidyName),
    v.check(
      (name) => studentKey(name) !== '',
      () => say('a name'),
    ),
  ),
  time: v.message(
    v.pipe(
      text(LONGEST_LINE),
      v.toDate(),
      v.transform((time) => time.toISOString()),
    ),
    () => say('a date and time'),
  ),
  answers: list(MOST_WORK),
});

function toHandIn(value: unknown, place: string): HandIn {
  const handIn = checked(handInSchema, value, place);
  return { ...handIn, answers: handIn.answers.map(readWork) };
}

export function readHandInFile(json: string): HandIn {
  const fields = fieldsOf(parseJson(json, 'file'), say('The hand-in'));
  if (fields.format === 'grundy-sheet') refuse(fault('sheet-for-hand-in', 'This is a sheet, not a hand-in.'));
  // Never applied from among the hand-ins, where a student could have put it.
  if (fields.format === 'grundy-marks')
    refuse(
      fault(
        'marks-for-hand-in',
        'This is a file of marks, not a hand-in. If it is yours, open it as saved marks.',
      ),
    );
  if (fields.format !== 'grundy-hand-in') refuse(fault('not-a-hand-in', 'This JSON is not a hand-in.'));
  requireVersion(fields.version, 'file');
  return toHandIn(fields, say('The hand-in'));
}

export function readHandInCode(code: string): HandIn {
  const [, version, packed = ''] =
    /^GH(\d+)\.([A-Za-z\d]*)/.exec(code) ?? refuse(fault('not-a-code', 'This is not a code.'));
  requireVersion(Number(version), 'code');
  const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const [sheet, student, seconds, ...rows] = asList(unpack(packed, 'code'));
  const time = new Date(typeof seconds === 'number' ? seconds * 1000 : NaN).toJSON();
  const answers = rows.map(asList).map(([question, hints, solution, ...tries]) => ({
    question,
    tries,
    hints: hints === 0 ? null : hints,
    solution: solution === 1 || null,
  }));
  return toHandIn({ sheet, student, time, answers }, say('The code'));
}
