/** Defines the global `Grundy`, for each of the scripts that a page may start from. */
import { version } from '../../../package.json';
import type { BinarySource } from '../engine/binary';
import { lazyEngine, startEngine } from '../engine/create';
import { GrundyError } from '../engine/error';
import { defineWidgets } from '../widgets/index';

/** False if another script was first. That one then serves the whole page, so two releases never meet. */
export function defineGlobal(sources: readonly BinarySource[]): boolean {
  if (typeof (globalThis.Grundy as Partial<typeof Grundy> | undefined)?.createEngine === 'function')
    return false;
  globalThis.Grundy = {
    version,
    createEngine: () => startEngine(sources),
    GrundyError,
    engine: lazyEngine(sources),
    defineWidgets,
  };
  return true;
}
