// For each named mistake, the answer that a learner with that habit gives to a question.

const numbersIn = (text) => text.match(/\d+/g).map(Number);
const valuesIn = (text) =>
  text.match(/-?\d+(?:\/\d+)?/g).map((each) =>
    each
      .split('/')
      .map(Number)
      .reduce((a, b) => a / b),
  );
const sum = (numbers) => numbers.reduce((a, b) => a + b);
const xor = (numbers) => numbers.reduce((a, b) => a ^ b);
const heapsIn = (position) =>
  [...position.matchAll(/\(([\d,]+)\)/g)].flatMap(([, heaps]) => numbersIn(heaps));
const keyOf = async (question, engine) => (await engine.call('solve', { question })).key;
const swapped = (row) => row.replace(/[PN]/g, (letter) => (letter === 'P' ? 'N' : 'P'));

function mex(values, from = 0) {
  while (values.includes(from)) from++;
  return from;
}
const largestPlusOne = (values) => Math.max(-1, ...values) + 1;

/** The values of Kayles or of a subtraction game, by this way to take a mex and to add. */
function row({ rule, count }, { least = mex, add = xor, first = 0 } = {}) {
  const values = [];
  for (let heap = 0; heap < Number(count) + first; heap++) {
    const left = (rule === 'kayles' ? [1, 2] : numbersIn(rule))
      .map((take) => heap - take)
      .filter((n) => n >= 0);
    const splits = (n) => Array.from({ length: n + 1 }, (_, part) => add([values[part], values[n - part]]));
    values.push(least(left.flatMap((n) => (rule === 'kayles' ? splits(n) : values[n]))));
  }
  return values.slice(first).join(' ');
}

async function stopGap({ position }, engine) {
  const stop = async (ask) => valuesIn(await keyOf({ ask, position }, engine))[0];
  return (await stop('left-stop')) - (await stop('right-stop'));
}

/** The winning moves of a sum of heaps that lower the value of the heap that they change. */
async function loweringMoves({ position }, engine) {
  const values = (text) =>
    Promise.all(
      text.split(' + ').map(async (term) => Number(await keyOf({ ask: 'grundy', position: term }, engine))),
    );
  const before = sum(await values(position));
  const moves = [];
  for (const { to } of await engine.winningMoves(position))
    if (sum(await values(to)) < before) moves.push(to);
  return moves.join('; ');
}

export const HABITS = {
  'largest-plus-one': (question) =>
    question.set ? largestPlusOne(numbersIn(question.set)) : row(question, { least: largestPlusOne }),
  'not-least': ({ set }) => mex(numbersIn(set), mex(numbersIn(set)) + 1),
  'counted-from-one': ({ set }) => mex(numbersIn(set), 1),
  'p-n-swapped': async (question, engine) => swapped(await keyOf(question, engine)),
  'shifted-row': (question) => row(question, { first: 1 }),
  'ordinary-sum': (question) => (question.set ? sum(numbersIn(question.set)) : row(question, { add: sum })),
  'number-for-nimber': ({ position }) => xor(numbersIn(position)),
  'move-left-out': async ({ position }, engine) => (await engine.winningMoves(position))[0].to,
  'sizes-for-values': ({ position }) => xor(heapsIn(position)),
  'n-plus-n': () => 'P',
  'must-lower': loweringMoves,
  'preperiod-overlooked': () => 0,
  'off-by-one': async (question, engine) => Number(await keyOf(question, engine)) + 1,
  'ends-of-range': (question, engine) => keyOf({ ...question, to: String(question.to - 1) }, engine),
  'misere-flip': async (question, engine) => swapped(await keyOf({ ...question, misere: false }, engine)),
  'normal-for-misere': (question, engine) => keyOf({ ...question, misere: false }, engine),
  'middle-number': ({ position }) => sum(valuesIn(position)) / 2,
  'smallest-number': ({ position }) => valuesIn(position)[0] + 1,
  'not-simplest': ({ position }) => valuesIn(position)[1] - 1,
  'not-between': ({ position }) => valuesIn(position)[0],
  'not-a-number': ({ position }) => sum(valuesIn(position)) / 2,
  'players-swapped': async ({ position }, engine) => (await engine.evaluate(`-(${position})`)).value,
  'number-plus-up': ({ position }) => `${position.match(/\^/g).length}^`,
  // Its trap has options that weigh 0, so the rule gives {−2 | 2}.
  'remote-star-ignored': () => 0,
  'gap-not-halved': stopGap,
  'average-of-stops': async (question, engine) => (await stopGap(question, engine)) / 2,
  'other-measure': (question, engine) => keyOf({ ...question, ask: 'mean' }, engine),
};
