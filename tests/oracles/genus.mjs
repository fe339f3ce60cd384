// The genus and tameness of sums of heaps, straight from the definitions, with no identity to shorten the search.

const mex = (values) => {
  let least = 0;
  while (values.includes(least)) least++;
  return least;
};

/** The lists of heaps that a move in an octal game leaves. `digits[k]` is for taking k. */
export const octal = (digits) => (heap) =>
  digits.flatMap((digit, taken) => {
    const rest = heap - taken;
    const left = [];
    if (digit & 1 && rest === 0) left.push([]);
    if (digit & 2 && rest > 0) left.push([rest]);
    for (let part = 1; digit & 4 && 2 * part <= rest; part++) left.push([part, rest - part]);
    return left;
  });

/** A position is a list of heaps, in which a negative one is a Nim heap. */
export function misereTheory(movesOf) {
  const optionsOf = (heaps) =>
    heaps.flatMap((heap, index) => {
      const left =
        heap > 0 ? movesOf(heap) : Array.from({ length: -heap }, (_, size) => (size ? [-size] : []));
      return left.map((parts) => heaps.toSpliced(index, 1, ...parts).sort((a, b) => a - b));
    });
  const remembered = (find) => {
    const known = new Map();
    return (heaps) => {
      const key = heaps.join();
      if (!known.has(key)) known.set(key, find(heaps, optionsOf(heaps)));
      return known.get(key);
    };
  };
  const grundy = remembered((_, options) => mex(options.map(grundy)));
  const misere = remembered((_, options) => (options.length === 0 ? 1 : mex(options.map(misere))));
  const tame = remembered((heaps, options) => {
    if (options.length === 0) return true;
    const [value, exponent] = [grundy(heaps), misere(heaps)];
    const tameOptions = options.filter(tame);
    const reverts = (wild) => {
      const replies = optionsOf(wild).filter(tame);
      return (
        replies.some((each) => grundy(each) === value) && replies.some((each) => misere(each) === exponent)
      );
    };
    return (
      (value === exponent || value + exponent === 1) &&
      tameOptions.length > 0 &&
      mex(tameOptions.map(grundy)) === value &&
      mex(tameOptions.map(misere)) === exponent &&
      options.every((option) => tame(option) || reverts(option))
    );
  });
  const exponents = (heaps, count) =>
    Array.from({ length: count }, (_, twos) => misere([...Array(twos).fill(-2), ...heaps]));
  return { grundy, exponents, tame };
}
