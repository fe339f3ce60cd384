/** Copies arguments into the plain values that may cross to the engine. */
import { fault } from '../text/say';
import { GrundyError } from './error';

const DEEPEST = 32;

export function plain(value: unknown, depth = 0): unknown {
  if (depth > DEEPEST)
    throw new GrundyError({
      code: 'limit',
      ...fault('argument-too-deep', 'An argument is nested too deeply.'),
    });
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'function' || typeof value === 'symbol') return null;
  // A lone surrogate has no UTF-8 form.
  if (typeof value === 'string') return value.replace(/\p{Surrogate}/gu, '\ufffd');
  if (typeof value !== 'object' || value === null) return value;
  const copy = (item: unknown): unknown => plain(item, depth + 1);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, copy);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, copy(item)]));
}
