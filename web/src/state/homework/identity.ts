/**
 * What ties a student's numbers and work to a question. Stored work hangs on every result here: never change one.
 *
 * A question's id seeds its variants. Work is kept under a key: the id, and a digest of the variant that the
 * student was asked. So an edit that leaves them the same variant keeps their work, and no answer can be
 * marked against another question than it was given to.
 *
 * A question with no id, as all are in version 1, has a digest of its mathematics for both id and key. Given
 * that id, it keeps that mathematics as its `original`, and the bare key stands for the original's variant.
 *
 * A teacher's `key` is no part of what a student was asked. To mend one marks the old answers afresh.
 */
import { strToU8 } from 'fflate';
import type { Question } from '../../engine/calls/homework';
import { withoutTitles } from '../../text/game-names';
import { checksum } from './packing';
import {
  fieldsUsedBy,
  isWorded,
  MOST_QUESTIONS,
  type Field,
  type Mathematics,
  type Sheet,
  type SheetQuestion,
} from './sheet-schema';
import { studentSeed } from './student';

export const digest = (text: string): string =>
  (checksum(strToU8(text)) % 36 ** 5).toString(36).padStart(5, '0');

export const newId = (length = 10): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => (byte % 32).toString(32)).join('');

export function mathematicsOf(question: Mathematics): Mathematics {
  const names = ['ask', ...fieldsUsedBy(question.ask), 'where'] as const;
  const given = names.flatMap((name) => (question[name] ? [[name, question[name]]] : []));
  return Object.fromEntries(given) as Mathematics;
}

const askedFields = ({ ask }: Pick<Question, 'ask'>): Field[] =>
  fieldsUsedBy(ask).filter((name) => name !== 'key');

/** The ids that a question's mathematics, or else its wording, can give it. Equal questions take them in turn. */
function* impliedIds(question: SheetQuestion): Generator<string> {
  const parts = [question.ask, question.where, ...askedFields(question).map((name) => question[name])];
  if (isWorded(question)) parts.push(question.prompt);
  const text = JSON.stringify(parts.map((part) => String(part ?? '').trim()));
  for (let turn = 0; turn < 2 * MOST_QUESTIONS; turn++) yield digest(text + '+'.repeat(turn));
}

function findId(question: SheetQuestion, fits: (id: string) => boolean): string | undefined {
  for (const id of impliedIds(question)) if (fits(id)) return id;
  return undefined;
}

/** Each question's own id, or the one that its mathematics implies. */
export function questionKeys(questions: SheetQuestion[]): string[] {
  const taken = new Set(questions.map(({ id }) => id));
  return questions.map((question) => {
    const id = question.id ?? findId(question, (each) => !taken.has(each)) ?? '';
    taken.add(id);
    return id;
  });
}

/** The migration to version 2, which must come before any edit. It changes no number and no key. */
export function identified(sheet: Sheet): Sheet {
  const ids = questionKeys(sheet.questions);
  const questions = sheet.questions.map((question, index) =>
    question.id
      ? question
      : { id: ids[index], ...question, ...(!isWorded(question) && { original: mathematicsOf(question) }) },
  );
  return { ...sheet, questions };
}

/** The question as a new one, which nobody has answered. */
export const asNew = (question: SheetQuestion): SheetQuestion => ({
  ...question,
  id: newId(6),
  original: undefined,
});

/** What work under the bare id was done on. An `original` that has been edited no longer says. */
export function originalOf(question: SheetQuestion): Mathematics | undefined {
  const { id, original } = question;
  if (isWorded(question)) return undefined;
  if (!id) return question;
  return original && findId(original, (each) => each === id) ? original : undefined;
}

export function variantSeed(sheet: Sheet, student: string, questionId: string): string {
  return `${studentSeed(student)}\n${sheet.seed ?? sheet.id}\n${questionId}`;
}

/**
 * Without the spaces that cannot matter. Some do: between numbers or the rows of a board, and in `+ -1`, which
 * is not the switch `+-1`. Where one is kept needlessly, a question starts again, and everyone is told.
 */
function tight(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? '\n' : ' '))
    .replace(
      /["“][^"“”]*["”]|\+ [-−]|\| \|| ?(->|[,;:=(){}]) ?|(?<=[+|]) | (?=[+|])/g,
      (all, sign?: string) => (all === ' ' ? '' : (sign ?? all)),
    );
}

/** The same for two variants only if they ask the same. A game's name and sentence are only its wording. */
export function fingerprint(question: Question): string {
  const given = askedFields(question).filter((name) => question[name]);
  const parts = given.sort().map((name) => [name, tight(withoutTitles(String(question[name])))]);
  return digest(JSON.stringify([question.ask, ...parts]));
}

const NAMED_SLOT = /\[\s*\w+\s*=/;

/** A question as the teacher wrote it, and as one student was asked it. */
export type Drawn = [template: Mathematics, variant: Question];

/**
 * `above` has the parts before it. A worded question may take its numbers from those, or from its own key, and
 * then its own fields do not say what was asked.
 */
export function workKey(id: string, drawn: Drawn, above: Drawn[] = []): string {
  const [, question] = drawn;
  const sources = (isWorded(question) ? [...above, drawn] : []).flatMap(([template, variant]) => [
    ...(variant !== question && NAMED_SLOT.test(Object.values(mathematicsOf(template)).join())
      ? [fingerprint(variant)]
      : []),
    ...(NAMED_SLOT.test(template.key ?? '') ? [variant.key] : []),
  ]);
  const own = fingerprint(question);
  return `${id}.${sources.length > 0 ? digest(JSON.stringify([own, ...sources])) : own}`;
}

export const idOfKey = (key: string): string => key.replace(/\..*/, '');
