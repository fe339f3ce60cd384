/** A student's answers on their way to the teacher, as a JSON file or a code. Neither holds a score. */
import { Fields, parseJson, refuse, requireVersion } from './fields';
import { pack, unpack } from './packing';
import { LONGEST_LINE, MOST_QUESTIONS } from './sheet';
import { LONGEST_NAME, studentKey, tidyName } from './student';
import { readWork, type Work } from './work';

export interface HandIn {
  /** The sheet's id. */
  sheet: string;
  /** The sheet's title, which only the file carries. */
  title?: string;
  student: string;
  /** By the student's own clock, in ISO 8601. */
  time: string;
  /** One for each question of the sheet, answered or not. */
  answers: Work[];
}

export function handInFile(handIn: HandIn): string {
  const answers = handIn.answers.map((work) => ({ ...work, draft: undefined }));
  return `${JSON.stringify({ format: 'grundy-hand-in', version: 1, ...handIn, answers }, null, 2)}\n`;
}

/** The ending shows where a code stops, however a mail program has wrapped it. */
export function handInCode({ sheet, student, time, answers }: HandIn): string {
  const rows = answers.map((work) => [work.question, work.hints ?? 0, work.solution ? 1 : 0, ...work.tries]);
  return `GH1.${pack([sheet, student, Math.floor(Date.parse(time) / 1000), ...rows])}.END`;
}

function toHandIn(fields: Fields): HandIn {
  const student = tidyName(fields.text('student', LONGEST_NAME) ?? '');
  const time = new Date(fields.text('time', LONGEST_LINE) ?? NaN);
  return {
    sheet: fields.text('sheet', LONGEST_LINE) ?? fields.wrong('sheet', 'given'),
    title: fields.text('title', LONGEST_LINE),
    student: studentKey(student) ? student : fields.wrong('student', 'a name'),
    time: isNaN(time.getTime()) ? fields.wrong('time', 'a date and time') : time.toISOString(),
    answers: fields.list('answers', MOST_QUESTIONS).map(readWork),
  };
}

/** Fields that the format does not have, such as a score, are ignored. */
export function readHandInFile(text: string): HandIn {
  const fields = new Fields(parseJson(text, 'hand-in'), 'The hand-in');
  if (fields.any('format') === 'grundy-sheet') refuse('This is a sheet, not a hand-in.');
  if (fields.any('format') !== 'grundy-hand-in') refuse('This JSON is not a hand-in.');
  requireVersion(fields.any('version'), 'hand-in');
  return toHandIn(fields);
}

export function readHandInCode(code: string): HandIn {
  const [, version, packed = ''] = /^GH(\d+)\.([A-Za-z\d]*)/.exec(code) ?? refuse('This is not a code.');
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
  return toHandIn(new Fields({ sheet, student, time, answers }, 'The code'));
}
