/** What an edit does to the work of students who have begun the posted sheet. */
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { identified, mathematicsOf } from './identity';
import type { Sheet, SheetQuestion } from './sheet-schema';
import { poseSheet } from './variants';

const SAMPLE = 30;

/** A question before and after an edit, each alone on its sheet. */
export interface Edit {
  number: number;
  before: Sheet;
  after: Sheet;
}

/** Numbers of questions. */
export interface Restarts {
  /** Some student is known to get another variant. */
  certain: number[];
  /** None in a sample does, but the edit is more than spelling. */
  possible: number[];
}

function alone({ id, seed = id, games }: Sheet, question: SheetQuestion): Sheet {
  return {
    id,
    seed,
    games,
    questions: [{ ...mathematicsOf(question), id: question.id, original: question.original }],
  };
}

/** The questions whose mathematics is no longer written as it was posted. */
export function editsSince(posted: Sheet, sheet: Sheet): Edit[] {
  const earlier = identified(posted).questions;
  return identified(sheet).questions.flatMap((question, index) => {
    const was = earlier.find(({ id }) => id === question.id);
    if (!was) return [];
    const [before, after] = [alone(posted, was), alone(sheet, question)];
    return JSON.stringify(before) === JSON.stringify(after) ? [] : { number: index + 1, before, after };
  });
}

/** The numbers, on the posted sheet, of the questions that are gone. */
export function removedSince(posted: Sheet, sheet: Sheet): number[] {
  const ids = identified(sheet).questions.map(({ id }) => id);
  return identified(posted).questions.flatMap(({ id }, index) => (ids.includes(id) ? [] : index + 1));
}

/** Without spaces, capitals, and the names of slots. */
const skeleton = ({ questions }: Sheet): string =>
  JSON.stringify(questions.map(mathematicsOf))
    .toLowerCase()
    .replace(/\s|\\[nrt]/g, '')
    .replace(/\[[a-z]+=/g, '[');

async function changesAKey({ before, after }: Edit, engine: Engine, options: CallOptions): Promise<boolean> {
  for (let student = 0; student < SAMPLE; student++) {
    const pose = async (sheet: Sheet): Promise<string | undefined> =>
      (await poseSheet(sheet, `Student ${student}`, engine, options))[0]?.key;
    if ((await pose(before)) !== (await pose(after))) return true;
  }
  return false;
}

export async function restarts(edits: Edit[], engine: Engine, options: CallOptions): Promise<Restarts> {
  const found: Restarts = { certain: [], possible: [] };
  for (const edit of edits) {
    if (await changesAKey(edit, engine, options)) found.certain.push(edit.number);
    else if (skeleton(edit.before) !== skeleton(edit.after)) found.possible.push(edit.number);
  }
  return found;
}
