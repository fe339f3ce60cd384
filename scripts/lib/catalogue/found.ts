/** A pattern where the source says it, and what makes one unfit for the catalogue. */
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

export interface Found {
  /** As `file:line`. */
  place: string;
  /** Absent where it is no literal. */
  pattern?: string;
  /** Of a fault, where it is a literal. */
  id?: string;
  isFault: boolean;
  /** The words of a ready sheet, which are no pattern. */
  isText?: boolean;
  /** The names of the page's arguments, or the number of the engine's. Absent where the source hides them. */
  args?: string[] | number;
  /** The arguments serve several patterns, so this one need not name them all. */
  areShared?: boolean;
}

const STANDARD_TAGS = ['b', 'i', 'code'];

export function flattened(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...flattened(element.children)];
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return [element];
    return [element, ...Object.values(element.options).flatMap(({ value }) => flattened(value))];
  });
}

/** What engine/core/message_english.cpp reads, which is strict about spaces. */
const ENGINE_SYNTAX = /'[{}][^']*'|\{\w+(?:, number)?\}|\{\w+, plural,(?= )| (?:=\d+|one|other) \{/g;

export function problemWith({ pattern, id, isFault, args, areShared, isText }: Found): string | undefined {
  if (isText) return undefined;
  if (pattern === undefined) return 'the pattern must be a literal';
  if (isFault && !/^[a-z\d]+(?:-[a-z\d]+)*$/.test(id ?? ''))
    return 'the id must be a literal such as too-large';
  if (pattern !== pattern.trim()) return 'a space at its end or start shows that it is glued to other words';
  let elements;
  try {
    elements = flattened(parse(pattern));
  } catch (error) {
    return `it is not ICU MessageFormat (${(error as Error).message})`;
  }
  const named = elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    return element.type === TYPE.tag && STANDARD_TAGS.includes(element.value) ? [] : [element.value];
  });
  const names = [...new Set(named)].sort();
  if (typeof args === 'number') {
    if (/[{<][^ ]/.test(pattern.replace(ENGINE_SYNTAX, ' '))) return 'the engine does not read this syntax';
    return args === names.length ? undefined : `it names ${names.length} arguments, and is given ${args}`;
  }
  if (!args) return undefined;
  if (names.every((name) => args.includes(name)) && (areShared || names.length === args.length))
    return undefined;
  return `it names {${names.join(', ')}}, and is given {${args.join(', ')}}`;
}
