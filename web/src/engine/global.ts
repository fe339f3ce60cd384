/** The global `Grundy`, through which every widget on a page shares one engine. */
import type { Engine } from './engine';
import type { GrundyError } from './error';

export interface GrundyGlobal {
  version: string;
  createEngine(): Promise<Engine>;
  GrundyError: typeof GrundyError;
  /** The widgets' engine. */
  engine: Engine;
  /** Fetches and defines the widget with this tag, or without one every widget. */
  defineWidgets(tag?: string): Promise<unknown>;
}

declare global {
  var Grundy: GrundyGlobal;
}

export const sharedEngine = (): Engine => globalThis.Grundy.engine;
