/** What each language adds to dist/: its catalogue as a script beside grundy.js, and its lessons as a part. */
import { catalogueFile, catalogueScript, ENGLISH } from '../../../web/src/text/language';
import { lessonFiles, STAMP } from '../catalogue/lessons';
import { compiled, readPo, translatedLanguages, translationsIn } from '../catalogue/translations';
import { digest } from './release';
import { exporting } from './virtual';

export interface BuiltLanguage {
  language: string;
  path: string;
  code: string;
}

export const buildLanguages = (): BuiltLanguage[] =>
  translatedLanguages().map((language) => ({
    language,
    path: catalogueFile(language),
    code: catalogueScript(language, compiled(translationsIn(readPo(language)))),
  }));

/** What web/src/text/fetching.ts declares. */
export const languageConstants = (languages: BuiltLanguage[]): Record<string, string> => ({
  TRANSLATIONS: JSON.stringify(
    Object.fromEntries(languages.map(({ language, code }) => [language, digest(code)])),
  ),
});

/** `virtual:lessons`, and a part for each language's, so that a new lesson or language needs no code. */
export function lessonModules(languages: BuiltLanguage[]): Record<string, string> {
  const tags = [ENGLISH, ...languages.map(({ language }) => language)];
  const fetchers = tags.map((tag) => `"${tag}": () => import("virtual:lessons-${tag}")`);
  const parts = tags.map((tag): [string, string] => {
    const own = new Map(lessonFiles(tag).map(({ file, text }) => [file, text.replace(STAMP, '')]));
    return [
      `lessons-${tag}`,
      exporting(lessonFiles().map(({ file, text }) => ({ file, text: own.get(file) ?? text }))),
    ];
  });
  return { ...Object.fromEntries(parts), lessons: `export default { ${fetchers.join()} };` };
}

/** The language of each file that only its readers need. `sources` has the module that each part was made for. */
export function languagesOfFiles(
  languages: BuiltLanguage[],
  sources: Map<string, string>,
): Map<string, string> {
  return new Map(
    languages.flatMap(({ language, path }) => {
      const isOwn = new RegExp(`^virtual:(?:lessons-${language}|edition-${language}-\\w+)$`);
      const parts = [...sources].filter(([, source]) => isOwn.test(source)).map(([part]) => part);
      return [path, ...parts].map((file) => [file, language] as const);
    }),
  );
}
