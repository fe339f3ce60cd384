/** A student's own version of a sheet. */
import type { HomeworkCalls, Posed, Question, Solution } from '../../engine/calls/homework';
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
  type Drawn,
} from './identity';
import { drawOf, placeOf, type Place } from './parts';
import type { Sheet, SheetQuestion } from './sheet-schema';
import type { Work } from './work';

export interface Variant extends Place {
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

export { orFault };

export async function poseSheet(
  sheet: Sheet,
  student: string,
  engine: Engine,
  options: CallOptions,
): Promise<Variant[]> {
  const { questions } = sheet;
  const ids = questionKeys(questions);
  const seedAt = (index: number): string => variantSeed(sheet, student, ids[index] ?? '');
  const pose = (args: HomeworkCalls['pose']['args']): Promise<Posed | GrundyError> =>
    orFault(engine.call('pose', args, { ...options, games: sheet.games ?? options.games }));
  const bare = await Promise.all(
    questions.map(async (question, index): Promise<Variant> => {
      const place = placeOf(questions, index);
      const [id, seed] = [ids[index] ?? '', seedAt(place.start)];
      const posed = await pose({ ...drawOf(sheet, index), seed });
      return { ...place, id, key: id, seed, sheet, question, posed };
    }),
  );
  const drawn = ({ question, posed }: Variant): Drawn[] =>
    posed instanceof GrundyError ? [] : [[question, posed.question]];
  const variants = bare.map(async (variant, index): Promise<Variant> => {
    const { id, question, posed, start, part } = variant;
    if (posed instanceof GrundyError) return variant;
    const key = workKey(id, [question, posed.question], bare.slice(start, index).flatMap(drawn));
    const original = originalOf(question);
    // A named game can change while the question's own text does not.
    if (!original || hasOwnGame(Object.values(posed.question).join())) return { ...variant, key };
    const isAlone = !part && !question.stem;
    if (isAlone && JSON.stringify(mathematicsOf(original)) === JSON.stringify(mathematicsOf(question)))
      return variant;
    const first = await pose({ template: mathematicsOf(original), seed: seedAt(index) });
    // Nobody has answered an original that is refused. A crash leaves that open.
    if (first instanceof GrundyError)
      return first.code === 'crash' ? { ...variant, posed: first } : { ...variant, key };
    return fingerprint(first.question) === fingerprint(posed.question) ? variant : { ...variant, key };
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

/** With its key, if it can be set. */
export async function solveVariant(
  variant: Variant,
  engine: Engine,
  options: CallOptions,
): Promise<SolvedVariant> {
  if (variant.posed instanceof GrundyError) return variant;
  const solve = (question: Question): Promise<Solution | GrundyError> =>
    orFault(engine.call('solve', { question }, options));
  const { question, first } = variant.posed;
  const solved = { ...variant, solution: await solve(question) };
  if (question.ask !== 'move' && first !== 'student') return solved;
  const all = await solve({ ...question, ask: 'moves' });
  return all instanceof GrundyError ? solved : { ...solved, winningMoves: all.key };
}

export async function solveSheet(
  sheet: Sheet,
  student: string,
  engine: Engine,
  options: CallOptions,
): Promise<SolvedVariant[]> {
  const variants = await poseSheet(sheet, student, engine, options);
  return Promise.all(variants.map((variant) => solveVariant(variant, engine, options)));
}
