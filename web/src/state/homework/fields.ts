/** Reads JSON that people may have written or damaged. Each error names the field and what it should hold. */
import { GrundyError } from '../../engine/error';
import { LARGEST_DOCUMENT, tooLarge } from './packing';

export function refuse(message: string, argument?: string): never {
  throw new GrundyError({ code: 'syntax', message, argument });
}

export function parseJson(text: string, what: string): unknown {
  if (text.length > LARGEST_DOCUMENT) throw tooLarge(what);
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    try {
      // Word processors and blog engines curl the quotes, and harden the spaces.
      return JSON.parse(text.replace(/[“”„″]/g, '"').replace(/[^\S\n]/g, ' '));
    } catch {
      const reason = (error as Error).message
        .replace(/\s+/g, ' ')
        .replace(
          /at position (\d+).*/,
          (_, at: string) => `on line ${text.slice(0, Number(at)).split('\n').length}`,
        );
      return refuse(`This ${what} is not complete, valid JSON (${reason}).`);
    }
  }
}

/** Every format is at version 1. */
export function requireVersion(version: unknown, what: string): void {
  if (version === 1 || version === '1') return;
  if (typeof version !== 'number' || !(version > 1)) refuse(`This ${what} needs "version": 1.`);
  const message = `This ${what} comes from a newer version of Grundy Playground. Update or reload to open it.`;
  throw new GrundyError({ code: 'unsupported', message });
}

/** The fields of one object. An absent field, or a null, reads as undefined. */
export class Fields {
  private readonly values: Map<string, unknown>;

  /** `place` opens each error, as in "Question 3". */
  constructor(
    value: unknown,
    private readonly place: string,
  ) {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      refuse(`${place} must be a JSON object, in { }.`);
    }
    this.values = new Map(Object.entries(value).filter(([, item]) => item !== null));
  }

  any(name: string): unknown {
    return this.values.get(name);
  }

  wrong(name: string, wanted: string): never {
    return refuse(`${this.place}: “${name}” must be ${wanted}.`, name);
  }

  /** A misspelt field would otherwise be ignored, and change the question. */
  allowOnly(names: readonly string[]): void {
    const stray = [...this.values.keys()].find((name) => !names.includes(name));
    if (stray !== undefined) refuse(`${this.place}: there is no field “${stray.slice(0, 40)}”.`);
  }

  text(name: string, longest: number): string | undefined {
    const value = this.any(name);
    const text = typeof value === 'number' ? String(value) : value;
    if (text === undefined || (typeof text === 'string' && text.length <= longest)) return text;
    return this.wrong(name, `text of at most ${longest.toLocaleString('en')} characters`);
  }

  number(name: string, least: number, most: number, whole = true): number | undefined {
    const given = this.any(name);
    const value = typeof given === 'string' && /^\s*\d+(?:\.\d+)?\s*$/.test(given) ? Number(given) : given;
    if (value === undefined) return value;
    const fits = typeof value === 'number' && value >= least && value <= most;
    if (fits && (!whole || Number.isInteger(value))) return value;
    return this.wrong(name, `a ${whole ? 'whole ' : ''}number from ${least} to ${most}`);
  }

  flag(name: string): boolean | undefined {
    const value = this.any(name);
    return value === undefined || typeof value === 'boolean' ? value : this.wrong(name, 'true or false');
  }

  oneOf<Word extends string>(name: string, words: readonly Word[]): Word {
    return words.find((word) => word === this.any(name)) ?? this.wrong(name, `one of ${words.join(', ')}`);
  }

  list(name: string, longest: number): unknown[] {
    const value = this.any(name);
    if (Array.isArray(value) && value.length <= longest) return value;
    return this.wrong(name, `a list of at most ${longest}`);
  }
}

/** Gives a refusal as a value, for a page to show. */
export function orRefusal<Value>(read: () => Value): Value | GrundyError {
  try {
    return read();
  } catch (error) {
    if (error instanceof GrundyError) return error;
    throw error;
  }
}
