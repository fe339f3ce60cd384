/** Sends each call to a binary that answers it, and starts no binary that it can do without. */
import { keepingLanguage } from '../text/language';
import type { CallOptions, Client } from './client';

export interface Destination {
  /** Missing for the binary that answers every call. */
  calls?: readonly string[];
  client: Client;
}

/** The smallest binaries read heap rules, but not `game{…}`. Those that answer `describeGame` do. */
function usesLanguage(args: unknown): boolean {
  const { rule, games } = (args ?? {}) as { rule?: unknown; games?: unknown };
  return Boolean(games) || (typeof rule === 'string' && /game/i.test(rule.normalize('NFKC')));
}

export class Router {
  private readonly started = new Set<Destination>();

  /** The smallest comes first, and the last answers every call. */
  constructor(private readonly destinations: readonly Destination[]) {}

  request(call: string, args: unknown, options: CallOptions): Promise<unknown> {
    return keepingLanguage(this.clientFor(call, usesLanguage(args)).request(call, args, options));
  }

  async prepare(call: string): Promise<void> {
    await this.clientFor(call).open();
  }

  close(): void {
    for (const { client } of this.destinations) client.close();
  }

  /** The earliest to start wins, so a call never moves away from what its binary has remembered. */
  private clientFor(call: string, withLanguage = false): Client {
    const needed = withLanguage ? [call, 'describeGame'] : [call];
    const chosen = [...this.started, ...this.destinations].find(({ calls }) =>
      needed.every((name) => calls?.includes(name) ?? true),
    );
    if (!chosen) throw new Error(`No binary answers ${call}.`);
    this.started.add(chosen);
    return chosen.client;
  }
}
