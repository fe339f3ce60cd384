/** grundy.js: every widget and the global `Grundy`. Loaded as a worker, it is the engine instead. */
import engineHost from 'virtual:engine-host';
import { version } from '../../../package.json';
import { lazyEngine, startEngine } from '../engine/create';
import { GrundyError } from '../engine/error';

/** The bundler wraps the whole script in this function. */
declare function grundyScript(): void;

if (typeof document === 'undefined') {
  engineHost().serveAsWorker();
} else if (typeof (globalThis.Grundy as Partial<typeof Grundy> | undefined)?.createEngine !== 'function') {
  const scriptUrl = (document.currentScript as HTMLScriptElement | null)?.src;
  globalThis.Grundy = {
    version,
    createEngine: () => startEngine(scriptUrl),
    GrundyError,
    engine: lazyEngine(scriptUrl),
    source: () => `(${grundyScript.toString()})();`,
  };
  // Not a static import: a worker has no DOM, and a second copy of the script must define nothing.
  void import('../widgets/index');
}
