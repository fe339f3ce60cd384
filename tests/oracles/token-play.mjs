// Who wins with tokens on a graph, by working backwards through every placing of them. `arrows[v]` lists v's options.

/** Gives the outcome, P, N or D, of any `count` tokens. */
export function tokenOutcomes(arrows, count) {
  let placings = [[]];
  for (let i = 0; i < count; i++)
    placings = placings.flatMap((tokens) => arrows.map((_, at) => [...tokens, at]));
  const known = new Map();
  for (let before = -1; known.size > before;) {
    before = known.size;
    for (const tokens of placings.filter((each) => !known.has(each.join()))) {
      const left = tokens.flatMap((at, index) =>
        arrows[at].map((to) => known.get(tokens.with(index, to).join())),
      );
      if (left.includes('P')) known.set(tokens.join(), 'N');
      else if (left.every((outcome) => outcome === 'N')) known.set(tokens.join(), 'P');
    }
  }
  return (tokens) => known.get(tokens.join()) ?? 'D';
}

/** A value is the one Nim heap that makes a vertex P, and a subscript is a heap that makes an infinite one N. */
export function smithValues(arrows) {
  const sizes = Array.from({ length: arrows.length + 1 }, (_, size) => size);
  const heap = (size) => arrows.length + size;
  const outcome = tokenOutcomes([...arrows, ...sizes.map((size) => sizes.slice(0, size).map(heap))], 2);
  return arrows.map((_, vertex) => {
    const making = (letter) => sizes.filter((size) => outcome([vertex, heap(size)]) === letter);
    return String(making('P')[0] ?? `inf(${making('N').join()})`);
  });
}
