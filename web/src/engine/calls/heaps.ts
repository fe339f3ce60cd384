/** Heap games: their rules, values, options and periods. Heaps are numbered from 0. */
import type { Message, Said } from '../../text/message';
import type { Decimal, Values } from './common';

/** The whole numbers from the first to the last, both included. */
export type Run = [first: number, last: number];

/** One row of tick boxes: a move may take this many counters, if it leaves one of the things ticked. */
export interface Take {
  take: number;
  nothing: boolean;
  one: boolean;
  two: boolean;
  three: boolean;
}

export interface Rule extends Said<'words', 'title'> {
  /** The canonical spelling. */
  text: string;
  /** "Kayles", if the game has a name. */
  title?: string;
  /** The rule in plain sentences. */
  words: string;
  family:
    | 'nim'
    | 'subtraction'
    | 'all-but'
    | 'squares'
    | 'primes'
    | 'powers'
    | 'code'
    | 'lasker'
    | 'grundy'
    | 'multiples'
    | 'odd'
    | 'fibonacci'
    | 'repeating'
    | 'own';
  splits: boolean;
  /** The most heaps that a move can leave in place of one. */
  mostParts: 1 | 2 | 3;
  /** What a finite subtraction game may take, or an all-but game may not. */
  amounts?: Run[];
  /** The octal or hexadecimal code, if the rule has one of at most 100 places. */
  code?: string;
  /** The same as tick boxes, for each amount from 0 (where only a split is a move) to the largest. */
  boxes?: Take[];
  /** How far `period` searches if it is not told. */
  usualMaxHeap: number;
  /** No search goes past this heap, whatever `maxHeap` says, and no larger heap is computed. */
  largestMaxHeap: number;
}

export interface HeapMove {
  /** Only in the family `own`, whose moves may add counters or hide numbers: what is left, as "2 and 5". */
  text?: string;
  taken: number;
  /** The heaps that are left, in ascending order; none if the move takes the whole heap. */
  parts: number[];
  /** The value of each part. */
  values: number[];
  /** Their nim-sum. */
  value: number;
}

export interface HeapOptions {
  /** The value of the heap, which is the least number not in `reached`. */
  mex: number;
  /** The values of all the options, however many moves are listed. */
  reached: Run[];
  /** The number of moves from the heap. */
  count: number;
  /** By amount taken, then number of parts, then smallest part. */
  moves: HeapMove[];
  /** Whether `moves` was cut short. */
  more: boolean;
}

/** Why a period holds for ever. */
export interface Proof extends Said<'words'> {
  /**
   * `subtraction`, `guy-smith` and `all-but` check a window of values. The others are
   * inductions on a formula, and their window is one period.
   */
  theorem: 'subtraction' | 'guy-smith' | 'all-but' | 'nim' | 'lasker' | 'powers' | 'multiples' | 'odd';
  /** The theorem and what was checked, in sentences, with this game's numbers. */
  words: string;
  /** G(n + period) = G(n) + saltus was checked for start ≤ n < end. */
  window: { start: number; end: number };
  /** The largest move (a), the largest amount forbidden (a), or the last place of the code (k). */
  reach?: number;
  /** Guy–Smith: the most heaps that a move leaves (t). The window is e ≤ n < te + (t − 1)p + k. */
  mostParts?: number;
  /** Subtraction games: the steps of the proof that every one of them is periodic. */
  pigeonhole?: {
    /** The number of moves, k. No value exceeds it. */
    moves: number;
    /** The largest value that does occur. */
    largestValue: number;
    /** There are at most (k + 1)^a blocks of a values: that number, if it has at most 60 digits. */
    blocks?: Decimal;
    /** How many digits it has. */
    blocksDigits: number;
    /** The first repeat: the a values before heap q equal the a values before heap r. */
    q: number;
    r: number;
  };
}

export interface Period {
  /** `observed` is a pattern that holds as far as was searched, and may break later. */
  status: 'proved' | 'observed' | 'none';
  /** This and the next three are there unless the status is `none`. */
  kind?: 'periodic' | 'arithmetic' | 'sapp';
  preperiod?: number;
  period?: number;
  saltus?: number;
  /** The result rests on heaps 0 to searched − 1. */
  searched: number;
  /** There if and only if the status is `proved`. */
  proof?: Proof;
}

