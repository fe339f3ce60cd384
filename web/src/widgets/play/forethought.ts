/** The perfect opponent's choices. Where they are slow, it answers each of the reader's moves before one is made. */
import type { ResultOf } from '../../engine/calls/index';
import type { Turn } from '../../engine/calls/positions';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';

/** To spare the battery of a reader who has walked away. */
const MOST_MILLISECONDS = 30_000;

type Choice = ResultOf<'chooseMove'>;

interface Thought {
  choice: Promise<Choice & { milliseconds: number }>;
  stop: AbortController;
  onProgress?: CallOptions['onProgress'];
}

const keyOf = ({ position, player, misere }: Turn, games?: string): string =>
  JSON.stringify([position, player, misere, games]);

function think(turn: Turn, engine: Engine, games?: string): Thought {
  const stop = new AbortController();
  const began = performance.now();
  const onProgress: Thought['onProgress'] = (progress) => thought.onProgress?.(progress);
  const choice = engine
    .call('chooseMove', { ...turn, seed: String(Math.random()) }, { games, signal: stop.signal, onProgress })
    .then((chosen) => ({ ...chosen, milliseconds: performance.now() - began }));
  const thought: Thought = { choice, stop };
  return thought;
}

export class Forethought {
  private thoughts = new Map<string, Thought>();
  /** What the last choice left, and how to go on from there, if it was proved and was slow. */
  private slow?: { to: string; engine: Engine; games?: string };

  /** A choice within this time keeps nobody waiting. */
  constructor(private readonly quickMilliseconds: number) {}

  /** It takes up the thought on this turn if there is one, and drops all the others. */
  async choose(turn: Turn, engine: Engine, { games, signal, onProgress }: CallOptions): Promise<Choice> {
    const key = keyOf(turn, games);
    const thought = this.thoughts.get(key) ?? think(turn, engine, games);
    this.thoughts.delete(key);
    this.stop();
    thought.onProgress = onProgress;
    if (signal?.aborted) thought.stop.abort();
    signal?.addEventListener('abort', () => thought.stop.abort());
    const { move, perfect, milliseconds } = await thought.choice;
    const isSlow = move && perfect && milliseconds > this.quickMilliseconds;
    this.slow = isSlow ? { to: move.to, engine, games } : undefined;
    return { move, perfect };
  }

  /** The reader is to move from `position`, to one of these turns. */
  async ponder(position: string, turns: readonly Turn[]): Promise<void> {
    this.stop();
    const { thoughts, slow } = this;
    if (slow?.to !== position) return;
    const end = performance.now() + MOST_MILLISECONDS;
    for (const turn of turns) {
      if (this.thoughts !== thoughts || performance.now() > end) return;
      const key = keyOf(turn, slow.games);
      const thought = think(turn, slow.engine, slow.games);
      thoughts.set(key, thought);
      // If the reader makes that move, it is asked again, and any fault is shown then.
      await thought.choice.catch(() => thoughts.delete(key));
    }
  }

  stop(): void {
    for (const { stop } of this.thoughts.values()) stop.abort();
    this.thoughts = new Map();
  }
}
