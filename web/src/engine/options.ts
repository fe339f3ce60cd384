/** Reads the options that a program passes, so that a slip in a name never changes an answer in silence. */
import type { CallOptions } from './client';

const OF_EVERY_CALL: (keyof CallOptions)[] = ['games', 'signal', 'onProgress'];

/** `misère`, `Misere` and `misere` are one name, and so are `max_heap` and `maxHeap`. */
const folded = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[\p{Mark}_ -]/gu, '')
    .toLowerCase();

/** A program may pass one object to many calls, so an option that is not known is no error. */
export function readOptions<Options extends CallOptions>(
  call: string,
  given: Options | undefined,
  own: NoInfer<Record<Exclude<keyof Options, keyof CallOptions>, true>>,
): Options {
  const names: string[] = [...Object.keys(own), ...OF_EVERY_CALL];
  const ignore = (what: string): void => {
    console.warn(`Grundy: ${call}() ignored ${what}. It takes an object with any of: ${names.join(', ')}.`);
  };
  const source = Object(given) as Record<string, unknown>;
  // Read by name, because the signal may be inherited, as that of an AbortController is.
  const options = Object.fromEntries(names.flatMap((name) => (name in source ? [[name, source[name]]] : [])));
  const kind: string = typeof given;
  if (kind !== 'object' && kind !== 'undefined') {
    ignore(`a ${kind} in place of its options`);
    return options as unknown as Options;
  }
  for (const [key, value] of Object.entries(source)) {
    const name = names.find((each) => folded(each) === folded(key));
    if (name) options[name] ??= value;
    if (value !== undefined && (!name || options[name] !== value)) ignore(`the option “${key}”`);
  }
  return options as unknown as Options;
}
