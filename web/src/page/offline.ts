/** Keeps the playground working with no network, through entries/service-worker.ts. */

/** One build of the site. */
export interface Release {
  /** Changes whenever a file does. */
  id: string;
  files: { path: string; integrity: string }[];
}

/** Call once. Where service workers are not allowed (a file, plain HTTP, a sandbox), nothing happens. */
export function registerOffline(): void {
  const register = async (): Promise<void> => {
    if (!location.protocol.startsWith('http')) return;
    await navigator.serviceWorker.register('service-worker.js', { updateViaCache: 'none' });
  };
  // After the load, so that copying the site does not delay the first picture.
  const start = (): void => void register().catch(() => undefined);
  if (document.readyState === 'complete') start();
  else addEventListener('load', start, { once: true });
}
