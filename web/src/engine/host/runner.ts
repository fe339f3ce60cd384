/** Gives the running requests a slice each in turn, so that a long search starves nothing. */
import type { Channel, Reply, Request, Step } from '../protocol';
import { compile, instantiate, type Instance } from './wasm';

const SLICE_MILLISECONDS = 12;
const CRASH: Step = {
  error: { code: 'limit', message: 'This needs more memory than the engine has. Try something smaller.' },
};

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

class Runner implements Channel {
  private queue: Job[] = [];
  private running = false;

  constructor(
    private readonly code: WebAssembly.Module,
    private instance: Instance | undefined,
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
      this.instance ??= await instantiate(this.code).catch(() => undefined);
      const job = this.queue.shift();
      if (!job) break;
      const step = this.step(job);
      if ('progress' in step) this.queue.push(job);
      this.reply({ id: job.id, ...step });
    }
    this.running = false;
  }

  private step(job: Job): Step {
    if (!this.instance) return CRASH;
    if (job.call === 'memory') return { result: { bytes: this.instance.memoryBytes() } };
    try {
      job.handle ??= this.instance.engine.start(job.call, job.args);
      return this.instance.engine.step(job.handle, SLICE_MILLISECONDS);
    } catch {
      this.instance = undefined;
      for (const other of this.queue) delete other.handle;
      return CRASH;
    }
  }
}

export async function runHere(packed: string, reply: (reply: Reply) => void): Promise<Channel> {
  const code = await compile(packed);
  return new Runner(code, await instantiate(code), reply);
}
