/** grundy.js: every widget and the whole engine, in one file. Loaded as a worker, it is the engine instead. */
import binary from 'virtual:whole-engine';
import { defineGlobal } from './global';

if (typeof document === 'undefined') {
  binary.host().serveAsWorker();
} else {
  const workerUrl = (document.currentScript as HTMLScriptElement | null)?.src;
  if (defineGlobal([{ load: () => Promise.resolve({ ...binary, workerUrl }) }])) void Grundy.defineWidgets();
}
