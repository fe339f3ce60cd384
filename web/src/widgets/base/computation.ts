/** Keeps one engine result in step with a widget's inputs. A late answer never overwrites a newer one. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import { sharedEngine } from '../../engine/global';
import type { Progress } from '../../engine/protocol';
import { currentLanguage, inLanguage } from '../../text/language';
import { reasonOf } from '../../text/message';
import { fault } from '../../text/say';

/** Work that ends sooner shows no progress bar, which would only flicker. */
const QUIET_MILLISECONDS = 250;

export type Task<Input, Value> = (
  input: Input,
  engine: Engine,
  options: CallOptions,
  /** Puts up a part of the answer while the rest is worked out. */
  show?: (early: Value) => void,
) => Value | Promise<Value>;

/** The span of a fault in the `games` attribute points into no text that the widget shows. */
function inContext(error: unknown): GrundyError {
  if (!(error instanceof GrundyError)) {
    const failure = fault('widget-failed', 'Something went wrong in this widget.');
    return new GrundyError({ code: 'unsupported', ...failure });
  }
  if (error.argument !== 'games') return error;
  const complaint = fault('games-unreadable', 'One of the named games cannot be read. {why}', {
    why: reasonOf(error),
  });
  return new GrundyError({ code: error.code, argument: 'games', ...complaint });
}

export class Computation<Input, Value> implements ReactiveController {
  /** The last good result, which stays through errors and newer work. */
  value?: Value;
  /** The input that `value` belongs to. */
  input?: Input;
  error?: GrundyError;
  progress?: Progress;
  private key?: string;
  /** The key that `value` belongs to. */
  private answered?: string;
  private running?: AbortController;
  /** Since `value` came, other work has failed or has run long enough to show its progress. */
  private overtaken = false;

  /** The task runs whenever `inputs` gives different JSON or the host's `games` change, and rests while it gives undefined. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement & { games?: string | null },
    private readonly inputs: () => Input | undefined,
    private readonly task: Task<Input, Value>,
  ) {
    host.addController(this);
  }

  get busy(): boolean {
    return this.running !== undefined;
  }

  /** The result only if it belongs to the present inputs. */
  get fresh(): Value | undefined {
    return this.key !== undefined && this.answered === this.key ? this.value : undefined;
  }

  /** `value` answers earlier input, and the present input has failed or is slow. It must then be dimmed. */
  get stale(): boolean {
    return this.overtaken && this.key !== undefined && this.answered !== this.key && this.value !== undefined;
  }

  /**
   * The result that may stay on show. Through quick work any may, so that the picture changes without a gap.
   * Beside a progress bar or an error it would pass for the new answer, and stays only if its input `fits`.
   */
  kept(fits: (input: Input) => boolean): Value | undefined {
    return this.overtaken && this.input !== undefined && !fits(this.input) ? undefined : this.value;
  }

  hostUpdate(): void {
    if (!this.host.isConnected) return;
    const input = this.inputs();
    const key = input === undefined ? undefined : JSON.stringify([input, this.host.games]);
    if (key === this.key) return;
    this.key = key;
    this.stop();
    if (input === undefined) this.error = undefined;
    else void this.run(input);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.busy) this.key = undefined;
    this.stop();
  }

  cancel(): void {
    this.running?.abort();
  }

  retry(): void {
    this.key = undefined;
    this.host.requestUpdate();
  }

  private stop(): void {
    this.cancel();
    this.running = this.progress = undefined;
  }

  private async run(input: Input): Promise<void> {
    const run = (this.running = new AbortController());
    const began = performance.now();
    const language = currentLanguage();
    const onProgress = (progress: Progress): void => {
      if (this.running !== run || performance.now() - began < QUIET_MILLISECONDS) return;
      this.progress = progress;
      this.overtaken = true;
      this.host.requestUpdate();
    };
    // The old error's span no longer fits the text.
    this.error = undefined;
    let ending: Partial<Pick<this, 'value' | 'input' | 'error'>>;
    const options = { signal: run.signal, onProgress, games: this.host.games ?? undefined };
    const show = (value: Value): void => {
      if (this.running !== run) return;
      Object.assign(this, { value, input, answered: this.key });
      this.host.requestUpdate();
    };
    try {
      await Promise.resolve();
      ending = {
        value: await inLanguage(language, () => this.task(input, sharedEngine(), options, show)),
        input,
      };
    } catch (error) {
      if (!(error instanceof GrundyError)) reportError(error);
      ending = { error: inLanguage(language, () => inContext(error)) };
    }
    if (this.running !== run) return;
    Object.assign(this, ending);
    if (!ending.error) this.answered = this.key;
    this.overtaken = ending.error !== undefined;
    this.running = this.progress = undefined;
    this.host.requestUpdate();
  }
}
