/** A student's own version of a sheet. */
import type { Posed, Question, Solution, Template } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError, orFault } from '../../engine/error';
import { hasOwnGame } from '../../text/game-names';
import {
  fingerprint,
  idOfKey,
  mathematicsOf,
  originalOf,
  questionKeys,
  variantSeed,
  workKey,
} from './identity';
import type { Sheet, SheetQuestion } from './sheet-schema';
import type { Work } from './work';

export interface Variant {
  /** The question's id. */
  id: string;
  /** What this student's work on this variant is kept under. */
  key: string;
  seed: string;
  sheet: Sheet;
  question: SheetQuestion;
  posed: Posed | GrundyError;
}

export interface SolvedVariant extends Variant {
  solution?: Solution | GrundyError;
  /** Where a move is asked for, all that win, with semicolons between. Absent if there are too many to list. */
  winningMoves?: string;
}

export function templateOf(question: SheetQuestion): Template {
  return { ...mathematicsOf(question), ...(question.prompt && { prompt: question.prompt }) };
}

export { orFault };

export function poseSheet(
  sheet: Sheet,
  student: string,
  engine: Engine,
  options: CallOptions,
): Promise<Variant[]> {
  const ids = questionKeys(sheet.questions);
  const variants = sheet.questions.map(async (question, index): Promise<Variant> => {
    const id = ids[index] ?? '';
    const seed = variantSeed(sheet, student, id);
    const pose = (template: Template): Promise<Posed | GrundyError> =>
      orFault(engine.call('pose', { template, seed }, { ...options, games: sheet.games ?? options.games }));
    const posed = await pose(templateOf(question));
    const bare = { id, key: id, seed, sheet, question, posed };
    if (posed instanceof GrundyError) return bare;
    const keyed = { ...bare, key: workKey(id, posed.question) };
    const original = originalOf(question);
    // A named game can change while the question's own text does not.
    if (!original || hasOwnGame(Object.values(posed.question).join())) return keyed;
    if (JSON.stringify(mathematicsOf(original)) === JSON.stringify(mathematicsOf(question))) return bare;
    const first = await pose(original);
    // Nobody has answered an original that is refused. A crash leaves that open.
    if (first instanceof GrundyError) return first.code === 'crash' ? { ...bare, posed: first } : keyed;
    return fingerprint(first.question) === fingerprint(posed.question) ? bare : keyed;
  });
  return Promise.all(variants);
}

/** Where the question cannot be set, any work on it may be the one. */
export function workOn({ id, key, posed }: Variant, answers: Work[]): Work | undefined {
  return answers.find(({ question }) =>
    posed instanceof GrundyError ? idOfKey(question) === id : question === key,
  );
}

export interface EarlierWork {
  /** Answers to a question of the sheet as it was before an edit. `index` says which. */
  changed: { index: number; work: Work }[];
  /** Answers to a question that is gone, or that had no id when it was edited. */
  removed: Work[];
}

/** The answers that no longer count, of which student and teacher must be told. */
export function earlierWork(variants: Variant[], answers: Work[]): EarlierWork {
  const earlier: EarlierWork = { changed: [], removed: [] };
  for (const work of answers.filter(({ tries }) => tries.length > 0)) {
    const index = variants.findIndex(({ id }) => id === idOfKey(work.question));
    const variant = variants[index];
    if (!variant) earlier.removed.push(work);
    else if (!workOn(variant, [work])) earlier.changed.push({ index, work });
  }
  return earlier;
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
