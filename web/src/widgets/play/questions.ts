/** What the widget asks the engine about a game: a reply, an analysis, and where it was lost. */
import type { NimSum } from '../../engine/calls/nimbers';
import type {
  Analysis,
  ExplanationStep,
  PlayMove,
  PositionDescription,
  Turn,
} from '../../engine/calls/positions';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError } from '../../engine/error';
import { cancelled } from '../../engine/faults';
import type { Task } from '../base/computation';
import type { Forethought } from './forethought';

/** Long enough to see one's own move land before the answer to it. */
export const PAUSE_MILLISECONDS = 550;
const FALLIBLE_PERCENT = 30;
const MOST_BINARY_ROWS = 100;

export interface Reply {
  move?: PlayMove;
  /** A perfect opponent met a position too large to solve. */
  guessed: boolean;
}

export async function askReply(
  { fallible, ...turn }: Turn & { fallible: boolean },
  forethought: Forethought,
  engine: Engine,
  options: CallOptions,
): Promise<Reply> {
  if (fallible) forethought.stop();
  const [{ move, perfect }] = await Promise.all([
    fallible
      ? engine.call(
          'chooseMove',
          { ...turn, mistakes: FALLIBLE_PERCENT, seed: String(Math.random()) },
          options,
        )
      : forethought.choose(turn, engine, options),
    new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS)),
  ]);
  if (options.signal?.aborted) throw cancelled();
  return { move, guessed: !perfect && !fallible };
}

export interface DrawnStep extends ExplanationStep {
  picture?: PositionDescription;
}

export interface Insight extends Analysis {
  sum?: NimSum;
  /** Each part's steps. */
  accounts: DrawnStep[][];
}

export const askInsight: Task<Required<Turn>, Insight> = async (turn, engine, options, show) => {
  let analysis = await engine.call('analyse', { ...turn, winnerFirst: true }, options);
  if (analysis.pending) {
    show?.({ ...analysis, accounts: [] });
    analysis = await engine.call('analyse', turn, options);
  }
  const nimbers = analysis.parts.flatMap(({ nimber }) => nimber ?? []);
  const summed =
    !turn.misere && nimbers.length === analysis.parts.length && nimbers.length <= MOST_BINARY_ROWS;
  const sum =
    summed && nimbers.length > 1
      ? await engine.call('nimSum', { heaps: nimbers.join(' + ') }, options)
      : undefined;
  const drawn = async ({ position, ...step }: ExplanationStep): Promise<DrawnStep> =>
    position ? { ...step, picture: await engine.call('describePosition', { position }, options) } : step;
  const accounts = await Promise.all(analysis.parts.map(({ steps }) => Promise.all(steps.map(drawn))));
  return { ...analysis, sum, accounts };
};

export type Review =
  | { verdict: 'thrown'; ply: number; better?: PlayMove }
  /** The loser never had a winning move; or had none from `ply` on, and the game is too large before it. */
  | { verdict: 'hopeless' | 'unknown'; ply: number };

/** The loser's moves, latest first: the last that lost a won game is the one that decided it. */
export type LosingMoves = (Required<Turn> & { to: string; ply: number })[];

export const askReview: Task<LosingMoves, Review> = async (moves, engine, options) => {
  for (const { ply, ...move } of moves) {
    try {
      const { couldWin, stillWins, better } = await engine.call('reviewMove', move, options);
      if (couldWin && !stillWins) return { verdict: 'thrown', ply, better };
    } catch (error) {
      if (error instanceof GrundyError && error.code === 'limit') return { verdict: 'unknown', ply };
      throw error;
    }
  }
  return { verdict: 'hopeless', ply: 0 };
};
