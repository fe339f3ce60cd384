/** What it costs to read and mark a class's hand-ins, and to write the CSV. */
import { GrundyError } from '../../web/src/engine/error';
import type { Engine } from '../../web/src/engine/engine';
import { gradebookOf, markPile } from '../../web/src/state/homework/gradebook';
import { handInCode } from '../../web/src/state/homework/hand-in';
import { readHandIns } from '../../web/src/state/homework/inbox';
import { READY_SHEETS } from '../../web/src/state/homework/ready-sheets';
import { marksCsv } from '../../web/src/state/homework/marks-table';
import type { Sheet } from '../../web/src/state/homework/sheet';
import { poseSheet } from '../../web/src/state/homework/variants';
import { printTable, timed, withEngine, type Row, type Settings } from '../lib/bench/harness';

/** Every fifth question of the ready sheets, which mixes the kinds. */
const SHEET: Sheet = {
  id: 'benchmark',
  questions: READY_SHEETS.flatMap(({ questions }) => questions)
    .filter((_, index) => index % 5 === 0)
    .slice(0, 10),
};

/** Each student first tries their neighbour's answer, and then their own. */
async function writeCodes(students: number, engine: Engine): Promise<string> {
  const codes: string[] = [];
  const neighbours = new Map<string, string>();
  for (let number = 0; number < students; number++) {
    const student = `Student ${number}`;
    const answers = (await poseSheet(SHEET, student, engine, {})).map(async ({ key, posed }) => {
      if (posed instanceof GrundyError) throw posed;
      const own = (await engine.call('solve', { question: posed.question })).key;
      const tries = [...new Set([neighbours.get(key) ?? own, own])];
      neighbours.set(key, own);
      return { question: key, tries };
    });
    codes.push(
      handInCode({
        sheet: SHEET.id,
        student,
        time: new Date().toISOString(),
        answers: await Promise.all(answers),
      }),
    );
  }
  return codes.join('\n');
}

export default async function handIns({ quick }: Settings): Promise<void> {
  const rows: Row[] = [];
  for (const size of quick ? [300] : [300, 3000]) {
    const codes = await withEngine((engine) => writeCodes(size, engine));
    const { seconds, result } = await withEngine((engine) =>
      timed(async () => {
        const gradebook = gradebookOf(SHEET, await markPile(SHEET, readHandIns('codes', codes), engine));
        marksCsv(gradebook);
        return gradebook;
      }),
    );
    if (result.questions.some(({ correct }) => correct !== size))
      throw new Error('A key was not marked correct.');
    const answers = result.students.flatMap((student) =>
      student.answers.flatMap(({ tries }) => tries),
    ).length;
    rows.push({ 'Hand-ins': size, Answers: answers, Seconds: seconds });
  }
  await printTable('Marking hand-ins of 10 questions', rows);
}
