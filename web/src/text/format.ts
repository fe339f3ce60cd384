/** Patterns in ICU MessageFormat, put into the reader's language and filled in. docs/messages.md has the rules. */
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';

/** A language, with its pattern for each English one. */
export interface Catalogue {
  language: string;
  patterns: Record<string, string>;
}

export const CATALOGUE = Symbol.for('grundy.catalogue');

const { language, patterns } = (globalThis as { [CATALOGUE]?: Catalogue })[CATALOGUE] ?? {
  language: 'en-GB',
  patterns: {},
};

/** The tag for a `lang` attribute. */
export const currentLanguage = (): string => language;

const compiled = new Map<string, IntlMessageFormat>();
const lists = new Map<string, Intl.ListFormat>();
let digits: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;

/** Each is made on first use, because a locale's data takes milliseconds to load. */
const formatters = {
  // Up to four digits go without a separator.
  getNumberFormat: () => (digits ??= new Intl.NumberFormat(language, { useGrouping: 'min2' })),
  getPluralRules: () => (plurals ??= new Intl.PluralRules(language)),
  getDateTimeFormat: (_?: unknown, options?: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(language, options),
};

/** 1000000 as "1,000,000". */
export const grouped = (number: number | bigint | string): string =>
  formatters.getNumberFormat().format(typeof number === 'string' ? BigInt(number) : number);

/** The library rounds a plural's # to a double, and a heap may be larger. So each names its count instead. */
function exact(elements: MessageFormatElement[], count = ''): MessageFormatElement[] {
  return elements.map((element) => {
    if (element.type === TYPE.pound) return { type: TYPE.number, value: count };
    if (element.type === TYPE.tag) element.children = exact(element.children, count);
    if (element.type === TYPE.plural) {
      for (const option of Object.values(element.options)) option.value = exact(option.value, element.value);
    }
    return element;
  });
}

/** The text of a pattern, with each argument that is no text or number left as it is. A tag's is a function. */
export function filled(english: string, args: Record<string, unknown>): unknown[] {
  const pattern = Object.hasOwn(patterns, english) ? String(patterns[english]) : english;
  if (!/[{<]/.test(pattern)) return [pattern];
  const format =
    compiled.get(pattern) ?? new IntlMessageFormat(exact(parse(pattern)), language, {}, { formatters });
  compiled.set(pattern, format);
  return format.formatToParts<unknown>(args).map(({ value }) => value);
}

/** The items, with the language's words and commas between them. */
export function listed<Item>(items: readonly Item[], kind: 'all' | 'any'): (Item | string)[] {
  const format =
    lists.get(kind) ??
    new Intl.ListFormat(language, { type: kind === 'all' ? 'conjunction' : 'disjunction' });
  lists.set(kind, format);
  return format
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === 'element' ? (items[Number(value)] as Item) : value));
}
