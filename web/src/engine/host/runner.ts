/** Gives the running requests a slice each in turn, so that a long search starves nothing. */
import type { Channel, Reply, Request, Step } from '../protocol';

export interface WasmEngine {
  start(call: string, args: unknown): number;
  step(job: number, milliseconds: number): Step;
  cancel(job: number): void;
}

export interface Instance {
  engine: WasmEngine;
  memoryBytes: () => number;
}

const SLICE_MILLISECONDS = 12;
/** What engine/wasm/bindings.cpp throws when memory is refused. All else that is thrown is a fault of ours. */
const OUT_OF_MEMORY = 'out of memory';

interface Job {
  id: number;
  call: string;
  args: unknown;
  handle?: number;
}

/** Lets events in without a timer, which browsers slow down. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve(undefined);
    };
    port2.postMessage(0);
  });
}

export class Runner implements Channel {
  private queue: Job[] = [];
  private running = false;

  constructor(
    private instance: Instance | undefined,
    private readonly restart: () => Promise<Instance>,
    private readonly reply: (reply: Reply) => void,
  ) {}

  send(request: Request): void {
    if ('cancel' in request) {
      const handle = this.queue.find((job) => job.id === request.cancel)?.handle;
      if (handle !== undefined) this.instance?.engine.cancel(handle);
      this.queue = this.queue.filter((job) => job.id !== request.cancel);
      return;
    }
    this.queue.push({ ...request });
    if (!this.running) void this.run();
  }

  close(): void {
    this.queue = [];
    this.instance = undefined;
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.queue.length > 0) {
      await nextTask();
      // After a crash the module's memory cannot be trusted, so the other jobs start again in a new one.
      this.instance ??= await this.restart().catch(() => undefined);
      const job = this.queue.shift();
      if (!job) break;
      const step = this.step(job);
      if ('progress' in step) this.queue.push(job);
      this.reply({ id: job.id, ...step });
    }
    this.running = false;
  }

  private step(job: Job): Step {
    if (!this.instance) return { breakdown: 'restart' };
    if (job.call === 'memory') return { result: { bytes: this.instance.memoryBytes() } };
    try {
      job.handle ??= this.instance.engine.start(job.call, job.args);
      return this.instance.engine.step(job.handle, SLICE_MILLISECONDS);
    } catch (thrown) {
      this.instance = undefined;
      for (const other of this.queue) delete other.handle;
      if (thrown === OUT_OF_MEMORY) return { breakdown: 'memory' };
      console.error(`Grundy: the engine crashed in “${job.call}”.`, thrown);
      return { breakdown: 'crash' };
    }
  }
}