/** A heap is a P-position if its residue is listed and it is not `missing`, or if it is `extra`. */
export interface PPositions extends Said<'words'> {
  /** "0, 2 or 4 mod 9". */
  words: string;
  /** The least period and preperiod of the outcomes. The period divides that of the values. */
  period: number;
  preperiod: number;
  residues: Values;
  extra: Values;
  missing: Values;
}

/** Two stretches of values, one above the other. The last `extra` columns lie past the window. */
export interface Stretches {
  upper: number;
  lower: number;
  length: number;
  extra: number;
}

export interface ProofStep extends Said<'title' | 'words'> {
  stretches?: Stretches;
}

/** A period and what follows from it, which is as sure as its status says. */
export interface PeriodDetails extends Period {
  /** The heaps in the preperiod whose values differ from the pattern carried backwards: the last 100,000. */
  exceptions?: Values;
  /** How many there are in all. */
  exceptionCount?: number;
  pPositions?: PPositions;
}

export interface Classification extends Period {
  /** The sequence as it was read. */
  values: Values;
  /** The places in the preperiod that differ from the pattern carried backwards. */
  exceptions?: Values;
  exceptionCount?: number;
}

/** Bucket i holds the heaps from `from + i * width`, and there are buckets only for known values. */
export interface Plot {
  from: number;
  width: number;
  /** One past the last heap in the last bucket. */
  to: number;
  min: Values;
  max: Values;
}

/** One game of a family, or why there is none (as when a move would be 0). */
export interface FamilyCell extends Partial<Omit<Period, 'proof'>> {
  rule?: string;
  error?: string;
  /** Of the error. */
  id?: string;
  said?: { error: Message };
}

export interface Family {
  /** The one or two letters that vary, in the order in which they first appear. */
  variables: string[];
  /** `cells[i][j]` has the i-th value of the first letter and the j-th of the second (j = 0 if none). */
  cells: FamilyCell[][];
}

/** With `maxHeap`, the period is first sought that far, and whatever the search reaches may be asked about. */
interface SearchedRule {
  rule: string;
  maxHeap?: number;
}

export interface HeapCalls {
  /** G(from) to G(from + count − 1). A proved period lets `from` go to 10^18, if the values fit 32 bits. */
  values: { args: SearchedRule & { count: number; from?: number | Decimal }; result: Values };
  /** The value of any one heap up to 10^18. */
  heapValue: { args: { rule: string; heap: number | Decimal }; result: Decimal };
  /** What heaps 0 to `maxHeap` show. Progress is in heaps, and a cancelled search is taken up where it was. */
  period: { args: { rule: string; maxHeap?: number }; result: Period };
  periodDetails: { args: { rule: string; maxHeap?: number }; result: PeriodDetails };
  /** The proof as steps to show a class, with this game's numbers. There are none unless the period is proved. */
  proofSteps: { args: { rule: string; maxHeap?: number }; result: ProofStep[] };
  /** Digits with nothing between them are one value each; otherwise commas or spaces part the values. */
  classify: { args: { text: string }; result: Classification };
  /** Describes a rule, given as text or as tick boxes (where a missing box is not ticked). */
  rule: { args: { rule: string } | { boxes: (Partial<Take> & { take: number })[] }; result: Rule };
  /**
   * The moves from a heap of up to ten million: the first `most` (200 if not given, 10,000 at most) of all
   * of them, or of those whose nim-sum is `value`.
   */
  heapOptions: { args: SearchedRule & { heap: number; most?: number; value?: number }; result: HeapOptions };
  /**
   * The least and greatest value in each of at most `buckets` equal stretches of from ≤ n < to. Without
   * `maxHeap` it computes nothing, and shows how far a running `period` has come.
   */
  plot: { args: SearchedRule & { from: number; to: number; buckets: number }; result: Plot };
  /**
   * The periods of a family such as `sub{1,a,b}` or `allbut{a,2a+1}`, with a range for each letter, in order
   * (a spare range is ignored). At most 10,000 games, each searched to `maxHeap` (20,000 if not given).
   */
  family: { args: { family: string; ranges: Run[]; maxHeap?: number }; result: Family };
}
