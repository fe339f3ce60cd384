/** Reads JSON that people may have written or damaged. Each error names the field and what it should hold. */
import * as v from 'valibot';
import { GrundyError } from '../../engine/error';
import { LARGEST_DOCUMENT, tooLarge } from './packing';

export function refuse(message: string, argument?: string): never {
  throw new GrundyError({ code: 'syntax', message, argument });
}

const STRINGS = /"[^"\\\t\r\n]*(?:\\.[^"\\\t\r\n]*)*"|\\./g;

/** Word processors and blog engines curl the quotes, and harden the spaces. Sound JSON keeps those in its strings. */
function straightened(text: string): string {
  const isSound = !/["“”„″]|[^\S \t\r\n]/.test(text.trim().replace(STRINGS, ''));
  return isSound ? text.trim() : text.replace(/[“”„″]/g, '"').replace(/[^\S\n]/g, ' ');
}

export function parseJson(text: string, what: string): unknown {
  if (text.length > LARGEST_DOCUMENT) throw tooLarge(what);
  const json = straightened(text);
  try {
    return JSON.parse(json);
  } catch (error) {
    const reason = (error as Error).message
      .replace(/\s+/g, ' ')
      .replace(
        /at position (\d+).*/,
        (_, at: string) => `on line ${text.slice(0, Number(at)).split('\n').length}`,
      );
    return refuse(`This ${what} is not complete, valid JSON (${reason}).`);
  }
}

/** Every version of a format, from 1 to the `latest`, can be read. */
export function requireVersion(given: unknown, what: string, latest = 1): void {
  const version = typeof given === 'string' || typeof given === 'number' ? Number(given) : NaN;
  if (version > latest) {
    const message = `This ${what} comes from a newer version of Grundy Playground. Update or reload to open it.`;
    throw new GrundyError({ code: 'unsupported', message });
  }
  if (!Number.isInteger(version) || version < 1) refuse(`This ${what} needs "version": ${latest}.`);
}

/** The fields of an object. A null counts as absent. `place` opens each error, as in "Question 3". */
export function fieldsOf(value: unknown, place: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse(`${place} must be a JSON object, in { }.`);
  }
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== null));
}

/** An object that fits its schema. The message of each field's schema completes "… must be". */
export function checked<Output>(
  schema: v.GenericSchema<unknown, Output> & { entries: v.ObjectEntries },
  value: unknown,
  place: string,
): Output {
  // Named, a field that is missing gets its own message.
  const absent = Object.fromEntries(Object.keys(schema.entries).map((name) => [name, undefined]));
  const result = v.safeParse(schema, { ...absent, ...fieldsOf(value, place) }, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, path, message }] = result.issues;
  const name = String(path?.[0].key);
  if (type === 'strict_object') refuse(`${place}: there is no field “${name.slice(0, 40)}”.`);
  return refuse(`${place}: “${name}” must be ${message}.`, name);
}

/** People leave the quotes off text that is a number. */
export const text = (longest: number): v.GenericSchema<string | number, string> =>
  v.message(
    v.pipe(v.union([v.pipe(v.string(), v.maxLength(longest)), v.number()]), v.transform(String)),
    () => `text of at most ${longest.toLocaleString('en')} characters`,
  );

/** An attribute gives a number as text, and so do some people. */
export function number(least: number, most: number, whole = true): v.GenericSchema<string | number, number> {
  const ranged = v.pipe(v.number(), v.minValue(least), v.maxValue(most));
  const plain = whole ? v.pipe(ranged, v.integer()) : ranged;
  const quoted = v.pipe(v.string(), v.regex(/^\s*\d+(?:\.\d+)?\s*$/), v.transform(Number), plain);
  return v.message(v.union([plain, quoted]), `a ${whole ? 'whole ' : ''}number from ${least} to ${most}`);
}

export const flag = v.boolean('true or false');

export const oneOf = <Word extends string>(words: Word[]): v.GenericSchema<Word> =>
  v.picklist(words, `one of ${words.join(', ')}`);

/** Its items are checked one by one, so that an error can say which is at fault. */
export const list = (longest: number): v.GenericSchema<unknown[]> =>
  v.message(v.pipe(v.array(v.unknown()), v.maxLength(longest)), `a list of at most ${longest}`);

/** Gives a refusal as a value, for a page to show. */
export function orRefusal<Value>(read: () => Value): Value | GrundyError {
  try {
    return read();
  } catch (error) {
    if (error instanceof GrundyError) return error;
    throw error;
  }
}
