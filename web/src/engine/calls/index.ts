/** Every call of the engine, with its arguments and result. Each file here mirrors one in engine/api. */
import type { GenusCalls } from './genus';
import type { GraphCalls } from './graphs';
import type { HeapCalls } from './heaps';
import type { HomeworkCalls } from './homework';
import type { NimberCalls } from './nimbers';
import type { OwnGameCalls } from './own-games';
import type { PositionCalls } from './positions';
import type { ScaleCalls } from './scale';
import type { TheoryCalls } from './theory';
import type { ValueCalls } from './values';

export interface Calls
  extends
    NimberCalls,
    HeapCalls,
    ScaleCalls,
    PositionCalls,
    ValueCalls,
    TheoryCalls,
    GraphCalls,
    GenusCalls,
    HomeworkCalls,
    OwnGameCalls {
  /** The size of the engine's WebAssembly memory. */
  memory: { args: object; result: { bytes: number } };
}

export type ArgsOf<Name extends keyof Calls> = Calls[Name]['args'];
export type ResultOf<Name extends keyof Calls> = Calls[Name]['result'];
