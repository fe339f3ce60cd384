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

export interface PartialProduct {
  a: Decimal;
  b: Decimal;
  product: Decimal;
  /** Whether the two powers of 2 share a Fermat power. If not, they multiply as usual. */
  shares: boolean;
  /** Equal forms on the way to the product, such as `(4 ⊗ 4) ⊗ 2`. */
  forms: string[];
}

export interface Multiplication {
  a: Decimal;
  b: Decimal;
  product: Decimal;
  /** Each power of 2 in one factor, with each in the other. Empty if the product is 0, or they are too many. */
  partials: PartialProduct[];
  /** Of the partial products. */
  sum: NimSum;
}

export interface NimProduct {
  factors: Decimal[];
  product: Decimal;
  /** One for each factor after the first. */
  steps: Multiplication[];
}

export interface NimTable {
  size: number;
  /** Row by row. */
  entries: Uint8Array;
}

export interface NimberCalls {
  nimSum: { args: { heaps: string }; result: NimSum };
  /** `pairs` has each power of 2 in one factor with each in the other, and `sum` adds their products. */
  nimProduct: { args: { a: number; b: number }; result: { pairs: [number, number][]; sum: NimSum } };
  nimProductWorking: { args: { factors: string }; result: NimProduct };
  nimTable: { args: { size: string; multiply?: boolean }; result: NimTable };
}
