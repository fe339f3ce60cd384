/**
 * Seeded random games on numbers, each made twice over: as text in the rule language, and as plain functions
 * that try every choice with exact fractions. Nothing here reads the text.
 */

const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));
const floorOf = ([top, bottom]) => top / bottom - (top % bottom < 0n ? 1n : 0n);
function fraction(top, bottom = 1n) {
  if (bottom === 0n) return null;
  const common = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
  return [top / common, bottom / common];
}
const isWhole = (x) => x !== null && x[1] === 1n;
const gap = (a, b) => a[0] * b[1] - b[0] * a[1];
const divided = (a, b) => fraction(a[0] * b[1], a[1] * b[0]);

const SIGNS = {
  '+': (a, b) => fraction(a[0] * b[1] + b[0] * a[1], a[1] * b[1]),
  '-': (a, b) => fraction(gap(a, b), a[1] * b[1]),
  '*': (a, b) => fraction(a[0] * b[0], a[1] * b[1]),
  '/': divided,
  mod: (a, b) => divided(a, b) && SIGNS['-'](a, SIGNS['*'](b, fraction(floorOf(divided(a, b))))),
  xor: (a, b) => (isWhole(a) && isWhole(b) ? fraction(a[0] ^ b[0]) : null),
};
const FUNCTIONS = {
  floor: (a) => fraction(floorOf(a)),
  ceil: (a) => fraction(-floorOf([-a[0], a[1]])),
  abs: (a) => (a[0] < 0n ? [-a[0], a[1]] : a),
  min: (a, b) => (gap(a, b) < 0n ? a : b),
  max: (a, b) => (gap(a, b) > 0n ? a : b),
  gcd: (a, b) => (isWhole(a) && isWhole(b) ? fraction(gcd(a[0], b[0])) : null),
};
const ORDERS = {
  '=': (d) => d === 0n,
  '!=': (d) => d !== 0n,
  '<': (d) => d < 0n,
  '<=': (d) => d <= 0n,
  '>': (d) => d > 0n,
  '>=': (d) => d >= 0n,
};
const divisorCount = (n) =>
  Array.from({ length: Math.max(0, n) }, (_, i) => i + 1).filter((d) => n % d === 0).length;
const PROPERTIES = {
  even: (n) => n % 2 === 0,
  odd: (n) => n % 2 !== 0,
  prime: (n) => divisorCount(n) === 2,
  square: (n) => Number.isInteger(Math.sqrt(n)),
  'a power of 2': (n) => n > 0 && (n & (n - 1)) === 0,
};

/** An expression is its text, the letters in it, and its value from theirs: null where it has none. */
const apply = (text, parts, compute, otherwise = null) => ({
  text,
  letters: parts.flatMap((part) => part.letters),
  at(scope) {
    const values = parts.map((part) => part.at(scope));
    return values.includes(null) ? otherwise : compute(...values);
  },
});
const constant = (n) => ({ text: `${n}`, letters: [], at: () => fraction(BigInt(n)) });
const letter = (name) => ({ text: name, letters: [name], at: (scope) => fraction(BigInt(scope[name])) });
const operation = (a, sign, b) => apply(`(${a.text} ${sign} ${b.text})`, [a, b], SIGNS[sign]);
const order = (a, sign, b) =>
  apply(`${a.text} ${sign} ${b.text}`, [a, b], (x, y) => ORDERS[sign](gap(x, y)), false);

export class Dice {
  constructor(seed) {
    this.state = seed;
  }
  below(bound) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * bound);
  }
  pick(items) {
    return items[this.below(items.length)];
  }
  oneIn(count) {
    return this.below(count) === 0;
  }
  some(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index));
  }
}

function expression(dice, names, depth) {
  if (depth === 0 || dice.oneIn(3)) return dice.oneIn(3) ? constant(dice.below(6)) : letter(dice.pick(names));
  const inner = () => expression(dice, names, depth - 1);
  if (dice.oneIn(10)) {
    const exponent = letter(dice.pick(names));
    return apply(`2^${exponent.text}`, [exponent], ([k]) => fraction(2n ** k));
  }
  if (!dice.oneIn(4))
    return operation(inner(), dice.pick(['+', '+', '-', '-', '*', '*', '/', 'mod', 'xor']), inner());
  const name = dice.pick(Object.keys(FUNCTIONS));
  const parts = Array.from({ length: FUNCTIONS[name].length }, inner);
  return apply(`${name}(${parts.map((part) => part.text).join(', ')})`, parts, FUNCTIONS[name]);
}

