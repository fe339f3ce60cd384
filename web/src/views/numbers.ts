/** Whole numbers, in rows and in sentences. */
import { grouped } from '../text/format';

/** Consecutive numbers. */
export const numbers = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);

/** 1000000 as "1,000,000". Up to four digits go without a comma. */
export function count(number: number | string): string {
  return grouped(number);
}

/** "1 heap", "2 heaps". */
export function plural(number: number | string, one: string, many = `${one}s`): string {
  return `${count(number)} ${String(number) === '1' ? one : many}`;
}
