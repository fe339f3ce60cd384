// The values of a heap game, straight from the definition. It shares nothing with the engine.

const isPrime = (number) => {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return number > 1;
};

/** For each amount that a move may take, a digit: bit k lets the move leave k heaps. */
function digitsOf(rule, count) {
  const taking = (allows) =>
    Array.from({ length: count }, (_, taken) => (taken > 0 && allows(taken) ? 3 : 0));
  if (rule === 'grundy') return [4];
  if (rule === 'sub{squares}') return taking((taken) => Number.isInteger(Math.sqrt(taken)));
  if (rule === 'sub{primes}') return taking(isPrime);
  const [, family, list] = /^(sub|allbut)\{([\d,]+)\}$/.exec(rule) ?? [];
  const listed = new Set(list?.split(',').map(Number));
  if (family) return taking((taken) => listed.has(taken) === (family === 'sub'));
  if (/^[04]\.[\dA-F]+$/.test(rule)) return [...rule.replace('.', '')].map((digit) => parseInt(digit, 16));
  throw new Error(`The oracle does not know the rule ${rule}.`);
}

/** The rule is `grundy`, a code, or `sub` or `allbut` with a list. `sub` also takes `squares` and `primes`. */
export function plainValues(rule, count) {
  const digits = digitsOf(rule, count);
  const amounts = digits.flatMap((digit, taken) => (digit === 0 ? [] : [taken]));
  const leastGap = rule === 'grundy' ? 1 : 0;
  const values = new Uint16Array(count);
  const reachedBy = new Int32Array(2 ** 16).fill(-1);
  for (let heap = 0; heap < count; heap++) {
    for (const taken of amounts) {
      if (taken > heap) break;
      const digit = digits[taken];
      const rest = heap - taken;
      if (digit & (rest === 0 ? 1 : 2)) reachedBy[rest === 0 ? 0 : values[rest]] = heap;
      for (let a = 1; digit & 4 && 2 * a + leastGap <= rest; a++)
        reachedBy[values[a] ^ values[rest - a]] = heap;
      for (let a = 1; digit & 8 && 3 * a <= rest; a++) {
        for (let b = a; a + 2 * b <= rest; b++)
          reachedBy[values[a] ^ values[b] ^ values[rest - a - b]] = heap;
      }
    }
    while (reachedBy[values[heap]] === heap) values[heap]++;
  }
  return values;
}
