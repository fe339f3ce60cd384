/** The catalogues in web/languages: one gettext file for each language. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { po, type GetTextTranslations } from 'gettext-parser';
import { keyOf, type Catalogue } from '../../../web/src/text/language';

const FOLDER = 'web/languages';

export const fileOf = (language: string): string => `${FOLDER}/${language}.po`;

export const translatedLanguages = (): string[] =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.po'))
    .map((name) => name.slice(0, -3))
    .sort();

export const readPo = (language: string): GetTextTranslations | undefined =>
  existsSync(fileOf(language)) ? po.parse(readFileSync(fileOf(language))) : undefined;

/** By their English. One that is blank, or that a translator's tool has marked fuzzy, is the empty text. */
export function translationsIn(file?: GetTextTranslations): Map<string, string> {
  const entries = Object.values(file?.translations[''] ?? {}).filter(({ msgid }) => msgid);
  return new Map(
    entries.map(({ msgid, msgstr, comments }) => [
      msgid,
      comments?.flag?.includes('fuzzy') ? '' : (msgstr[0] ?? ''),
    ]),
  );
}

/** As the page reads it. */
export function compiled(translations: Map<string, string>): Catalogue {
  const owners = new Map<string, string>();
  const catalogue: Catalogue = {};
  for (const [english, translation] of translations) {
    const key = keyOf(english);
    if (owners.has(key))
      throw new Error(`Reword “${english}”: it has the key of “${owners.get(key) ?? ''}”.`);
    owners.set(key, english);
    if (translation && translation !== english) catalogue[key] = translation;
  }
  return catalogue;
}
