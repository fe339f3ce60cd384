/** Keeps the playground working with no network, through entries/service-worker.ts. */
import { catalogueUrl, hasArrived, LANGUAGES } from '../text/fetching';
import { ENGLISH } from '../text/language';

/** One build of the site. */
export interface Release {
  /** Changes whenever a file does. */
  id: string;
  /** A file of one language is kept only for those who read it. */
  files: { path: string; integrity: string; language?: string }[];
}

/** Copying the site must not slow the first view, whose own parts have come by the `load` event. */
const PAUSE_MILLISECONDS = 1000;

/** A new service worker learns which languages to keep when it is asked for their catalogues. */
function askForLanguages(): void {
  for (const language of LANGUAGES)
    if (language !== ENGLISH && hasArrived(language)) fetch(catalogueUrl(language)).catch(() => undefined);
}

/** Call once. Where service workers are not allowed (a file, plain HTTP, a sandbox), nothing happens. */
export function registerOffline(): void {
  const register = async (): Promise<void> => {
    if (!location.protocol.startsWith('http')) return;
    navigator.serviceWorker.addEventListener('controllerchange', askForLanguages);
    if (navigator.serviceWorker.controller) askForLanguages();
    await navigator.serviceWorker.register('service-worker.js', { updateViaCache: 'none' });
  };
  const start = (): void => void setTimeout(() => void register().catch(() => undefined), PAUSE_MILLISECONDS);
  if (document.readyState === 'complete') start();
  else addEventListener('load', start, { once: true });
}
