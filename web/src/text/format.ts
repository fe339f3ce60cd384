/** Patterns in ICU MessageFormat, put into the reader's language and filled in. docs/messages.md has the rules. */
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { currentLocale, currentLanguage, ENGLISH, translated } from './language';

const made = new Map<string, unknown>();

/** Each is made on first use, because a locale's data takes milliseconds to load. */
function once<Made>(name: string, make: (locale: string) => Made): Made {
  const key = `${currentLanguage()} ${name}`;
  if (!made.has(key)) made.set(key, make(currentLocale()));
  return made.get(key) as Made;
}

/** Up to four digits go without a separator. */
function numberFormat(locale: string): Intl.NumberFormat {
  const usual = new Intl.NumberFormat(locale, { useGrouping: 'min2' });
  if (currentLanguage() === ENGLISH) return usual;
  // One language may have a point in one country and a comma in the next. A space misleads nobody.
  const format = (number: number | bigint): string =>
    usual
      .formatToParts(number)
      .map(({ type, value }) => (type === 'group' ? '\u00a0' : value))
      .join('');
  return { format } as Intl.NumberFormat;
}

const formatters = {
  getNumberFormat: () => once('numbers', numberFormat),
  getPluralRules: () => once('plurals', (locale) => new Intl.PluralRules(locale)),
  getDateTimeFormat: (_?: unknown, options?: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(currentLocale(), options),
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
  const pattern = translated(english);
  if (!/[{<]/.test(pattern)) return [pattern];
  const format = once(
    pattern,
    (locale) => new IntlMessageFormat(exact(parse(pattern)), locale, {}, { formatters }),
  );
  return format.formatToParts<unknown>(args).map(({ value }) => value);
}

/** The items, with the language's words and commas between them. */
export function listed<Item>(items: readonly Item[], kind: 'all' | 'any'): (Item | string)[] {
  const type = kind === 'all' ? 'conjunction' : 'disjunction';
  // A word may depend on how the next item starts, as in the Spanish "7 u 8".
  const starts = items.map((item) => {
    const [start]: unknown[] = [item].flat();
    return typeof start === 'string' && start ? start : '-';
  });
  let next = 0;
  return once(kind, (locale) => new Intl.ListFormat(locale, { type }))
    .formatToParts(starts)
    .map((part) => (part.type === 'element' ? (items[next++] as Item) : part.value));
}
