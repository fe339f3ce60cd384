/** The name of the tab, which is also what the history and a bookmark show. */
import { languageAt } from '../text/fetching';
import { inLanguage } from '../text/language';
import { say } from '../text/say';

let named: string | (() => string) | undefined;

function write(): void {
  document.title = inLanguage(languageAt(document.documentElement), () => {
    const view = typeof named === 'function' ? named() : named;
    return view ? say('{view} · Grundy Playground', { view }) : say('Grundy Playground');
  });
}

const changes = new MutationObserver(write);

/** A function is asked again when the language changes. */
export function entitle(view?: typeof named): void {
  named = view;
  changes.observe(document.documentElement, { attributeFilter: ['lang'] });
  write();
}