function condition(dice, names) {
  const term = () => expression(dice, names, dice.below(3));
  const [a, b] = [dice.oneIn(2) ? letter(names.at(-1)) : term(), term()];
  const kind = dice.below(9);
  if (kind === 0) {
    const parts = [condition(dice, names), condition(dice, names)];
    return apply(parts.map((part) => part.text).join(' or '), parts, (x, y) => x || y);
  }
  if (kind === 1) {
    const divides = (x, y) => isWhole(x) && isWhole(y) && (x[0] === 0n ? y[0] === 0n : y[0] % x[0] === 0n);
    return apply(`${a.text} divides ${b.text}`, [a, b], divides, false);
  }
  if (kind === 2) {
    const [name, denied, subject] = [
      dice.pick(Object.keys(PROPERTIES)),
      dice.oneIn(4),
      letter(dice.pick(names)),
    ];
    return apply(
      `${subject.text} is ${denied ? 'not ' : ''}${name}`,
      [subject],
      ([n]) => PROPERTIES[name](Number(n)) !== denied,
    );
  }
  if (kind === 3)
    return order(operation(a, 'mod', constant(2 + dice.below(3))), '=', constant(dice.below(3)));
  return order(a, dice.pick(['=', '!=', '<', '<=', '<=', '>', '>=']), b);
}

/** A number after the move, usually no larger than the one that it replaces. */
function successor(dice, name, names, choices) {
  const own = letter(name);
  const kind = dice.below(8);
  if (kind < 2 && names.length > 1) return own;
  if (kind === 2) return letter(dice.pick(choices));
  if (kind === 3) return operation(own, '/', expression(dice, choices, 1));
  if (kind === 4) return operation(own, '-', constant(1 + dice.below(4)));
  return operation(
    own,
    '-',
    expression(dice, dice.oneIn(4) ? [...names, ...choices] : choices, dice.below(2)),
  );
}

function line(dice, { arity, list, partizan }) {
  const names = ['a', 'b', 'c'].slice(0, list ? 1 + dice.below(2) : arity);
  const choices = dice.oneIn(3) ? ['j', 'k'] : ['k'];
  const [before, behind] = list
    ? dice.pick([
        [1, 1],
        [0, 1],
        [1, 0],
      ])
    : [0, 0];
  const tuple = (texts) =>
    `(${[...(before ? ['...'] : []), ...texts, ...(behind ? ['...'] : [])].join(', ')})`;
  const part = () => ({
    copies: !list && dice.oneIn(12) ? letter('k') : null,
    numbers: names.map((name) => successor(dice, name, names, choices)),
  });
  const results = dice.some(1, 2, () => dice.some(1, !list && dice.oneIn(4) ? 2 : 1, part));
  const conditions = dice.some(0, 2, () => condition(dice, [...names, ...choices]));
  const ranges = choices
    .filter(() => dice.oneIn(3))
    .map((name) => ({
      name,
      low: dice.pick([0, 1, 1, 2]),
      high: dice.oneIn(2) ? letter('a') : constant(2 + dice.below(4)),
    }));
  const side = partizan ? dice.pick(['left', 'right', null]) : null;
  const spell = ({ copies, numbers }) =>
    `${copies ? 'k copies of ' : ''}${tuple(numbers.map(({ text }) => text))}`;
  const where = [
    ...ranges.map(({ name, low, high }) => `${name} in ${low}..${high.text}`),
    ...conditions.map(({ text }) => text),
  ];
  const move = `${tuple(names)} -> ${results.map((parts) => parts.map(spell).join(' and ')).join(' or ')}`;
  const text = `${side ? `${side}: ` : ''}${move}${where.length ? ` where ${where.join(dice.pick([', ', ' and ']))}` : ''}`;
  return { text, side, names, choices, before, behind, results, conditions, ranges };
}

const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, i) => orders(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));

export class Unbounded extends Error {}

function* scopes(rule, used, scope, total) {
  const [name, ...rest] = used;
  if (!name) return yield { scope, beyond: false };
  const range = rule.ranges.find((each) => each.name === name);
  const high = range ? Number(range.high.at(scope)[0]) : total + 1;
  for (let value = range ? range.low : 1; value <= high; value++) {
    for (const found of scopes(rule, rest, { ...scope, [name]: value }, total))
      yield { scope: found.scope, beyond: found.beyond || (!range && value > total) };
  }
}

