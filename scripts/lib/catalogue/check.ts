/** What keeps a catalogue in step with the English. */
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { flattened, type Found } from './found';

/** Each argument once, and each tag as often as it stands. A count may gain or lose its plural. */
function skeletonOfPattern(pattern: string): string[] {
  const elements = flattened(parse(pattern));
  const tags = elements.flatMap((element) => (element.type === TYPE.tag ? `<${element.value}>` : []));
  const names = elements.flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound || element.type === TYPE.tag
      ? []
      : `{${element.value}}`,
  );
  return [...new Set(names), ...tags];
}

/** Its TeX, its slots, its bold type and its lines. */
const skeletonOfText = (text: string): string[] => text.match(/\$[^$]+\$|\[[^\]]+\]|\*\*|\n/g) ?? [];

export function problemWithTranslation(
  { pattern = '', isText }: Found,
  translation: string,
): string | undefined {
  if (!translation) return 'it has no translation';
  const skeleton = (text: string): string =>
    JSON.stringify((isText ? skeletonOfText : skeletonOfPattern)(text).sort());
  try {
    const [wanted, given] = [skeleton(pattern), skeleton(translation)];
    return wanted === given ? undefined : `the English has ${wanted}, and the translation has ${given}`;
  } catch (error) {
    return `the translation is not ICU MessageFormat (${(error as Error).message})`;
  }
}

export function problemsWithCatalogue(found: Found[], translations: Map<string, string>): string[] {
  const said = new Map(found.map((each) => [each.pattern ?? '', each]));
  const unfit = [...said].flatMap(([english, each]) => {
    const problem = problemWithTranslation(each, translations.get(english) ?? '');
    return problem ? `${each.place}: “${english}”: ${problem}` : [];
  });
  const stale = [...translations.keys()].filter((english) => !said.has(english));
  return [...unfit, ...stale.map((english) => `“${english}”: the source no longer says this`)];
}
