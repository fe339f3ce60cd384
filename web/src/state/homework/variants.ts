/** A student's own version of a sheet. */
import type { Posed, Template } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import { questionKeys, variantSeed, type Sheet, type SheetQuestion } from './sheet';

export interface Variant {
  key: string;
  question: SheetQuestion;
  posed: Posed | GrundyError;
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
