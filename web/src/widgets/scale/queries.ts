/** What the scale asks the engine. */
import type { Rule } from '../../engine/calls/heaps';
import { GrundyError } from '../../engine/error';
import type { Repetition, ScalePicture } from '../../views/scale-rows';
import type { Task } from '../base/computation';
import { LAST_HEAP } from './slide';

/** Heaps are fetched three blocks at a time, so that those beside the view are there before they show. */
const BLOCK = 100;
/** The misère search of heaps that split grows exponentially, so it goes little further than the view. */
const MISERE_SPLITTING_BLOCK = 10;
/** How far the scale looks for a period, by the most heaps that a move leaves. The Periods view goes on. */
const PERIOD_SEARCH = { 1: 100_000, 2: 5000, 3: 1000 };

export interface Stretch {
  from: number;
  count: number;
}

/** While the pointer is within the rule's limit so is the stretch, or a fair heap would be refused. */
export function stretchAround(view: number, pointer: number, limit: number): Stretch {
  const from = Math.max(0, Math.floor(view / BLOCK - 0.5)) * BLOCK;
  const last = Math.max(from, pointer) <= limit ? Math.min(limit, LAST_HEAP) : LAST_HEAP;
  return { from, count: Math.min(3 * BLOCK, last + 1 - from) };
}

/** The most that a move takes, for a rule that has such a bound and splits no heap. */
export function reachOf({ splits, family, amounts, boxes }: Rule): number {
  if (splits) return Infinity;
  return (family === 'subtraction' ? amounts?.at(-1)?.[1] : boxes?.at(-1)?.take) ?? Infinity;
}

/** How long a misère row to ask for, so that it holds this heap. A row always starts at 0. */
export function misereLength({ splits }: Rule, heap: number): number {
  const block = splits ? MISERE_SPLITTING_BLOCK : 3 * BLOCK;
  return (Math.floor(heap / block) + 1) * block;
}

export const fetchStrips: Task<
  Stretch & { rule: string; heap: number; misere: boolean },
  ScalePicture['strips']
> = async (args, engine, options) => ({ ...args, ...(await engine.call('scaleStrips', args, options)) });

/** The outcome is known from the row, so a search for the moves that goes past its limit is no fault. */
export const fetchMisereWins: Task<{ rule: string; heap: number }, string[]> = async (
  { rule, heap },
  engine,
  options,
) => {
  try {
    return (await engine.winningMoves(`${rule}(${heap})`, { ...options, misere: true })).map(({ to }) => to);
  } catch (error) {
    if (error instanceof GrundyError && error.code === 'limit') return [];
    throw error;
  }
};

export interface PeriodQuestion {
  rule: string;
  maxHeap: number;
  of: Repetition['of'];
}

export const periodQuestion = (
  { text, mostParts, usualMaxHeap }: Rule,
  of: Repetition['of'],
): PeriodQuestion => ({
  rule: text,
  maxHeap: Math.min(usualMaxHeap, PERIOD_SEARCH[mostParts]),
  of,
});

export const fetchRepetition: Task<PeriodQuestion, Repetition> = async ({ of, ...args }, engine, options) => {
  if (of === 'values') return { ...(await engine.call('period', args, options)), of };
  const { status, searched, pPositions } = await engine.call('periodDetails', args, options);
  return { status, searched, period: pPositions?.period, preperiod: pPositions?.preperiod, of };
};
