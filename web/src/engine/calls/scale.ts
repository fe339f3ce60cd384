/** The sliding strips of the Grundy scale. Entry i of each array belongs to heap `from + i`. */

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

export interface ScaleCalls {
  /** Reads the number of a heap on the scale. */
  scaleHeap: { args: { heap: string }; result: number };
  scaleStrips: { args: { rule: string; heap: number; from: number; count: number }; result: ScaleStrips };
}
