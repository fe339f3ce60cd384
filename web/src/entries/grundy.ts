/** grundy.js: every widget and the global `Grundy`. Loaded as a worker, it is the engine instead. */
import engineHost from 'virtual:engine-host';
import { version } from '../../../package.json';
import { lazyEngine, startEngine } from '../engine/create';
import { GrundyError } from '../engine/error';
import { defineWidgets } from '../widgets/index';

/** The bundler wraps the whole script in this function. */
declare function grundyScript(): void;

if (typeof document === 'undefined') {
  engineHost().serveAsWorker();
} else if (typeof (globalThis.Grundy as Partial<typeof Grundy> | undefined)?.createEngine !== 'function') {
  const script = document.currentScript as HTMLScriptElement | null;
  const scriptUrl = script?.src;
  globalThis.Grundy = {
    version,
    createEngine: () => startEngine(scriptUrl),
    GrundyError,
    engine: lazyEngine(scriptUrl),
    source: () => `(${grundyScript.toString()})();`,
    defineWidgets,
  };
  if (!script?.hasAttribute('data-on-demand')) void defineWidgets();
}
