/**
 * Parts (a), (b), (c). Each is a question of the sheet, with its own id, points and work. One that has `part`
 * goes on from the one above it, and the run of them is drawn together, so that they share their slots.
 */
import type { Parts, Template } from '../../engine/calls/homework';
import { mathematicsOf } from './identity';
import type { Sheet, SheetQuestion } from './sheet-schema';

/** Where a question stands on its sheet. */
export interface Place {
  number: number;
  /** Its letter, if its number has several parts. */
  part?: string;
  /** The two together, as `3` or `3b`. */
  label: string;
  /** Whether it is the first under its number, and so the one that the stem stands above. */
  opens: boolean;
  /** The indexes of the questions under its number: the first, and one past the last. */
  start: number;
  end: number;
}

export function placeOf(questions: SheetQuestion[], index: number): Place {
  const starts = questions.flatMap(({ part }, at) => (part && at > 0 ? [] : at));
  const number = starts.filter((at) => at <= index).length;
  const [start = 0, end = questions.length] = starts.slice(number - 1);
  const part = end - start > 1 ? (10 + index - start).toString(36) : undefined;
  return { number, part, label: `${number}${part ?? ''}`, opens: index === start, start, end };
}

export const labelsOf = (questions: SheetQuestion[]): string[] =>
  questions.map((_, index) => placeOf(questions, index).label);

export function templateOf(question: SheetQuestion, { letters }: Pick<Sheet, 'letters'> = {}): Template {
  const { prompt, hidden, ownSolution } = question;
  const ownHints = question.ownHints?.filter((hint) => hint.trim()) ?? [];
  return {
    ...mathematicsOf(question),
    ...(prompt && { prompt }),
    ...(letters === 'WL' && { letters }),
    ...(hidden && { hidden }),
    ...(ownHints.length > 0 && { ownHints }),
    ...(ownSolution?.trim() && { ownSolution }),
  };
}

/** What the engine draws a question from: its own template, or that of all the parts, and which it is. */
export function drawOf(sheet: Sheet, index: number): { template: Template | Parts; part?: number } {
  const { start, end } = placeOf(sheet.questions, index);
  const stem = sheet.questions[start]?.stem;
  const parts = sheet.questions.slice(start, end).map((question) => templateOf(question, sheet));
  const [only] = parts;
  if (only && parts.length === 1 && !stem) return { template: only };
  return { template: { ...(stem && { prompt: stem }), parts }, part: index - start };
}
