/** The languages that there are, and the fetching of their catalogues from beside the script. */
import { catalogueFile, catalogues, catalogueScript, ENGLISH, type Catalogue } from './language';

/** The bundler fills this in: the digest of each catalogue, by its language. */
declare const TRANSLATIONS: Record<string, string> | undefined;

const digests = typeof TRANSLATIONS === 'undefined' ? {} : TRANSLATIONS;
const script = typeof document === 'undefined' ? null : (document.currentScript as HTMLScriptElement | null);
const coming = new Map<string, Promise<boolean>>();

export const LANGUAGES = [ENGLISH, ...Object.keys(digests)];

/** The language that serves a tag such as `es-MX`, if there is one. */
export function languageFor(tag: string): string | undefined {
  const parts = tag.trim().toLowerCase().split(/[-_]/);
  return parts
    .map((_, dropped) => parts.slice(0, parts.length - dropped).join('-'))
    .find((each) => LANGUAGES.includes(each));
}

/** In the language itself, so that its readers can find it. */
export function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export const hasArrived = (language: string): boolean => language === ENGLISH || language in catalogues();

export const catalogueUrl = (language: string): string =>
  `${(script?.src ?? '').replace(/[^/?#]*(?:[?#].*)?$/, '')}${catalogueFile(language)}?${digests[language] ?? ''}`;

/** Gives whether the catalogue came. After a failure, the next call tries again. */
export function fetchLanguage(language: string): Promise<boolean> {
  if (hasArrived(language)) return Promise.resolve(true);
  const arrival =
    coming.get(language) ??
    new Promise<boolean>((resolve) => {
      const tag = document.createElement('script');
      tag.onload = tag.onerror = () => {
        tag.remove();
        coming.delete(language);
        resolve(hasArrived(language));
      };
      document.head.append(Object.assign(tag, { nonce: script?.nonce, src: catalogueUrl(language) }));
      // Under Trusted Types, to set `src` throws.
    }).catch(() => false);
  coming.set(language, arrival);
  return arrival;
}

/** Every catalogue that has arrived, as a script for a download that must work with no network. */
export const arrivedScript = (): string =>
  Object.entries(catalogues())
    .map(([language, catalogue]) => catalogueScript(language, catalogue as Catalogue))
    .join('');

/** The language of the nearest `lang`, across shadow roots too. */
export function languageAt(element: Element): string {
  const marked = element.closest('[lang]');
  if (marked) return languageFor(marked.getAttribute('lang') ?? '') ?? ENGLISH;
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageAt(root.host) : ENGLISH;
}
