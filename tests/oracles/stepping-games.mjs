/** Seeded random games with repeated squares, `then` and `never another`, as text and as plain rewriting. */
import { linesOf } from './square-games.mjs';

const quoted = (squares) => (squares ? `"${squares}"` : '');

function randomDirections(dice, isGrid) {
  if (!isGrid) return dice.pick([[], ['across']]);
  return dice.pick([[], ['down'], ['across', 'down'], ['diagonally'], ['across', 'down', 'diagonally']]);
}

/** A head, a block that repeats `letter` times, and a tail. `before(k)` and `after(k)` spell them out. */
function randomStep(dice, squares, letter, head = dice.pick(squares)) {
  const word = (least, most) => dice.some(least, most, () => dice.pick(squares)).join('');
  // Squares mostly move on through this list, so that most games end.
  const later = (text) =>
    text.replace(/./g, (square) =>
      dice.pick(dice.oneIn(12) ? squares : [...'.HT#'.slice('.HT#'.indexOf(square))]),
    );
  const [block, tail] = [dice.oneIn(4) ? word(1, 2) : '.', dice.oneIn(4) ? word(1, 1) : ''];
  const [newHead, newBlock, newTail, last] = [head, block, tail, block].map(later);
  const [result, after] = dice.pick([
    [`"${newHead}" "${newBlock}"^${letter}`, (k) => newHead + newBlock.repeat(k)],
    [`"${newBlock}"^${letter} "${newHead}"`, (k) => newBlock.repeat(k) + newHead],
    [
      `"${newHead}" "${newBlock}"^(${letter} - 1) "${last}"`,
      (k) => (k > 0 ? newHead + newBlock.repeat(k - 1) + last : undefined),
    ],
  ]);
  const [where, counts] = dice.pick([
    ['', [1, 2, 3, 4, 5, 6, 7]],
    ['', [1, 2, 3, 4, 5, 6, 7]],
    [` where ${letter} in 0..1`, [0, 1]],
    [` where ${letter} is odd`, [1, 3, 5, 7]],
  ]);
  return {
    text: `"${head}" "${block}"^${letter} ${quoted(tail)} -> ${result} ${quoted(newTail)}`,
    where,
    rewritings: counts.flatMap((k) =>
      after(k) ? [[head + block.repeat(k) + tail, after(k) + newTail]] : [],
    ),
  };
}

/** Each place where the squares stand, as a list of cells. */
function* placesOf(rows, directions, squares) {
  for (const cells of linesOf(rows, directions)) {
    for (let from = 0; from + squares.length <= cells.length; from++) {
      const place = cells.slice(from, from + squares.length);
      if (place.every(([row, column], at) => rows[row][column] === squares[at])) yield place;
    }
  }
}

function* stepsFrom(rows, { rewritings, directions }) {
  for (const [before, after] of rewritings) {
    for (const place of placesOf(rows, directions, before)) {
      const grid = rows.map((row) => [...row]);
      place.forEach(([row, column], at) => (grid[row][column] = after[at]));
      yield { rows: grid.map((row) => row.join('')), first: String(place[0]), last: String(place.at(-1)) };
    }
  }
}

export function randomSteppingGame(dice) {
  const squares = ['.', '.', 'H', 'T'];
  const isGrid = !dice.oneIn(3);
  const partizan = dice.oneIn(3);
  const step = (letter, head) => ({
    ...randomStep(dice, squares, letter, head),
    directions: randomDirections(dice, isGrid),
  });
  const spell = ({ text, directions, where }) => `${text} ${directions.join(' ')}${where}`;
  const rules = dice.some(partizan ? 2 : 1, 3, (index) => {
    const first = step('k');
    const ends = first.rewritings[0][1].at(-1);
    return {
      side: partizan ? ['left', 'right'][index % 2] : null,
      first,
      second: dice.oneIn(2) ? step('j', ends) : null,
    };
  });
  const bans = dice.some(0, dice.pick([0, 0, 2]), () => ({
    squares: dice.some(2, 2, () => dice.pick([...'HTT#'])).join(''),
    directions: randomDirections(dice, isGrid),
    another: !dice.oneIn(4),
  }));
  const lines = [
    ...rules.map(({ side, first, second }) =>
      [side && `${side}:`, spell(first), second && `then ${spell(second)}`].filter(Boolean).join(' '),
    ),
    ...bans.map(
      (ban) => `never ${ban.another ? 'another ' : ''}"${ban.squares}" ${ban.directions.join(' ')}`,
    ),
  ];
  const breaks = (before, after, ban) => {
    const places = (rows) => [...placesOf(rows, ban.directions, ban.squares)].map(String);
    return places(after).some((place) => !ban.another || !places(before).includes(place));
  };
  const columns = isGrid ? 3 + dice.below(2) : 4 + dice.below(5);
  return {
    text: `game{${lines.join('; ')}}`,
    impartial: !partizan,
    start: dice.some(isGrid ? 2 : 1, isGrid ? 3 : 1, () =>
      dice.some(columns, columns, () => dice.pick([...squares, ...'...#'])).join(''),
    ),
    spell: (rows) => `"${rows.join('|')}"`,
    moves: (rows, player) =>
      rules
        .filter(({ side }) => !side || side === player)
        .flatMap(({ first, second }) =>
          [...stepsFrom(rows, first)].flatMap((half) =>
            second ? [...stepsFrom(half.rows, second)].filter((end) => end.first === half.last) : [half],
          ),
        )
        .filter((end) => !bans.some((ban) => breaks(rows, end.rows, ban)))
        .map((end) => [end.rows]),
  };
}
