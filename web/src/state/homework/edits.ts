/** What an edit does to the work of students who have begun the posted sheet. */
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { identified, mathematicsOf } from './identity';
import { labelsOf, placeOf } from './parts';
import type { Sheet } from './sheet-schema';
import { poseSheet } from './variants';

const SAMPLE = 30;

/** A question before and after an edit, each on a sheet with only the parts that are drawn with it. */
export interface Edit {
  id?: string;
  label: string;
  before: Sheet;
  after: Sheet;
}

/** Labels of questions. */
export interface Restarts {
  /** Some student is known to get another variant. */
  certain: string[];
  /** None in a sample does, but the edit is more than spelling. */
  possible: string[];
}

function alone({ id, seed = id, games, questions }: Sheet, index: number): Sheet {
  const { start, end } = placeOf(questions, index);
  const kept = questions.slice(start, end).map((question) => ({
    ...mathematicsOf(question),
    id: question.id,
    part: question.part,
    original: question.original,
    // Some wording is needed, and none changes a variant.
    prompt: '?',
    stem: question.stem && '?',
  }));
  return { id, seed, games, questions: kept };
}

/** The questions whose mathematics is no longer written as it was posted. */
export function editsSince(posted: Sheet, sheet: Sheet): Edit[] {
  const [earlier, later] = [identified(posted), identified(sheet)];
  return later.questions.flatMap(({ id }, index) => {
    const was = earlier.questions.findIndex((other) => other.id === id);
    if (was < 0) return [];
    const [before, after] = [alone(earlier, was), alone(later, index)];
    if (JSON.stringify(before) === JSON.stringify(after)) return [];
    return { id, label: placeOf(later.questions, index).label, before, after };
  });
}

/** The labels, on the posted sheet, of the questions that are gone. */
export function removedSince(posted: Sheet, sheet: Sheet): string[] {
  const ids = identified(sheet).questions.map(({ id }) => id);
  const { questions } = identified(posted);
  return labelsOf(questions).filter((_, index) => !ids.includes(questions[index]?.id));
}

/** The labels of the questions that have a new key of the teacher's. */
export function rekeyedSince(posted: Sheet, sheet: Sheet): string[] {
  const keyOf = ({ questions }: Sheet, id?: string): string | undefined =>
    questions.find((question) => question.id === id)?.key?.trim();
  return editsSince(posted, sheet).flatMap(({ id, label, before, after }) =>
    keyOf(before, id) === keyOf(after, id) ? [] : label,
  );
}

/** Without spaces, capitals, keys, and the names of slots. */
const skeleton = ({ questions }: Sheet): string =>
  JSON.stringify(questions.map((question) => mathematicsOf({ ...question, key: '' })))
    .toLowerCase()
    .replace(/\s|\\[nrt]/g, '')
    .replace(/\[[a-z]+=/g, '[');

async function changesAKey(
  { id, before, after }: Edit,
  engine: Engine,
  options: CallOptions,
): Promise<boolean> {
  for (let student = 0; student < SAMPLE; student++) {
    const pose = async (sheet: Sheet): Promise<string | undefined> =>
      (await poseSheet(sheet, `Student ${student}`, engine, options)).find((each) => each.id === id)?.key;
    if ((await pose(before)) !== (await pose(after))) return true;
  }
  return false;
}

export async function restarts(edits: Edit[], engine: Engine, options: CallOptions): Promise<Restarts> {
  const found: Restarts = { certain: [], possible: [] };
  for (const edit of edits) {
    if (await changesAKey(edit, engine, options)) found.certain.push(edit.label);
    else if (skeleton(edit.before) !== skeleton(edit.after)) found.possible.push(edit.label);
  }
  return found;
}
