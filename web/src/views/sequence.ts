/** Consecutive whole numbers, for rows and columns. */

export const numbers = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);
