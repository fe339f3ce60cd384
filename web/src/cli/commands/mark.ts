/** `grundy mark`: a class's marks from its hand-ins. */
import { readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GrundyError } from '../../engine/error';
import { orRefusal } from '../../state/homework/fields';
import { LARGEST_MARKS, mergedMarks, readMarksFile, type GivenMark } from '../../state/homework/given-marks';
import { gradebookOf, markPile, totalOf, type Gradebook } from '../../state/homework/gradebook';
import { LARGEST_UPLOAD, type Received } from '../../state/homework/inbox';
import type { Paper } from '../../state/homework/marked-paper';
import { marksCsv } from '../../state/homework/marks-table';
import { matchNames, type Register } from '../../state/homework/matching';
import { platformFile, platformWarnings } from '../../state/homework/platform-file';
import { attendance, candidatesNote, respeltNote } from '../../state/homework/register';
import { LARGEST_FILE, readSheet } from '../../state/homework/sheet';
import { studentKey } from '../../state/homework/student';
import { readUpload } from '../../state/homework/upload';
import { marksWorkbook } from '../../state/homework/workbook';
import { JSON_OPTION } from '../arguments';
import { CLASS_OPTIONS, classList, listReport, requireKnownNames } from '../class-options';
import type { Command } from '../command';
import { InputError, UsageError } from '../failure';
import { readBytes, readText } from '../input';
import { printable, table } from '../table';

const MISTAKES_SHOWN = 3;
const FORMS = ['csv', 'gradebook', 'json'];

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

/** The ids of the hand-ins at these sources, of which each may be given by its end alone. */
function chosenIds(papers: Paper[], sources: string[]): string[] {
  const chosen = new Map<string, Paper>();
  for (const wanted of sources) {
    const whole = papers.filter(({ source }) => source === wanted);
    const [paper, other] =
      whole.length > 0 ? whole : papers.filter(({ source }) => source.endsWith(`/${wanted}`));
    if (!paper)
      throw new InputError(
        `No hand-in for this sheet comes from “${wanted}”. Give --use a source as the notes print it.`,
      );
    if (other) throw new InputError(`“${wanted}” could be ${paper.source} or ${other.source}.`);
    if ((chosen.get(studentKey(paper.student)) ?? paper).id !== paper.id) {
      throw new InputError(`--use names two hand-ins of ${paper.student}, and only one can count.`);
    }
    chosen.set(studentKey(paper.student), paper);
  }
  return [...chosen.values()].map(({ id }) => id);
}

async function givenMarks(paths: string[], sheet: string): Promise<GivenMark[]> {
  const lists = paths.map(async (path) => {
    const text = await readText(path, LARGEST_MARKS);
    const marks = orRefusal(() => readMarksFile(text, sheet));
    if (marks instanceof GrundyError) throw new InputError(`${path}: ${marks.message}`);
    return marks;
  });
  return mergedMarks(...(await Promise.all(lists)));
}

function noticeLines({ notices }: Gradebook, register?: Register): string[] {
  const { missing, unlisted, respelt } = attendance(register);
  return [
    ...notices.map(
      ({ source, student, message }) => `${source}${student ? ` (${student})` : ''}: ${message}`,
    ),
    ...missing.map((student) => `${student}: no hand-in.`),
    ...unlisted.map((student) =>
      `${student}: not on the class list. ${candidatesNote(register, student)}`.trim(),
    ),
    ...respelt.map(({ student, listed }) => `${student}: ${respeltNote(listed)}`),
    ...(register ? listReport(register) : []),
  ];
}

async function saveWorkbook(path: string, workbook: Blob): Promise<void> {
  try {
    await writeFile(path, new Uint8Array(await workbook.arrayBuffer()));
  } catch (error) {
    throw new InputError(`Cannot write “${path}”: ${(error as Error).message}.`);
  }
}

function report({ outOf, students, questions }: Gradebook, notes: string[]): string {
  const marks = students.map(({ student, points, final, answers, late }) => [
    late ? `${student} (late)` : student,
    ...answers.map((answer) => (answer.tries.length === 0 ? '-' : (answer.points ?? 'not marked'))),
    totalOf({ points, final }),
  ]);
  const mistakes = questions.flatMap((question) =>
    question.mistakes
      .slice(0, MISTAKES_SHOWN)
      .map(({ title, students: made }) => [`Q${question.label}`, made, title]),
  );
  return [
    table([['Student', ...questions.map(({ label }) => `Q${label}`), `Total of ${outOf}`], ...marks]),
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
    use: { value: 'SOURCE', help: 'count this one of a student’s hand-ins; may be repeated' },
    marks: {
      value: 'FILE',
      help: 'your points for written answers, saved from the Mark page; may be repeated',
    },
    ...CLASS_OPTIONS,
    csv: { help: 'print the marks as CSV, and what to look at on standard error' },
    xlsx: { value: 'FILE', help: 'also write the marks to this Excel workbook' },
    json: JSON_OPTION,
  },
  examples: [
    'week-3.json submissions.zip',
    'week-3.json hand-ins --class register.csv --csv > marks.csv',
    'week-3.json submissions.zip --class export.csv --gradebook > import.csv',
  ],
  async run(args, { engine, callOptions }) {
    const [form, rival] = FORMS.filter((name) => args.has(name));
    if (form && rival) throw new UsageError(`Choose --${form} or --${rival}, not both.`);
    // Or `--xlsx hand-ins/*` would write over the first hand-in.
    const workbook = args.text('xlsx');
    if (workbook !== undefined && !/\.xlsx$/i.test(workbook)) {
      throw new UsageError(`--xlsx takes the name of a file that ends in .xlsx, and not “${workbook}”.`);
    }
    const given = args.operand(0);
    const sheet = readSheet(/(?:^|sheet=)GS\d+\./.test(given) ? given : await readText(given, LARGEST_FILE));
    const list = await classList(args);
    const byHand = await givenMarks(args.all('marks'), sheet.id);
    const pile = await markPile(sheet, await collect(args.operands.slice(1)), await engine(), callOptions);
    const gradebook = gradebookOf(sheet, pile, chosenIds(pile.papers, args.all('use')), byHand);
    const names = gradebook.students.map(({ student }) => student);
    if (list) requireKnownNames(list, names);
    const register = list && matchNames(list, names);
    if (workbook) await saveWorkbook(workbook, await marksWorkbook(gradebook, register));
    const text = (): string => {
      const notes = noticeLines(gradebook, register).map(printable);
      if (!form) return report(gradebook, notes);
      const forPlatform = form === 'gradebook' && register;
      const warnings = forPlatform ? platformWarnings(gradebook, register).map(printable) : [];
      for (const note of [...notes, ...warnings]) console.error(`grundy: ${note}`);
      return forPlatform ? platformFile(gradebook, register, sheet) : marksCsv(gradebook, register);
    };
    const notStudents = [...(register?.list.aside ?? [])].map(([{ number, raw }, reason]) => ({
      row: number,
      cells: raw,
      reason,
    }));
    return {
      json: { ...gradebook, ...attendance(register), notStudents },
      text,
      status: names.length > 0 ? 0 : 1,
    };
  },
};
