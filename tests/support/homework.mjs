// What a student would see and answer, worked out in Node.
import assert from 'node:assert/strict';
import { poseSheet } from '../../web/src/state/homework/variants.ts';

/** Each of the student's questions, with its `key` in the sheet and a correct `answer`. */
export async function solvedSheet(engine, sheet, student) {
  const variants = await poseSheet(sheet, student, engine, {});
  return Promise.all(
    variants.map(async ({ key, posed }, index) => {
      assert.ok(posed.question, `${sheet.id}, question ${index + 1}: ${posed.message}`);
      return { key, ...posed, answer: (await engine.call('solve', { question: posed.question })).key };
    }),
  );
}

/** `tries` gives the attempts at one solved question. */
export async function handInOf(engine, sheet, student, tries, time = '2026-01-05T10:00:00.000Z') {
  const solved = await solvedSheet(engine, sheet, student);
  const answers = solved.map((each, index) => ({ question: each.key, tries: tries(each, index) }));
  return { sheet: sheet.id, title: sheet.title, student, time, answers };
}
