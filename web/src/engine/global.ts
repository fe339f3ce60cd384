/** The global `Grundy` that grundy.js defines, through which every widget on a page shares one engine. */
import type { Engine } from './engine';
import type { GrundyError } from './error';

export interface GrundyGlobal {
  version: string;
  createEngine(): Promise<Engine>;
  GrundyError: typeof GrundyError;
  /** The widgets' engine. */
  engine: Engine;
  /** The text of grundy.js, for a page that must carry its own copy. */
  source(): string;
  /** For a page whose script tag has `data-on-demand`: defines the widgets that one view needs. */
  defineWidgets(tag: string): Promise<unknown>;
}

declare global {
  var Grundy: GrundyGlobal;
}

export const sharedEngine = (): Engine => globalThis.Grundy.engine;
