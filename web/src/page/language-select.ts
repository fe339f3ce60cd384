/** Fixes the language of something that is handed to others. */
import { languageFor, LANGUAGES, nameOfLanguage } from '../text/fetching';
import { say } from '../text/say';
import { select } from '../views/controls';

/** `unfixed` names the choice of none. */
export function languageSelect(
  unfixed: string,
  chosen: string,
  onChoose: (language?: string) => void,
): unknown {
  const choices = [
    ['', unfixed] as const,
    ...LANGUAGES.map((each) => [each, nameOfLanguage(each), each] as const),
  ];
  return select(say('Language'), choices, languageFor(chosen) ?? '', (language) =>
    onChoose(language || undefined),
  );
}
