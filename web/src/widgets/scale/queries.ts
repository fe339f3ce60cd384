/** What the scale asks the engine. */
import type { Values } from '../../engine/calls/common';
import type { Period, Rule } from '../../engine/calls/heaps';
import type { ScalePicture } from '../../views/scale-rows';
import type { Task } from '../base/computation';
import type { Working } from './working';

/** Heaps are fetched three blocks at a time, so that those beside the view are there before they show. */
const BLOCK = 100;
const LISTED_MOVES = 12;
/** How far the scale looks for a period, by the most heaps that a move leaves. The Periods view goes on. */
const PERIOD_SEARCH = { 1: 100_000, 2: 5000, 3: 1000 };

export const windowStart = (view: number): number => Math.max(0, Math.floor(view / BLOCK - 0.5)) * BLOCK;

interface Question {
  rule: string;
  misere: boolean;
}

export interface Row {
  from: number;
  values: Values;
  /** From heap 0, and perhaps not as far as the values. */
  misere?: Uint8Array;
}

export const fetchRow: Task<Question & { from: number }, Row> = async (input, engine, options) => {
  const { rule, from } = input;
  const values = await engine.call('values', { rule, from, count: 3 * BLOCK }, options);
  if (!input.misere) return { from, values };
  return { from, values, misere: await engine.call('misereRow', { rule, count: from + 3 * BLOCK }, options) };
};

export const fetchStrips: Task<Question & { heap: number; from: number }, ScalePicture['strips']> = async (
  { rule, misere, heap, from },
  engine,
  options,
) => {
  const strips = await engine.call('scaleStrips', { rule, heap, from, count: 3 * BLOCK }, options);
  // Nim-sums say nothing about misère play.
  return { ...strips, heap, from, reversed: misere ? [] : strips.reversed };
};

export const fetchWorking: Task<Question & { heap: number }, Working> = async (input, engine, options) => {
  const { rule, heap } = input;
  const working = {
    heap,
    ...(await engine.call('heapOptions', { rule, heap, most: LISTED_MOVES }, options)),
  };
  if (!input.misere) return working;
  const winner = (await engine.call('misereRow', { rule, count: heap + 1 }, options))[heap];
  if (winner === undefined) return { ...working, misere: { wins: [] } };
  const moves = await engine.winningMoves(`${rule}(${heap})`, { ...options, misere: true });
  return { ...working, misere: { outcome: winner ? 'N' : 'P', wins: moves.map(({ to }) => to) } };
};

export const fetchPeriod: Task<Rule, Period> = ({ text, mostParts, usualMaxHeap }, engine, options) =>
  engine.period(text, { ...options, maxHeap: Math.min(usualMaxHeap, PERIOD_SEARCH[mostParts]) });
