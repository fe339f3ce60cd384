/** The language of the playground's page: that of its address, else the reader's choice, else the browser's. */
import { fetchLanguage, languageFor } from '../text/fetching';
import { ENGLISH, speak } from '../text/language';

const KEY = 'grundy-language-1';

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Gives false, and changes nothing, if the catalogue does not come. */
export async function showPageIn(language: string): Promise<boolean> {
  if (!(await fetchLanguage(language))) return false;
  document.documentElement.lang = language;
  speak(language);
  return true;
}

export function restoreLanguage(): Promise<boolean> {
  const tags = [new URLSearchParams(location.search).get('lang'), stored(), ...navigator.languages];
  return showPageIn(tags.map((tag) => languageFor(tag ?? '')).find(Boolean) ?? ENGLISH);
}

export async function chooseLanguage(language: string): Promise<boolean> {
  if (!(await showPageIn(language))) return false;
  const address = new URL(location.href);
  try {
    localStorage.setItem(KEY, language);
    address.searchParams.delete('lang');
  } catch {
    // Then only the address can carry the choice through a reload.
    address.searchParams.set('lang', language);
  }
  if (address.href !== location.href) history.replaceState(history.state, '', address);
  return true;
}