function* movesOfLine(rule, numbers, at, isBanned) {
  const total = numbers.reduce((sum, number) => sum + number, 0);
  const given = Object.fromEntries(rule.names.map((name, i) => [name, numbers[at + i]]));
  for (const parts of rule.results) {
    const outputs = parts.flatMap(({ copies, numbers: made }) => (copies ? [copies, ...made] : made));
    const mentioned = [...outputs, ...rule.conditions].flatMap(({ letters }) => letters);
    const used = rule.choices.filter(
      (name) => mentioned.includes(name) || rule.ranges.some((range) => range.name === name),
    );
    for (const { scope, beyond } of scopes(rule, used, given, total)) {
      if (!rule.conditions.every((each) => each.at(scope))) continue;
      if (!outputs.every((each) => isWhole(each.at(scope)) && each.at(scope)[0] >= 0n)) continue;
      const left = parts.flatMap(({ copies, numbers: made }) =>
        Array(copies ? scope.k : 1).fill(
          numbers.toSpliced(at, made.length, ...made.map((each) => Number(each.at(scope)[0]))),
        ),
      );
      if (left.some(isBanned)) continue;
      if (beyond) throw new Unbounded();
      yield left;
    }
  }
}

/** `moves(position, player)` gives the games that each move leaves. */
export function randomNumberGame(dice) {
  const shape = { arity: dice.pick([1, 1, 2, 2, 3]), list: dice.oneIn(6), partizan: dice.oneIn(5) };
  const anyOrder = (shape.arity > 1 || shape.list) && dice.oneIn(3);
  const rules = dice.some(1, 2, () => line(dice, shape));
  const names = ['a', 'b', 'c'].slice(0, shape.arity);
  const ban = !shape.list && dice.oneIn(5) ? condition(dice, names) : null;
  const arrangements = (numbers) => (anyOrder ? orders(numbers) : [numbers]);
  const isBanned = (numbers) =>
    ban &&
    arrangements(numbers).some((each) => ban.at(Object.fromEntries(names.map((name, i) => [name, each[i]]))));
  const lines = [
    anyOrder && 'any order',
    ...rules.map(({ text }) => text),
    ban && `never (${names.join(', ')}) where ${ban.text}`,
  ];
  return {
    text: `game{${lines.filter(Boolean).join(dice.pick(['; ', '\n']))}}`,
    impartial: rules.every(({ side }) => !side),
    start: shape.list
      ? dice.some(1, 3, () => dice.below(4))
      : names.map(() => dice.below([24, 8, 5][shape.arity - 1])),
    spell: (numbers) => numbers.join(','),
    moves(position, player) {
      const found = [];
      for (const rule of rules.filter(({ side }) => !side || side === player)) {
        for (const numbers of arrangements(position)) {
          const spare = numbers.length - rule.names.length;
          for (
            let at = rule.behind ? 0 : spare;
            at >= 0 && at <= (rule.before ? spare : Math.min(0, spare));
            at++
          )
            found.push(...movesOfLine(rule, numbers, at, isBanned));
        }
      }
      return anyOrder ? found.map((parts) => parts.map((part) => part.toSorted((a, b) => a - b))) : found;
    },
  };
}

/** Lines that are often a subtraction or octal game, and often only look like one. */
export function randomTakingGame(dice) {
  const small = () => 1 + dice.below(4);
  const guard = () =>
    dice.pick([
      '',
      '',
      '',
      `n > ${dice.below(5)}`,
      `n >= ${small()}`,
      `n != ${small()}`,
      'n < 40',
      'n is even',
      'n <= 1000',
    ]);
  const amounts = () =>
    dice.pick([
      `k <= ${small()}`,
      `k in 2..${2 + small()}`,
      `k = 1 or k = ${small()}`,
      'k divides 6',
      'k is odd, k < 8',
      'k < n, k < 4',
      'k < 4, k <= n/2',
      'k is even',
      'k is odd',
      'k is square',
      '3 divides k',
      'k is a power of 3',
      'k > 1',
    ]);
  const kinds = [
    () => [`n -> n - ${small()}`],
    () => [`n -> n - ${dice.pick(['k', 'k', '2k', 'k - 1'])}`, amounts()],
    () => [`${small()} -> 0`],
    () => ['n -> 0', `n <= ${small()}`, 'n > 0'],
    () => ['n -> a and b', `a + b + ${dice.below(3)} = n`, dice.pick(['', '', 'a < b', 'a > 1', 'a != b'])],
    () => ['n -> a and b', 'a + b + k = n', amounts(), dice.pick(['', 'a in 0..n', 'a in 0..n, b in 0..n'])],
    () => [`n -> a and n - a - ${small()}`],
    () => ['n -> a and b and c', `a + b + c + ${small()} = n`],
  ];
  return dice.some(1, 3, () => {
    const [move, ...where] = dice.pick(kinds)();
    const all = [...where, move.startsWith('n') ? guard() : ''].filter(Boolean);
    return all.length ? `${move} where ${all.join(', ')}` : move;
  });
}
