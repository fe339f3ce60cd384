/** Makes engines out of binaries. */
import type { BinarySource } from './binary';
import { Client } from './client';
import { connect } from './connect';
import { Engine } from './engine';
import { Router } from './router';

/** An engine that starts at its first call. */
export function lazyEngine(sources: readonly BinarySource[]): Engine {
  const destinations = sources.map(({ calls, load }) => ({
    calls,
    client: new Client(async (listener) => connect(await load(), listener)),
  }));
  return new Engine(new Router(destinations));
}

/** An engine that is known to run here. */
export async function startEngine(sources: readonly BinarySource[]): Promise<Engine> {
  const engine = lazyEngine(sources);
  await engine.prepare('values');
  return engine;
}
