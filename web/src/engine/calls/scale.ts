/** The sliding strips of the Grundy scale. Entry i of each array belongs to heap `from + i`. */
import type { Message } from '../../text/message';
import type { Decimal } from './common';

/** The values read backwards, for the moves that take `take` counters and leave two heaps. */
export interface ReversedStrip {
  take: number;
  /** The heap that is left beside this one, or 0 where that is no move. */
  partners: Uint32Array;
  /** Its value. */
  values: Uint32Array;
  /** The nim-sum of the two values. */
  sums: Uint32Array;
}

export interface ScaleStrips {
  /** 1 where one move leaves just this heap. */
  marks: Uint8Array;
  reversed: ReversedStrip[];
  /** Whether every kind of move from this heap is on a strip. */
  complete: boolean;
}

export interface ScaleAnswer {
  /** The answer as it was read. */
  value: Decimal;
  correct: boolean;
  /** For a wrong answer: whether some move reaches that value, and a sentence on the mistake. */
  reached?: boolean;
  advice?: string;
  said?: { advice: Message };
}

export interface ScaleCalls {
  /** Reads the number of a heap on the scale. */
  scaleHeap: { args: { heap: string }; result: number };
  /** Misère play has no reversed strips. */
  scaleStrips: {
    args: { rule: string; heap: number; from: number; count: number; misere?: boolean };
    result: ScaleStrips;
  };
  /** Judges what a student typed as the value of a heap. Text that is no value is a `syntax` error. */
  scaleAnswer: { args: { rule: string; heap: number; answer: string }; result: ScaleAnswer };
}
