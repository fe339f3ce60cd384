/** The failures that come from around the engine, and not from inside it. */
import { fault } from '../text/say';
import { GrundyError } from './error';
import type { Breakdown } from './protocol';

export const cancelled = (): GrundyError =>
  new GrundyError({ code: 'cancelled', ...fault('cancelled', 'The work was cancelled.') });

export const closed = (): GrundyError =>
  new GrundyError({ code: 'cancelled', ...fault('engine-closed', 'The engine has been closed.') });

export const diedTwice = (): GrundyError =>
  new GrundyError({
    code: 'crash',
    ...fault('engine-died', 'The engine stopped twice on this. Try something smaller.'),
  });

/** It has run here before, so trying again may well work. */
export const notRestarted = (): GrundyError =>
  new GrundyError({
    code: 'unavailable',
    ...fault(
      'engine-not-restarted',
      'The engine stopped, and did not start again. Close other tabs, and try again.',
    ),
  });

export function brokeDown(breakdown: Breakdown): GrundyError {
  if (breakdown === 'restart') return notRestarted();
  return new GrundyError(
    breakdown === 'memory'
      ? {
          code: 'limit',
          ...fault('out-of-memory', 'This needs more memory than the engine has. Try something smaller.'),
        }
      : {
          code: 'crash',
          ...fault(
            'engine-crashed',
            'The engine crashed on this. That is a fault in the playground, not yours.',
          ),
        },
  );
}

export const notLoaded = (): GrundyError =>
  new GrundyError({
    code: 'unavailable',
    ...fault(
      'part-not-loaded',
      'A part of this page did not load. Check the connection and try again, or reload.',
    ),
  });

export const noWebAssembly = (): GrundyError =>
  new GrundyError({
    code: 'unsupported',
    ...fault(
      'no-webassembly',
      'This needs WebAssembly with SIMD, which is missing or switched off here. Use Chrome 111, Firefox 115, Safari 16.4 or later. If the site has a Content Security Policy, it must allow {source}.',
      { source: "'wasm-unsafe-eval'" },
    ),
  });
