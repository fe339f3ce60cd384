/**
 * service-worker.js: serves one whole release from a cache. Each visit first asks the host whether that is
 * still the newest, so a new release shows at once, and a class that has the newest downloads nothing.
 */
import type { Release } from '../page/offline';

// TypeScript's types for workers cannot be loaded beside those for the DOM.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};
/** The bundler fills this in, and writes its id on the script's first line. */
declare const RELEASE: Release;

/** A network that is there but does not answer must not hold up a lecture. */
const PATIENCE_MILLISECONDS = 2000;

// The scope is in the name, because one origin may hold several playgrounds.
const FAMILY = `grundy ${self.registration.scope} `;
const CACHE = FAMILY + RELEASE.id;

const urlOf = (path: string): string => new URL(path, self.registration.scope).href;
const KEPT = new Map(RELEASE.files.map((file) => [urlOf(file.path), file]));

let outdated = false;

async function copyFile(cache: Cache, { path, integrity }: Release['files'][number]): Promise<void> {
  // A half-uploaded release must not be kept. Pages go unchecked, because some hosts add to them.
  const response = await fetch(urlOf(path), {
    cache: 'no-cache',
    ...(path.endsWith('.js') && { integrity }),
  });
  if (!response.ok) throw new Error(`${path} is missing.`);
  // A new response, because a page may not be answered with one that was redirected.
  await cache.put(urlOf(path), new Response(response.body, response));
}

/** Those of a language, or with none, those that every reader needs. */
async function copyFiles(language?: string): Promise<void> {
  const cache = await caches.open(CACHE);
  const files = RELEASE.files.filter((file) => file.language === language);
  await Promise.all(
    files.map(async (file) => (language && (await cache.match(urlOf(file.path)))) || copyFile(cache, file)),
  );
}

async function copyRelease(): Promise<void> {
  try {
    await copyFiles();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

/** The release before this one stays, for a page that is still open and has not fetched all its parts. */
async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function hostHasAnotherRelease(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const script = await (await fetch(location.href, { cache: 'no-cache', signal })).text();
    const id = /^\/\/ Release (\w+)/.exec(script)?.[1];
    return id !== undefined && id !== RELEASE.id;
  } catch {
    return false;
  }
}

async function answer(request: Request, url: string): Promise<Response> {
  if (request.mode === 'navigate') outdated = await hostHasAnotherRelease();
  const kept = await caches.match(url, { cacheName: CACHE });
  if (!kept) return fetch(request);
  return outdated ? fetch(request, { cache: 'no-cache' }).catch(() => kept) : kept;
}

self.addEventListener('install', (event) => event.waitUntil(copyRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/$/, '/index.html');
  if (event.request.method !== 'GET') return;
  const { language } = KEPT.get(url) ?? {};
  if (language) event.waitUntil(copyFiles(language).catch(() => undefined));
  // A part's address names its release, so any copy of it is the right one.
  if (url.startsWith(urlOf('parts/')))
    event.respondWith(caches.match(url).then((kept) => kept ?? fetch(event.request)));
  else if (KEPT.has(url)) event.respondWith(answer(event.request, url));
});
