/**
 * Which language is being spoken, and its catalogue. Widgets in several languages share one page, so the
 * language is that of whichever is at work: see docs/messages.md.
 */

export const ENGLISH = 'en';

/** A language's pattern for each English one, under the `keyOf` that. */
export type Catalogue = Record<string, string | undefined>;

const CATALOGUES = 'grundy.catalogues';

/** Those that have arrived, by language. Each is a script that puts itself here, before this one or after. */
export const catalogues = (): Record<string, Catalogue | undefined> =>
  ((globalThis as Record<symbol, Record<string, Catalogue> | undefined>)[Symbol.for(CATALOGUES)] ??= {});

export const catalogueFile = (language: string): string => `grundy-${language}.js`;

/** A host page may be in any encoding, and esbuild leaves tagged templates unescaped. */
export const toAscii = (code: string): string =>
  code.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const catalogueScript = (language: string, catalogue: Catalogue): string =>
  toAscii(`(globalThis[Symbol.for("${CATALOGUES}")]??={})["${language}"]=${JSON.stringify(catalogue)};\n`);

/** FNV-1a, so that a catalogue need not repeat the English. The bundler refuses two patterns with one key. */
export function keyOf(english: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < english.length; at++) hash = Math.imul(hash ^ english.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

let spoken = ENGLISH;

/** Such as `es`. */
export const currentLanguage = (): string => spoken;

/** The tag for a `lang` attribute, and for `Intl`. */
export const currentLocale = (): string => (spoken === ENGLISH ? 'en-GB' : spoken);

/** For all that follows, until another is spoken. */
export function speak(language: string): void {
  spoken = language;
}

export function inLanguage<Result>(language: string, work: () => Result): Result {
  const before = spoken;
  spoken = language;
  try {
    return work();
  } finally {
    spoken = before;
  }
}

/** Whatever awaits the result goes on in the present language, whichever was spoken meanwhile. */
export function keepingLanguage<Result>(work: Promise<Result>): Promise<Result> {
  const language = spoken;
  return work.finally(() => speak(language));
}

/** As in `animation::Play`, which tells one meaning of a word from another, and is not shown. */
export const withoutContext = (english: string): string => english.replace(/^[a-z]+::/, '');

/** The English itself, where the catalogue has nothing for it. */
export const translated = (english: string): string =>
  catalogues()[spoken]?.[keyOf(english)] ?? withoutContext(english);
