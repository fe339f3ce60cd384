/**
 * The points and comments that a teacher gives by hand, as a file and in the browser's storage. Each is tied to
 * one student, one variant and the very text of one answer, and counts for no other.
 */
import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { fault, say } from '../../text/say';
import { checked, fieldsOf, list, number, parseJson, requireVersion, text } from './fields';
import { checksum } from './packing';
import { refuse } from './refusals';
import { LONGEST_LINE, MOST_POINTS } from './sheet-schema';
import { LONGEST_NAME, studentKey } from './student';

export const LARGEST_MARKS = 20_000_000;
export const LONGEST_COMMENT = 2000;
const MOST_MARKS = 50_000;

/** What a mark is for. */
export interface Marked {
  student: string;
  /** The key of the variant: see identity.ts. */
  question: string;
  /** From `answerDigest`. */
  answer: string;
}

export interface GivenMark extends Marked {
  /** Absent where there is only a comment, or the mark was taken back. */
  points?: number;
  /** What the question was worth then. */
  outOf: number;
  comment?: string;
  /** Of two marks for one answer, the later counts. */
  time: string;
}

/** Stored marks hang on it: never change a result. */
export function answerDigest(texts: string[]): string {
  const bytes = strToU8(JSON.stringify(texts));
  return `${bytes.length}-${checksum(bytes).toString(36)}`;
}

export const markId = ({ student, question, answer }: Marked): string =>
  JSON.stringify([studentKey(student), question, answer]);

export function mergedMarks(...lists: GivenMark[][]): GivenMark[] {
  const byTime = lists.flat().sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  return [...new Map(byTime.map((mark) => [markId(mark), mark])).values()];
}

/** It takes the place of any mark for that answer, even one from a computer whose clock is ahead. */
export function withMark(marks: GivenMark[], mark: Omit<GivenMark, 'time'>): GivenMark[] {
  const id = markId(mark);
  const old = marks.find((each) => markId(each) === id);
  const time = new Date(Math.max(Date.now(), old ? Date.parse(old.time) + 1 : 0)).toISOString();
  return [...marks.filter((each) => each !== old), { ...mark, time }];
}

const markSchema = v.strictObject({
  student: text(LONGEST_NAME),
  question: text(LONGEST_LINE),
  answer: text(LONGEST_LINE),
  points: v.optional(number(0, MOST_POINTS, false)),
  outOf: number(0, MOST_POINTS, false),
  comment: v.optional(text(LONGEST_COMMENT)),
  time: v.message(
    v.pipe(
      v.string(),
      v.isoTimestamp(),
      v.check((time) => !isNaN(Date.parse(time))),
    ),
    () => say('a date and time'),
  ),
});

const fileSchema = v.object({ sheet: text(LONGEST_LINE), marks: list(MOST_MARKS) });

function readMark(value: unknown, index: number): GivenMark {
  const mark = checked(markSchema, value, say('Mark {number}', { number: index + 1 }));
  if ((mark.points ?? 0) <= mark.outOf) return mark;
  return refuse(
    fault('mark-too-high', 'Mark {number} has more points than its question was worth.', {
      number: index + 1,
    }),
  );
}

/** `sheet` is the id of the sheet that they must be for. */
export function readMarksFile(json: string, sheet: string): GivenMark[] {
  const notMarks = fault('not-marks', 'This is not a file that “Save your marks” wrote.');
  if (!json.includes('grundy-marks')) refuse(notMarks);
  const fields = fieldsOf(parseJson(json, 'marks', LARGEST_MARKS), say('The file of marks'));
  if (fields.format !== 'grundy-marks') refuse(notMarks);
  requireVersion(fields.version, 'marks');
  const file = checked(fileSchema, fields, say('The file of marks'));
  if (file.sheet !== sheet) refuse(fault('marks-for-other-sheet', 'These marks are for another sheet.'));
  return file.marks.map(readMark);
}

export const marksFile = (sheet: string, marks: GivenMark[]): string =>
  `${JSON.stringify({ format: 'grundy-marks', version: 1, sheet, marks }, null, 2)}\n`;
