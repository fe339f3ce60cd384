/**
 * The rules of the course's games a second time, with no regions, symmetries or theorems. Each has the shape that
 * play-out.mjs asks for, and `draw` gives a small position.
 */

const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
const STONES = { left: ['x', 'o'], right: ['o', 'x'] };

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const put = (rows, [row, column], cell) =>
  rows.with(row, rows[row].slice(0, column) + cell + rows[row].slice(column + 1));
const at = (rows, [row, column]) => rows[row]?.[column];
const step = ([row, column], [down, across]) => [row + down, column + across];
const squaresOf = (rows, cell) =>
  rows.flatMap((text, row) =>
    upTo(text.length).flatMap((column) => (text[column] === cell ? [[row, column]] : [])),
  );

/** The empty squares that a piece can slide to. */
function slides(rows, from, ways) {
  return ways.flatMap((way) => {
    const reached = [];
    for (let to = step(from, way); at(rows, to) === '.'; to = step(to, way)) reached.push(to);
    return reached;
  });
}

const onSquares = (name, cells, shapes, next, impartial = false) => ({
  name,
  impartial,
  spell: (rows) => `${name}("${rows.join('|')}")`,
  moves: (rows, player) => next(rows, STONES[player], player).map((result) => [result]),
  draw(dice) {
    const [rows, columns] = dice.pick(shapes);
    return upTo(rows).map(() => dice.some(columns, columns, () => dice.pick([...cells])).join(''));
  },
});

const colouring = (name, shunned) =>
  onSquares(
    name,
    '.....xo#',
    [
      [1, 6],
      [2, 3],
      [3, 2],
      [3, 3],
      [2, 4],
    ],
    (rows, stones) =>
      squaresOf(rows, '.')
        .filter((square) => SIDES.every((way) => at(rows, step(square, way)) !== stones[shunned]))
        .map((square) => put(rows, square, stones[0])),
  );

export const col = colouring('col', 0);
export const snort = colouring('snort', 1);

export const konane = onSquares(
  'konane',
  '...xxoo',
  [
    [1, 12],
    [3, 5],
    [5, 3],
    [4, 4],
  ],
  (rows, [own, other]) =>
    squaresOf(rows, own).flatMap((start) =>
      SIDES.flatMap((way) => {
        const results = [];
        for (let now = rows, from = start; ;) {
          const [over, to] = [step(from, way), step(step(from, way), way)];
          if (at(now, over) !== other || at(now, to) !== '.') return results;
          results.push((now = put(put(put(now, from, '.'), over, '.'), to, own)));
          from = to;
        }
      }),
    ),
);

export const amazons = onSquares(
  'amazons',
  '....xo###',
  [
    [1, 6],
    [2, 3],
    [3, 2],
    [3, 3],
    [2, 4],
  ],
  (rows, [own]) =>
    squaresOf(rows, own).flatMap((from) =>
      slides(rows, from, [...SIDES, ...CORNERS]).flatMap((to) => {
        const moved = put(put(rows, from, '.'), to, own);
        return slides(moved, to, [...SIDES, ...CORNERS]).map((arrow) => put(moved, arrow, '#'));
      }),
    ),
);

export const toppling = onSquares(
  'toppling',
  'BBRRG',
  [
    [1, 4],
    [1, 7],
  ],
  ([row], _, player) =>
    upTo(row.length)
      .filter((index) => row[index] !== (player === 'left' ? 'R' : 'B'))
      .flatMap((index) => [[row.slice(0, index)], [row.slice(index + 1)]]),
);

const sliding = (rows, cell, ways) =>
  squaresOf(rows, cell).flatMap((from) =>
    slides(rows, from, ways).map((to) => put(put(rows, from, '.'), to, cell)),
  );

export const silverDollar = onSquares(
  'silver_dollar',
  '..o',
  [
    [1, 6],
    [1, 10],
  ],
  (rows) => sliding(rows, 'o', [[0, -1]]),
  true,
);

export const northcott = {
  ...onSquares('northcott', '', [], (rows, [own]) => sliding(rows, own, SIDES.slice(0, 2))),
  draw: (dice) =>
    dice.some(1, 2, () => {
      const x = dice.below(5);
      return put(put(['.....'], [0, x], 'x'), [0, (x + 1 + dice.below(4)) % 5], 'o')[0];
    }),
};

export const staircase = {
  name: 'staircase',
  impartial: true,
  spell: (piles) => `staircase(${piles})`,
  moves: (piles) =>
    piles.flatMap((pile, from) =>
      upTo(pile).map((left) => [
        piles.map((coins, at) => (at === from ? left : at === from - 1 ? coins + pile - left : coins)),
      ]),
    ),
  draw: (dice) => dice.some(1, 5, () => dice.below(3)),
};

export const maundy = {
  name: 'maundy',
  spell: ([rows, columns]) => `maundy(${rows}x${columns})`,
  moves(cake, player) {
    const side = player === 'left' ? 1 : 0;
    const counts = upTo(cake[side] + 1).filter((count) => count > 1 && cake[side] % count === 0);
    return counts.map((count) => upTo(count).map(() => cake.with(side, cake[side] / count)));
  },
  draw: (dice) => dice.some(2, 2, () => 1 + dice.below(24)),
};

export const partizanSubtraction = (left, right) => ({
  name: `sub{${left}|${right}}`,
  spell: ([heap]) => `sub{${left}|${right}}(${heap})`,
  moves: ([heap], player) =>
    ({ left, right })[player].flatMap((taken) => (taken <= heap ? [[[heap - taken]]] : [])),
  draw: (dice) => [1 + dice.below(14)],
});
