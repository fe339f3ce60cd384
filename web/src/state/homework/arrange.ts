/** The editor's moves on a sheet's list of questions. None leaves a part under another question than its own. */
import { asNew } from './identity';
import { placeOf } from './parts';
import { fieldsUsedBy, isWorded, type SheetQuestion } from './sheet-schema';

/** The new list, and the index of the question that the teacher is then at. */
export interface Arranged {
  questions: SheetQuestion[];
  at: number;
}

const DRAWN_SLOT = /\[(?!\s*\w+\s*=)([^[\]]*(?:\.\.| or )[^[\]]*)\]/g;
const NAMED_SLOT = /\[\s*(\w+)\s*=[^[\]]*\]/g;

/** These as the parts of one question. */
const joined = (parts: SheetQuestion[], stem?: string): SheetQuestion[] =>
  parts.map((each, index) => ({ ...each, part: index > 0 || undefined, stem: index > 0 ? undefined : stem }));

const spliced = (questions: SheetQuestion[], from: number, to: number, put: SheetQuestion[]) => [
  ...questions.slice(0, from),
  ...put,
  ...questions.slice(to),
];

/** A part moves among its fellows. The first going up, or the last going down, takes them all along. */
export function moved(questions: SheetQuestion[], index: number, step: 1 | -1): Arranged | undefined {
  const at = index + step;
  if (!questions[at]) return undefined;
  const [upper, lower] = [Math.min(index, at), Math.max(index, at)];
  const [above, below] = [placeOf(questions, upper), placeOf(questions, lower)];
  if (above.start === below.start) {
    const { start, end } = above;
    const swapped = spliced(questions, upper, lower + 1, questions.slice(upper, lower + 1).reverse());
    const parts = joined(swapped.slice(start, end), questions[start]?.stem);
    return { questions: spliced(questions, start, end, parts), at };
  }
  const [first, second] = [questions.slice(above.start, lower), questions.slice(lower, below.end)];
  return {
    questions: spliced(questions, above.start, below.end, [...second, ...first]),
    at: step > 0 ? index + second.length : index - first.length,
  };
}

/** With all its parts, since they need each other's slots. */
export function copied(questions: SheetQuestion[], index: number): Arranged {
  const { start, end } = placeOf(questions, index);
  return { questions: spliced(questions, end, end, questions.slice(start, end).map(asNew)), at: end };
}

export function removed(questions: SheetQuestion[], index: number): SheetQuestion[] {
  const { start, end } = placeOf(questions, index);
  const rest = questions.slice(start, end).filter((_, at) => start + at !== index);
  return spliced(questions, start, end, joined(rest, questions[start]?.stem));
}

/** Makes it a part of the question above, with the words of both stems, or a question of its own. */
export function attached(questions: SheetQuestion[], index: number, isPart: boolean): SheetQuestion[] {
  const [{ start }, { end }] = [placeOf(questions, index - 1), placeOf(questions, index)];
  if (!isPart) return spliced(questions, index, end, joined(questions.slice(index, end)));
  const stem = [start, index].flatMap((at) => questions[at]?.stem || []).join('\n\n');
  return spliced(questions, start, end, joined(questions.slice(start, end), stem || undefined));
}

/**
 * A further part, about the same thing as this one: its slots are given names, which changes nobody's numbers,
 * and the new part repeats them. After a worded question comes `blank`.
 */
export function withPart(questions: SheetQuestion[], index: number, blank: SheetQuestion): Arranged {
  const { start, end } = placeOf(questions, index);
  const question = questions[index] ?? blank;
  const taken = [...JSON.stringify(questions.slice(start, end)).matchAll(NAMED_SLOT)].map(([, name]) => name);
  const names = 'abcdefghjkmpqrstuw'.split('').filter((name) => !taken.includes(name));
  const rewritten = (from: SheetQuestion, rewrite: (text: string) => string): SheetQuestion => {
    const texts = fieldsUsedBy(from.ask).flatMap((name) => {
      const value = from[name];
      return typeof value === 'string' ? [[name, rewrite(value)]] : [];
    });
    return { ...from, ...(Object.fromEntries(texts) as object) };
  };
  const named = rewritten(question, (text) =>
    text.replace(DRAWN_SLOT, (slot, range: string) =>
      names[0] ? `[${names.shift() ?? ''}=${range}]` : slot,
    ),
  );
  const { where, prompt, hidden, ownHints, ownSolution, stem, ...same } = named;
  const next = isWorded(question) ? blank : rewritten(same, (text) => text.replace(NAMED_SLOT, '[$1]'));
  const kept = spliced(questions, index, index + 1, [named]);
  return { questions: spliced(kept, end, end, [{ ...asNew(next), part: true }]), at: end };
}
