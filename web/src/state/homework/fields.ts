/** Reads JSON that people may have written or damaged. Each error names the field and what it should hold. */
import * as v from 'valibot';
import { GrundyError } from '../../engine/error';
import { fault, say } from '../../text/say';
import { requireRoom } from './packing';
import { notJson, noVersion, refuse, tooNew, type Format } from './refusals';

const STRINGS = /"[^"\\\t\r\n]*(?:\\.[^"\\\t\r\n]*)*"|\\./g;

/** Word processors and blog engines curl the quotes, and harden the spaces. Sound JSON keeps those in its strings. */
function straightened(text: string): string {
  const isSound = !/["“”„″]|[^\S \t\r\n]/.test(text.trim().replace(STRINGS, ''));
  return isSound ? text.trim() : text.replace(/[“”„″]/g, '"').replace(/[^\S\n]/g, ' ');
}

export function parseJson(text: string, format: Format, most?: number): unknown {
  requireRoom(text.length, format, most);
  const json = straightened(text);
  try {
    return JSON.parse(json);
  } catch (error) {
    const reason = (error as Error).message
      .replace(/\s+/g, ' ')
      .replace(/at position (\d+).*/, (_, at: string) =>
        say('on line {line}', { line: text.slice(0, Number(at)).split('\n').length }),
      );
    return refuse(notJson(format, reason));
  }
}

/** Every version of a format, from 1 to the `latest`, can be read. */
export function requireVersion(given: unknown, format: Format, latest = 1): void {
  const version = typeof given === 'string' || typeof given === 'number' ? Number(given) : NaN;
  if (version > latest) refuse(tooNew(format), 'unsupported');
  if (!Number.isInteger(version) || version < 1) refuse(noVersion(format, latest));
}

/** The fields of an object. A null counts as absent. `place` opens each error, as in "Question 3". */
export function fieldsOf(value: unknown, place: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse(fault('not-an-object', "{place} must be a JSON object, in '{ }'.", { place }));
  }
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== null));
}

/** An object that fits its schema. The message of each field's schema names what it takes. */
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
  if (type === 'strict_object')
    refuse(
      fault('unknown-field', '{place}: there is no field “{name}”.', { place, name: name.slice(0, 40) }),
    );
  return refuse(
    fault('wrong-field', '{place}: “{name}” must be {wanted}.', { place, name, wanted: message }),
    'syntax',
    name,
  );
}

/** People leave the quotes off text that is a number. */
export const text = (longest: number): v.GenericSchema<string | number, string> =>
  v.message(
    v.pipe(v.union([v.pipe(v.string(), v.maxLength(longest)), v.number()]), v.transform(String)),
    () => say('text of at most {longest, plural, one {# character} other {# characters}}', { longest }),
  );

/** An attribute gives a number as text, and so do some people. */
export function number(least: number, most: number, whole = true): v.GenericSchema<string | number, number> {
  const ranged = v.pipe(v.number(), v.minValue(least), v.maxValue(most));
  const plain = whole ? v.pipe(ranged, v.integer()) : ranged;
  const quoted = v.pipe(v.string(), v.regex(/^\s*\d+(?:\.\d+)?\s*$/), v.transform(Number), plain);
  return v.message(v.union([plain, quoted]), () =>
    whole
      ? say('a whole number from {least} to {most}', { least, most })
      : say('a number from {least} to {most}', { least, most }),
  );
}

export const flag = v.boolean(() => say('true or false'));

export const oneOf = <Word extends string>(words: Word[]): v.GenericSchema<Word> =>
  v.picklist(words, () => say('one of {words}', { words: words.join(', ') }));

/** Its items are checked one by one, so that an error can say which is at fault. */
export const list = (longest: number): v.GenericSchema<unknown[]> =>
  v.message(v.pipe(v.array(v.unknown()), v.maxLength(longest)), () =>
    say('a list of at most {longest}', { longest }),
  );

/** Gives a refusal as a value, for a page to show. */
export function orRefusal<Value>(read: () => Value): Value | GrundyError {
  try {
    return read();
  } catch (error) {
    if (error instanceof GrundyError) return error;
    throw error;
  }
}
