/** A student's own version of a sheet. */
import type { Posed, Question, Solution, Template } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import { questionKeys, variantSeed, type Sheet, type SheetQuestion } from './sheet';

export interface Variant {
  key: string;
  question: SheetQuestion;
  posed: Posed | GrundyError;
}

export interface SolvedVariant extends Variant {
  solution?: Solution | GrundyError;
  /** Where a move is asked for, all that win, with semicolons between. Absent if there are too many to list. */
  winningMoves?: string;
}

export function templateOf({ points, attempts, hints, solution, ...template }: SheetQuestion): Template {
  return template;
}

/** Gives a failure as a value, so that one faulty question leaves the rest. Cancelling still stops them all. */
export async function orFault<Value>(work: Promise<Value>): Promise<Value | GrundyError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof GrundyError && error.code !== 'cancelled') return error;
    throw error;
  }
}

export function poseSheet(
  sheet: Sheet,
  student: string,
  engine: Engine,
  options: CallOptions,
): Promise<Variant[]> {
  const keys = questionKeys(sheet.questions);
  return Promise.all(
    sheet.questions.map(async (question, index) => {
      const key = keys[index] ?? '';
      const args = { template: templateOf(question), seed: variantSeed(sheet, student, key) };
      return { key, question, posed: await orFault(engine.call('pose', args, options)) };
    }),
  );
}

/** The same, with the key of each question that can be set. */
export async function solveSheet(
  sheet: Sheet,
  student: string,
  engine: Engine,
  options: CallOptions,
): Promise<SolvedVariant[]> {
  const solve = (question: Question): Promise<Solution | GrundyError> =>
    orFault(engine.call('solve', { question }, options));
  const variants = (await poseSheet(sheet, student, engine, options)).map(async (variant) => {
    if (variant.posed instanceof GrundyError) return variant;
    const { question, first } = variant.posed;
    const solved = { ...variant, solution: await solve(question) };
    if (question.ask !== 'move' && first !== 'student') return solved;
    const all = await solve({ ...question, ask: 'moves' });
    return all instanceof GrundyError ? solved : { ...solved, winningMoves: all.key };
  });
  return Promise.all(variants);
}
