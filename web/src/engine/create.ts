/** Makes engines. Whatever imports this file carries the WebAssembly. */
import { Client } from './client';
import { connect } from './connect';
import { Engine } from './engine';

/** An engine that starts at its first call. `scriptUrl` is a script that serves as its worker. */
export function lazyEngine(scriptUrl?: string): Engine {
  return new Engine(new Client((listener) => connect(listener, scriptUrl)));
}

export async function startEngine(scriptUrl?: string): Promise<Engine> {
  const client = new Client((listener) => connect(listener, scriptUrl));
  await client.open();
  return new Engine(client);
}
