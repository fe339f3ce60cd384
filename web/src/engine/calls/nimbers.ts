import type { Decimal } from './common';

export interface BinaryRow {
  value: Decimal;
  /** One digit for each of the sum's `places`. */
  binary: string;
  /** Largest first. A power is cancelled if an equal one in another term pairs off with it. */
  powers: { power: Decimal; cancelled: boolean }[];
  /** The smaller value for this term that makes the sum 0, if there is one. */
  reduceTo?: Decimal;
}

export interface NimSum {
  /** The power of 2 that heads each column, largest first. */
  places: Decimal[];
  terms: BinaryRow[];
  total: BinaryRow;
  outcome: 'P' | 'N';
}

export interface NimProduct {
  /** Each power of 2 in one factor, with each in the other. */
  pairs: [number, number][];
  /** Its terms are the products of `pairs`. */
  sum: NimSum;
}

export interface NimTable {
  size: number;
  /** Row by row. */
  entries: Uint8Array;
}

export interface NimberCalls {
  nimSum: { args: { heaps: string }; result: NimSum };
  nimProduct: { args: { a: number; b: number }; result: NimProduct };
  nimTable: { args: { size: string; multiply?: boolean }; result: NimTable };
}
