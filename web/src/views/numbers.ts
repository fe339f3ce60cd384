/** Rows of whole numbers. */

/** Consecutive numbers. */
export const numbers = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);
