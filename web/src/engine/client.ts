/** Turns requests into promises, with progress and cancellation, and replaces an engine that dies. */
import { GrundyError, type Fault } from './error';
import { brokeDown, cancelled, closed, diedTwice, notRestarted } from './faults';
import { plain } from './plain';
import type { Channel, Listener, Progress, Reply } from './protocol';

export interface CallOptions {
  /** Named games, `game{name "…"; …}` one after another, which the call may then use by name. */
  games?: string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Pending {
  call: string;
  args: unknown;
  deaths: number;
  settle: (reply: Reply) => void;
}

// A working engine reports many times a second, but a worker that is killed says nothing. Silence is counted
// in beats and not by the clock, so that a laptop waking from sleep is not taken for a death.
const BEAT_MILLISECONDS = 1000;
const SILENT_BEATS = 15;

export class Client {
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private channel?: Promise<Channel>;
  private connected = false;
  private hasRun = false;
  private closed = false;
  private watchdog?: ReturnType<typeof setInterval>;
  private silence = 0;

  constructor(private readonly connect: (listener: Listener) => Promise<Channel>) {}

  open(): Promise<Channel> {
    return (this.channel ??= this.start());
  }

  request(call: string, args: unknown, { signal, onProgress }: CallOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closed || signal?.aborted) throw this.closed ? closed() : cancelled();
      const id = ++this.lastId;
      const cancel = (): void => {
        settle({ id, error: cancelled() });
        this.withChannel((channel) => {
          channel.send({ cancel: id });
        });
      };
      const settle = (reply: Reply): void => {
        if ('progress' in reply) {
          // In its own microtask, so that a callback that throws cannot stop the engine's loop.
          queueMicrotask(() => onProgress?.(reply.progress));
          return;
        }
        this.pending.delete(id);
        this.watch();
        signal?.removeEventListener('abort', cancel);
        if ('error' in reply) reject(new GrundyError(reply.error));
        else if ('breakdown' in reply) reject(brokeDown(reply.breakdown));
        else resolve(reply.result);
      };
      this.pending.set(id, { call, args: plain(args), deaths: 0, settle });
      signal?.addEventListener('abort', cancel);
      this.submit(id);
    });
  }

  close(): void {
    this.closed = true;
    for (const [id, { settle }] of this.pending) settle({ id, error: closed() });
    this.disconnect();
  }

  private async start(): Promise<Channel> {
    try {
      const channel = await this.connect({
        reply: (reply) => {
          this.silence = 0;
          this.pending.get(reply.id)?.settle(reply);
        },
        died: () => {
          this.replace();
        },
      });
      this.connected = this.hasRun = true;
      return channel;
    } catch (error) {
      // The next request starts afresh.
      this.channel = undefined;
      throw this.hasRun ? notRestarted() : error;
    }
  }

  private submit(id: number): void {
    this.open().then(
      (channel) => {
        const request = this.pending.get(id);
        if (request) channel.send({ id, call: request.call, args: request.args });
        this.watch();
      },
      (error: unknown) => this.pending.get(id)?.settle({ id, error: error as Fault }),
    );
  }

  private withChannel(action: (channel: Channel) => void): void {
    this.channel?.then(action, () => undefined);
  }

  private disconnect(): void {
    this.withChannel((channel) => {
      channel.close();
    });
    this.channel = undefined;
    this.connected = false;
  }

  private replace(): void {
    this.disconnect();
    this.silence = 0;
    for (const [id, request] of this.pending) {
      if (++request.deaths > 1) request.settle({ id, error: diedTwice() });
      else this.submit(id);
    }
  }

  private watch(): void {
    if (this.pending.size === 0) {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
      this.silence = 0;
      return;
    }
    this.watchdog ??= setInterval(() => {
      // A slow download is no silence.
      if (this.connected && ++this.silence >= SILENT_BEATS) this.replace();
    }, BEAT_MILLISECONDS);
  }
}
