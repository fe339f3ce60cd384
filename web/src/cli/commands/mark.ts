/** `grundy mark`: a class's marks from its hand-ins. */
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readClassList, type Column } from '../../state/homework/class-list';
import { markClass, type Gradebook, type Notice } from '../../state/homework/gradebook';
import { LARGEST_UPLOAD, readUpload, type Received } from '../../state/homework/inbox';
import { attendance, marksCsv, respeltNote, type Attendance } from '../../state/homework/register';
import { LARGEST_FILE, readSheet } from '../../state/homework/sheet';
import { JSON_OPTION, type Arguments } from '../arguments';
import type { Command } from '../command';
import { InputError, UsageError } from '../failure';
import { readBytes, readText } from '../input';
import { printable, table } from '../table';

const MISTAKES_SHOWN = 3;

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const entries = await readdir(path, { withFileTypes: true });
  const inside = entries.map(async (entry) => {
    const child = join(path, entry.name);
    return entry.isDirectory() ? filesAt(child) : [child];
  });
  return (await Promise.all(inside)).flat().sort();
}

/** One unreadable file among a class's is listed, and does not stop the rest. */
async function collect(operands: string[]): Promise<Received[]> {
  const inbox: Received[][] = [];
  for (const operand of operands) {
    for (const path of await filesAt(operand)) {
      try {
        inbox.push(readUpload(path === '-' ? 'standard input' : path, await readBytes(path, LARGEST_UPLOAD)));
      } catch (error) {
        if (!(error instanceof InputError) || (operands.length === 1 && path === operand)) throw error;
        inbox.push([{ source: path, problem: error.message }]);
      }
    }
  }
  return inbox.flat();
}

async function classList(args: Arguments): Promise<Omit<Column, 'label'>> {
  const [path, wanted] = [args.text('class'), args.text('column')];
  if (path === undefined) {
    if (wanted !== undefined) throw new UsageError('--column needs --class.');
    return { names: [], repeated: [] };
  }
  const columns = readClassList(await readText(path, LARGEST_FILE));
  if (columns.length === 0) throw new InputError(`There are no names in “${path}”.`);
  const column = columns.find(({ label }) => (wanted ?? label).toLowerCase() === label.toLowerCase());
  if (column) return column;
  throw new InputError(
    `The list has no such column. It has ${columns.map(({ label }) => `“${label}”`).join(', ')}.`,
  );
}

function noticeLines(
  notices: Notice[],
  { missing, unlisted, respelt }: Attendance,
  repeated: string[],
): string[] {
  return [
    ...notices.map(
      ({ source, student, message }) => `${source}${student ? ` (${student})` : ''}: ${message}`,
    ),
    ...missing.map((student) => `${student}: no hand-in.`),
    ...unlisted.map((student) => `${student}: not on the class list.`),
    ...respelt.map(({ student, listed }) => `${student}: ${respeltNote(listed)}`),
    ...repeated.map((student) => `${student}: on the class list more than once, and taken once.`),
  ].map(printable);
}

function report({ outOf, students, questions }: Gradebook, notes: string[]): string {
  const marks = students.map(({ student, points, answers }) => [
    student,
    ...answers.map((answer) => (answer.tries.length === 0 ? '-' : (answer.points ?? '?'))),
    points,
  ]);
  const mistakes = questions.flatMap((question, index) =>
    question.mistakes
      .slice(0, MISTAKES_SHOWN)
      .map(({ title, students: made }) => [`Q${index + 1}`, made, title]),
  );
  return [
    table([['Student', ...questions.map((_, index) => `Q${index + 1}`), `Total of ${outOf}`], ...marks]),
    mistakes.length > 0 && table([['Question', 'Students', 'Mistake'], ...mistakes]),
    notes.length > 0 && ['To look at:', ...notes].join('\n  '),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const mark: Command = {
  name: 'mark',
  operands: ['SHEET', 'HAND-INS...'],
  summary: 'Mark hand-ins (files, folders, zips or text with codes) against a sheet file or link.',
  options: {
    class: { value: 'FILE', help: 'a class list, to show who has not handed in' },
    column: { value: 'NAME', help: 'the column of the class list that students typed' },
    csv: { help: 'print the marks as CSV, and what to look at on standard error' },
    json: JSON_OPTION,
  },
  examples: ['week-3.json submissions.zip', 'week-3.json hand-ins --class register.csv --csv > marks.csv'],
  async run(args, { engine, callOptions }) {
    if (args.has('csv') && args.has('json')) throw new UsageError('Choose --csv or --json, not both.');
    const given = args.operand(0);
    const sheet = readSheet(/(?:^|sheet=)GS\d+\./.test(given) ? given : await readText(given, LARGEST_FILE));
    const { names, repeated } = await classList(args);
    const gradebook = await markClass(
      sheet,
      await collect(args.operands.slice(1)),
      await engine(),
      callOptions,
    );
    const register = attendance(gradebook, names);
    const notes = noticeLines(gradebook.notices, register, repeated);
    const text = (): string => {
      if (!args.has('csv')) return report(gradebook, notes);
      for (const note of notes) console.error(`grundy: ${note}`);
      return marksCsv(gradebook, names);
    };
    return { json: { ...gradebook, ...register }, text, status: gradebook.students.length > 0 ? 0 : 1 };
  },
};
