/** Keeps the playground working with no network, through entries/service-worker.ts. */

/** One build of the site. */
export interface Release {
  /** Changes whenever a file does. */
  id: string;
  files: { path: string; integrity: string }[];
}

/** Copying the site must not slow the first view, whose own parts have come by the `load` event. */
const PAUSE_MILLISECONDS = 1000;

/** Call once. Where service workers are not allowed (a file, plain HTTP, a sandbox), nothing happens. */
export function registerOffline(): void {
  const register = async (): Promise<void> => {
    if (!location.protocol.startsWith('http')) return;
    await navigator.serviceWorker.register('service-worker.js', { updateViaCache: 'none' });
  };
  const start = (): void => void setTimeout(() => void register().catch(() => undefined), PAUSE_MILLISECONDS);
  if (document.readyState === 'complete') start();
  else addEventListener('load', start, { once: true });
}
