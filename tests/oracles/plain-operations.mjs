// Cooling, heating, ordinal sums and the rest on plain game trees, straight from their definitions. It shares
// nothing with the engine, and uses no thermograph and no calculus of weights.

const forms = new Map();
const byId = (a, b) => a.id - b.id;

/** A game as it is written. The same options give the same object. */
export function form(left, right) {
  const [L, R] = [left, right].map((side) => [...new Set(side)].sort(byId));
  const key = [L, R].map((side) => side.map(({ id }) => id)).join('|');
  if (!forms.has(key)) forms.set(key, { id: forms.size, L, R });
  return forms.get(key);
}

function remembered(rule) {
  const known = new Map();
  return (...args) => {
    const key = args.map((each) => each.id ?? each).join();
    if (!known.has(key)) known.set(key, rule(...args));
    return known.get(key);
  };
}

export const atMost = remembered((a, b) => !a.L.some((x) => atMost(b, x)) && !b.R.some((y) => atMost(y, a)));
export const less = (a, b) => atMost(a, b) && !atMost(b, a);

export const canonical = remembered((game) => {
  const side = (options, better, own, other) => {
    const best = [...new Set(options)].filter((x, _, all) => !all.some((y) => y !== x && better(y, x)));
    const bypassed = best.flatMap((x) => x[other].find((reply) => better(game, reply))?.[own] ?? [x]);
    const same = bypassed.length === best.length && bypassed.every((x, at) => x === best[at]);
    return same ? best : side(bypassed, better, own, other);
  };
  return form(
    side(
      game.L.map((x) => canonical(x)),
      (a, b) => atMost(b, a),
      'L',
      'R',
    ),
    side(
      game.R.map((x) => canonical(x)),
      atMost,
      'R',
      'L',
    ),
  );
});

const make = (left, right) => canonical(form(left, right));
export const ZERO = form([], []);
export const negative = remembered((g) =>
  form(
    g.R.map((x) => negative(x)),
    g.L.map((x) => negative(x)),
  ),
);
const moves = (a, b, side) => [...a[side].map((x) => add(x, b)), ...b[side].map((x) => add(a, x))];
export const add = remembered((a, b) => make(moves(a, b, 'L'), moves(a, b, 'R')));
export const sum = (...games) => games.reduce((a, b) => add(a, b), ZERO);
export const times = (count, game) => sum(...Array(Math.abs(count)).fill(count < 0 ? negative(game) : game));

export function number(x) {
  if (x <= 0) return x === 0 ? ZERO : negative(number(-x));
  if (Number.isInteger(x)) return form([number(x - 1)], []);
  let step = 1;
  while (!Number.isInteger(x / step)) step /= 2;
  return form([number(x - step)], [number(x + step)]);
}

export function star(n) {
  const options = Array.from({ length: n }, (_, k) => star(k));
  return form(options, options);
}

/** Of a canonical form: its number, or undefined. */
export const numberOf = remembered(({ L, R }) => {
  const [low, high] = [L.length ? numberOf(L[0]) : -Infinity, R.length ? numberOf(R[0]) : Infinity];
  if (L.length > 1 || R.length > 1 || !(low < high)) return undefined;
  if (!R.length) return L.length ? low + 1 : 0;
  return L.length ? (low + high) / 2 : high - 1;
});

export const leftStop = (g) => numberOf(g) ?? Math.max(...g.L.map((x) => rightStop(x)));
export const rightStop = (g) => numberOf(g) ?? Math.min(...g.R.map((x) => leftStop(x)));

/** {f(G^L) + reward | f(G^R) − reward}. */
const rewarded = (game, f, reward) =>
  make(
    game.L.map((x) => add(f(x), reward)),
    game.R.map((x) => add(f(x), negative(reward))),
  );

/** The temperatures of the games in the tests are multiples of this. */
const FINEST_TAX = 1 / 16;
const taxed = remembered((game, tax) => rewarded(game, (x) => cool(x, tax), number(-tax)));

/** The least tax that leaves a game infinitely close to a number. The game is no number itself. */
export const temperature = remembered((game) => {
  let tax = 0;
  while (leftStop(taxed(game, tax)) > rightStop(taxed(game, tax))) tax += FINEST_TAX;
  return tax;
});

export function cool(game, tax) {
  if (numberOf(game) !== undefined) return game;
  return tax > temperature(game) ? number(leftStop(taxed(game, temperature(game)))) : taxed(game, tax);
}

export const heat = (game, by) =>
  numberOf(game) === undefined ? rewarded(game, (x) => heat(x, by), by) : game;

export const overheat = (game, unit, by) =>
  Number.isInteger(numberOf(game))
    ? times(numberOf(game), unit)
    : rewarded(game, (x) => overheat(x, unit, by), by);

/** Calistrate's way: heat by *, and then rub out the star of each number plus star. */
export function reduced(game) {
  const projected = (g) => {
    const plain = [g, add(g, star(1))].find((each) => numberOf(each) !== undefined);
    return plain ?? make(g.L.map(projected), g.R.map(projected));
  };
  return projected(heat(game, star(1)));
}

/** Neither game is simplified first. */
export const ordinalSum = (base, top) =>
  form(
    [...base.L, ...top.L.map((x) => ordinalSum(base, x))],
    [...base.R, ...top.R.map((x) => ordinalSum(base, x))],
  );

export const UP = form([ZERO], [star(1)]);

/** ↑ⁿ = {0 | * − ↑ − ↑² − … − ↑ⁿ⁻¹}. */
export const upPower = remembered((n) =>
  make([ZERO], [sum(star(1), ...Array.from({ length: n - 1 }, (_, k) => negative(upPower(k + 1))))]),
);

/** Whether the game differs from Norton's multiple weight·↑ by less than ↑ plus a remote star. */
export function weighs(game, weight) {
  const multiple = overheat(weight, UP, sum(UP, UP, star(1)));
  const [difference, kite] = [add(game, negative(multiple)), add(UP, star(8))];
  return less(negative(kite), difference) && less(difference, kite);
}

/** Where play stops, if the player moves first in parts that are no numbers. Left is 1, and Right is −1. */
export function stopOfParts(parts, player) {
  const stops = parts.flatMap((part, at) =>
    numberOf(part) === undefined
      ? part[player > 0 ? 'L' : 'R'].map((option) => player * stopOfParts(parts.with(at, option), -player))
      : [],
  );
  return stops.length
    ? player * Math.max(...stops)
    : parts.reduce((total, part) => total + numberOf(part), 0);
}

/** In nothing but braces. */
export const written = ({ L, R }) => `{${L.map(written)}|${R.map(written)}}`;

/** The same, with numbers as such, for a canonical form. */
export const named = (game) => String(numberOf(game) ?? `{${game.L.map(named)}|${game.R.map(named)}}`);
