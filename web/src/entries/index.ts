/** The package: the engine as an ES module, for Node and bundlers. */
import binary from 'virtual:whole-engine';
import { startEngine } from '../engine/create';
import type { Engine } from '../engine/engine';

export const createEngine = (): Promise<Engine> => startEngine([{ load: () => Promise.resolve(binary) }]);

export { GrundyError } from '../engine/error';
export type { Engine };
export type { CallOptions } from '../engine/client';
export type { ErrorCode, Span } from '../engine/error';
export type { Progress } from '../engine/protocol';
export type { Outcome, Player, Values } from '../engine/calls/common';
export type { Genus } from '../engine/calls/genus';
export type { GraphResult, Vertex } from '../engine/calls/graphs';
export type { Period } from '../engine/calls/heaps';
export type { Marking, Question } from '../engine/calls/homework';
export type { Evaluation, Move, Order } from '../engine/calls/positions';
