import type { Said } from '../../text/message';

export interface Genus {
  /** The Grundy value under normal play. */
  grundy: number;
  /**
   * `exponents[k]` is the misère Grundy value of the position plus k heaps of ∗2. There are at least six, and the
   * last two repeat for ever.
   */
  exponents: number[];
  /** `3^1431`, or `8^{8,10}` where an exponent has several digits. */
  symbol: string;
  /** Whether it plays like a Nim position beside other tame games. */
  tame: boolean;
  /** Under misère play. */
  outcome: 'P' | 'N';
}

export interface GenusLine extends Genus {
  position: string;
}

/** Here each list of exponents is only as long as it takes for all of them to repeat. */
export interface GenusWorking extends Genus, Said<'method' | 'verdict'> {
  /** Empty unless there are several. */
  parts: GenusLine[];
  /** One for each genus. Empty if tame parts decide, or if there are too many. */
  options: GenusLine[];
  /** For each exponent after the first, what the two moves in an added heap give. */
  carries: [number, number][];
  method: string;
  /** Tame or wild, and why. */
  verdict: string;
}

export interface GenusRow {
  /** From heap `from` on. It ends early at the limit of the search. */
  genera: Genus[];
  /** The heaps below this one have been searched. */
  searched: number;
  /** Whether a theorem makes every heap tame. */
  alwaysTame: boolean;
  firstWild?: number;
}

export interface GenusCalls {
  genus: { args: { position: string }; result: Genus };
  genusWorking: { args: { position: string }; result: GenusWorking };
  genusRow: { args: { rule: string; from: number; count: number; untilWild?: boolean }; result: GenusRow };
}
